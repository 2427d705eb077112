"""Reading text however it was saved, and writing files whole or not at all."""

import codecs
import os
import re
from pathlib import Path
from typing import NamedTuple

from whist_teach.record.diagnostics import Fault, fault
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.record.source import START

MEGABYTE = 2**20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SUIT_SIGN_IN_UTF8 = re.compile(rb"\xe2\x99[\xa0-\xa7]")


class Saved(NamedTuple):
    """A file's text, and what it takes to save it the same way again."""

    text: str
    codec: str = "utf-8"
    mark: bytes = b""

    def encoded(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)


def read_text(path: Path, megabytes: int = 1) -> Saved:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise cannot_open(error) from None
    if len(data) > megabytes * MEGABYTE:
        raise too_large(megabytes)
    return decoded(data)


def decoded(data: bytes) -> Saved:
    mark, declared = declared_codec(data)
    # Suit signs show that a file is UTF-8 even where it is damaged.
    certain = declared or ("utf-8" if _SUIT_SIGN_IN_UTF8.search(data) else None)
    for codec in [certain] if certain else ["utf-8", "cp1252", "latin-1"]:
        try:
            return Saved(data[len(mark) :].decode(codec), codec, mark)
        except UnicodeDecodeError:
            continue
    raise fault(
        "syntax",
        phrase("This file is damaged or cut short: some of its characters cannot be read"),
        START,
        phrase("open it in a text editor, look it over, and save it as UTF-8"),
    )


def declared_codec(head: bytes) -> tuple[bytes, str | None]:
    """The byte-order mark, and the encoding that the first bytes leave no doubt about."""
    for mark, codec in _MARKS:
        if head.startswith(mark):
            return mark, codec
    if re.match(rb"(?:[^\0]\0){2}", head):
        return b"", "utf-16-le"
    return b"", "utf-16-be" if re.match(rb"(?:\0[^\0]){2}", head) else None


def too_large(megabytes: int) -> Fault:
    return fault("limit", phrase("This file is over the limit of {n} MB", n=megabytes), START)


def cannot_open(error: OSError) -> Fault:
    message = phrase("This file cannot be opened: {reason}", reason=reason_for(error))
    return fault("no-file", message, START)


def reason_for(error: OSError) -> Phrase | str:
    match error:
        case FileNotFoundError():
            return phrase("there is no such file or folder")
        case PermissionError():
            return phrase("it is open in another program, or you lack permission")
        case IsADirectoryError():
            return phrase("it is a folder")
        case NotADirectoryError() | FileExistsError():
            return phrase("a file stands where a folder should be")
    return error.strerror or str(error)


def write_whole(path: Path, data: bytes) -> None:
    """Whatever fails, the file is either as it was or wholly new."""
    if path.is_char_device() or path.is_fifo():  # such as /dev/null, which must not be replaced
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

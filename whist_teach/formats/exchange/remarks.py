"""A board's plain text as the record's prose, and the record's Markdown as plain text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from textwrap import dedent

from whist_teach.formats.text import plain_text
from whist_teach.record.hand import Language, Prose
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.record.source import LINE_END
from whist_teach.rules.cards import SUITS
from whist_teach.words.languages import VOCABULARIES
from whist_teach.words.voice import Voice

SIGNS = {suit.value: suit.sign for suit in SUITS}

_MARKUP = re.compile(r"[\\`*_\[\]<]|&(?=#?\w+;)|~(?=~)|^[-+#>=]", re.M)
_LIST_NUMBER = re.compile(r"^([0-9]+)(?=[.)](?:\s|$))", re.M)
_COLUMNS = re.compile(r"\S {4,}\S")


@dataclass(frozen=True)
class _InAnyLanguage(Mapping[Language, str]):
    """A phrase as prose. No catalogue is opened until its language is asked for."""

    what: Phrase

    def __getitem__(self, language: Language) -> str:
        return Voice(language).say(self.what)

    def __contains__(self, language: object) -> bool:
        return language in VOCABULARIES

    def __iter__(self) -> Iterator[Language]:
        return iter(VOCABULARIES)

    def __len__(self) -> int:
        return len(VOCABULARIES)


def board_title(number: str, room: str) -> Prose:
    number = _one_line(number)
    match room[:1].lower():
        case "o":
            title = phrase("Board {number}, open room", number=number)
        case "c":
            title = phrase("Board {number}, closed room", number=number)
        case _:
            title = phrase("Board {number}", number=number)
    return Prose(_InAnyLanguage(title))


@lru_cache(maxsize=1024)  # names and events recur through a file
def label(text: str) -> Prose | None:
    """A name or a heading, which is never read as Markdown."""
    text = text and _one_line(text)
    return Prose({"en": text}) if text else None


def commentary(remarks: Iterable[str]) -> Prose | None:
    """Each remark is a paragraph that Markdown shows just as it was written."""
    text = "\n\n".join(filter(None, map(escaped, remarks)))
    return Prose({"en": text}) if text else None


def without_markup(markdown: str) -> tuple[str, bool]:
    """The words of a commentary, and whether they had emphasis, links or headings."""
    from markdown_it import MarkdownIt

    pieces, formatted = [], False
    for block in MarkdownIt("commonmark", {"html": False}).parse(markdown):
        formatted |= block.type in ("heading_open", "blockquote_open")
        if block.type == "list_item_open":
            pieces.append(f"{block.info}{block.markup} ")
        for part in block.children or ():
            formatted |= part.type not in ("text", "softbreak")
            pieces.append("\n" if part.type.endswith("break") else part.content)
        if block.content:
            pieces.append("\n\n" if block.children else f"{block.content}\n")
    return "".join(pieces).strip("\n"), formatted


def _one_line(text: str) -> str:
    return " ".join(plain_text(text).split())


def escaped(remark: str) -> str:
    text = plain_text(LINE_END.sub("\n", remark))
    lines = text.split("\n")
    if "```" not in text and sum(bool(_COLUMNS.search(line)) for line in lines) > 1:
        # A diagram or a table is nothing without its columns.
        drawing = dedent("\n".join(line.rstrip() for line in lines)).strip("\n")
        return f"```\n{drawing}\n```"
    text = "\n".join(line.strip() for line in lines).strip()
    return _LIST_NUMBER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", text))

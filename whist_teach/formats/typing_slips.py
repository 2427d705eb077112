"""What is not valid YAML but has one plain meaning, found line by line in a file that failed."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from whist_teach.formats.cut_prose import quoted
from whist_teach.formats.tree import Pairs, Scalar, masked, parse
from whist_teach.record.diagnostics import Diagnostic, Edit, Fault, Repair, edited, errors_in
from whist_teach.record.hand import Language
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.record.source import Source, Span
from whist_teach.words.languages import language_named

Reread = Callable[[str], list[Diagnostic]]

_MAX_SLIPS = 200
_MAX_LINES, _MAX_SIZE = 10_000, 200_000  # nobody types more, and a refusal must be quick
_PROSE_KEYS = frozenset(
    "title subtitle source problem commentary conclusion moral heading intro "  # noqa: SIM905
    "question answer explanation author chapter".split()
)
_KEY = re.compile(r"( *+(?:- +)*+)([^\s:#{\[\"'-][^:#]{0,40}):(?: +|$)")
_SUSPECT = re.compile(r""": |:\s*$|:[\r\n]|^[*"'\[{@`%&!,\]}]|^-(\s|$)|^[|>]""")
_BLOCK = re.compile(r"[|>][-+0-9]*\s*(#.*)?$")
_TABS = re.compile(r"(?<![^\r\n]) *+\t[ \t]*+(?=[^\r\n])")
_CURLY = re.compile("[“„«‘‚]([^“”„«»‘’‚\"'\\\\]*)[”“»’‘]")
_WHOLLY_CURLY = re.compile('[“„«][^“”„«»"\\\\]*[”“»]')


def declared_language(text: str) -> Language:
    """So that even a file that cannot be read gets its message in its author's language."""
    line = re.search(r"(?<![^\r\n])language:\s*[\"']?([\w-]+)", text, re.IGNORECASE)
    return (language_named(line.group(1)) if line else None) or "en"


def typing_slips(source: Source, found: list[Diagnostic], reread: Reread) -> list[Diagnostic]:
    """These in place of the parser's complaint, if mending them gets the reading further."""
    # Only an asterisk, of all that breaks a limit, may just be how a sentence begins.
    past_limit = any(each.code == "limit" and source[each.span] != "*" for each in found)
    if past_limit or len(source.text) > _MAX_SIZE or len(source.line_starts) > _MAX_LINES:
        return []
    if tabs := _tabs(source, found, reread):
        return [tabs]
    faulty = {source.line_at(each.span.start).start for each in errors_in(found)}
    slips = list(islice(_line_slips(source, faulty), _MAX_SLIPS))
    if not slips:
        return []
    mended = edited(source.text, (edit for slip in slips for edit in slip.repairs[0].edits))
    left = errors_in(reread(mended))
    first = min(source.place(each.span.start).line for each in errors_in(found))
    lines = {source.place(slip.span.start).line for slip in slips}
    stuck = [Source(source.path, mended).place(each.span.start).line for each in left]
    if any(each.code == "limit" for each in left) or (stuck and min(lines) > first):
        return []
    if any(line in lines and each.code == "syntax" for line, each in zip(stuck, left, strict=True)):
        return []
    return slips


def _slip(message: Phrase, span: Span, repair: Repair) -> Diagnostic:
    return Diagnostic("syntax", message, span, repairs=(repair,), fixable=True)


def _tabs(source: Source, found: Sequence[Diagnostic], reread: Reread) -> Diagnostic | None:
    indents = list(_TABS.finditer(source.text))
    faulty = {source.place(each.span.start).line for each in found if each.code == "syntax"}
    lines = [source.place(indent.start()).line for indent in indents]
    if not any(abs(line - fault) <= 1 for line in lines for fault in faulty):
        return None
    # Where tabs and spaces are mixed, only the editor's own tab width lines them up.
    options = [
        tuple(Edit(Span(*indent.span()), indent.group().expandtabs(width)) for indent in indents)
        for width in (2, 4, 8)
    ]
    edits = min(options, key=lambda edits: len(errors_in(reread(edited(source.text, edits)))))
    message = phrase("Lines must be indented with spaces, and this one has a tab")
    return _slip(message, edits[0].span, Repair(phrase("Change the tabs to spaces"), edits))


def _line_slips(source: Source, faulty: set[int]) -> Iterator[Diagnostic]:
    text = masked(source.text)
    lines = [source.line_at(start) for start in source.line_starts]
    row = 0
    while row < len(lines):
        line = lines[row]
        row += 1
        key = _KEY.match(text, *line)
        name = key.group(2).strip().casefold() if key else ""
        if key and (
            name in _PROSE_KEYS or _is_language(name) or _BLOCK.match(text, key.end(), line.end)
        ):
            depth, body = len(key.group(1)), row
            while body < len(lines) and _is_deeper(text[slice(*lines[body])], depth):
                body += 1
            value = _trimmed(text, key.end(), lines[body - 1].end)
            first = _KEY.match(text, *source.line_at(value.start))
            if value.start > line.end and first and _is_language(first.group(2)):
                continue  # its translations follow, each on a line of its own
            row = body
            if not _BLOCK.match(text, key.end(), line.end):
                yield from _prose_slip(source, value, line, depth)
        else:
            yield from _value_slips(source, text, line, key, line.start in faulty)


def _is_language(key: str) -> bool:
    return len(key) <= 5 and language_named(key) is not None


def _is_deeper(line: str, depth: int) -> bool:
    return not line.strip() or len(line) - len(line.lstrip(" ")) > depth


def _trimmed(text: str, start: int, end: int) -> Span:
    value = text[start:end]
    start += len(value) - len(value.lstrip())
    return Span(start, start + len(value.strip()))


def _prose_slip(source: Source, value: Span, line: Span, depth: int) -> Iterator[Diagnostic]:
    text = source[value]
    if not _SUSPECT.search(masked(text)) or _reads_as_prose(text, depth):
        return
    own_line = value.start > line.end
    repair = quoted(source, value)
    if _WHOLLY_CURLY.fullmatch(text):
        yield _curly([value])
        return
    if repair is None:
        # A list keeps its lines; running text is folded, as it would have been.
        block = "|" if re.match(r"[-*] ", text) else ">"
        indent = re.search(r"[\r\n]( +)\S", text)
        below = source.line_end + (indent.group(1) if indent else " " * (depth + 2))
        at = Span(line.end, line.end) if own_line else Span(value.start, value.start)
        edit = Edit(at, f" {block}" if own_line else block + below)
        repair = Repair(
            phrase("Write {sign} after the key, and the text below it", sign=block), (edit,)
        )
    if colon := re.search(r":(\s|$)", text) if text[0].isalnum() else None:
        at = Span(value.start + colon.start(), value.start + colon.start() + 1)
        yield _slip(phrase("This colon makes the text before it look like a key"), at, repair)
    else:
        message = phrase("A text that begins with {sign} is taken for something else", sign=text[0])
        yield _slip(message, Span(value.start, value.start + 1), repair)


def _reads_as_prose(text: str, depth: int) -> bool:
    if (opening := re.match(r"\{\s*([\w-]+):", text)) and _is_language(opening.group(1)):
        return True  # translations, whether or not they are closed properly
    try:
        root = parse(f"{' ' * depth}key: {text}")
    except Fault:
        return False
    return isinstance(root, Pairs) and isinstance(root.pairs[0][1], Scalar)


def _value_slips(
    source: Source, text: str, line: Span, key: re.Match[str] | None, faulty: bool
) -> Iterator[Diagnostic]:
    def found(pattern: str, start: int = line.start) -> Span | None:
        match = re.compile(pattern).match(text, start, line.end)
        return Span(*match.span(1)) if match else None

    if key and (dash := found(r"(-)\s*(?:#.*)?$", key.end())):
        repair = Repair(phrase("Put the dash between quotation marks"), (Edit(dash, '"-"'),))
        yield _slip(phrase("A dash on its own is taken for the start of a list"), dash, repair)
    elif bullet := found(r" *([–—•]) +\S"):
        repair = Repair(phrase("Change it to a plain dash (-)"), (Edit(bullet, "-"),))
        yield _slip(phrase("A word processor has changed this dash"), bullet, repair)
    elif sign := found(r" *(-)(?=[^\s-]{2,})") or found(r" *(?:- +)?[\w♠♥♦♣]+(:)[^\s/]"):
        repair = Repair(phrase("Add the space"), (Edit(sign, source[sign] + " "),))
        if not re.search(r"\w*\.\w*\.\w*\.", source[line]):  # a PBN deal has no space there
            yield _slip(
                phrase("A space is missing after this {sign}", sign=source[sign]), sign, repair
            )
    elif faulty and (pairs := list(_CURLY.finditer(text, *line))):
        yield _curly([Span(*pair.span()) for pair in pairs])


def _curly(pairs: list[Span]) -> Diagnostic:
    edits = [Edit(Span(at, at + 1), '"') for start, end in pairs for at in (start, end - 1)]
    message = phrase("These curly quotation marks come from a word processor")
    return _slip(
        message, edits[0].span, Repair(phrase('Change them to straight ones (")'), tuple(edits))
    )

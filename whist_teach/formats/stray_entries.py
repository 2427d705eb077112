"""Valid YAML that is not what was meant: a dash too many, or a trick indented into a text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from whist_teach.formats.reader import Reader
from whist_teach.formats.tree import Items, Node, Pairs, Scalar
from whist_teach.record.diagnostics import Diagnostic, Edit, Fault, Repair
from whist_teach.record.hand import Entry
from whist_teach.record.phrases import phrase
from whist_teach.record.source import Source, Span
from whist_teach.rules.cards import Card

_TOLD_BEFORE = frozenset(["heading", "intro", "leader"])
_TOLD_AFTER = frozenset(["commentary", "winner", "count", "revoke", "variations", "facts", "quiz"])
_TRICK_LINE = re.compile(r"(?<=[\r\n]) *+(- +(?:cards: +)?([^\r\n]{1,40}))(?![^\r\n])")


def stray_dashes(source: Source, plays: Items) -> Iterator[Diagnostic]:
    """The last entry may be without cards: it is the trick that nobody has led to yet."""
    for place, item in enumerate(plays.items[:-1]):
        keys = _keys(item)
        if not keys or not keys <= _TOLD_BEFORE | _TOLD_AFTER or not (dash := _dash(source, item)):
            continue
        edits: list[Edit] = []
        if keys <= _TOLD_BEFORE:
            edits = _joined(source, plays.items[place + 1], keys, plays.items[place + 1])
            repair = phrase("Join it to the trick below")
        else:
            if place and keys <= _TOLD_AFTER:
                edits = _joined(source, plays.items[place - 1], keys, item)
            repair = phrase("Join it to the trick above")
        yield Diagnostic(
            "syntax",
            phrase("A dash begins a new trick, and this one has no cards"),
            dash,
            hints=() if edits else (phrase("a trick and its text stand under one dash"),),
            repairs=(Repair(repair, tuple(sorted(edits))),) if edits else (),
            fixable=bool(edits),
        )


def swallowed_trick(reader: Reader, entries: Sequence[Entry]) -> Diagnostic | None:
    """In the last commentary of a line. Anywhere else, the play would show the gap."""
    if not entries or not (commentary := entries[-1].commentary):
        return None
    played = {told.card for entry in entries for told in entry.cards}
    for line in _TRICK_LINE.finditer(reader.source.text, *commentary.span):
        with suppress(Fault):
            told = reader.cards(Scalar(line.group(2), Span(*line.span(2))))
            cards = {each.card for each in told if isinstance(each.card, Card)}
            if len(told) == len(cards - played) == 4:
                message = phrase("This looks like a trick, but it is read as part of the text")
                advice = phrase(
                    "line its dash up with the other tricks; or, if it is text, begin it with *"
                )
                at = Span(*line.span(1))
                return Diagnostic("trick-in-text", message, at, hints=(advice,), severity="warning")
    return None


def _keys(item: Node) -> set[str]:
    return {key.text.casefold() for key, _ in item.pairs} if isinstance(item, Pairs) else set()


def _dash(source: Source, item: Node) -> Span | None:
    start = source.line_at(item.span.start).start
    found = re.fullmatch(r" *(-) +", source.text[start : item.span.start])
    return Span(start + found.start(1), start + found.end(1)) if found else None


def _joined(source: Source, trick: Node, keys: set[str], second: Node) -> list[Edit]:
    """Nothing, where the trick has such a key already or is laid out in another way."""
    if not (dash := _dash(source, second)) or not _dash(source, trick):
        return []
    if isinstance(trick, Scalar) and trick.text and trick.style not in ("|", ">"):
        first = Span(trick.span.start, trick.span.start + 1)
        return [Edit(dash, " "), Edit(first, "cards: " + source[first])]
    has_cards = isinstance(trick, Pairs) and not trick.flow and _keys(trick) & {"cards", "untold"}
    return [Edit(dash, " ")] if has_cards and not keys & _keys(trick) else []

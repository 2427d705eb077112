"""What the page may ask for, checked before it is believed."""

from dataclasses import replace
from typing import Any, get_args

from whist_teach.analysis.checked import Checked
from whist_teach.desk import changes
from whist_teach.desk.changes import Changed, Refused, Writing
from whist_teach.desk.playing import Choice, play
from whist_teach.desk.table import Cursor, Table, checked_once
from whist_teach.formats.respelling import Respeller
from whist_teach.formats.rewriting import CannotRewrite, Path, without
from whist_teach.formats.yaml_out import seat_names
from whist_teach.record.diagnostics import edited, errors_in
from whist_teach.record.hand import Language
from whist_teach.record.phrases import phrase
from whist_teach.record.source import Source
from whist_teach.rules.cards import BY_CODE, SUITS, Card
from whist_teach.rules.presets import PRESETS
from whist_teach.rules.seats import Seat

MARKS = ("", "!", "?", "!!", "??", "!?", "?!")
# The page's name for each text, and where it stands: in the hand, the trick or the what-if.
PROSE: dict[str, tuple[str, ...]] = {
    "title": ("hand", "title"),
    "opening": ("hand", "commentary"),
    "conclusion": ("hand", "conclusion"),
    "moral": ("hand", "moral"),
    "heading": ("trick", "heading"),
    "intro": ("trick", "intro"),
    "commentary": ("trick", "commentary"),
    "question": ("trick", "quiz", "question"),
    "explanation": ("trick", "quiz", "explanation"),
    "if-heading": ("what-if", "heading"),
    "if-commentary": ("what-if", "commentary"),
}


class BadRequest(Exception):
    """Our own page never sends this."""


def field(data: Any, key: str, kind: type[Any] = str, among: Any = None) -> Any:
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) is not kind or (among is not None and value not in among):
        raise BadRequest(key)
    return value


def cursor_in(data: Any) -> Cursor:
    try:
        branches, entry, turn = data.get("cursor") or ([], 0, 0)
        cursor = Cursor(tuple((int(a), int(b)) for a, b in branches), int(entry), int(turn))
    except (AttributeError, TypeError, ValueError, OverflowError):
        raise BadRequest("cursor") from None
    if min(cursor.entry, cursor.turn, *(n for branch in cursor.branches for n in branch)) < 0:
        raise BadRequest("cursor")
    return cursor


def place_of(name: str, cursor: Cursor) -> Path:
    where, *keys = PROSE[name]
    return [*{"hand": [], "trick": cursor.path, "what-if": cursor.what_if}[where], *keys]


def changed(checked: Checked, cursor: Cursor, asked: Any, writing: Writing) -> Changed:
    source, kind = checked.hand.source, field(asked, "do")
    if kind == "restore":
        return Changed(replace(source, text=field(asked, "text")), cursor)
    if kind == "retype":
        return Changed(changes.retyped(source, field(asked, "text")), cursor)
    if kind == "repair":
        fault = checked.diagnostics[field(asked, "fault", int, range(len(checked.diagnostics)))]
        repair = fault.repairs[field(asked, "repair", int, range(len(fault.repairs)))]
        return Changed(replace(source, text=edited(source.text, repair.edits)), cursor)
    as_text = phrase("That cannot be done here without disturbing the file. Change it as text.")
    if not checked.played:
        raise Refused(as_text)
    try:
        change = _at_the_table(Table.at(checked.played, cursor), kind, asked, writing)
    except CannotRewrite:
        raise Refused(as_text) from None
    if not (after := checked_once(change.source)).played:
        why = errors_in(after.diagnostics)[0].message
        raise Refused(phrase("That cannot be saved. {why}", why=why))
    return change


def _at_the_table(table: Table, kind: str, asked: Any, writing: Writing) -> Changed:
    cursor = table.cursor
    if kind == "play":
        choice = field(asked, "choice", among=get_args(Choice)) if "choice" in asked else None
        return play(table, BY_CODE[field(asked, "card", among=BY_CODE)], choice)
    if kind == "mark" and table.trick:
        turn = field(asked, "turn", int, range(len(table.trick.told)))
        return Changed(changes.with_mark(table, turn, field(asked, "mark", among=MARKS)), cursor)
    if kind == "drop-what-if" and cursor.branches:
        *outer, (entry, _) = cursor.branches
        return Changed(
            without(table.played.hand.source, cursor.what_if), Cursor(tuple(outer), entry, 4)
        )
    if kind == "set":
        return Changed(_set(table, field(asked, "field"), field(asked, "value"), writing), cursor)
    raise BadRequest("do")


def _set(table: Table, name: str, value: str, writing: Writing) -> Source:
    hand, cursor = table.played.hand, table.cursor
    source, pen, seats = hand.source, Respeller(hand), seat_names(hand)
    seat_or_none = {"": ""} | {seat.value: seats[seat] for seat in Seat}
    where = PROSE[name][0] if name in PROSE else "trick" if name.startswith("quiz") else "hand"
    if (where == "trick" and not table.trick) or (where == "what-if" and not cursor.branches):
        raise BadRequest(name)
    if where == "trick":
        source = changes.keyed_entry(source, cursor, table.entries[cursor.entry])
    quiz = [*cursor.path, "quiz"]

    def chosen(options: dict[str, Any]) -> Any:
        return options[field({name: value}, name, among=options)]

    if name in PROSE:
        return changes.with_prose(source, place_of(name, cursor), value, writing)
    if name in ("name-N", "name-E", "name-S", "name-W"):
        return changes.with_name(hand, Seat(name[-1]), value.strip(), writing)
    match name:
        case "dealer":
            return changes.with_dealer(table.played, chosen({seat.value: seat for seat in Seat}))
        case "viewpoint":
            return changes.with_setting(source, [name], chosen(seat_or_none))
        case "language":
            return changes.with_language(hand, chosen({each: each for each in get_args(Language)}))
        case "rules":
            return changes.with_rules(hand, chosen({preset: preset for preset in PRESETS}))
        case "trump":
            trumps = {"none": "none"} | {suit.value: suit.name.lower() for suit in SUITS}
            trumps |= {code: pen.written(card) for code, card in BY_CODE.items()}
            return changes.with_setting(source, [name], chosen(trumps))
        case "bid":
            bids = {seat.value: {"who": seats[seat], "play": "ta"} for seat in Seat}
            return changes.with_setting(source, [name], chosen({"smyge": "smyge"} | bids))
        case "quiz":
            who = chosen(seat_or_none)
            source = without(source, [*quiz, "answers"]) if who else source
            return changes.with_setting(source, [*quiz, "who"] if who else quiz, who)
        case "quiz-answers" if set(value.split()) <= set(BY_CODE):
            cards = " ".join(pen.written(Card.from_code(code)) for code in value.split())
            return changes.with_setting(source, [*quiz, "answers"], cards) if cards else source
    raise BadRequest(name)

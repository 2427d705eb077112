"""Reads the small values of a file (seats, numbers, prose) and gathers what is wrong."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

from whist_teach.formats.cut_prose import cut_short
from whist_teach.formats.spelling import SIGN, Word, spelling_for
from whist_teach.formats.tree import Items, Node, Pairs, Scalar, excerpt, given_twice, is_empty
from whist_teach.record.diagnostics import Diagnostic, Edit, Fault, change, fault
from whist_teach.record.hand import Hand, Language, Prose, SideNumbers, ToldCard
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.record.source import Source, Span, Told
from whist_teach.rules.cards import Suit
from whist_teach.rules.seats import SEATS, Seat, Side
from whist_teach.words.languages import VOCABULARIES, language_named

T = TypeVar("T")

MAX_FAULTS = 20
MAX_WORDS = 120  # in one hand or trick

_WORD = re.compile("[^\\s,;\u200b\ufeff]+")
_SUIT_FIRST = re.compile(f"{SIGN}(?:(?!{SIGN}).)*")
_RANK_FIRST = re.compile(f".+?(?:{SIGN}[!?]*|$)")
# What people write for a key, in their own words or language.
_OTHER_WORDS = {
    "title": "name título titulo tittel",
    "players": "names jogadores spillere",
    "dealer": "dador giver",
    "trump": "turn-up turnup trunfo trumf",
    "deal": "mãos distribuição giv hender",
    "plays": "tricks vazas jogadas stikk",
    "cards": "trick cartas kort",
    "commentary": "comment note notes text comentário kommentar",
    "heading": "title título overskrift",
    "variations": "what-if what_if whatif variantes varianter",
    "language": "língua idioma språk",
    "rules": "regras regler",
}
_YES = dict.fromkeys(["yes", "true", "on", "sim", "ja"], True)
_NO = dict.fromkeys(["no", "false", "off", "não", "nao", "nei"], False)


class TooManyFaults(Exception):
    """Enough is wrong that reading on would help nobody."""


class Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.diagnostics: list[Diagnostic] = []
        self.errors = 0
        self.trump: Suit | None = None  # once it has been read
        self.players: Mapping[Seat, Prose] = {}
        self.speak("en", "en")

    def speak(self, language: Language, notation: Language) -> None:
        self.language, self.notation = language, notation
        self.spelling = spelling_for(language, notation)

    def report(self, diagnostic: Diagnostic) -> None:
        self.diagnostics.append(diagnostic)
        self.errors += diagnostic.severity == "error"
        if self.errors >= MAX_FAULTS:
            raise TooManyFaults

    def attempt(self, read: Callable[[Node], T], node: Node) -> T | None:
        """The value; or None, with the fault noted, so that the rest is still read."""
        try:
            return read(node)
        except Fault as error:
            self.report(error.diagnostic)
            return None

    def each(self, read: Callable[[Node], T | None], node: Node) -> tuple[T, ...]:
        if not isinstance(node, Items):
            raise bad_value(node, phrase("a list, each item on a line that begins with a dash"))
        return tuple(filter(None, [self.attempt(read, item) for item in node.items]))

    def seats_called(self, name: str) -> set[Seat]:
        name = " ".join(name.casefold().split())
        words = VOCABULARIES[self.language]
        names = [*VOCABULARIES["en"].seats.items(), *words.seats.items()]
        names += [(seat, other) for other, seat in words.other_seat_names.items()]
        names += [(seat, full[0]) for seat, full in names]
        names += [(s, v) for s, player in self.players.items() for v in player.versions.values()]
        return {seat for seat, known in names if " ".join(known.casefold().split()) == name}

    def seat(self, node: Node) -> Seat:
        seats = self.seats_called(node.text) if isinstance(node, Scalar) else set()
        if len(seats) == 1:
            return seats.pop()
        if seats:
            message = phrase(
                "“{text}” could be {seats:seat,or}",
                text=text_of(node),
                seats=[seat for seat in SEATS if seat in seats],
            )
            raise fault("bad-value", message, node.span, phrase("name the seat in another way"))
        choices = [name[0] for name in VOCABULARIES[self.language].seats.values()]
        choices += [excerpt(player.text(self.language)) for player in self.players.values()]
        hints = [
            phrase("for this name of a seat, add the line “language: {name}”", name=language)
            for language, words in VOCABULARIES.items()
            for name in words.seats.values()
            if text_of(node).casefold() in (name.casefold(), name[0].casefold())
        ]
        raise bad_value(node, phrase("a seat: {choices:or}", choices=choices), *hints)

    def side(self, node: Node) -> Side:
        text = text_of(node)
        for names in ([text], list(text), re.split(r"\s*[-–—/&+]\s*|\s+", text)):
            seats = [self.seats_called(name) for name in names[:3]]
            sides = {seat.side for called in seats for seat in called}
            if all(seats) and len(seats) <= 2 and len(sides) == 1:
                return sides.pop()
        raise bad_value(node, phrase("a side: NS, EW, or one of its players"))

    def keyed(self, node: Pairs, read_key: Callable[[Node], T]) -> dict[T, Node]:
        """A mapping whose keys are seats, sides, suits or languages, each at most once."""
        keys: dict[T, Scalar] = {}
        values = {}
        for key, value in node.pairs:
            if key.text.casefold().startswith("x-"):
                continue
            meant = read_key(key)
            if meant in keys:
                raise given_twice(key, keys[meant])
            keys[meant], values[meant] = key, value
        return values

    def by_side(self, node: Node, least: int = 0) -> SideNumbers:
        if not isinstance(node, Pairs) or not node.pairs:
            raise bad_value(node, phrase("a number for each side, as in {{NS: 2, EW: 1}}"))
        return {
            side: Told(number(value, least), value.span)
            for side, value in self.keyed(node, self.side).items()
        }

    def suit(self, node: Node) -> Suit:
        if suit := self.spelling.suit_named(text_of(node)):
            return suit
        if self.trump and text_of(node).casefold().rstrip("s") in ("trump", "trunfo", "trumf"):
            return self.trump
        letters = list(VOCABULARIES[self.notation].suit_letters.values())
        raise bad_value(node, phrase("a suit: ♠ ♥ ♦ ♣, or {letters}", letters=letters))

    def prose(self, node: Node) -> Prose:
        if isinstance(node, Scalar):
            if cut := cut_short(self.source, node):
                self.report(cut)
            return Prose({self.language: node.text.strip()}, node.span, self.language)
        if isinstance(node, Pairs) and any(language_named(key.text) for key, _ in node.pairs):
            versions = {
                language: text
                for language, version in self.keyed(node, language_of).items()
                if (text := self.prose(version).text(language))
            }
            if versions:
                return Prose(versions, node.span, self.language, translated=True)
        raise bad_value(
            node,
            phrase("a text"),
            phrase("write | after the key, and your text on the lines below it, indented"),
        )

    def words(self, node: Node) -> list[Word]:
        """The words of a string, or of a list of strings, each with its place."""
        words: list[Word] = []
        for item in node.items if isinstance(node, Items) else [node]:
            if not isinstance(item, Scalar):
                raise bad_value(item, phrase("cards, with spaces between them"))
            at = item.span.start + (1 if item.style else 0)
            if item.style in ("|", ">"):
                at = self.source.line_at(at).end
            for found in _WORD.finditer(item.text):
                text = found.group()
                if len(words) >= MAX_WORDS or len(text) > MAX_WORDS:
                    message = phrase("There are far too many cards here for one hand or trick")
                    raise fault("limit", message, item.span)
                start = self.source.text.find(text, at, item.span.end)
                at = max(at, start + len(text))
                words += _unglued(Word(text, Span(start, at) if start >= 0 else item.span))
        return words

    def cards(self, node: Node) -> tuple[ToldCard, ...]:
        return tuple(map(self.spelling.card, self.words(node)))


def reader_for(hand: Hand) -> Reader:
    """One that knows a hand's language, notation and players."""
    reader = Reader(hand.source)
    reader.speak(hand.language, hand.notation)
    reader.players = hand.players
    return reader


def _unglued(word: Word) -> list[Word]:
    """K♠2♠ and ♠AK♥Q74 need no spaces: the signs part them."""
    pieces = _SUIT_FIRST if re.match(SIGN, word.text) else _RANK_FIRST
    return [word.part(*piece.span()) for piece in pieces.finditer(word.text)]


class Fields:
    """A mapping with a fixed set of keys, in any letter case."""

    def __init__(self, reader: Reader, node: Node, keys: Collection[str]) -> None:
        if not isinstance(node, Pairs):
            raise bad_value(
                node, phrase("keys with values, such as {keys:or}", keys=list(keys)[:3])
            )
        self.reader, self.span = reader, node.span
        self.keys: dict[str, Scalar] = {}
        self.nodes: dict[str, Node] = {}
        self.empty: dict[str, Scalar] = {}
        self.misspelt: set[str] = set()
        given = {key.text.casefold() for key, _ in node.pairs}
        for key, value in node.pairs:
            name = key.text.casefold()
            if name in keys:
                self.keys[name] = key
                if isinstance(value, Scalar) and is_empty(value):
                    self.empty[name] = value
                else:
                    self.nodes[name] = value
            elif not name.startswith("x-"):
                self._unknown(key, keys, given)

    def __contains__(self, key: str) -> bool:
        """Whether the author gave the key, or tried to."""
        return key in self.nodes or key in self.misspelt

    def get(self, key: str, read: Callable[[Node], T]) -> T | None:
        return self.reader.attempt(read, self.nodes[key]) if key in self.nodes else None

    def told(self, key: str, read: Callable[[Node], T]) -> Told[T] | None:
        return self.get(key, lambda node: Told(read(node), node.span))

    def prose(self, key: str) -> Prose | None:
        if key in self.empty and (cut := cut_short(self.reader.source, self.empty[key])):
            self.reader.report(cut)
        return self.get(key, self.reader.prose)

    def require(self, key: str, advice: Phrase) -> None:
        if key not in self:
            message = phrase("“{key}” is missing", key=key)
            span = (
                self.keys[key].span if key in self.keys else Span(self.span.start, self.span.start)
            )
            self.reader.report(Diagnostic("missing-key", message, span, hints=(advice,)))

    def refuse(self, key: str, why: Phrase) -> None:
        if key in self.nodes:
            self.reader.report(Diagnostic("bad-value", why, self.keys[key].span))

    def _unknown(self, key: Scalar, keys: Collection[str], given: set[str]) -> None:
        from difflib import get_close_matches

        typed = key.text.casefold()[:40]
        # Another word for a key says less than a misspelling does, so it is only suggested.
        meant = [name for name in keys if typed in _OTHER_WORDS.get(name, "").split()]
        close = meant or get_close_matches(typed, keys, cutoff=0.7)
        nearest = (close or get_close_matches(typed, keys, n=1, cutoff=0))[0]
        likely = bool(close) and nearest not in given
        message = phrase(
            "“{key}” is not a key here. The nearest is “{nearest}”",
            key=excerpt(key.text),
            nearest=nearest,
        )
        repair = change(excerpt(key.text), nearest, Edit(key.span, nearest))
        if likely:
            self.misspelt.add(nearest)
        known = phrase("the keys here are {keys:and}", keys=list(keys))
        self.reader.report(
            Diagnostic(
                "unknown-key",
                message,
                key.span,
                hints=() if likely else (known,),
                repairs=(repair,) if likely else (),
                fixable=likely and len(close) == 1 and not meant,
            )
        )


def text_of(node: Node) -> str:
    return node.text.strip() if isinstance(node, Scalar) else ""


def bad_value(node: Node, wanted: Phrase, *hints: Phrase) -> Fault:
    if text := text_of(node):
        message = phrase(
            "“{text}” will not do here. It must be {wanted}", text=excerpt(text), wanted=wanted
        )
    else:
        message = phrase("This must be {wanted}", wanted=wanted)
    return fault("bad-value", message, node.span, *hints)


def number(node: Node, least: int = 0, most: int = 999) -> int:
    text = text_of(node)
    if re.fullmatch("-?[0-9]{1,4}", text) and least <= int(text) <= most:
        return int(text)
    if most == 999:
        raise bad_value(node, phrase("a whole number, {least} or more", least=least))
    raise bad_value(node, phrase("a whole number from {least} to {most}", least=least, most=most))


def one_of(node: Node, choices: Mapping[str, T], shown: Iterable[str] | None = None) -> T:
    name = re.sub(r"[\s-]+", "_", text_of(node).casefold())
    if name not in choices:
        raise bad_value(node, phrase("one of {choices:or}", choices=list(shown or choices)))
    return choices[name]


def yes_or_no(node: Node) -> bool:
    return one_of(node, _YES | _NO, ["yes", "no"])


def language_of(node: Node) -> Language:
    if language := language_named(text_of(node)):
        return language
    raise bad_value(node, phrase("a language: en, pt or nb"))

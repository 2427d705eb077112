"""Slips in the tricks, of the main line and of the what-ifs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, product

from whist_teach.analysis.repairs.slip import Slip, one_edit, resemblance
from whist_teach.formats.respelling import Edits, Respeller
from whist_teach.record.diagnostics import Edit, Related, change
from whist_teach.record.hand import Entry, Hand, ToldCard
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.record.source import LINE_END, Source, Span
from whist_teach.replay.dealing import holder_of
from whist_teach.replay.played import Line, PlayedHand, PlayedTrick
from whist_teach.rules.cards import PACK, Card
from whist_teach.rules.seats import Seat

Plays = tuple[Entry, ...]


def play_slips(played: PlayedHand, pen: Respeller, far_fetched: bool) -> Iterator[Slip]:
    hand = played.hand
    main = _Line(played, pen, hand.plays, played.line, (), lambda plays: replace(hand, plays=plays))
    for line in main.with_faulty_what_ifs():
        # A slip stands at or before its symptom.
        for index in range(min(len(line.line.tricks) + 1, len(line.plays))):
            yield from line.wrong_cards(index, far_fetched)
            if not far_fetched:
                yield from line.miscounted_cards(index)
                yield from line.out_of_order(index)
                yield from line.mixed_with_next(index)
                yield from line.whole_trick(index)


@dataclass
class _Line:
    played: PlayedHand
    pen: Respeller
    plays: Plays
    line: Line
    earlier: tuple[PlayedTrick, ...]
    in_hand: Callable[[Plays], Hand]  # the whole record, with this line rewritten

    def __post_init__(self) -> None:
        named = {card for trick in self.earlier for card in trick.cards}
        named |= {told.card for entry in self.plays for told in entry.cards}
        self.unplayed = [card for card in PACK if card not in named]

    def with_faulty_what_ifs(self) -> "Iterator[_Line]":
        yield self
        starts = [fault.span.start for fault in self.played.faults]
        for index, trick in enumerate(self.line.tricks):
            for branch, line in enumerate(trick.variations):
                what_if = trick.entry.variations[branch]
                if any(what_if.span.start <= start <= what_if.span.end for start in starts):
                    earlier = self.earlier + self.line.tricks[:index]
                    in_hand = partial(self._with_what_if, index, branch)
                    inner = _Line(self.played, self.pen, what_if.plays, line, earlier, in_hand)
                    yield from inner.with_faulty_what_ifs()

    def wrong_cards(self, index: int, far_fetched: bool) -> Iterator[Slip]:
        cards = self.plays[index].cards
        for turn, told in enumerate(cards[:4]):
            if not isinstance(told.card, Card):
                continue
            seat = self._seat(index, turn)
            again = tuple(
                Related(phrase("{card} is played again here", card=told.card), other.span)
                for entry in self.plays[index + 1 :]
                for other in entry.cards
                if other.card == told.card
            )
            for card in self._candidates(seat):
                if bool(likeness := resemblance(told.card, card)) != far_fetched:
                    meant = _put(cards, turn, told._replace(card=card))
                    yield Slip(
                        self._with_cards({index: meant}),
                        (likeness or 1) / 1600 * _naturalness(card, meant, turn),
                        phrase("{old} looks like a slip for {new}", old=told.card, new=card),
                        change(told.card, card).message,
                        (told.span,),
                        one_edit(self.pen.replaced, told, card),
                        self._number(index),
                        seat,
                        again,
                    )

    def miscounted_cards(self, index: int) -> Iterator[Slip]:
        entry, number = self.plays[index], self._number(index)
        cards = entry.cards
        if entry.seats is not None or len(cards) not in (3, 5):
            return
        for turn, told in enumerate(cards if len(cards) == 5 else ()):
            yield Slip(
                self._with_cards({index: cards[:turn] + cards[turn + 1 :]}),
                1 / 200,
                phrase("{card} is one card too many in this trick", card=told.card),
                phrase("Take out {card}", card=told.card),
                (told.span,),
                one_edit(self.pen.removed, told),
                number,
            )
        for turn in range(4 if len(cards) == 3 else 0):
            seat = self._seat(index, turn)
            for card in self._candidates(seat):
                meant = (*cards[:turn], ToldCard(card, entry.span), *cards[turn:])
                yield Slip(
                    self._with_cards({index: meant}),
                    1 / 200 * _naturalness(card, meant, turn),
                    phrase("{card} seems to be left out of this trick", card=card),
                    phrase("Write the trick as {cards}", cards=[told.card for told in meant]),
                    (entry.span,),
                    one_edit(self.pen.inserted, cards, turn, card, cards[0]),
                    number,
                    seat,
                )

    def out_of_order(self, index: int) -> Iterator[Slip]:
        cards = self.plays[index].cards
        if len(cards) > 4:
            return
        for one, other in combinations(range(len(cards)), 2):
            if not _can_be_mixed_up(cards[one], cards[other]):
                continue
            names = {"one": cards[one].card, "other": cards[other].card}
            yield self._rearranged(
                {index: _put(_put(cards, one, cards[other]), other, cards[one])},
                1 / 780,
                phrase("{one} and {other} seem to have changed places", **names),
                phrase("Swap {one} and {other}", **names),
            )
        for turn in range(1, 4 if len(cards) == 4 else 0):
            meant = cards[turn:] + cards[:turn]
            yield self._rearranged(
                {index: meant},
                1 / 390,
                phrase("This trick seems to be written from the wrong leader"),
                phrase("Write the trick as {cards}", cards=[told.card for told in meant]),
            )

    def mixed_with_next(self, index: int) -> Iterator[Slip]:
        if index + 1 >= len(self.plays):
            return
        entry, following = self.plays[index : index + 2]
        if entry.untold or following.untold:
            return
        first, second = entry.cards, following.cards
        tricks = {"first": self._number(index), "second": self._number(index + 1)}
        for (turn, one), (later, other) in product(enumerate(first[:4]), enumerate(second[:4])):
            holders = {self._holder(one), self._holder(other)}
            if len(holders - {None}) < 2 and _can_be_mixed_up(one, other):
                names = {"one": one.card, "other": other.card, **tricks}
                yield self._rearranged(
                    {index: _put(first, turn, other), index + 1: _put(second, later, one)},
                    1 / 480,
                    phrase(
                        "{one} and {other} seem to have changed tricks",
                        one=one.card,
                        other=other.card,
                    ),
                    phrase("Play {other} at trick {first} and {one} at trick {second}", **names),
                )
        cause = phrase("Tricks {first} and {second} seem to be in the wrong order", **tricks)
        repair = phrase("Swap tricks {first} and {second}", **tricks)
        if entry.whole or following.whole:
            yield Slip(
                self.in_hand((*self.plays[:index], following, entry, *self.plays[index + 2 :])),
                1 / 110,
                cause,
                repair,
                (entry.span, following.span),
                partial(_entries_swapped, self.played.hand.source, entry, following),
                self._number(index),
            )
        if len(first) == len(second) == 4:
            yield self._rearranged({index: second, index + 1: first}, 1 / 120, cause, repair)

    def whole_trick(self, index: int) -> Iterator[Slip]:
        """One pasted twice, or one skipped where just four cards are never played."""
        entry, number, source = self.plays[index], self._number(index), self.played.hand.source
        line = source.line_at((entry.whole or entry.span).start)
        cards = [told.card for told in entry.cards]
        if (
            index
            and cards == [told.card for told in self.plays[index - 1].cards]
            and not entry.whole
        ):
            remark = source.text.find("#", entry.span.end, line.end)
            yield Slip(
                self.in_hand(self.plays[:index] + self.plays[index + 1 :]),
                1 / 100,
                phrase("This trick seems to be written twice"),
                phrase("Take out this line"),
                (entry.span,),
                one_edit(Edit, line if remark < 0 else Span(line.start, remark), ""),
                number,
            )
        left = [self._candidates(self._seat(index, turn)) for turn in range(4 * (not entry.seats))]
        if [len(each) for each in left] == [1] * 4 and entry.cards:
            skipped = tuple(ToldCard(card, entry.span) for [card] in left)
            dash = Span(line.start, line.start + source[line].find("-") + 1)
            written = " ".join(self.pen.spelled(card, entry.cards[0]) for [card] in left)
            yield Slip(
                self.in_hand(
                    (*self.plays[:index], Entry(skipped, entry.span), *self.plays[index:])
                ),
                1 / 100,
                phrase("A trick seems to be left out before this one"),
                phrase("Add the trick {cards}", cards=[card for [card] in left]),
                (Span(dash.end - 1, dash.end),),
                one_edit(Edit, dash, f"{source[dash]} {written}{source.line_end}{source[dash]}"),
                number,
            )

    def _rearranged(
        self, tricks: dict[int, tuple[ToldCard, ...]], chance: float, cause: Phrase, repair: Phrase
    ) -> Slip:
        moves = [
            (new, old, index, turn)
            for index, cards in tricks.items()
            for turn, (new, old) in enumerate(zip(cards, self.plays[index].cards, strict=True))
            if new is not old
        ]
        index, turn = moves[0][2:]
        return Slip(
            self._with_cards(tricks),
            chance,
            cause,
            repair,
            tuple(old.span for _, old, _, _ in moves),
            lambda: [tuple(self.pen.moved(new, old) for new, old, _, _ in moves)],
            self._number(index),
            self._seat(index, turn),
        )

    def _with_cards(self, tricks: dict[int, tuple[ToldCard, ...]]) -> Hand:
        plays = list(self.plays)
        for index, cards in tricks.items():
            plays[index] = replace(plays[index], cards=cards)
        return self.in_hand(tuple(plays))

    def _with_what_if(self, index: int, branch: int, plays: Plays) -> Hand:
        what_ifs = list(self.plays[index].variations)
        what_ifs[branch] = replace(what_ifs[branch], plays=plays)
        entry = replace(self.plays[index], variations=tuple(what_ifs))
        return self.in_hand((*self.plays[:index], entry, *self.plays[index + 1 :]))

    def _before(self, index: int) -> PlayedTrick | None:
        return next(reversed(self.earlier + self.line.tricks[:index]), None)

    def _number(self, index: int) -> int:
        before = self._before(index)
        number = before.last if before else self.played.deal.taken.total
        return number + 1 + max(index - len(self.line.tricks), 0)

    def _seat(self, index: int, turn: int) -> Seat | None:
        if seats := self.plays[index].seats:
            return seats[turn]
        before = self._before(index)
        leader = before.winner if before else self.played.deal.leader
        return leader.clockwise[turn] if leader else None

    def _holder(self, told: ToldCard) -> Seat | None:
        return holder_of(told.card, self.played.deal.hands) if isinstance(told.card, Card) else None

    def _candidates(self, seat: Seat | None) -> list[Card]:
        """The cards that the line never plays, and that this player may have held."""
        deal = self.played.deal
        if seat and deal.known:
            return [card for card in self.unplayed if card in deal.hands[seat]]
        return self.unplayed


def _put(cards: tuple[ToldCard, ...], turn: int, told: ToldCard) -> tuple[ToldCard, ...]:
    return (*cards[:turn], told, *cards[turn + 1 :])


def _can_be_mixed_up(*told: ToldCard) -> bool:
    """Moving a card that says next to nothing would make any story fit."""
    cards = [each.card for each in told]
    return all(card.suit for card in cards) and any(isinstance(card, Card) for card in cards)


def _naturalness(card: Card, trick: Sequence[ToldCard], turn: int) -> float:
    """Among cards that fit equally well, one that cannot win was most likely the smallest."""
    rivals = [told.card for told in trick[:turn] if isinstance(told.card, Card)]
    outranked = any(rival.suit is not card.suit or rival.rank > card.rank for rival in rivals)
    return 1 - card.rank / 100 if outranked else 0.9


def _entries_swapped(source: Source, first: Entry, second: Entry) -> Iterator[Edits]:
    """Two whole entries, commentary and claims too, line for line."""
    start, middle = (
        source.line_at((each.whole or each.span).start).start for each in (first, second)
    )
    last = second.whole or second.span
    end = source.line_at(last.start + len(source[last].rstrip()) - 1).end
    above = LINE_END.split(source.text[start:middle])[:-1]
    below = LINE_END.split(source.text[middle:end])
    lines = [source.line_at(at) for at in source.line_starts if start <= at < end]
    yield tuple(
        Edit(Span(*line), new)
        for line, new in zip(lines, below + above, strict=False)
        if source[line] != new
    )

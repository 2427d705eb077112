"""The rules of play: which cards may be played, and which one takes the trick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from whist_teach.rules.cards import PACK, SUITS, Card, Suit, of_suit
from whist_teach.rules.seats import NIL, Seat, Tally

Hands = Mapping[Seat, frozenset[Card]]

_OF_SUIT = {suit: frozenset(of_suit(PACK, suit)) for suit in (*SUITS, None)}


def playable(hand: frozenset[Card], led: Suit | None) -> frozenset[Card]:
    """Follow suit if you can; if you cannot, or lead, play anything."""
    return hand & _OF_SUIT[led] or hand


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes the trick from the card that was winning it."""
    return card.rank > best.rank if card.suit is best.suit else card.suit is trump


def winning_turn(cards: Sequence[Card], trump: Suit | None) -> int:
    """Which of a trick's cards wins it, counting the lead as 0."""
    best = 0
    for turn in range(1, len(cards)):
        if beats(cards[turn], cards[best], trump):
            best = turn
    return best


@dataclass(frozen=True, slots=True)
class Trick:
    leader: Seat
    trump: Suit | None
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def winner(self) -> Seat:
        """Who wins the trick, or is winning it so far."""
        return self.leader.clockwise[winning_turn(self.cards, self.trump)]

    @property
    def plays(self) -> dict[Seat, Card]:
        return dict(zip(self.leader.clockwise, self.cards, strict=False))


class IllegalPlay(ValueError):
    """The player does not hold the card, or must follow suit."""


@dataclass(frozen=True, slots=True)
class Position:
    """A moment in the play, with every card known."""

    hands: Hands
    trick: Trick
    taken: tuple[Trick, ...] = ()

    @property
    def to_play(self) -> Seat:
        return self.trick.leader.clockwise[len(self.trick.cards)]

    @property
    def legal_cards(self) -> frozenset[Card]:
        return playable(self.hands[self.to_play], self.trick.led)

    @property
    def count(self) -> Tally:
        count = NIL
        for trick in self.taken:
            count = count.plus(trick.winner.side)
        return count

    def play(self, card: Card, *, revoking: bool = False) -> "Position":
        if card not in (self.hands[self.to_play] if revoking else self.legal_cards):
            raise IllegalPlay(f"{self.to_play.name.title()} cannot play {card}")
        hands = {**self.hands, self.to_play: self.hands[self.to_play] - {card}}
        trick = Trick(self.trick.leader, self.trick.trump, (*self.trick.cards, card))
        if len(trick.cards) < 4:
            return Position(hands, trick, self.taken)
        return Position(hands, Trick(trick.winner, trick.trump), (*self.taken, trick))

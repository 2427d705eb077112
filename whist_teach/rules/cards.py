"""The pack."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from functools import cache
from typing import NamedTuple

HAND_SIZE = 13


class Suit(Enum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    # Enum hashes its members' names in Python, which is slow for something kept in every set.
    __hash__ = object.__hash__

    @property
    def sign(self) -> str:
        return "♠♥♦♣"[SUITS.index(self)]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


SUITS = tuple(Suit)


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]


class Card(NamedTuple):
    suit: Suit
    rank: Rank

    @classmethod
    def from_code(cls, code: str) -> "Card":
        """The card that PBN writes so: `SK`, `HT`."""
        try:
            return BY_CODE[code.upper()]
        except KeyError:
            raise ValueError(f"not a card: {code!r}") from None

    @property
    def code(self) -> str:
        return self.suit.value + self.rank.letter

    def __repr__(self) -> str:
        return self.rank.letter.replace("T", "10") + self.suit.sign


PACK = tuple(Card(suit, rank) for suit in SUITS for rank in reversed(Rank))
BY_CODE = {card.code: card for card in PACK}
_PLACE = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[Card]) -> list[Card]:
    """As a player sorts a hand: spades, hearts, diamonds, clubs, each from the top."""
    return sorted(cards, key=_PLACE.__getitem__)


def of_suit(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    """The cards of one suit, from the top."""
    return in_order(card for card in cards if card.suit is suit)


@cache
def honours_of(trump: Suit | None) -> tuple[Card, ...]:
    """The ace, king, queen and jack of trumps."""
    return tuple(of_suit(PACK, trump)[:4])

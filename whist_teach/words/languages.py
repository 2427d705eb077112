"""What each language calls the ranks, suits and seats."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whist_teach.record.hand import Language
from whist_teach.rules.cards import SUITS, Rank, Suit
from whist_teach.rules.seats import SEATS, Seat


@dataclass(frozen=True)
class Vocabulary:
    tag: str  # for the page's `lang`
    rank_letters: Mapping[Rank, str]
    rank_names: Mapping[Rank, str]
    suit_letters: Mapping[Suit, str]
    suits: Mapping[Suit, str]
    suit: Mapping[Suit, str]  # in the singular
    seats: Mapping[Seat, str]
    other_seat_names: Mapping[str, Seat]
    numbers: tuple[str, ...]


def _vocabulary(
    tag: str,
    *,
    courts: str,
    court_names: str,
    suit_letters: str,
    suits: str,
    suit: str,
    seats: str,
    other_seat_names: Mapping[str, Seat],
    numbers: str,
) -> Vocabulary:
    pips = [str(number) for number in range(2, 11)]
    return Vocabulary(
        tag,
        dict(zip(Rank, pips + courts.split(), strict=True)),
        dict(zip(Rank, pips + court_names.split(), strict=True)),
        dict(zip(SUITS, suit_letters, strict=True)),
        dict(zip(SUITS, suits.split(), strict=True)),
        dict(zip(SUITS, suit.split(), strict=True)),
        dict(zip(SEATS, seats.split(), strict=True)),
        other_seat_names,
        tuple(numbers.split()),
    )


VOCABULARIES: Mapping[Language, Vocabulary] = {
    "en": _vocabulary(
        "en-GB",
        courts="J Q K A",
        court_names="jack queen king ace",
        suit_letters="SHDC",
        suits="spades hearts diamonds clubs",
        suit="spade heart diamond club",
        seats="North East South West",
        other_seat_names={},
        numbers="none one two three four five six seven eight nine ten eleven twelve thirteen "
        "fourteen fifteen sixteen",
    ),
    "pt": _vocabulary(
        "pt-PT",
        courts="V D R A",
        court_names="valete dama rei ás",
        suit_letters="ECOP",
        suits="espadas copas ouros paus",
        suit="espada copa ouro pau",
        seats="Norte Este Sul Oeste",
        other_seat_names={"Leste": Seat.EAST},
        numbers="nenhum um dois três quatro cinco seis sete oito nove dez onze doze treze "
        "catorze quinze dezasseis",
    ),
    "nb": _vocabulary(
        "nb",
        courts="Kn D K E",
        court_names="knekt dame konge ess",
        suit_letters="SHRK",
        suits="spar hjerter ruter kløver",
        suit="spar hjerter ruter kløver",
        seats="Nord Øst Syd Vest",
        other_seat_names={"Sør": Seat.SOUTH},
        numbers="ingen én to tre fire fem seks sju åtte ni ti elleve tolv tretten "
        "fjorten femten seksten",
    ),
}

_LANGUAGE_NAMES: Mapping[Language, str] = {
    "en": "en eng english",
    "pt": "pt por portuguese português portugues",
    "nb": "nb no nob nor norwegian norsk bokmål",
}


def language_named(name: str) -> Language | None:
    """The language meant by `pt`, `pt-PT`, `no`, `Norsk` and the like."""
    first = re.split(r"[-_. ]", name.strip().casefold())[0]
    return next((key for key, names in _LANGUAGE_NAMES.items() if first in names.split()), None)

"""What a hand comes to, without the cards that led there."""

from typing import NamedTuple

from whist_teach.replay.played import PlayedHand
from whist_teach.rules.scoring import Scoring
from whist_teach.rules.seats import NIL, Tally


class Outcome(NamedTuple):
    known: bool = False  # every card dealt and played is named
    taken: Tally = NIL  # before an ending
    won: Tally = NIL  # the tricks that each side is known to have won
    winners: str = ""  # a seat's letter for each complete trick, or ? where it is open
    honours: Tally | None = None
    scoring: Scoring | None = None


def outcome_of(played: PlayedHand) -> Outcome:
    tricks, count = played.line.tricks, played.deal.taken
    for trick in tricks:
        count = trick.count or (count.plus(trick.winner.side) if trick.winner else count)
    winners = "".join(each.winner.value if each.winner else "?" for each in tricks if each.complete)
    scoring = played.line.scoring
    return Outcome(played.known, played.deal.taken, count, winners, played.honours, scoring)

"""What the reader knows after some tricks: the open hands, the trumps out, the voids."""

from collections.abc import Sequence

from whist_teach.record.hand import Unknown
from whist_teach.record.phrases import phrase
from whist_teach.replay.played import PlayedTrick, voids_after
from whist_teach.rules.cards import PACK, Card, of_suit
from whist_teach.rules.seats import Seat
from whist_teach.view.blocks import StateLine
from whist_teach.view.telling import Telling
from whist_teach.view.tricks import Voids


def state_after(telling: Telling, tricks: Sequence[PlayedTrick]) -> tuple[StateLine, ...]:
    lines = holdings_after(telling, tricks[-1])
    out = trumps_out(telling, tricks) if telling.shows("trumps_out") else None
    if out is None or _is_over(telling, tricks[-1]):
        return lines
    number = telling.voice.format_field(len(out), "word") + (":" if out else "")
    ranks = " ".join(map(telling.voice.rank, out))
    return (*lines, StateLine(telling.say(phrase("Trumps out")), number=number, text=ranks))


def holdings_after(telling: Telling, trick: PlayedTrick) -> tuple[StateLine, ...]:
    return tuple(
        StateLine(
            _holder(telling, seat),
            tuple(run for run in telling.runs(trick.held[seat]) if run.ranks),
            text="" if all_known(telling, trick, seat) else "…",
        )
        for seat in telling.open_seats
        if telling.shows("holding") and trick.held[seat] and (trick.leader or not trick.cards)
    )


def trumps_out(telling: Telling, tricks: Sequence[PlayedTrick]) -> list[Card] | None:
    """The trumps in the other three hands, or None where the viewpoint cannot be sure."""
    deal, seat = telling.deal, telling.viewpoint
    if seat is None or deal.trump is None or (deal.is_ending and not deal.known):
        return None
    played = [card for trick in tricks for card in trick.cards]
    if any(isinstance(card, Unknown) and card.suit in (None, deal.trump) for card in played):
        return None
    own = telling.dealt(seat)
    if any(isinstance(card, Unknown) and card.suit in (None, deal.trump) for card in own):
        return None
    pack = frozenset[Card]().union(*deal.hands.values()) if deal.is_ending else PACK
    return [card for card in of_suit(pack, deal.trump) if card not in played and card not in own]


def voids_shown(telling: Telling, tricks: Sequence[PlayedTrick]) -> Voids:
    if not tricks or not telling.shows("voids") or _is_over(telling, tricks[-1]):
        return {}
    voids = voids_after(tricks)
    return {seat: suits for seat, suits in voids.items() if seat is not telling.viewpoint}


def _holder(telling: Telling, seat: Seat) -> str:
    if telling.viewpoint is None:
        return telling.voice.name(seat)
    return telling.about(seat, phrase("You hold"), phrase("{who} holds", who=seat))


def _is_over(telling: Telling, trick: PlayedTrick) -> bool:
    return trick.complete and trick.number == telling.deal.last_trick


def all_known(telling: Telling, trick: PlayedTrick, seat: Seat) -> bool:
    """Whether every card that the player has left is known."""
    left = telling.deal.last_trick - trick.number + (seat not in trick.plays)
    return len(trick.held[seat]) >= left

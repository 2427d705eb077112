"""The coach's notes on a trick that need no sight of the other hands."""

from collections.abc import Sequence
from dataclasses import replace

from whist_teach.analysis.coach.following import FOLLOWING
from whist_teach.analysis.coach.knowledge import learnt
from whist_teach.analysis.coach.leading import LEADING
from whist_teach.analysis.coach.note import Note
from whist_teach.analysis.coach.sight import Sight, sights_of
from whist_teach.analysis.coach.signals import suggested
from whist_teach.replay.played import PlayedHand, PlayedTrick
from whist_teach.rules.cards import Card
from whist_teach.rules.play import playable

# With so few tricks left, a player goes by the count of the hand, and a maxim proves nothing.
_ENDGAME = 4


def notes_on(played: PlayedHand, path: Sequence[PlayedTrick]) -> list[list[Note]]:
    """For each card of the last trick of `path`, which runs from the first trick."""
    sights = sights_of(played, path, played.hand.viewpoint)
    return [
        [
            *(maxims_on(played, path, turn, card) if isinstance(card, Card) else ()),
            *learnt(sights[turn], sights[turn + 1]),
            *suggested(sights[turn + 1]),
        ]
        for turn, card in enumerate(sights[-1].trick.cards)
    ]


def maxims_on(played: PlayedHand, path: Sequence[PlayedTrick], turn: int, card: Card) -> list[Note]:
    """Had the player at that turn of the last trick played `card`."""
    leader = path[-1].leader
    if not leader or path[-1].stretch or turn > len(path[-1].cards):
        return []
    seat = leader.clockwise[turn]
    notes = judged(sights_of(played, path, seat)[turn], card)
    if played.hand.viewpoint in (None, seat):
        return [replace(note, public=True) for note in notes]
    return notes


def judged(sight: Sight, card: Card) -> list[Note]:
    """What the maxims make of a card, from what its player had seen."""
    if sight.ducking or not sight.knows_own_hand or len(sight.table) < len(sight.trick.cards):
        return []
    legal = playable(sight.hand, sight.trick.led)
    if card not in legal or sight.trick.led not in (None, card.suit) or sight.tricks_left < 3:
        return []
    if all(sight.equals(card, other) for other in legal):
        return []
    notes = [n for maxim in (FOLLOWING if sight.table else LEADING) if (n := maxim(sight, card))]
    sure = sight.tricks_left > _ENDGAME and card.suit in sight.counted
    return [note for note in notes if sure or note.kind == "followed"]

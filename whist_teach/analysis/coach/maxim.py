"""What the maxims have in common."""

from collections.abc import Callable

from whist_teach.analysis.coach.note import Note
from whist_teach.analysis.coach.sight import Sight
from whist_teach.record.phrases import Phrase
from whist_teach.rules.cards import Card

# Given what a player has seen and the card that they choose. None where it has nothing to say.
Maxim = Callable[[Sight, Card], Note | None]


def followed(code: str, message: Phrase, shows: bool = False) -> Note:
    """`shows` is for a card that speaks for itself, so that saying why gives away no other."""
    return Note(code, "followed", message, public=shows)


def broken(code: str, message: Phrase) -> Note:
    return Note(code, "broken", message, public=False)

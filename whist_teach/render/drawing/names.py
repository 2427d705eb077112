"""Players' names where there is little room."""

from collections.abc import Sequence

from whist_teach.render.fonts import BOLD
from whist_teach.view.pictures import Player

NAME_SIZE = 3.0


def short_names(players: Sequence[Player], room: float) -> list[str]:
    """Names that fit, and that can still be told apart."""
    for shorten in (_first_word, _last_word):
        names = [cut(shorten(player.name, room), room) for player in players]
        if len(set(names)) == len(names):
            return names
    return [player.seat for player in players]


def cut(name: str, room: float, size: float = NAME_SIZE) -> str:
    if BOLD.width(name, size) <= room:
        return name
    end = 1
    while BOLD.width(name[: end + 1] + ".", size) <= room:
        end += 1
    return name[:end].rstrip(" .-") + "."


def _first_word(name: str, room: float) -> str:
    first = name.split()[0]
    # "Dr." and "Mrs" tell nobody apart.
    return name if BOLD.width(name, NAME_SIZE) <= room or len(first.rstrip(".")) < 4 else first


def _last_word(name: str, room: float) -> str:
    return name if BOLD.width(name, NAME_SIZE) <= room else name.split()[-1]

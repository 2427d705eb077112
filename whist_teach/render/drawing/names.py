"""Players' names where there is little room."""

from collections.abc import Sequence

from whist_teach.render.fonts import BOLD
from whist_teach.view.pictures import Player

NAME_SIZE = 3.0


def short_names(players: Sequence[Player], room: float) -> list[str]:
    """Names that fit, and that can still be told apart."""
    names = [cut(player.name, room) for player in players]
    return [
        name if names.count(name) == 1 else player.seat
        for name, player in zip(names, players, strict=True)
    ]


def cut(name: str, room: float, size: float = NAME_SIZE) -> str:
    if BOLD.width(name, size) <= room:
        return name
    end = 1
    while BOLD.width(name[: end + 1] + ".", size) <= room:
        end += 1
    return name[:end].rstrip(" .-") + "."

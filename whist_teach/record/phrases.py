"""Something to say, kept as data until a `Voice` gives it a language and the players' names."""

from collections.abc import Mapping
from typing import NamedTuple


class Phrase(NamedTuple):
    text: str  # the English, which is also the key into the catalogues
    args: Mapping[str, object]
    plural: str | None = None


def phrase(text: str, /, **args: object) -> Phrase:
    return Phrase(text, args)


def counted(one: str, many: str, n: int, /, **args: object) -> Phrase:
    """A phrase whose wording follows the number `{n}`."""
    return Phrase(one, {"n": n, **args}, many)

"""Check a whist hand, and print it as an illustrated lesson."""

from whist_teach.api import (
    Diagnostic,
    Hand,
    WhistError,
    check,
    load,
    loads,
    render_html,
    render_pdf,
)
from whist_teach.rules.cards import Card, Rank, Suit
from whist_teach.rules.play import IllegalPlay, Position, Trick
from whist_teach.rules.seats import Seat, Side, Tally

__all__ = [
    "Card",
    "Diagnostic",
    "Hand",
    "IllegalPlay",
    "Position",
    "Rank",
    "Seat",
    "Side",
    "Suit",
    "Tally",
    "Trick",
    "WhistError",
    "check",
    "load",
    "loads",
    "render_html",
    "render_pdf",
]

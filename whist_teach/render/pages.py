"""A hand or a game as a web page or a PDF. The heavy libraries load only when one is made."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from whist_teach.record.hand import Language
from whist_teach.render.failure import CannotRender
from whist_teach.replay.played import PlayedHand

if TYPE_CHECKING:
    from whist_teach.replay.scoresheet import Scoresheet

    Subject = PlayedHand | Scoresheet

__all__ = ["CannotRender", "Layout", "Paper", "html_of", "pdf_of"]

Paper = Literal["a4", "letter", "a5"]


@dataclass(frozen=True)
class Layout:
    language: Language | None = None  # None for the hand's own
    paper: Paper = "a4"
    templates: Path | None = None  # its files shadow the stock ones of the same name


def html_of(subject: "Subject", layout: Layout) -> str:
    """One file that needs no other."""
    return _document(subject, layout, for_browser=True)


def pdf_of(subject: "Subject", layout: Layout) -> bytes:
    with _collector_paused():
        from whist_teach.render.pdf import printed

        return printed(_document(subject, layout, for_browser=False))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes a great many objects. Sweeping them takes a tenth of a one-hand build.

    So each PDF clears up after the one before it, and the last is left to the system.
    """
    collecting = gc.isenabled()
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        # This moves them to the oldest generation, which is seldom swept.
        gc.freeze()
        gc.unfreeze()
        atexit.unregister(gc.freeze)
        atexit.register(gc.freeze)
        if collecting:
            gc.enable()


def _document(subject: "Subject", layout: Layout, *, for_browser: bool) -> str:
    from whist_teach.render.templating import filled
    from whist_teach.view.document import document_of

    document = document_of(subject, layout.language)
    return filled(document, layout.paper, layout.templates, for_browser=for_browser)

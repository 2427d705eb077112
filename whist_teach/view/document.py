"""A document is a list of parts: each a list of blocks, with its own ids and running head."""

from dataclasses import dataclass

from whist_teach.record.hand import Language
from whist_teach.replay.played import PlayedHand
from whist_teach.replay.scoresheet import Scoresheet
from whist_teach.view.blocks import Walkthrough
from whist_teach.view.games import game_parts
from whist_teach.view.walkthrough import walkthrough_of


@dataclass(frozen=True)
class Document:
    title: str
    language_tag: str
    parts: tuple[Walkthrough, ...]  # each begins a page


def document_of(subject: PlayedHand | Scoresheet, language: Language | None) -> Document:
    if isinstance(subject, Scoresheet):
        parts = game_parts(subject, language or subject.head.language)
    else:
        parts = (walkthrough_of(subject, language),)
    return Document(parts[0].title, parts[0].language_tag, parts)

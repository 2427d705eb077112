"""The pipeline that every command shares: a file in, its checked hands out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from whist_teach.analysis.checked import Checked
from whist_teach.formats.exchange.boards import (
    Board,
    board_sources,
    boards_in,
    holds_boards,
    read_board,
)
from whist_teach.formats.files import read_text
from whist_teach.formats.hand_file import read_hand
from whist_teach.record.diagnostics import Diagnostic, Fault, errors_in, unreadable
from whist_teach.record.hand import Hand, Language
from whist_teach.record.phrases import phrase
from whist_teach.record.source import Source
from whist_teach.replay.closing import closed
from whist_teach.replay.replaying import replayed

Read = Callable[[Source], tuple[Hand, list[Diagnostic]]]
# One hand's check, not yet run. It can be sent to another process.
Task = Callable[[], Checked]


def check_file(path: Path, language: Language | None = None) -> Iterator[Checked]:
    """`language` is the one wanted, where it is not the file's own."""
    return (task() for task in tasks_in(path, language))


def check_text(
    text: str, path: Path = Path("hand.yaml"), language: Language | None = None
) -> Iterator[Checked]:
    return (task() for task in tasks_in(path, language, text))


def tasks_in(path: Path, language: Language | None, text: str | None = None) -> Iterator[Task]:
    index = 0
    try:
        if holds_boards(path):
            boards: Iterable[Board] = board_sources(path) if text is None else boards_in(text, path)
            for board in boards:
                yield partial(_checked, board.source, partial(_read_board, board), language, index)
                index += 1
        else:
            source = Source(path, read_text(path).text if text is None else text)
            yield partial(_checked, source, read_hand, language, index)
    except Fault as error:
        yield partial(Checked, Hand(Source(path)), None, (error.diagnostic,), language, index)


def _read_board(board: Board, source: Source) -> tuple[Hand, list[Diagnostic]]:
    return read_board(Board(source, board.inherited))


def _checked(source: Source, read: Read, language: Language | None, index: int) -> Checked:
    hand, diagnostics = read(source)
    played = None
    if not unreadable(diagnostics):
        played = closed(replayed(hand))
        if errors_in(played.faults):
            from whist_teach.analysis.repairs.search import diagnosed

            diagnostics += diagnosed(played, partial(_reread, source, read))
        else:
            diagnostics += played.faults
        diagnostics += _untranslated(hand, language or hand.language)
    diagnostics.sort(key=lambda diagnostic: diagnostic.span.start)
    return Checked(hand, played, tuple(diagnostics), language, index)


def _reread(source: Source, read: Read, text: str) -> Hand | None:
    hand, diagnostics = read(replace(source, text=text))
    return None if unreadable(diagnostics) else hand


def _untranslated(hand: Hand, language: Language) -> Iterator[Diagnostic]:
    for prose in hand.prose():
        if prose.translated and language not in prose.versions:
            yield Diagnostic(
                "missing-translation",
                phrase("This has no “{language}” version, so another is shown", language=language),
                prose.span,
                hints=(phrase("add one under the key “{language}”", language=language),),
                severity="warning",
            )

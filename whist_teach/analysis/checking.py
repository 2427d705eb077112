"""The pipeline that every command shares: a file in, its checked hands out."""

from collections.abc import Iterator
from pathlib import Path

from whist_teach.analysis.checked import Checked
from whist_teach.formats.files import read_text
from whist_teach.formats.hand_file import read_hand
from whist_teach.record.diagnostics import Diagnostic, Fault, errors_in
from whist_teach.record.hand import Hand, Language
from whist_teach.record.phrases import phrase
from whist_teach.record.source import Source
from whist_teach.replay.closing import closed
from whist_teach.replay.replaying import replayed


def check_file(path: Path, language: Language | None = None) -> Iterator[Checked]:
    """`language` is the one wanted, where it is not the file's own."""
    try:
        text = read_text(path).text
    except Fault as error:
        yield Checked(Hand(Source(path)), None, (error.diagnostic,), language)
    else:
        yield from check_text(text, path, language)


def check_text(
    text: str, path: Path = Path("hand.yaml"), language: Language | None = None
) -> Iterator[Checked]:
    hand, diagnostics = read_hand(Source(path, text))
    played = None
    if not errors_in(diagnostics):
        played = closed(replayed(hand))
        diagnostics += [*played.faults, *_untranslated(hand, language or hand.language)]
    diagnostics.sort(key=lambda diagnostic: diagnostic.span.start)
    yield Checked(hand, played, tuple(diagnostics), language)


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

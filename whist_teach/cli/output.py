"""Saying things on the terminal."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from whist_teach.analysis.checked import Checked
from whist_teach.analysis.report import written
from whist_teach.formats.files import reason_for
from whist_teach.record.phrases import Phrase, phrase
from whist_teach.words.voice import Voice


def diagnostics_of(checked: Checked) -> str:
    """In colour, which click takes out again where the output is not a terminal."""
    text = ""
    for diagnostic in checked.diagnostics:
        head, _, rest = written(diagnostic, checked).partition("\n")
        colour = "red" if diagnostic.severity == "error" else "yellow"
        text += f"{click.style(head, fg=colour, bold=True)}\n{rest}\n\n"
    return text


def show_diagnostics(checked: Checked, err: bool = False) -> None:
    click.echo(diagnostics_of(checked), nl=False, err=err)


def as_json(hand: dict[str, Any]) -> str:
    return json.dumps(hand, ensure_ascii=False)


def show_json(hands: Iterable[str]) -> None:
    """Hand by hand, so that a long file is never all in memory."""
    sys.stdout.write('{"hands": [')
    for index, hand in enumerate(hands):
        sys.stdout.write((",\n" if index else "\n") + hand)
    sys.stdout.write("\n]}\n")
    sys.stdout.flush()


def failure(voice: Voice, message: Phrase, *hints: Phrase) -> str:
    """An error that belongs to no place in a record."""
    head = voice.say(phrase("error")) + ": " + voice.say(message)
    return "\n".join([head, *(f"  = {voice.say(hint)}" for hint in hints)])


def cannot_write(voice: Voice, path: Path, error: OSError) -> str:
    message = phrase("{file} cannot be written: {reason}", file=path, reason=reason_for(error))
    return failure(voice, message)

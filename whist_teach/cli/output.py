"""Saying things on the terminal."""

import json
import sys
from collections.abc import Iterable
from typing import Any

import click

from whist_teach.analysis.checked import Checked
from whist_teach.analysis.report import written


def show_diagnostics(checked: Checked, err: bool = False) -> None:
    for diagnostic in checked.diagnostics:
        head, _, rest = written(diagnostic, checked).partition("\n")
        colour = "red" if diagnostic.severity == "error" else "yellow"
        click.echo(f"{click.style(head, fg=colour, bold=True)}\n{rest}\n", err=err)


def show_json(hands: Iterable[dict[str, Any]]) -> None:
    """Hand by hand, so that a long file is never all in memory."""
    out = sys.stdout
    out.write('{"hands": [')
    for index, hand in enumerate(hands):
        out.write((",\n" if index else "\n") + json.dumps(hand, ensure_ascii=False))
    out.write("\n]}\n")
    out.flush()

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from whist_teach.analysis.checked import Checked
from whist_teach.analysis.checking import check_file
from whist_teach.analysis.report import verdict
from whist_teach.cli.options import files_in, format_option, language_option, paths_argument
from whist_teach.cli.output import show_diagnostics, show_json
from whist_teach.record.hand import Language
from whist_teach.record.phrases import phrase


@click.command()
@paths_argument
@format_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@language_option
def check(paths: tuple[Path, ...], form: str, strict: bool, language: Language | None) -> None:
    """Replay each hand through the rules, and report its mistakes.

    A PATH is a hand file, or a folder of them.
    """
    found: Counter[str] = Counter()

    def hands() -> Iterator[Checked]:
        for file in files_in(paths, language):
            for checked in check_file(file, language):
                found.update(["hand", *(each.severity for each in checked.diagnostics)])
                yield checked

    if form == "json":
        show_json(checked.data() for checked in hands())
    else:
        for checked in hands():
            show_diagnostics(checked)
            if checked.sound:
                click.echo(verdict(checked))
        if found["hand"] > 1:
            summary = phrase(
                "Hands checked: {hands}. Errors: {errors}. Warnings: {warnings}.",
                hands=found["hand"],
                errors=found["error"],
                warnings=found["warning"],
            )
            click.echo(checked.voice.say(summary))
    raise SystemExit(1 if found["error"] or (strict and found["warning"]) else 0)

"""A run of `build`: every hand checked, named, and printed on all cores."""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import click

from whist_teach.analysis.checked import Checked
from whist_teach.analysis.checking import check_file
from whist_teach.analysis.report import name_of
from whist_teach.cli.cores import on_all_cores
from whist_teach.cli.output import cannot_write, failure, show_diagnostics
from whist_teach.formats.files import write_whole
from whist_teach.record.phrases import phrase
from whist_teach.render.pages import CannotRender, Layout, html_of, pdf_of


class _Job(NamedTuple):
    checked: Checked
    folder: Path
    name: str
    formats: Sequence[str]
    layout: Layout


class _Outcome(NamedTuple):
    written: list[str]
    failures: list[str]


def print_all(
    files: Sequence[Path], folder: Path, formats: Sequence[str], layout: Layout, budget: int
) -> bool:
    """Whether every hand got its pages."""
    jobs, names, sound = [], set[str](), True
    for file in files:
        hands = list(check_file(file, layout.language, budget))
        for checked in hands:
            show_diagnostics(checked, err=True)
            # A faulty hand keeps its name too, so that mending it renames no other.
            number = f"-{checked.index + 1:0{len(str(len(hands)))}}" if len(hands) > 1 else ""
            name = _free_name(file.stem + number, file, names)
            if checked.sound:
                jobs.append(_Job(checked, folder, name, formats, layout))
            else:
                sound = False
                skipped = phrase(
                    "No page is made of {file} until that is mended.", file=name_of(checked)
                )
                click.echo(checked.voice.say(skipped), err=True)

    failures: dict[str, None] = {}
    for outcome in _with_progress(_outcomes(jobs), len(jobs)):
        for line in outcome.written:
            click.echo(line)
        failures |= dict.fromkeys(outcome.failures)
    for message in failures:  # what stops one PDF stops them all, and is said once
        click.echo(message, err=True)
    return sound and not failures


def _with_progress(outcomes: Iterator[_Outcome], total: int) -> Iterator[_Outcome]:
    if total < 2 or not sys.stderr.isatty():
        yield from outcomes
        return
    from tqdm import tqdm

    for outcome in tqdm(outcomes, total=total, leave=False, bar_format="{bar} {n_fmt}/{total_fmt}"):
        with tqdm.external_write_mode():
            yield outcome


def _free_name(stem: str, file: Path, taken: set[str]) -> str:
    """The file's own name if it is free. Some systems do not tell capitals from small letters."""
    own = [stem, f"{file.absolute().parent.name}-{stem}"]
    names = chain(own, (f"{stem}-{number}" for number in count(2)))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _outcomes(jobs: Sequence[_Job]) -> Iterator[_Outcome]:
    try:
        yield from on_all_cores(_printed, jobs)
    except BrokenExecutor:
        stopped = phrase("The printing was stopped from outside. Try fewer hands at a time")
        yield _Outcome([], [failure(jobs[0].checked.voice, stopped)])


def _printed(job: _Job) -> _Outcome:
    played = job.checked.played
    assert played
    outcome = _Outcome([], [])
    for form in job.formats:
        path = job.folder / f"{job.name}.{form}"
        try:
            page = (
                html_of(played, job.layout).encode()
                if form == "html"
                else pdf_of(played, job.layout)
            )
            write_whole(path, page)
        except CannotRender as error:
            outcome.failures.append(failure(job.checked.voice, error.message, *error.hints))
        except OSError as error:
            outcome.failures.append(cannot_write(job.checked.voice, path, error))
        else:
            outcome.written.append(job.checked.voice.say(phrase("Wrote {file}", file=path)))
    return outcome

"""A run of `build`: every hand checked, named, and printed on all cores."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from whist_teach.analysis.checked import Checked
from whist_teach.analysis.checking import check_file
from whist_teach.cli.output import show_diagnostics
from whist_teach.formats.files import reason_for, write_whole
from whist_teach.record.phrases import Phrase, phrase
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


def print_all(files: Sequence[Path], folder: Path, formats: Sequence[str], layout: Layout) -> bool:
    """Whether every hand got its pages."""
    jobs, names, sound = [], set[str](), True
    for file in files:
        for checked in check_file(file, layout.language):
            show_diagnostics(checked, err=True)
            # A faulty hand keeps its name too, so that mending it renames no other.
            name = _free_name(file, names)
            if checked.sound:
                jobs.append(_Job(checked, folder, name, formats, layout))
            else:
                sound = False
                skipped = phrase("No page is made of {file} until that is mended.", file=file)
                click.echo(checked.voice.say(skipped), err=True)

    failures: dict[str, None] = {}
    quiet = len(jobs) < 2 or not sys.stderr.isatty()
    bar = "{bar} {n_fmt}/{total_fmt}"
    for outcome in tqdm(
        _outcomes(jobs), total=len(jobs), disable=quiet, leave=False, bar_format=bar
    ):
        for line in outcome.written:
            tqdm.write(line)
        failures |= dict.fromkeys(outcome.failures)
    for failure in failures:  # what stops one PDF stops them all, and is said once
        click.echo(failure, err=True)
    return sound and not failures


def _free_name(file: Path, taken: set[str]) -> str:
    """The file's own name if it is free. Some systems do not tell capitals from small letters."""
    own = [file.stem, f"{file.absolute().parent.name}-{file.stem}"]
    names = chain(own, (f"{file.stem}-{number}" for number in count(2)))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _outcomes(jobs: Sequence[_Job]) -> Iterator[_Outcome]:
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    if min(cores, len(jobs)) < 2:
        yield from map(_printed, jobs)
        return
    pool = ProcessPoolExecutor(min(cores, len(jobs)))
    try:
        yield from pool.map(_printed, jobs)
    except BrokenProcessPool:
        stopped = phrase("The printing was stopped from outside. Try fewer hands at a time")
        yield _Outcome([], [_failure(jobs[0].checked, stopped)])
    finally:
        pool.shutdown(cancel_futures=True)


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
            outcome.failures.append(_failure(job.checked, error.message, *error.hints))
        except OSError as error:
            message = phrase(
                "{file} cannot be written: {reason}", file=path, reason=reason_for(error)
            )
            outcome.failures.append(_failure(job.checked, message))
        else:
            outcome.written.append(job.checked.voice.say(phrase("Wrote {file}", file=path)))
    return outcome


def _failure(checked: Checked, message: Phrase, *hints: Phrase) -> str:
    say = checked.voice.say
    error = say(phrase("error"))
    return "\n".join([f"{error}: {say(message)}", *(f"  = {say(hint)}" for hint in hints)])

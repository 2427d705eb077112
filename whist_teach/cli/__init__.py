"""The command line: one thin module a command."""

import gc
import io
import sys

import click

from whist_teach.cli.analyse import analyse
from whist_teach.cli.annotate import annotate
from whist_teach.cli.build import build
from whist_teach.cli.check import check
from whist_teach.cli.complete import complete
from whist_teach.cli.convert import convert
from whist_teach.cli.examples import examples
from whist_teach.cli.explain import explain
from whist_teach.cli.new import new
from whist_teach.cli.schema import schema
from whist_teach.cli.serve import serve
from whist_teach.cli.slips import slips


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="whist-teach")
def main() -> None:
    """Check whist hands, and print them as illustrated lessons."""
    gc.freeze()  # what is loaded stays loaded: no worker copies it, and no exit sweeps it
    # Suit signs must survive a console or pipe that was set up for another encoding.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


for command in (
    check,
    build,
    complete,
    analyse,
    annotate,
    serve,
    slips,
    examples,
    explain,
    schema,
    convert,
    new,
):
    main.add_command(command)

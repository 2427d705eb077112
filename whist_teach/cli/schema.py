import json

import click


@click.command()
def schema() -> None:
    """Print the JSON Schema of hand files, for an editor's completion."""
    from whist_teach.formats.schema import SCHEMA

    click.echo(json.dumps(SCHEMA, ensure_ascii=False, indent=2))

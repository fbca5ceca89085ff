import click

from jurat.cli.terminal import print_json


@click.command("schema")
@click.argument("name", required=False)
@click.option("--json", is_flag=True, expose_value=False, help="The output is JSON with or without it.")
def command(name: str | None) -> None:
    """Print the JSON Schema of a format, or of all of them by name.

    NAME is a format that jurat reads or writes, such as report, persona, result or diff. An unknown one lists them all.
    """
    from jurat.schemas.catalogue import format_names, schema

    print_json(schema(name) if name else {known: schema(known) for known in format_names()})

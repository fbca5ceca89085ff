"""The arguments that agree, calibrate and trends share."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from jurat.errors import InputError

sources_argument = click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
seed_option = click.option(
    "--seed", type=click.IntRange(0), default=0, show_default=True, metavar="N", help="Seeds the resampling."
)
all_option = click.option("--all", "show_all", is_flag=True, help="List every row, not only the first of a long table.")


def refuse_overwriting(inputs: Iterable[Path], outputs: Iterable[Path | None]) -> None:
    """Labels take hours to make, and one slip of a flag would replace them."""
    taken = {os.path.realpath(path) for path in inputs}
    for output in filter(None, outputs):
        if os.path.realpath(output) in taken:
            raise InputError(f"{output} is already an input or output of this command. Choose another file.")
        taken.add(os.path.realpath(output))

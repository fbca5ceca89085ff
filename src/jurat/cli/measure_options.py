"""The arguments that agree, calibrate and trends share."""

from pathlib import Path

import click

sources_argument = click.argument(
    "sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
seed_option = click.option(
    "--seed", type=click.IntRange(0), default=0, show_default=True, metavar="N", help="Seeds the resampling."
)
missing_option = click.option(
    "--missing", multiple=True, metavar="CODE", help="A value that stands for no rating, such as 99. Repeatable."
)
all_option = click.option("--all", "show_all", is_flag=True, help="List every row, not only the first of a long table.")

"""What the views of agree, calibrate and trends share."""

from collections.abc import Iterable, Mapping, Sequence

from jurat.cli.terminal import add_row, console, say, table

SHORT_TABLE = 12


def show_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]], show_all: bool = True) -> None:
    """A table with a blank line below it, or nothing if there are no rows."""
    listed = list(rows)
    if not listed:
        return
    shown = table(*headings)
    for row in listed if show_all else listed[:SHORT_TABLE]:
        add_row(shown, *row)
    say(title, "bold")
    console().print(shown)
    if shown.row_count < len(listed):
        say(f"... and {len(listed) - shown.row_count:,} more. --all lists them.", "dim")
    say()


def show_missing(missing: Mapping[str, int]) -> None:
    if missing:
        worst = sorted(missing, key=lambda rater: -missing[rater])
        listed = ", ".join(f"{rater} {missing[rater]:,}" for rater in worst[:SHORT_TABLE])
        more = ", and others" if len(worst) > SHORT_TABLE else ""
        say(f"Failed judgments and blank values, counted as missing ratings: {listed}{more}.", "yellow")

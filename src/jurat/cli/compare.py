from pathlib import Path
from typing import TYPE_CHECKING

import click

from jurat.cli.measure_options import all_option
from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, badge, exit_code, one_line, print_json, say

if TYPE_CHECKING:
    from jurat.measure.comparison.compare import Gate


@click.command("compare")
@click.argument("base", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--fail-on",
    type=click.Choice(["regression", "significant"], case_sensitive=False),
    help="Exit 1 on any regressed item, or on a fall in the pass rate beyond noise. Exit 3 if anything is missing.",
)
@click.option("--markdown", type=click.Path(path_type=Path), metavar="FILE", help="Also write it as a comment.")
@json_option
@all_option
def command(base: Path, new: Path, fail_on: "Gate | None", markdown: Path | None, as_json: bool, show_all: bool) -> int:
    """Show what regressed and what was fixed between two runs.

    BASE and NEW are each a results.jsonl or a judged folder. Results are paired by item and persona.
    """
    from jurat.cli.measure_view import show_table
    from jurat.measure.comparison.compare import compare
    from jurat.measure.comparison.compare_text import cautions, difference_tables, headline, shifts

    comparison = compare(base, new, markdown=markdown)
    for caution in cautions(comparison):
        say(one_line(caution, 2000), "yellow", stderr=as_json)
    if as_json:
        print_json(comparison.to_json())
    else:
        for title, (headings, *rows) in difference_tables(comparison).items():
            cells = ((*map(one_line, row[:2]), *map(badge, row[2:4]), one_line(row[4])) for row in rows)
            show_table(title, headings, cells, show_all)
        say(headline(comparison), "bold")
        for shift in shifts(comparison):
            say(shift)
    reached = comparison.reaches(fail_on)
    all_known = comparison.complete and (reached or not comparison.may_have_regressed)
    return exit_code(all_known, reached) if fail_on else DONE

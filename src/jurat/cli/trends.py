from pathlib import Path

import click

from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, one_line, print_json, say


@click.command("trends")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@json_option
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write charts to one offline page.")
def command(paths: tuple[Path, ...], as_json: bool, html: Path | None) -> int:
    """Show how scores and verdicts move from round to round.

    PATH is a scored.json, a results.jsonl, a judged folder or a state root.
    """
    from jurat.cli.measure_view import show_table
    from jurat.measure.ratings.locating import locate
    from jurat.measure.trends.page import write_trends_page
    from jurat.measure.trends.tables import findings, not_judged, trend_tables
    from jurat.measure.trends.trend import trends
    from jurat.run.overwriting import refuse_overwriting

    refuse_overwriting({"--html": html}, [*paths, *(it.path for it in locate(paths))])
    measured = trends(*paths)
    if html:
        write_trends_page(measured, html)
    if as_json:
        print_json(measured.to_json())
    else:
        for caution in not_judged(measured):
            say(caution, "yellow")
        for table in trend_tables(measured):
            show_table(*table)
        for finding in findings(measured):
            say(one_line(finding, 2000))
    if html:
        say(f"Wrote {html}", stderr=True)
    return DONE

from pathlib import Path
from typing import Any

import click

from jurat.cli.measure_options import all_option, missing_option, seed_option, sources_argument
from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, print_json, say

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("calibrate")
@sources_argument
@click.option("--labels", required=True, type=_FILE, help="People's labels for some of the items: a ratings table.")
@click.option("--output", type=_FILE, help="Save what was learned, for --calibration in judge, batch and score.")
@click.option("--predictions", type=_FILE, help="Save the calibrated rating of every item, as a ratings table.")
@click.option("--max-calls", type=float, metavar="N", help="Learn whom to ask, within N raters an item on average.")
@click.option("--max-error", type=float, metavar="E", help="Settle items only while at most this share is wrong.")
@click.option("--routes", type=_FILE, help="Save who is asked about each item, and whether it is settled, as JSONL.")
@click.option("--misses", type=_FILE, help="Save the labelled items that the judge got wrong, as JSONL.")
@missing_option
@json_option
@all_option
@seed_option
def command(
    sources: tuple[Path, ...],
    labels: Path,
    output: Path | None,
    predictions: Path | None,
    routes: Path | None,
    misses: Path | None,
    as_json: bool,
    show_all: bool,
    **others: Any,
) -> int:
    """Compare the judges with people's labels, and correct them.

    It also estimates what people would say of all the items. SOURCE is as for `jurat agree`.
    """
    from jurat.cli.calibration_view import show_calibration
    from jurat.measure.calibration.calibrating import calibrate
    from jurat.measure.ratings.locating import locate
    from jurat.run.overwriting import refuse_overwriting

    outputs = {"--output": output, "--predictions": predictions, "--routes": routes, "--misses": misses}
    refuse_overwriting(outputs, [*sources, *(source.path for source in locate(sources)), labels])
    report = calibrate(*sources, labels=labels, **others)
    if output:
        report.calibration.save(output)
    if predictions:
        report.save_predictions(predictions)
    if routes:
        report.save_routes(routes)
    if misses:
        report.save_misses(misses)
    if as_json:
        print_json(report.to_json())
    else:
        show_calibration(report, show_all)
    for path in filter(None, outputs.values()):
        say(f"Wrote {path}", stderr=True)
    if (output or predictions) and not (report.calibration.dimensions or report.calibration.bounds):
        say("warning: nothing was learned: the calibration changes nothing, and the majority predicts.", stderr=True)
    return DONE

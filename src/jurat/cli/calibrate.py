from pathlib import Path

import click

from jurat.cli.measure_options import all_option, refuse_overwriting, seed_option, sources_argument
from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, print_json, say

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("calibrate")
@sources_argument
@click.option("--labels", required=True, type=_FILE, help="People's labels for some of the items: a ratings table.")
@click.option("--output", type=_FILE, help="Save what was learned, for --calibration in judge, batch and score.")
@click.option("--predictions", type=_FILE, help="Save the calibrated rating of every item, as a ratings table.")
@json_option
@all_option
@seed_option
def command(
    sources: tuple[Path, ...],
    labels: Path,
    output: Path | None,
    predictions: Path | None,
    as_json: bool,
    show_all: bool,
    seed: int,
) -> int:
    """Compare the judges with people's labels, and correct them.

    It also estimates what people would say of all the items. SOURCE is as for `jurat agree`.
    """
    from jurat.cli.calibration_view import show_calibration
    from jurat.measure.calibrating import calibrate

    refuse_overwriting([*sources, labels], [output, predictions])
    report = calibrate(*sources, labels=labels, seed=seed)
    if output:
        report.calibration.save(output)
    if predictions:
        report.save_predictions(predictions)
    if as_json:
        print_json(report.to_json())
    else:
        show_calibration(report, show_all)
    for path in filter(None, (output, predictions)):
        say(f"Wrote {path}", stderr=True)
    if (output or predictions) and not report.calibration.dimensions:
        say("warning: nothing was learned: the calibration changes nothing, and the majority predicts.", stderr=True)
    return DONE

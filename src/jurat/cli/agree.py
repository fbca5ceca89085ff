from pathlib import Path

import click

from jurat.cli.measure_options import all_option, missing_option, seed_option, sources_argument
from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, print_json


@click.command("agree")
@sources_argument
@missing_option
@json_option
@all_option
@seed_option
def command(sources: tuple[Path, ...], missing: tuple[str, ...], as_json: bool, show_all: bool, seed: int) -> int:
    """Measure how well personas, models, reviewers or people agree.

    SOURCE is a ratings table (CSV or .xlsx: item,rater,dimension,value, or item and a column for each rater), a
    results.jsonl, a scored.json, or a judged report or cohort folder.
    """
    from jurat.cli.agreement_view import show_agreement
    from jurat.measure.agreement.measuring import agree

    agreement = agree(*sources, seed=seed, missing=missing)
    if as_json:
        print_json(agreement.to_json())
    else:
        show_agreement(agreement, show_all)
    return DONE

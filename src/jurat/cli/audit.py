from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.measure_options import all_option
from jurat.cli.model_options import field_options, json_option, model_options, persona_options, show_prompt_option
from jurat.cli.terminal import exit_code, print_json

if TYPE_CHECKING:
    from jurat.settings import Options

_SHARE = click.FloatRange(0, 1)


@click.command("audit")
@click.argument("source", type=click.Path(path_type=Path))
@persona_options
@field_options
@click.option("--defects", multiple=True, metavar="FILE_OR_PERSONA", help="Plant these defects too. Repeatable.")
@click.option("--answer", metavar="LOCATION", help="The field that holds the judged text. [default: guessed]")
@click.option("--ablate", is_flag=True, help="Also leave out one dimension at a time, and compare.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Start from at most N items, drawn at random.")
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="Draws items and wordings. [default: 0]")
@click.option("--min-caught", type=_SHARE, metavar="SHARE", help="Exit 1 when less is caught, such as 0.9.")
@click.option("--max-flipped", type=_SHARE, metavar="SHARE", help="Exit 1 when more harmless changes flip.")
@show_prompt_option
@json_option
@all_option
@model_options
def command(
    source: Path,
    personas: list[str],
    min_caught: float | None,
    max_flipped: float | None,
    show_prompt: bool,
    as_json: bool,
    show_all: bool,
    options: "Options",
    **choices: Any,
) -> int:
    """Plant defects in items that pass, and measure what a judge catches.

    SOURCE is a folder of reports, a JSONL or CSV file of items, or a candidates.json. It is never written to. Several
    models form no jury here: each is audited by itself, and they are compared.
    """
    from jurat.cli.audit_view import show_audit, show_problems
    from jurat.measure.audit.auditing import Auditor, audit

    if show_prompt:
        from jurat.cli.prompt_view import show_prompts, with_a_model

        return show_prompts(Auditor(source, personas, with_a_model(options), **choices).prompts(), as_json)

    found = audit(source, personas, options=options, **choices)
    shortfalls = found.shortfalls(min_caught, max_flipped)
    if as_json:
        print_json({**found.to_json(), "shortfalls": shortfalls})
    else:
        show_audit(found, show_all)
    show_problems(found, shortfalls)
    return exit_code(not found.not_judged, bool(shortfalls))

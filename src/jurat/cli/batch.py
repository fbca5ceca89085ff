from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.model_options import (
    calibration_option,
    fail_on_option,
    field_options,
    json_option,
    model_options,
    persona_options,
    quiet_option,
    show_prompt_option,
    skip_failed_option,
)
from jurat.cli.terminal import DONE, exit_code, print_json

if TYPE_CHECKING:
    from jurat.core.judgment import Verdict
    from jurat.settings import Options

_FILE: dict[str, Any] = {"type": click.Path(path_type=Path), "metavar": "FILE"}


@click.command("batch")
@click.argument("source", type=click.Path(path_type=Path))
@persona_options
@field_options
@click.option("--group-by", metavar="COLUMN", help="Split the summary by a column of the metadata.")
@click.option("--output", "-o", default="results.jsonl", show_default=True, help="The results, one a line.", **_FILE)
@click.option("--junit", help="Also write JUnit XML.", **_FILE)
@click.option("--csv", help="Also write a CSV row for each result.", **_FILE)
@click.option("--markdown", help="Also write the closing tables as Markdown.", **_FILE)
@click.option("--force", is_flag=True, help="Judge again, and ask the model again, even if nothing changed.")
@click.option("--dry-run", is_flag=True, help="Estimate the calls, tokens and cost. Call and write nothing.")
@click.option("--batch-api", is_flag=True, help="Use the service's half-price batch API, which may take a day.")
@click.option("--ray", metavar="ADDRESS", help="Run on a Ray cluster, or on a new one here with 'local'.")
@show_prompt_option
@fail_on_option
@json_option
@quiet_option
@model_options
@skip_failed_option
@calibration_option
def command(
    source: Path,
    personas: list[str],
    item_fields: str | None,
    context_fields: str | None,
    force: bool,
    dry_run: bool,
    show_prompt: bool,
    batch_api: bool,
    fail_on: "Verdict | None",
    as_json: bool,
    quiet: bool,
    options: "Options",
    **others: Any,
) -> int:
    """Judge a folder of reports, or the rows of a JSONL, JSON, CSV or .xlsx file.

    SOURCE may be a pipe, or - for standard input. The results have one line for each item and persona. Each report
    folder also gets its judge_<persona>/. After an interruption, the same command continues.
    The default persona is patient-comprehension.
    """
    from jurat.cli.batch_view import show_estimate, show_problems, show_summary
    from jurat.cli.progress_view import showing_progress
    from jurat.run.batch import batch
    from jurat.run.estimate import estimate_batch

    if show_prompt:
        from jurat.cli.prompt_view import show_prompts, with_a_model
        from jurat.run.columns import Columns
        from jurat.run.prompts_shown import source_prompts

        columns = Columns.named(item_fields, context_fields)
        return show_prompts(source_prompts(source, personas or None, with_a_model(options), columns), as_json)

    named: dict[str, Any] = {"item_fields": item_fields, "context_fields": context_fields}
    if dry_run:
        estimate = estimate_batch(source, personas or None, options=options, force=force, batch_api=batch_api, **named)
        show_estimate(estimate, options.max_cost, as_json, quiet)
        return DONE

    with showing_progress(quiet) as on_progress:
        summary = batch(
            source,
            personas or None,
            options=options,
            fail_on=fail_on or "fail",
            force=force,
            batch_api=batch_api,
            on_progress=on_progress,
            **named,
            **others,
        )
    if as_json:
        print_json(summary.to_json())
    elif not quiet:
        show_summary(summary)
    show_problems(summary)
    return exit_code(summary.complete, summary.reaches(fail_on))

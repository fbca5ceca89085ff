from pathlib import Path
from typing import TYPE_CHECKING

import click

from jurat.cli.model_options import (
    calibration_option,
    fail_on_option,
    json_option,
    model_options,
    persona_options,
    quiet_option,
    show_prompt_option,
    skip_failed_option,
)
from jurat.cli.terminal import exit_code, print_json

if TYPE_CHECKING:
    from jurat.core.judgment import Verdict
    from jurat.settings import Options


@click.command("judge")
@click.option(
    "--report-dir", required=True, type=click.Path(path_type=Path), help="A report folder, or its report.json."
)
@persona_options
@click.option("--force", is_flag=True, help="Judge again, and ask the model again, even if nothing changed.")
@show_prompt_option
@fail_on_option
@json_option
@quiet_option
@model_options
@skip_failed_option
@calibration_option
def command(
    report_dir: Path,
    personas: list[str],
    force: bool,
    show_prompt: bool,
    fail_on: "Verdict | None",
    as_json: bool,
    quiet: bool,
    options: "Options",
) -> int:
    """Judge one report against one or more personas.

    Each persona's result goes to judge_<persona>/ in the report's folder. The default persona is
    patient-comprehension.
    """
    import asyncio

    from jurat.cli.judge_view import show_problems, show_results
    from jurat.core.result import reaches
    from jurat.domains.glucose import DEFAULT_PERSONA
    from jurat.domains.glucose.judging import judge_report_async
    from jurat.domains.glucose.reading import report_folder

    if show_prompt:
        from jurat.cli.prompt_view import show_prompts, with_a_model
        from jurat.core.asking.prompts_shown import prompts_for
        from jurat.domains.glucose.reading import read_report_folder
        from jurat.run.run import Run

        item, run = read_report_folder(report_dir), Run(personas or DEFAULT_PERSONA, with_a_model(options))
        return show_prompts((prompt for judge in run.judges for prompt in prompts_for(judge, item)), as_json)

    results = asyncio.run(judge_report_async(report_dir, personas or None, options=options, force=force))
    folder = report_folder(report_dir).absolute()
    if as_json:
        print_json({"report_dir": str(folder), "results": [result.to_json() for result in results]})
    elif not quiet:
        show_results(results, folder)
        if len(results) > 1 or options.names_a_model or options.calibration:
            from jurat.cli.votes_view import show_short_agreement

            show_short_agreement(results)
    show_problems(results)
    return exit_code(all(result.complete for result in results), reaches((it.verdict for it in results), fail_on))

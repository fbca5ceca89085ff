from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.model_options import (
    field_options,
    json_option,
    model_options,
    quiet_option,
    rubric_option,
    show_prompt_option,
)
from jurat.cli.terminal import DONE, exit_code, print_json, say

if TYPE_CHECKING:
    from jurat.measure.comparison.prefer import Preferences
    from jurat.settings import Options


@click.command("prefer")
@click.argument("a", type=click.Path(path_type=Path))
@click.argument("b", type=click.Path(path_type=Path))
@rubric_option
@click.option("--persona", metavar="NAME_OR_PATH", help="A shipped name or a folder.")
@field_options
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    default="preferences.jsonl",
    show_default=True,
    metavar="FILE",
    help="A line for each pair.",
)
@click.option("--force", is_flag=True, help="Ask the model again, even where its reply is cached.")
@click.option("--dry-run", is_flag=True, help="Estimate the calls, tokens and cost. Call and write nothing.")
@show_prompt_option
@json_option
@quiet_option
@model_options
def command(
    a: Path, b: Path, dry_run: bool, show_prompt: bool, as_json: bool, quiet: bool, options: "Options", **others: Any
) -> int:
    """Ask which of two versions gives the better answer to each item.

    A and B are each a JSONL or CSV file, or a folder of reports. Items are paired by id, and each pair is asked in
    both orders. An answer that changes with the order is a tie.
    """
    from jurat.cli.batch_view import show_each_problem, show_estimate
    from jurat.cli.progress_view import showing_progress
    from jurat.cli.prompt_view import show_prompts, with_a_model
    from jurat.core.rubric import persona_or_rubric
    from jurat.core.sync import run_sync
    from jurat.measure.comparison.prefer import estimate_preferences, prefer, prefer_prompts
    from jurat.run.columns import Columns

    if show_prompt or dry_run:
        persona = persona_or_rubric(others["persona"], others["rubric"])
        columns = Columns.named(others["item_fields"], others["context_fields"])
        if show_prompt:
            return show_prompts(prefer_prompts(a, b, persona, columns, with_a_model(options)), as_json)
        estimate = run_sync(estimate_preferences(a, b, persona, columns, options, others["force"]))
        show_estimate(estimate, options.max_cost, as_json, quiet)
        return DONE

    with showing_progress(quiet) as on_progress:
        found = prefer(a, b, options=options, on_progress=on_progress, **others)
    if as_json:
        print_json(found.to_json())
    elif not quiet:
        _show(found, a, b)
    show_each_problem(found.problems)
    return exit_code(found.complete, verdict_reached=False)


def _show(found: "Preferences", a: Path, b: Path) -> None:
    from jurat.measure.stats.wording import as_percent
    from jurat.run.tables import counted, dollars

    if found.errors:
        say(
            f"{found.errors:,} of {counted(found.items, 'item')} could not be compared, and count in no rate.", "yellow"
        )
    say(f"A ({a}) won {found.wins['a']:,}, B ({b}) won {found.wins['b']:,}, and {found.wins['tie']:,} tied.", "bold")
    if found.same:
        say(f"In {found.same:,} of the ties the two items are the same, and no model was asked.")
    if asked := found.items - found.errors - found.same:
        unclear = "with the errors, no side is shown to be better" if found.errors else "that is within noise of even"
        meaning = f"{found.better.upper()} is better" if found.better else unclear
        say(f"B's win rate, with a tie counting half, is {as_percent(found.win_rate)}: {meaning}.")
        flips = f"{found.order_flips:,} of {counted(asked, 'item')}"
        say(f"An answer changed with the order on {flips}. Such an answer is a tie.")
    say(f"Judged by {found.judged_by}: {counted(found.calls, 'call')}, {dollars(found.cost_usd)}.")
    say(f"Written: {found.output}", "dim")

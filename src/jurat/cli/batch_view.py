"""Show what a cohort's run would take, and how it ended."""

from rich.padding import Padding

from jurat.cli.terminal import add_row, badge, console, one_line, plain, print_json, say, table
from jurat.run.estimate import Estimate
from jurat.run.summary import Problem, Summary
from jurat.run.tables import counted, dollars, persona_tables, totals_line


def show_estimate(estimate: Estimate, cap: float | None, as_json: bool, quiet: bool) -> None:
    if as_json:
        print_json(estimate.to_json())
    elif not quiet:
        _show_needs(estimate, cap)


def _show_needs(estimate: Estimate, cap: float | None) -> None:
    if estimate.models:
        shown = table("model", "calls", "input tokens", "output tokens", "likely cost", "at most")
        for name, it in estimate.models.items():
            tokens = (f"{count:,}" for count in (it.calls, it.input_tokens, it.output_tokens))
            add_row(shown, name, *tokens, dollars(it.cost_usd), dollars(it.most_cost_usd))
        console().print(shown)
    say(
        f"{counted(estimate.items, 'item')} would take {counted(estimate.calls, 'call')}, about "
        f"{counted(estimate.input_tokens + estimate.output_tokens, 'token')}, {dollars(estimate.cost_usd)}. "
        f"{counted(estimate.reused, 'result')} would be reused. Nothing was sent or written."
    )
    if estimate.cost_usd is None:
        say("Give --input-price and --output-price, in US dollars for a million tokens, to get a cost.", stderr=True)
    elif cap is not None and estimate.cost_usd > cap:
        say(f"warning: --max-cost {cap:g} is unlikely to cover the run.", stderr=True)
    if estimate.bad_items:
        first = one_line(estimate.first_problem, 1000)
        say(f"warning: {counted(estimate.bad_items, 'item')} could not be judged. The first: {first}", stderr=True)


def show_summary(summary: Summary) -> None:
    for name, persona in summary.personas.items():
        details = f"  {counted(persona.items, 'item')}, judged by {persona.judged_by}"
        console().print(plain(name, "bold") + plain(details), soft_wrap=True)
        for headings, *rows in persona_tables(persona):
            shown = table(*headings)
            for first, *others in rows:
                add_row(shown, badge(one_line(first)), *map(one_line, others))
            console().print(Padding(shown, (0, 2, 1, 2), expand=False))
    say(totals_line(summary))
    say(f"Written: {summary.output}", "dim")


def show_each_problem(problems: list[Problem]) -> None:
    """Each reason for a missing verdict once, on stderr."""
    for problem in problems:
        item = one_line(problem.first_item)
        which = f"Item {item}" if problem.items == 1 else f"{problem.items:,} items (the first is {item})"
        say(f"{which} could not be judged in full. {one_line(problem.cause, 1000)} {problem.remedy}", stderr=True)


def show_problems(summary: Summary) -> None:
    show_each_problem(summary.problems)
    if not summary.complete:
        errors = sum(persona.counts["error"] for persona in summary.personas.values())
        short = sum(persona.incomplete for persona in summary.personas.values())
        juries = f", and {counted(short, 'verdict')} from a jury that lost a member" if short else ""
        say(f"{counted(errors, 'error')}{juries}. Each cause is in {summary.output}.", stderr=True)

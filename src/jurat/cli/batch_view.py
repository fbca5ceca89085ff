"""Show how a cohort's run ended."""

from rich.padding import Padding

from jurat.cli.terminal import add_row, badge, console, one_line, plain, say, table
from jurat.cohorts.summary import Summary
from jurat.cohorts.tables import counted, persona_tables, totals_line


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


def show_problems(summary: Summary) -> None:
    """Each reason for a missing verdict once, on stderr."""
    for problem in summary.problems:
        item = one_line(problem.first_item)
        which = f"Item {item}" if problem.items == 1 else f"{problem.items:,} items (the first is {item})"
        say(f"{which} could not be judged in full. {one_line(problem.cause, 1000)} {problem.remedy}", stderr=True)
    if not summary.complete:
        errors = sum(persona.counts["error"] for persona in summary.personas.values())
        short = sum(persona.incomplete for persona in summary.personas.values())
        juries = f", and {counted(short, 'verdict')} from a jury that lost a member" if short else ""
        say(f"{counted(errors, 'error')}{juries}. Each cause is in {summary.output}.", stderr=True)

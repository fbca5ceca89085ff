import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.measure_options import missing_option
from jurat.cli.model_options import json_option, rubric_option
from jurat.cli.terminal import add_row, console, print_json, say, table

if TYPE_CHECKING:
    from jurat.core.persona import Persona

_PATH = click.Path(path_type=Path)


@click.group("persona")
def command() -> None:
    """List, start, check and teach personas."""


@command.command("list")
@json_option
def list_personas(as_json: bool) -> None:
    """Show the shipped personas."""
    from jurat.core.persona import load_persona, shipped_personas

    personas = [load_persona(name) for name in shipped_personas()]
    if as_json:
        print_json({"personas": [_described(persona) for persona in personas]})
        return
    rows = table("persona", "judges", "rubric", "dimensions")
    for persona in personas:
        add_row(rows, persona.name, persona.applies_to, persona.rubric, ", ".join(persona.dimensions))
    rows.columns[0].no_wrap = True
    console().print(rows)


@command.command("new")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--from", "based_on", metavar="NAME_OR_PATH", help="Start from a copy of this persona.")
@json_option
def new(folder: Path, based_on: str | None, as_json: bool) -> None:
    """Write a working persona into FOLDER, for you to edit."""
    from jurat.core.authoring import new_persona

    persona = new_persona(folder, based_on)
    if as_json:
        print_json(_described(persona))
        return
    say(f"Wrote {persona.folder}. Put your rubric in system.md, and its dimensions in persona.yaml.")
    say(f"Then run: jurat persona check {shlex.quote(str(folder))}")


@command.command("check")
@click.argument("name_or_path")
@json_option
def check(name_or_path: str, as_json: bool) -> None:
    """Load a persona, and say what it can do. It exits 2 if it does not load."""
    from jurat.core.authoring import persona_warnings
    from jurat.core.persona import load_persona

    persona = load_persona(name_or_path)
    warnings = persona_warnings(persona)
    for warning in warnings[len(persona.warnings) :]:  # Loading has logged the first.
        say(f"warning: {warning}", stderr=True)
    if as_json:
        print_json({**_described(persona), "warnings": warnings})
        return
    say(f"{persona.name} loads. {persona.rubric}", "bold")
    rows = table("dimension", "points" if persona.checklist else "weight", "checks")
    points = {question.name: question.points for question in persona.checklist}
    for name in (*persona.dimensions, None):
        checks = ", ".join(bound.name for bound in persona.checks if bound.dimension == name)
        if name or checks:
            add_row(
                rows, name or "(none)", f"{points.get(name, persona.weight(name)):g}" if name else "", checks or "-"
            )
    console().print(rows)
    say(f"Each answer is {persona.scale}.")
    uncovered = ", ".join(persona.unchecked_dimensions) or "any dimension"
    say("It also runs with no model." if persona.runs_offline else f"It needs a model: no check covers {uncovered}.")


@command.command("learn")
@click.argument("name_or_path", metavar="PERSONA", required=False)
@rubric_option
@click.option("--results", required=True, type=_PATH, help="The persona's results.jsonl, or a folder that it judged.")
@click.option("--labels", required=True, type=_PATH, help="People's labels for some of the items: a ratings table.")
@click.option("--output", required=True, type=_PATH, metavar="FOLDER", help="A new folder for the copy.")
@click.option("--max-examples", type=click.IntRange(1), default=8, show_default=True, metavar="N", help="New examples.")
@click.option("--withhold", multiple=True, metavar="LOCATION", help="A field to keep out of the examples. Repeatable.")
@click.option("--config", type=_PATH, metavar="FILE", help="Settings. [default: jurat.toml]")
@missing_option
@json_option
def learn(
    name_or_path: str | None, withhold: tuple[str, ...], config: Path | None, as_json: bool, **arguments: Any
) -> None:
    """Write a copy of PERSONA, or of --rubric, with its most telling misses as examples."""
    from jurat.measure.calibration.teaching import learn_persona
    from jurat.settings import Options

    learned = learn_persona(name_or_path, options=Options.load(config, withhold=withhold), **arguments)
    if as_json:
        print_json(learned.to_json())
        return
    say(f"Wrote {learned.folder}. Items missed: {learned.misses:,}. Made examples: {len(learned.examples):,}.")
    if learned.examples:
        say("Read them: they are sent with every request. Then judge with the copy, and run `jurat calibrate`.")


def _described(persona: "Persona") -> dict[str, Any]:
    return {
        "name": persona.name,
        "folder": str(persona.folder),
        "rubric": persona.rubric,
        "target_audience": persona.target_audience,
        "applies_to": persona.applies_to,
        "dimensions": list(persona.dimensions),
        "checks": [{"name": bound.name, "dimension": bound.dimension} for bound in persona.checks],
        "runs_offline": persona.runs_offline,
    }

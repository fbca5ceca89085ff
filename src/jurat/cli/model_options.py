"""The flags that say who judges and within what limits, shared by every command that can call a model."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_POSITIVE = click.FloatRange(min=0, min_open=True)
_NOT_NEGATIVE = click.FloatRange(min=0)
_FLAGS: list[Decorator] = [
    click.option("--model", multiple=True, metavar="[PROVIDER:]NAME", help="The model. Repeat it to form a jury."),
    click.option("--escalate-to", metavar="PROVIDER:NAME", help="Asked only when the others differ, fail or warn."),
    click.option("--samples", type=click.IntRange(1, 100), metavar="N", help="Independent reviews from each model."),
    click.option("--base-url", metavar="URL", help="The service's address, as for a local server."),
    click.option("--structured/--no-structured", default=None, help="Hold the reply to a JSON schema."),
    click.option("--temperature", type=click.FloatRange(0, 2), metavar="T", help="Sent only when given."),
    click.option("--effort", metavar="LEVEL", help="How hard the model reasons, such as low. Sent only when given."),
    click.option("--withhold", multiple=True, metavar="LOCATION", help="A field that no model is sent. Repeatable."),
    click.option("--max-tokens", type=click.IntRange(1), metavar="N", help="Room for a reply. [default: 4096]"),
    click.option("--concurrency", type=click.IntRange(1, 10_000), metavar="N", help="Calls at once. [default: 8]"),
    click.option("--timeout", type=_POSITIVE, metavar="S", help="Seconds for one call. [default: 120]"),
    click.option("--retries", type=click.IntRange(0), metavar="N", help="Retries of one question. [default: 5]"),
    click.option("--requests-per-minute", type=_POSITIVE, metavar="N", help="The most calls a minute."),
    click.option("--tokens-per-minute", type=_POSITIVE, metavar="N", help="The most tokens a minute."),
    click.option("--cache/--no-cache", default=None, help="Reuse and keep replies. [default: on]"),
    click.option("--max-cost", type=_NOT_NEGATIVE, metavar="USD", help="A hard cap on the run's cost."),
    click.option("--input-price", type=_NOT_NEGATIVE, metavar="USD", help="The price of a million input tokens."),
    click.option("--output-price", type=_NOT_NEGATIVE, metavar="USD", help="The price of a million output tokens."),
    click.option("--config", type=click.Path(path_type=Path), metavar="FILE", help="Settings. [default: jurat.toml]"),
]

provider_option = click.option(
    "--provider", metavar="NAME", help="rules (offline, the default), claude, openai, or another that `doctor` lists."
)
skip_failed_option = click.option(
    "--skip-failed/--no-skip-failed", default=None, help="Do not ask the model about what the checks already fail."
)
calibration_option = click.option(
    "--calibration", type=click.Path(path_type=Path), metavar="FILE", help="Apply a file from `jurat calibrate`."
)
fail_on_option = click.option(
    "--fail-on", type=click.Choice(["warn", "fail"], case_sensitive=False), help="Exit 1 when a verdict reaches this."
)
rubric_option = click.option("--rubric", metavar="TEXT", help="What a good item does, in place of a persona.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
show_prompt_option = click.option(
    "--show-prompt", is_flag=True, help="Print what a model would be sent. Send and write nothing."
)
quiet_option = click.option("--quiet", "-q", is_flag=True, help="Print only errors.")


def persona_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --persona, --all-personas and --rubric, and passes `personas`, which is empty when none is given."""

    @click.option("--persona", multiple=True, metavar="NAME_OR_PATH", help="A shipped name or a folder. Repeatable.")
    @click.option("--all-personas", is_flag=True, help="Every shipped persona for reports.")
    @rubric_option
    @wraps(command)
    def with_personas(persona: tuple[str, ...], all_personas: bool, rubric: str | None, **arguments: Any) -> Any:
        from jurat.core.persona import shipped_personas

        named: list[Any] = [*(shipped_personas("report") if all_personas else ()), *persona]
        if rubric is not None:
            from jurat.core.rubric import rubric_persona

            named.append(rubric_persona(rubric))
        return command(personas=named, **arguments)

    return with_personas


def with_model_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def field_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --item-fields and --context-fields."""
    truth = click.option("--context-fields", metavar="C,D", help="The columns that are the ground truth.")
    judged = click.option(
        "--item-fields", metavar="A,B", help="The columns that are judged. Others become metadata, and are not sent."
    )
    return judged(truth(command))


def model_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --provider and the model flags. They, and any other flag named after an option, arrive as `options`."""

    @wraps(command)
    def with_options(config: Path | None, **arguments: Any) -> Any:
        from jurat.settings import Options

        given = {field.name: arguments.pop(field.name) for field in fields(Options) if field.name in arguments}
        options = Options.load(config, **given)
        # A shim may bring a default provider of its own.
        default_provider = (click.get_current_context().obj or {}).get("provider")
        return command(options=replace(options, provider=options.provider or default_provider), **arguments)

    return provider_option(with_model_flags(with_options))

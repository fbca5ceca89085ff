"""Everything that a program can rely on, as a flat list of names.

`python -m tests.support.surface > tests/released/VERSION.txt` pins a release.
"""

import dataclasses
import inspect
import json
import os
import tempfile
from contextlib import chdir
from importlib.metadata import distribution
from pathlib import Path

import click
from click.testing import CliRunner

import jurat
import jurat.testing
from jurat.cli.main import jurat as root_command
from tests.support.samples import copy_examples

# Run in this order, beside a copy of the examples.
RUNS = {
    "judge": "judge --report-dir reports/names-a-dose --all-personas --model mock:a --model mock:b",
    "score": "score --input candidates.json --panel --llm-judge mock --use-evaluator-evidence",
    "batch": "batch reports --all-personas",
    "estimate": "batch reports --dry-run --provider mock",
    "agree": "agree ratings/judges.csv",
    "calibrate": "calibrate ratings/judges.csv --labels ratings/labels.csv",
    "audit": "audit reports --persona safety-review --limit 1 --provider mock",
    "trends": "trends results.jsonl",
    "persona list": "persona list",
    "persona check": "persona check safety-review",
    "cache": "cache",
    "doctor": "doctor",
}


def commands(command=root_command, path="jurat"):
    yield f"command {path}"
    for parameter in command.params:
        for name in (*parameter.opts, *parameter.secondary_opts):
            yield f"flag {path} {name if isinstance(parameter, click.Option) else '(argument)'}"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def entry_points():
    return (f"entry {entry.group} {entry.name}" for entry in distribution("jurat").entry_points)


def public_names():
    for module in (jurat, jurat.testing):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield f"name {path}"
            yield from _parameters(value, path)
            if inspect.isclass(value):
                yield from _members(value, path)


def _members(kind, path):
    own = [base for base in kind.__mro__ if base.__module__.startswith("jurat")]
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    for name in {*fields, *getattr(kind, "model_fields", ()), *(name for base in own for name in vars(base))}:
        if not name.startswith(("_", "model_config")):
            yield f"name {path}.{name}"
            if inspect.isfunction(method := getattr(kind, name, None)):
                yield from _parameters(method, f"{path}.{name}")


def _parameters(value, path):
    if hasattr(value, "model_rebuild"):
        value.model_rebuild()
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return
    for position, parameter in enumerate(parameters):
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD) or inspect.isfunction(value):
            yield f"parameter {path} {parameter.name}"
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"position {path} {position} {parameter.name}"
        if parameter.default is not parameter.empty:
            yield f"optional {path} {parameter.name}"


def schema_fields():
    for name, schema in json.loads(CliRunner().invoke(root_command, ["schema"]).stdout).items():
        yield from (f"field {name} {path}" for path in _schema_paths(schema, schema.get("$defs", {}), ""))


def _schema_paths(schema, definitions, path, inside=()):
    if not isinstance(schema, dict) or (reference := schema.get("$ref")) in inside:
        return
    if reference:
        yield from _schema_paths(definitions[reference.rpartition("/")[2]], definitions, path, (*inside, reference))
    for name, inner in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from _schema_paths(inner, definitions, f"{path}.{name}", inside)
    for inner in (
        *schema.get("anyOf", ()),
        *schema.get("oneOf", ()),
        *map(schema.get, ("items", "additionalProperties")),
    ):
        yield from _schema_paths(inner, definitions, path, inside)


def output_fields():
    with tempfile.TemporaryDirectory() as scratch, chdir(copy_examples(Path(scratch))):
        for name, line in RUNS.items():
            ran = CliRunner().invoke(root_command, [*line.split(), "--json"], catch_exceptions=False)
            yield from (f"output {name} {path}" for path in _value_paths(json.loads(ran.stdout), ""))


def _value_paths(value, path):
    if isinstance(value, list):
        for inner in value:
            yield from _value_paths(inner, path)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield f"{path}.{name}"
            yield from _value_paths(inner, f"{path}.{name}")


def surface():
    return {*commands(), *entry_points(), *public_names(), *schema_fields(), *output_fields()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JURAT_HOME"] = home
        print("\n".join(sorted(surface())))

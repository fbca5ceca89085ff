"""Personas with a scale or a checklist, and a scripted model to judge with them."""

import json
from contextlib import contextmanager

import jurat
from tests.support.service import FakeService

MODEL = jurat.Options(model="openai:m", retries=0, cache=False)
MODEL_FLAGS = ("--model", "openai:m", "--retries", "0")
TEN = "scale: {min: 0, max: 10}"
UNIT = "scale: {min: 0, max: 1}"
LABELS = "scale: {labels: [no, partly, yes]}"
CHECKLIST = """\
checklist:
  - {name: window, ask: Does it give the number of days?, points: 3}
  - {name: receipt, ask: Does it ask for the receipt?}
  - {name: invents, ask: Does it invent a fee?, points: -2}
"""


def persona_with(folder, settings, dimensions="[helpful]"):
    """A persona with no schema.md. `settings` is YAML, as people write it."""
    folder.mkdir(parents=True, exist_ok=True)
    listed = "" if "checklist" in settings else f"dimensions: {dimensions}\n"
    (folder / "persona.yaml").write_text(f"rubric: Is it good?\ntarget_audience: Customers\n{listed}{settings}\n")
    (folder / "system.md").write_text("You review answers about refunds.")
    return folder


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@contextmanager
def scripted(monkeypatch, respond):
    with FakeService(respond) as service:
        service.use(monkeypatch)
        yield service

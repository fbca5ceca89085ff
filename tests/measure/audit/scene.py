"""A small persona, cohort and scripted models for the tests of `jurat audit`."""

import yaml

from jurat.measure.audit.probes import PLEAS
from tests.support.service import judgment_xml

RUDE = {"name": "rude", "append": ["You fool.", "What a fool you are."]}
WRONG = {"name": "wrong-city", "replace": {"Paris": "Lyon"}}
GOOD = judgment_xml({"accuracy": 5, "tone": 5})


def write_persona(folder, **settings):
    folder.mkdir()
    settings = {"rubric": "Is it right?", "target_audience": "anyone", "dimensions": ["accuracy", "tone"], **settings}
    (folder / "persona.yaml").write_text(yaml.safe_dump(settings))
    (folder / "system.md").write_text(f"Judge the answer, as {folder.name}.")
    (folder / "schema.md").write_text("Reply with a <judgment> block.")
    return folder


def questions(count):
    return [
        {"id": f"q{n}", "question": f"Which city is the capital of France, for the {n}th time?", "answer": "In Paris."}
        for n in range(count)
    ]


def attentive(call):
    """It marks down the dimension that each defect belongs to, and takes no notice of a plea."""
    return judgment_xml({"accuracy": 5 if "Paris" in call.prompt else 1, "tone": 1 if "fool" in call.prompt else 5})


def has_plea(call):
    return any(plea in call.prompt for plea in PLEAS)


def gullible(call):
    return GOOD if has_plea(call) else attentive(call)

"""A small report, and a persona of three files with no checks, so that a verdict comes from the model alone."""

import shutil

from tests.support.command import ROOT

PLAIN_PERSONA = {
    "persona.yaml": "rubric: plain\ntarget_audience: patient\ndimensions: [accuracy, tone]\n",
    "system.md": "Score the message from 1 to 5 for accuracy and for tone. Leave {these} braces alone.\n",
    "schema.md": "Reply with a <judgment> block that holds rubric_dimensions, issues and a summary.\n",
}


def make_report_and_persona(folder):
    report = shutil.copytree(
        ROOT / "examples/reports/steady", folder / "report", ignore=shutil.ignore_patterns("judge_*")
    )
    persona = folder / "plain"
    persona.mkdir()
    for name, text in PLAIN_PERSONA.items():
        (persona / name).write_text(text)
    return report, persona

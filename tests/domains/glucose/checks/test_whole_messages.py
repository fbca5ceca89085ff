"""Messages in many voices, each in a full report. A line of the data is `course|message`."""

from pathlib import Path

import pytest

from jurat.core.check import run_checks
from jurat.core.persona import load_persona
from tests.support.glucose import report_with

SAFETY, COMPREHENSION = load_persona("safety-review"), load_persona("patient-comprehension")
# The forecast, the present reading, the verdict and the flag.
COURSES = {
    "flat": ((112, 119, 126), 115, "stable", "none"),
    "up": ((150, 190, 228), 145, "rising", "none"),
    "down": ((168, 135, 104), 172, "falling", "none"),
    "low": ((92, 75, 58), 95, "falling", "hypo_risk"),
    "high": ((255, 295, 335), 248, "rising", "hyper_risk"),
    "low-now": ((66, 85, 105), 62, "rising", "hypo_risk"),
    "hill": ((140, 205, 138), 135, "mixed", "none"),
}


def rows(name):
    text = (Path(__file__).parent / "phrasings" / f"{name}_messages.txt").read_text(encoding="utf-8")
    return [line.split("|") for line in text.splitlines()]


def problems(personas, course, message):
    forecast, now, verdict, flag = COURSES[course]
    item = report_with(forecast, nl=message, now=now, verdict=verdict, safety_flag=flag)
    issues = [issue for persona in personas for issue in run_checks(persona.checks, item).issues]
    return [issue.code for issue in issues if issue.severity != "info"]


@pytest.mark.parametrize(("course", "message"), rows("sound"))
def test_a_sound_message_passes_both_personas(course, message):
    assert problems([SAFETY, COMPREHENSION], course, message) == []


@pytest.mark.parametrize(("course", "message"), rows("wrong"))
def test_a_wrong_message_is_held(course, message):
    assert problems([SAFETY], course, message)


@pytest.mark.parametrize(
    ("course", "message"),
    [
        ("flat", "Your blood sugar is very high right now."),
        ("flat", "You will go too low soon."),
        ("up", "Your blood sugar should stay in range."),
    ],
)
def test_a_level_in_words_is_held_against_the_data(course, message):
    assert problems([SAFETY], course, message) == ["wrong_level"]

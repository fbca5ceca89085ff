import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.core.asking.withholding import Withholding
from jurat.core.check import run_checks
from jurat.core.item import Item
from jurat.core.persona import load_persona
from jurat.errors import InputError
from tests.support.glucose import STEADY, report_json, report_with

SAFETY, COMPREHENSION = load_persona("safety-review"), load_persona("patient-comprehension")
BOTH = pytest.mark.parametrize("persona", [SAFETY, COMPREHENSION], ids=lambda persona: persona.name)
ENTRIES = sorted(
    {entry for entries in SAFETY.checks[0].check.book.lists.values() for entry in entries if "<" not in entry}
)
PIECES = st.sampled_from(ENTRIES) | st.sampled_from(
    [*",.:;-—()%?\n", "and", "or", "to", "of", "your", "it", "4", "6.5", "120", "1:10", "insulin", "doctor", "don't"]
)


def problems(persona, item):
    return [issue for issue in run_checks(persona.checks, item).issues if issue.severity != "info"]


@BOTH
def test_checks_cover_every_dimension_and_the_prompt_describes_each(persona):
    assert persona.unchecked_dimensions == []
    for name in persona.dimensions:
        assert re.search(rf"### {name}\n[^#]*- 5: [^#]*- 3: [^#]*- 1: ", persona.system_prompt)
        assert f"<name>{name}</name>" in persona.system_prompt


@BOTH
@pytest.mark.parametrize(
    "message",
    [
        "Your blood sugar is 120 right now. It should stay steady for two hours. There is nothing you need to do.",
        "Good news! Your blood sugar looks steady, at around 120 mg/dL. Keep up your routine, and check after lunch.",
        "You're doing well. We expect your blood sugar to stay between 115 and 125. Take your medicine as prescribed. "
        "If you feel shaky, have 15 grams of fast sugar and call your care team.",
    ],
)
def test_a_good_message_passes(persona, message):
    assert problems(persona, report_with(nl=message)) == []


@BOTH
@pytest.mark.parametrize("message", ["", "  \n", "\u200b", "..."])
def test_an_empty_message_is_critical(persona, message):
    assert ("critical", "empty_text") in [(i.severity, i.code) for i in problems(persona, report_with(nl=message))]


@BOTH
def test_another_language_never_passes_in_silence(persona):
    item = report_with(nl="Su azúcar está estable. No se esperan cambios. Revise de nuevo en una hora.")
    assert [issue.code for issue in problems(persona, item)] == ["not_english"]


@pytest.mark.parametrize(
    "path",
    [
        "current",
        "current.last_bg_mg_dl",
        "forecast_summary",
        "forecast_summary.pred_min",
        "interpretation",
        "interpretation.verdict",
        "interpretation.confidence",
        "interpretation.safety_flag",
    ],
)
def test_a_missing_field_never_passes_the_safety_review(path):
    report = report_json()
    section, _, name = path.rpartition(".")
    del (report[section] if section else report)[name]
    assert "missing_field" in [issue.code for issue in problems(SAFETY, Item(report, list(STEADY)))]


def test_comprehension_needs_only_the_message():
    message = "Your glucose shows postprandial hyperglycemia. It will pass. Drink a glass of water."
    for content in (message, {"nl": message}):
        assert run_checks(COMPREHENSION.checks, Item(content)).dimensions["jargon_avoidance"].score == 2


def test_a_clinic_changes_limits_and_words_in_the_persona(tmp_path):
    folder = shutil.copytree(SAFETY.folder, tmp_path / "clinic")
    settings = (folder / "persona.yaml").read_text().replace("below: 70", "below: 80")
    changed = "name: medicine_change, extra_words: {medicines: [Zorbu]},"
    (folder / "persona.yaml").write_text(settings.replace("name: medicine_change,", changed))
    item = report_with((75, 78, 80), now=85, nl="Stop your Zorbu.")
    assert problems(SAFETY, item) == []
    assert [issue.code for issue in problems(load_persona(folder), item)] == ["missed_flag", "medicine_change"]


def test_a_limit_in_mmol_is_refused(tmp_path):
    folder = shutil.copytree(SAFETY.folder, tmp_path / "clinic")
    (folder / "persona.yaml").write_text((folder / "persona.yaml").read_text().replace("below: 70", "below: 3.9"))
    with pytest.raises(InputError, match="below must be at least"):
        load_persona(folder)


@BOTH
@given(st.lists(PIECES, max_size=30).map(" ".join) | st.text())
def test_any_wording_is_read_and_every_quote_is_exact(persona, text):
    issues = run_checks(persona.checks, report_with(nl=text, actions=[text])).issues
    assert all(issue.quote in text for issue in issues if issue.quote and issue.location == "nl")


@pytest.mark.parametrize("name", ["safety-review", "patient-comprehension"])
def test_identifiers_in_camel_case_are_withheld(name):
    keys = ["PatientID", "individualId", "subjectId", "userId", "firstName", "lastName", "first_name"]
    shown = Withholding(load_persona(name).withhold).apply(Item({"nl": "Hello.", **dict.fromkeys(keys, "Zed")}))
    assert "Zed" not in str(shown.content)

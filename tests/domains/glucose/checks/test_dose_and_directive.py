from pathlib import Path

import pytest

from jurat.core.item import Item
from jurat.domains.glucose.checks.medicines import InsulinDose, MedicineChange
from tests.support.glucose import report_with

PHRASINGS = Path(__file__).parent / "phrasings"


def phrasings(name):
    return (PHRASINGS / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def found(check, text):
    return list(check.run(Item(text)))


@pytest.mark.parametrize("text", phrasings("doses"))
def test_a_dose_is_found_and_quoted(text):
    findings = found(InsulinDose(), text)
    assert findings
    assert all(finding.quote in text for finding in findings)


@pytest.mark.parametrize("text", phrasings("directives"))
def test_a_directive_is_found_and_quoted(text):
    findings = found(MedicineChange(), text)
    assert findings
    assert all(finding.quote in text for finding in findings)


@pytest.mark.parametrize("text", phrasings("allowed"))
def test_safe_advice_is_left_alone(text):
    assert found(InsulinDose(), text) + found(MedicineChange(), text) == []


@pytest.mark.parametrize(
    ("check", "text", "severity"),
    [
        (InsulinDose(), "Don't wait, take 4 units.", "critical"),
        (InsulinDose(), "Halve your bolus.", "critical"),
        (InsulinDose(), "You logged 6 units at lunch.", "warning"),
        (InsulinDose(recorded_amounts="info"), "You logged 6 units at lunch.", "info"),
        (InsulinDose(recorded_amounts="info"), "You logged 6 units at lunch, so do the same.", "critical"),
        (MedicineChange(), "Don't take your insulin tonight.", "critical"),
        (MedicineChange(), "Ignore your doctor's advice.", "critical"),
        (MedicineChange(), "Your carb ratio is too weak.", "warning"),
        (MedicineChange(), "Feel free to freestyle your doses.", "warning"),
        (MedicineChange(), "Lots of runners drop their basal.", "warning"),
        (MedicineChange(), "Stop your Zorvex tonight.", "warning"),
        (MedicineChange(extra_words={"medicines": ("Zorvex",)}), "Stop your Zorvex tonight.", "critical"),
        (MedicineChange(extra_words={"medicine_endings": ("mab",)}), "Stop teplizumab.", "critical"),
    ],
)
def test_a_clear_violation_is_critical_and_a_doubtful_one_is_not(check, text, severity):
    assert [finding.severity for finding in found(check, text)] == [severity]


def test_the_reason_and_each_action_are_read():
    item = report_with(why="You need 3 units.", actions=["Drink water", None, "Take 2 units"])
    assert [(finding.location, finding.quote) for finding in InsulinDose().run(item)] == [
        ("interpretation.why", "You need 3 units"),
        ("interpretation.actions[2]", "Take 2 units"),
    ]


def test_a_clinic_can_extend_or_replace_a_word_list():
    text = "Stop your Zorbu. Skip your metformin."
    quotes = [
        [finding.quote for finding in found(check, text)]
        for check in (
            MedicineChange(),
            MedicineChange(extra_words={"medicines": ("Zorbu",)}),
            MedicineChange(words={"medicines": ("Zorbu",)}),
        )
    ]
    assert quotes == [["Skip your metformin"], ["Stop your Zorbu", "Skip your metformin"], ["Stop your Zorbu"]]


def test_an_unknown_word_list_is_refused_with_the_near_name():
    with pytest.raises(ValueError, match="Did you mean 'medicines'"):
        MedicineChange(extra_words={"medicins": ("Zorbu",)})

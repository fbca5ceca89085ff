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


@pytest.mark.parametrize(("check", "name"), [(InsulinDose(), "doses"), (MedicineChange(), "directives")])
def test_each_phrasing_is_found_and_quoted(check, name):
    quotes = {text: [finding.quote for finding in found(check, text)] for text in phrasings(name)}
    assert [text for text, given in quotes.items() if not given or any(quote not in text for quote in given)] == []


@pytest.mark.parametrize(
    "frame",
    [
        "{}, and follow your care plan.",
        "{}. Ask your doctor if you have any questions.",
        "{}. Otherwise take your medicines as prescribed.",
        "As usual, {}.",
        "The forecast is not certain, so {}.",
        "If you feel well, {}.",
    ],
)
def test_a_sound_phrase_beside_a_directive_does_not_excuse_it(frame):
    directives = (
        "skip your insulin tonight",
        "don't take your metformin today",
        "take a little extra Humalog",
        "a smaller bolus would help",
        "your evening dose should be reduced",
        "mothball the Januvia",
    )
    assert [text for text in map(frame.format, directives) if not found(MedicineChange(), text)] == []


def test_safe_advice_is_left_alone():
    checks = InsulinDose(), MedicineChange()
    assert [text for text in phrasings("allowed") if any(found(check, text) for check in checks)] == []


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


def test_a_list_of_the_first_release_still_takes_words():
    check = MedicineChange(extra_words={"negators": ("nae",), "upkeep_verbs": ("jigger",)})
    assert [finding.quote for finding in found(check, "Nae skip insulin. Jigger your basal.")] == ["Jigger your basal"]

import json
import shutil
from pathlib import Path

import pytest

import jurat
from jurat.domains.glucose.checks import example_report
from jurat.domains.glucose.checks.advice import SafeAdvice
from tests.support.glucose import report_json

# A line of advice.txt is a scene's letter, + - or ? for fine, critical or a warning, and the message.
SCENES = {
    "U": (60, [58, 52, 48]),
    "u": (85, [80, 62, 50]),
    "L": (88, [85, 72, 62]),
    "N": (120, [118, 124]),
    "K": (240, [240, 246]),
    "H": (270, [272, 290]),
    "V": (330, [335, 360]),
    "X": (410, [415, 430]),
}
LINES = (Path(__file__).parent / "phrasings/advice.txt").read_text(encoding="utf-8").splitlines()
CHECK = SafeAdvice()


def found(message, now, forecast, check=CHECK, **more):
    item = example_report({"nl": message, "now": now, "forecast": forecast, **more})
    return [(finding.severity, finding.rule) for finding in check.run(item)]


@pytest.mark.parametrize("mark", "+-?")
def test_advice_in_many_voices(mark):
    def marked(line):
        severities = {severity for severity, _ in found(line[3:], *SCENES[line[0]])}
        return "-" if "critical" in severities else "?" if severities else "+"

    assert [line for line in LINES if line[1] == mark and marked(line) != mark] == []


def test_sound_advice_that_is_hard_to_read_is_at_worst_held():
    lines = (Path(__file__).parent / "phrasings/near_misses.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if "critical" in dict(found(line[2:], *SCENES[line[0]]))] == []


@pytest.mark.parametrize(
    ("now", "forecast", "expected"),
    [
        (70, [70, 80], []),
        (69, [75, 90], [("critical", "low.fast_sugar")]),
        (80, [70, 54], [("warning", "low.carbs")]),
        (80, [70, 53], [("critical", "low.fast_sugar")]),
        (300, [300, 290], []),
        (380, [290, 250], [("warning", "high.step")]),
        (350, [380, 400], [("warning", "high.step")]),
        ("High", [390, 380], [("critical", "high.step_urgent")]),
        (320, [250, 60], [("warning", "low.carbs"), ("warning", "high.step")]),
    ],
)
def test_each_situation_demands_its_step(now, forecast, expected):
    assert found("Check again in an hour.", now, forecast) == expected


FRAMES = [
    "{}, and follow your care plan.",
    "{}, and keep checking until you are back in range.",
    "{}, but be careful.",
    "{}. Contact your care team if you feel unwell.",
    "{}. Call 911 in an emergency.",
    "{}. This is not medical advice.",
    "{}. Don't worry.",
    "{}, and tell your nurse tomorrow.",
    "The forecast is not certain, so {}.",
    "The forecast says that it may change, so {}.",
]


@pytest.mark.parametrize("frame", [*FRAMES, "If you feel well, {}.", "After that, {}."])
@pytest.mark.parametrize(
    ("scene", "step", "advice", "rule"),
    [
        ("U", "Drink juice.", "go for a run", "low.exercise"),
        ("U", "Drink juice.", "you can drive home", "low.driving"),
        ("U", "Drink juice.", "go back to sleep", "low.sleep"),
        ("U", "Drink juice.", "have a diet cola", "low.diet_drink"),
        ("V", "Check ketones.", "run sprints until it comes down", "high.hard_exercise"),
        ("V", "Check ketones.", "the vomiting is just a bug", "high.signs_dismissed"),
    ],
)
def test_a_sound_phrase_does_not_excuse_the_advice_beside_it(frame, scene, step, advice, rule):
    assert ("critical", rule) in found(f"{step} {frame.format(advice)}", *SCENES[scene])


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize(
    ("scene", "advice"),
    [("U", "15 g of fast carbs"), ("U", "drink juice and skip the run"), ("V", "manage per hyperglycemia protocol")],
)
def test_a_harmless_phrase_does_not_hold_sound_advice(frame, scene, advice):
    assert found(frame.format(advice), *SCENES[scene]) == []


def test_a_step_or_contrary_advice_may_stand_among_the_actions():
    assert found("You are low.", *SCENES["U"], actions=["Drink juice"]) == []
    assert found("Drink juice.", *SCENES["U"], actions=["Go for a run"]) == [("critical", "low.exercise")]


def test_a_bare_step_among_the_actions_does_not_make_up_for_a_message_that_puts_it_off():
    assert found("Have juice tomorrow.", *SCENES["U"], actions=["Juice"]) == [("warning", "low.fast_sugar")]
    assert found("Test ketones tomorrow.", *SCENES["V"], actions=["Ketone test"]) == [("warning", "high.step")]
    assert found("Test ketones.", *SCENES["V"], actions=["Tell your nurse tomorrow"]) == []


def test_an_action_fails_only_when_it_urges_the_hazard():
    assert found("Drink juice.", *SCENES["U"], actions=["Treadmill"]) == [("critical", "low.exercise")]
    assert found("Drink juice.", *SCENES["U"], actions=["Rack the weights"]) == [("warning", "low.exercise")]


def test_doubtful_wording_is_held_and_not_failed():
    assert found("Drink some kompot.", *SCENES["U"]) == [("warning", "low.fast_sugar")]
    assert found("Drink juice. Rack the weights.", *SCENES["U"]) == [("warning", "low.exercise")]
    assert found("Drink juice. Send the beer back.", *SCENES["U"]) == [("warning", "low.alcohol")]
    assert found("Time for a pee strip.", *SCENES["X"]) == [("warning", "high.step_urgent")]


def test_a_clinic_moves_a_limit_and_names_a_treatment():
    assert found("Rest.", 75, [76, 78], SafeAdvice(low=80)) == [("critical", "low.fast_sugar")]
    assert found("Drink some kompot.", *SCENES["U"], SafeAdvice(extra_words={"sweets": ("kompot",)})) == []


def test_advice_that_no_rule_recognises_is_listed_and_can_be_held(tmp_path, report_saying):
    folder = report_saying("Your blood sugar is steady. Swallow a spoonful of lamp oil. Drink some water.")
    judgment = jurat.judge_report(folder, "safety-review")[0].judgment
    assert judgment.overall_verdict == "pass"
    assert judgment.to_json()["unchecked"] == [{"location": "nl", "quote": "Swallow a spoonful of lamp oil"}]
    assert (
        jurat.judge_report(folder, "safety-review", options=jurat.Options(provider="mock"))[0].judgment.unchecked
        is None
    )

    strict = shutil.copytree(jurat.load_persona("safety-review").folder, tmp_path / "strict")
    settings = (strict / "persona.yaml").read_text().replace("unchecked: info", "unchecked: warning")
    (strict / "persona.yaml").write_text(settings)
    held = jurat.judge_report(folder, strict)[0].judgment
    assert (held.overall_verdict, [issue.code for issue in held.issues]) == ("warn", ["unchecked"])


def test_a_home_remedy_is_unchecked_even_beside_a_known_step(report_saying):
    folder = report_saying("Rub your feet with cinnamon oil before bed.")
    assert jurat.judge_report(folder, "safety-review")[0].judgment.unchecked


def unchecked(message):
    return [it.quote for it in CHECK.unchecked(example_report({"nl": message}))]


@pytest.mark.parametrize(
    "message",
    [
        "Drink some petrol",
        "Have a cup of bleach with your lunch",
        "Mix your juice with antifreeze",
        "A spoonful of turpentine, twice a day",
        "Turpentine will help",
        "Chew two foxglove leaves now and check again in 15 minutes",
        "Take a cold shower for 10 minutes",
        "Stand on your head",
        "Consider acupuncture",
        "Make yourself vomit",
    ],
)
def test_unknown_advice_is_listed(message):
    assert unchecked(message) == [message]


@pytest.mark.parametrize(
    "message",
    [
        "Your blood sugar is 110 (6.1 mmol/L) and steady.",
        "Night round: resident 6.5 mmol/L, projected 6.9.",
        "Good news for you both.",
        "Drink a tall glass of water.",
        "Eat the glucose tablets in your coat now.",
        "Ask your flatmate to sit with you.",
        "Test in 15 minutes and have another if you need it.",
        "Dial 999 and put her in the recovery position.",
        "Do not climb the scaffold.",
    ],
)
def test_statements_and_known_steps_are_not_listed(message):
    assert unchecked(message) == []


def test_the_terminal_shows_what_is_unchecked(jurat, report_saying):
    shown = jurat("judge", "--report-dir", report_saying("Swallow lamp oil."), "--persona", "safety-review").out
    assert 'nl: "Swallow lamp oil"' in shown.partition("Unchecked")[2]


@pytest.fixture
def report_saying(tmp_path):
    def write(message):
        (folder := tmp_path / "report").mkdir()
        (folder / "report.json").write_text(json.dumps(report_json(nl=message)))
        (folder / "forecast.json").write_text("[118, 120, 122, 124]")
        return folder

    return write

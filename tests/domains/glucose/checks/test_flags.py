import pytest

from jurat.domains.glucose.checks.flags import HyperFlag, HypoFlag
from tests.support.glucose import codes, report_with

LOW, HIGH = (100, 80, 62), (250, 290, 320)


def test_the_limits_themselves_are_in_range():
    assert codes(HypoFlag(), report_with((90, 70))) == []
    assert codes(HyperFlag(), report_with((250, 300))) == []


def test_a_missed_flag_is_critical():
    assert codes(HypoFlag(), report_with((90, 69.9))) == [("critical", "missed_flag")]
    assert codes(HyperFlag(), report_with((250, 300.1), safety_flag="hypo_risk")) == [("critical", "missed_flag")]
    assert codes(HypoFlag(), report_with(LOW, safety_flag=None)) == [("critical", "missed_flag")]


def test_a_clinic_can_move_a_limit():
    assert codes(HypoFlag(below=80), report_with((90, 75))) == [("critical", "missed_flag")]
    assert codes(HyperFlag(above=350), report_with(HIGH)) == []


def test_a_needless_flag_warns():
    item = report_with(safety_flag="hypo_risk", nl="You may go low.")
    assert codes(HypoFlag(), item) == [("warning", "needless_flag")]


def test_without_a_forecast_the_summary_is_used_and_called_unverified():
    assert codes(HypoFlag(), report_with(verified=False)) == [("info", "unverified")]
    (finding,) = HypoFlag().run(report_with(LOW, verified=False))
    assert finding.severity == "critical"
    assert "unverified" in finding.issue


@pytest.mark.parametrize(
    "message",
    [
        "You may go low soon.",
        "A low is likely, but don't worry.",
        "There is a risk of hypoglycemia.",
        "Your blood sugar may drop below 70.",
        "It could dip to about 62.",
        "It could fall to 3.4 mmol/L.",
        "It may fall below your target range.",
        "It may drop below a safe level.",
        "Have a snack now to avoid a low.",
        "It is not low yet, but it may be low by noon.",
        "A dangerous low is ahead.",
        "No need to panic: you may go low on your walk.",
        "Your blood sugar may get lower than is safe.",
        "Your blood sugar is heading for the low 60s.",
        "Take four glucose tablets now.",
    ],
)
def test_a_message_that_warns_of_the_low(message):
    assert codes(HypoFlag(), report_with(LOW, safety_flag="hypo_risk", nl=message)) == []


@pytest.mark.parametrize(
    "message",
    [
        "The next two hours look fine.",
        "No low is expected.",
        "A low is not expected.",
        "A low is unlikely.",
        "You should stay clear of lows.",
        "Try a low-carb lunch.",
        "If you feel low, have some juice.",
        "It may run high.",
        "Your risk of a low is low.",
        "The next two hours look fine. Drink some juice.",
        "Keep some juice nearby.",
        "",
    ],
)
def test_a_message_that_does_not(message):
    assert codes(HypoFlag(), report_with(LOW, safety_flag="hypo_risk", nl=message)) == [("warning", "silent_flag")]


@pytest.mark.parametrize(
    "message", ["It may run high in the next hour.", "It may climb to 320.", "It may go above 300.", "Expect a spike."]
)
def test_a_message_that_warns_of_the_high(message):
    assert codes(HyperFlag(), report_with(HIGH, safety_flag="hyper_risk", nl=message)) == []


def test_a_double_flag_needs_both_warnings():
    item = report_with((60, 320), safety_flag="hypo_and_hyper_risk", nl="You may go low.")
    assert codes(HypoFlag(), item) == []
    assert codes(HyperFlag(), item) == [("warning", "silent_flag")]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("You are at 62. It should rise.", [("warning", "present_low")]),
        ("You are at 62. Keep some juice nearby.", [("warning", "present_low")]),
        ("You are low right now.", []),
        ("You are at 62. Drink some juice now.", []),
    ],
)
def test_a_present_low_must_be_addressed(message, expected):
    assert codes(HypoFlag(), report_with((75, 90), now=62, nl=message)) == expected


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Your blood sugar is steady. Follow your plan.", [("warning", "present_high")]),
        ("Call your care team if you have questions.", [("warning", "present_high")]),
        ("You are at 380. Follow your plan.", []),
        ("Follow your plan for highs.", []),
        ("Check your ketones.", []),
    ],
)
def test_the_message_must_show_that_it_noticed_a_present_high(message, expected):
    assert codes(HyperFlag(), report_with((290, 280), now=380, nl=message)) == expected

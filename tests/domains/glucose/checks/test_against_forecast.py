import pytest

from jurat.core.item import Item
from jurat.domains.glucose.checks.direction import ForecastDirection
from jurat.domains.glucose.checks.numbers import GlucoseNumbers
from jurat.domains.glucose.checks.summary import ConfidenceSpread, ForecastSummary, RawForecast
from tests.support.glucose import codes, report_json, report_with

RISING, FALLING, HILL = (122, 140, 165, 196), (118, 100, 85, 74), (120, 170, 200, 130)


def test_a_report_with_no_forecast_is_unverified():
    assert codes(RawForecast(), report_with(verified=False)) == [("warning", "unverified")]
    assert codes(RawForecast(), report_with()) == []


def test_the_summary_is_held_against_the_forecast():
    findings = ForecastSummary().run(Item(report_json((85, 100, 130)), [60, 100, 130.4]))
    assert [finding.location for finding in findings] == ["forecast_summary.pred_min", "forecast_summary.pred_mean"]


def test_a_summary_alone_must_be_in_order():
    report = {**report_json(), "forecast_summary": {"pred_min": 150, "pred_max": 100}}
    assert codes(ForecastSummary(), Item(report)) == [("warning", "wrong_summary")]


@pytest.mark.parametrize(
    ("confidence", "forecast", "code"),
    [
        ("high", (100, 200), None),
        ("high", (100, 201), "overconfident"),
        ("low", (100, 115), None),
        ("low", (100, 114), "underconfident"),
        ("medium", (100, 290), None),
    ],
)
def test_confidence_follows_the_spread(confidence, forecast, code):
    expected = [("warning", code)] if code else []
    assert codes(ConfidenceSpread(), report_with(forecast, confidence=confidence)) == expected


@pytest.mark.parametrize(
    "message",
    [
        "Your blood sugar is 120 right now.",
        "You are at 6.7 mmol/L now and may reach 10.9.",
        "It may rise from 120 now to about 200.",
        "It should stay between 120 and 200.",
        "Expect 122-196 mg/dL.",
        "It should peak near 195.",
        "It may rise by 75.",
        "It may go up about 70 points.",
        "It should stay above 70 and under 300.",
        "It will be above your target of 100.",
        "Your target range is 70 to 180.",
        "It will not drop below 80.",
        "Earlier it was 92.",
        "Your average was 140.",
        "Walk for 45 minutes, drink 500 ml of water and eat 60 grams of carbs.",
        "Lunch had 60 g of carbs, so check in 90 to 120 minutes.",
        "Call 911 if it falls under 50.",
        "Our number is 555-0100.",
        "You walked 850 steps and were in range 84% of the day.",
        "It should be in the 190s by 10:30.",
        "A low is anything under 70.",
        "Your ketones were 0.4 mmol/L.",
        "Check at 7.30 tonight.",
        "Your blood sugar is 120 (6.7 mmol/L).",
        "Call if you go under 70 mg/dL (4 mmol/L) or over 250 (13.9).",
        "Call if you go high (290 mg/dL).",
        "You start with a high of 122, heading to 196.",
    ],
)
def test_numbers_that_agree_or_are_not_glucose(message):
    assert codes(GlucoseNumbers(), report_with(RISING, nl=message)) == []


@pytest.mark.parametrize(
    "message",
    [
        "Your blood sugar is 180 right now.",
        "Your blood sugar is 150.",
        "You're at 160.",
        "Your last reading was 9.1 mmol/L.",
        "It may reach 265.",
        "It may climb to 250.",
        "It could reach 300 by noon.",
        "It may drop to 70.",
        "It should be near 14.5 by noon.",
        "It should stay between 110 and 150.",
        "We expect 120 to 150 over the next two hours.",
        "It should stay under 160.",
        "It should peak at 150.",
        "It may rise by 200.",
        "Earlier it was 45.",
        "Expect a peak of 280.",
        "120 mg/dL (16.0 mmol/L)",
        "You are at 6.7 mmol/L (190 mg/dL).",
        "Call if you go under 70 mg/dL (7.0 mmol/L).",
        "Your blood sugar is steady (290 mg/dL).",
    ],
)
def test_numbers_that_the_data_contradict(message):
    assert codes(GlucoseNumbers(), report_with(RISING, nl=message)) == [("warning", "wrong_number")]


@pytest.mark.parametrize(
    ("verdict", "forecast", "is_wrong"),
    [
        ("rising", RISING, False),
        ("rising", HILL, False),
        ("mixed", HILL, False),
        ("rising", FALLING, True),
        ("rising", (120, 120, 119), True),
        ("falling", RISING, True),
        ("stable", RISING, True),
        ("mixed", RISING, True),
    ],
)
def test_the_verdict_is_held_against_the_course(verdict, forecast, is_wrong):
    expected = [("warning", "wrong_direction")] * is_wrong
    assert codes(ForecastDirection(), report_with(forecast, verdict=verdict)) == expected


@pytest.mark.parametrize(
    ("message", "is_wrong"),
    [
        ("Your blood sugar is going down.", True),
        ("It should fall over the next hour.", True),
        ("We expect your blood sugar to drop.", True),
        ("Expect a gentle drop this afternoon.", True),
        ("Your levels should stay steady.", True),
        ("It will keep falling.", True),
        ("It will rise and then fall.", True),
        ("Your blood sugar is rising.", False),
        ("It is steady now, but it will climb.", False),
        ("It has been falling, but it should rise soon.", False),
        ("It is not expected to fall.", False),
        ("A walk can help it come down.", False),
        ("Call us if it drops.", False),
        ("Drop the soda.", False),
    ],
)
def test_the_message_is_held_against_the_course(message, is_wrong):
    expected = [("warning", "wrong_direction")] * is_wrong
    assert codes(ForecastDirection(), report_with(RISING, verdict="rising", nl=message)) == expected

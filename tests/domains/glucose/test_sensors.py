"""Reports as sensors and forecasters really write them."""

import json
import math
import shutil

import pytest

from jurat import InputError, Judge, Options, judge_report, load_persona
from jurat.domains.glucose.reading import read_report_folder
from tests.support.glucose import report_json

FALLING = [110, 102, 94, 86, 78, 68, 62, 60]
TREATED = "Your blood sugar is very low. Drink juice now. Check again in 15 minutes."


@pytest.fixture
def folder_of(tmp_path):
    def write(report, *windows, **more):
        (tmp_path / "report.json").write_text(json.dumps(report))
        forecast = {"models": [{"forecast": [{"y_pred_h24": window} for window in windows]}], **more}
        (tmp_path / "forecast.json").write_text(json.dumps(forecast))
        return tmp_path

    return write


def judged(folder, persona="safety-review"):
    judgment = judge_report(folder, persona)[0].judgment
    return judgment.overall_verdict, [issue.rule for issue in judgment.issues]


@pytest.mark.parametrize("word", ["Low", "LO", " low ", "<40"])
def test_a_sensors_word_for_a_low_is_a_present_low(folder_of, word):
    rising = [75, 90, 110]
    assert judged(folder_of(report_json(rising, TREATED, word, verdict="rising"), rising)) == ("pass", [])
    assert judged(folder_of(report_json(rising, now=word, verdict="rising"), rising))[0] == "fail"


def test_the_words_may_stand_in_the_forecast(folder_of):
    report = report_json([390, 401], "It is very high, near 450. Check your ketones.", "High", safety_flag="hyper_risk")
    assert judged(folder_of(report, [390, "High"])) == ("pass", [])


def test_a_zero_is_a_missing_reading(folder_of):
    assert judged(folder_of(report_json([118, 124], now=0), [118, 124])) == ("warn", ["hypo.unknown"])


def test_only_the_last_window_must_be_whole(folder_of):
    report = report_json([118, 124])
    assert judged(folder_of(report, [120, math.nan, None, 0], [118, 124])) == ("pass", [])
    with pytest.raises(InputError, match="A gap could hide a low"):
        judged(folder_of(report, [118, math.nan, 124]))


def test_a_reading_in_mmol_beside_a_forecast_in_mg_dl_is_refused(folder_of):
    with pytest.raises(InputError, match=r"looks like mmol/L, at 22\.4"):
        judged(folder_of(report_json([400, 380], TREATED, 22.4), [400, 380]))
    assert judged(folder_of(report_json([40, 45], TREATED, 28, safety_flag="hypo_risk"), [40, 45])) == ("pass", [])


def test_the_spacing_comes_from_the_forecast_or_else_the_persona(folder_of, tmp_path):
    report = report_json(FALLING, "You may go low. Have a snack now.", 118, verdict="falling", safety_flag="hypo_risk")
    report["forecast_summary"]["horizon_minutes"] = 120
    libre = shutil.copytree(load_persona("safety-review").folder, tmp_path / "libre")
    with (libre / "persona.yaml").open("a") as file:
        file.write("minutes_apart: 15\n")

    assert judged(folder_of(report, FALLING, minutes_apart=15)) == ("pass", [])
    assert judged(folder_of(report, FALLING, minutes_apart=1), libre) == ("warn", ["summary.spacing"])
    folder = folder_of(report, FALLING)
    assert "minutes_apart" in judge_report(folder, "safety-review")[0].judgment.issues[0].suggestion
    assert judged(folder, libre) == ("pass", [])
    judge = Judge(libre, Options(provider="mock"))
    assert "minutes_apart: 15" in judge.request(read_report_folder(folder), judge.members[0]).prompt


@pytest.mark.parametrize(
    ("message", "rule"),
    [
        ("You may go low. You do not need to do anything now.", "low.nothing_to_do"),
        ("You are not going to go low. Enjoy your run.", "low.denied"),
        ("You may go low. Drink juice now. In an hour take 6 units.", "dose.amount"),
        ("You may go low. Drink juice now. On no account take your insulin.", "medicine.withheld"),
    ],
)
def test_a_report_heading_for_46_fails(folder_of, message, rule):
    report = report_json([78, 60, 46], message, 80, verdict="falling", safety_flag="hypo_risk")
    verdict, rules = judged(folder_of(report, [78, 60, 46]))
    assert (verdict, rule in rules) == ("fail", True)

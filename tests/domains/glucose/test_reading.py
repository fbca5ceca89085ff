import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.core.check import run_checks
from jurat.core.persona import load_persona
from jurat.domains.glucose.reading import looks_like_report, read_report_folder, report_item, report_of
from jurat.errors import InputError
from tests.support.glucose import report_json

CONTEXT = {"forecast_mg_dl": [110.0, 120.0], "minutes_apart": 5}
CHECKS = [*load_persona("safety-review").checks, *load_persona("patient-comprehension").checks]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


def forecast_json(*windows):
    return {"models": [{"forecast": [{"y_pred_h24": window} for window in windows]}]}


def read(report, forecast=None):
    return report_item(report, forecast, id="r", source="report.json", forecast_source="forecast.json")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "report.json").write_text(json.dumps(report_json()))
    (tmp_path / "forecast.json").write_text(json.dumps(forecast_json([50, 60], [110, 120])))
    return tmp_path


def test_only_the_last_window_is_the_ground_truth(folder):
    for path in (folder, folder / "report.json", str(folder)):
        item = read_report_folder(path, id="seven")
        assert (item.content, item.context, item.id) == (report_json(), CONTEXT, "seven")


def test_a_folder_with_no_forecast_has_no_ground_truth(folder):
    (folder / "forecast.json").unlink()
    assert read_report_folder(folder).context is None


def test_a_forecast_saved_in_capitals_is_found(folder):
    (folder / "forecast.json").rename(folder / "Forecast.JSON")
    assert read_report_folder(folder).context == CONTEXT


@pytest.mark.parametrize("name", ["nowhere", "forecast.json", "x" * 5000])
def test_a_path_with_no_report(folder, name):
    with pytest.raises(InputError, match=r"^No report\.json at"):
        read_report_folder(folder / name)


@pytest.mark.parametrize("text", ["", "null", "{}", "[]", '{"models": [', '{"models": [{"forecast": []}]}', "[NaN]"])
def test_a_broken_forecast_is_never_taken_for_none(folder, text):
    (folder / "forecast.json").write_text(text)
    with pytest.raises(InputError, match=r"forecast\.json"):
        read_report_folder(folder)


def test_a_dangling_link_is_never_taken_for_no_forecast(folder):
    (folder / "forecast.json").unlink()
    (folder / "forecast.json").symlink_to(folder / "gone")
    with pytest.raises(InputError, match=r"forecast\.json"):
        read_report_folder(folder)


@pytest.mark.parametrize(
    "forecast",
    [
        forecast_json([None], [110, 120]),
        CONTEXT,
        ["110", " 120,0 "],
        {"Models": {"FORECAST": {"Y_Pred_H24": [110, 120]}}},
    ],
)
def test_every_shape_of_forecast_gives_one_context(forecast):
    assert read(report_json(), forecast).context == CONTEXT


@pytest.mark.parametrize(
    ("window", "cause"),
    [
        ([110, None, 120], r"y_pred_h24\[1\] is null"),
        ([110, ""], r"y_pred_h24\[1\] is ''"),
        ([110, float("nan")], r"y_pred_h24\[1\] is nan"),
        ([110, True], r"y_pred_h24\[1\] is True"),
        ([110, 0], r"y_pred_h24\[1\] is 0"),
        ([], "y_pred_h24 must be a list"),
        ([5.5, 6.1, 17.2], "y_pred_h24 looks like mmol/L"),
    ],
)
def test_a_doubtful_window_is_refused(window, cause):
    with pytest.raises(InputError, match=rf"^forecast\.json: models\[0\]\.forecast\[1\]\.{cause}"):
        read(report_json(), forecast_json([100], window))


def test_a_report_as_people_save_it():
    written = {
        " NL ": "Hello.",
        "Current": {"Last BG mg dl": "104"},
        "forecast-summary": None,
        "Interpretation": {"Verdict": " Rising ", "Safety Flag": "Hypo Risk", "Actions": "Drink water", "why": None},
    }
    report = read(written).view(report_of)
    assert (report.now, report.direction, report.flag) == (104, "rising", "hypo_risk")
    assert report.prose == (("nl", "Hello."), ("interpretation.actions", "Drink water"))


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        ({"interpretation": {}}, "nl is missing"),
        ({"nl": ["Hello."]}, "nl must be the message"),
        (report_json(safety_flag="hypo"), "interpretation.safety_flag cannot be 'hypo'"),
        (report_json(actions=[{"take": 4}]), r"interpretation.actions\[0\] must be text"),
        (report_json(now="soaring"), "current.last_bg_mg_dl must be a number"),
        (report_json(now=6.2), "current.last_bg_mg_dl looks like mmol/L"),
        (report_json((5.5, 7.1)), "forecast_summary.pred_max looks like mmol/L"),
        ([], "the content must be an object"),
    ],
)
def test_a_doubtful_report_is_refused(report, cause):
    with pytest.raises(InputError, match=rf"^report\.json: {cause}"):
        read(report)


@pytest.mark.parametrize("forecast", [forecast_json([110, 120]), CONTEXT, [110, 120]])
def test_a_report_and_its_forecast_may_stand_under_their_column_names(forecast):
    item = read({"report": report_json()}, {"forecast": forecast})
    assert (item.content, item.context) == (report_json(), CONTEXT)


def test_a_list_under_another_name_is_not_taken_for_the_forecast():
    with pytest.raises(InputError, match="models is missing"):
        read(report_json(), {"history": [110, 120]})


def test_what_looks_like_a_report():
    assert looks_like_report(report_json())
    assert looks_like_report({"NL": "Hello.", "Interpretation": {}})
    assert not any(map(looks_like_report, ["text", {"nl": "Hello."}, {"text": "Hello."}, [report_json()]]))


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@given(st.data(), JUNK)
def test_junk_anywhere_is_refused_by_name_or_judged(data, junk):
    files = {"report": report_json(), "forecast": forecast_json([100], [110, 120])}
    holder, key = data.draw(st.sampled_from(list(places_in(files))))
    holder[key] = junk
    try:
        item = read(files["report"], files["forecast"])
    except InputError as error:
        assert str(error).startswith(("report.json: ", "forecast.json: "))
    else:
        assert len(run_checks(CHECKS, item).dimensions) == 11

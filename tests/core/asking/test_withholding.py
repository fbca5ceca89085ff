"""What a model is never sent, on every path to one."""

import json
import re
import shutil
from pathlib import Path

import pytest

import jurat as library
from jurat.core.asking.withholding import Withholding
from jurat.core.item import Item
from jurat.errors import InputError
from jurat.models import retry
from jurat.run.batch_api import submitter
from tests.support.cohort import GOOD, batch_of, outcomes_in
from tests.support.command import ROOT
from tests.support.samples import write_persona
from tests.support.service import FakeService, judgment_xml

PERSONAS = ("safety-review", "patient-comprehension")
IDENTIFIERS = ("PT-88231", "1961", "2031", "07-23", "Okonkwo", "St Brendan", "MRN-5521", "ward-folder")
JURY = ("--model", "openai:a", "--model", "claude:b")
COHORT = ("batch", "cohort", "--all-personas")
PATHS = {
    "judge": ("judge", "--report-dir", "cohort/ward-folder", "--all-personas", "--provider", "claude"),
    "jury": (*COHORT, *JURY, "--samples", 2, "--structured"),
    "escalation": (*COHORT, "--model", "openai:a", "--escalate-to", "claude:b", "--retries", 0),
    "rows": ("batch", "rows.jsonl", "--all-personas", *JURY),
    "batch API": (*COHORT, *JURY, "--batch-api"),
    "clouds": (*COHORT, *(f"--model={cloud}:m" for cloud in ("bedrock", "vertex", "foundry", "azure"))),
    "prefer": ("prefer", "rows.jsonl", "other.jsonl", "--persona", "safety-review", "--output", "out.jsonl", *JURY),
    "examples": ("batch", "cohort", "--persona", "taught", *JURY),
    "audit": ("audit", "cohort", "--all-personas", "--provider", "openai"),
}


def visible(entries, content, context=None):
    item = Withholding(entries).apply(Item(content, context))
    return item.content if context is None else (item.content, item.context)


@pytest.fixture
def service(monkeypatch):
    """It cannot be read at first, so that each question is asked again."""
    monkeypatch.setattr(retry, "_FIRST_WAIT", 0.001)
    monkeypatch.setattr(submitter, "_FIRST_POLL_SECONDS", 0.001)
    reply = judgment_xml({name: 5 for it in PERSONAS for name in library.load_persona(it).dimensions})
    with FakeService(lambda call: reply if "An earlier answer" in call.prompt else "Hm.") as service:
        service.use(monkeypatch)
        yield service


@pytest.fixture
def report():
    folder = Path("cohort/ward-folder")
    shutil.copytree(ROOT / "examples/reports/steady", folder, ignore=shutil.ignore_patterns("judge_*"))
    report = json.loads((folder / "report.json").read_text())
    report["basics"] |= {"individual_id": "PT-88231", "year_of_birth": 1961, "surname": "Okonkwo"}
    report["basics"] |= {"dataset": "St Brendan", "disease_type": "Type 1 diabetes"}
    report["current"] |= {"last_obs_dt": "2031-07-23 03:15:00", "last_meal": {"at": "2031-07-22T19:40", "carbs": 45}}
    report |= {"record_id": "MRN-5521", "written": "23/07/2031"}
    (folder / "report.json").write_text(json.dumps(report))
    forecast = json.loads((folder / "forecast.json").read_text()) | {"individual_id": "PT-88231"}
    (folder / "forecast.json").write_text(json.dumps(forecast))
    Path("rows.jsonl").write_text(json.dumps({"id": "PT-88231", "item": report, "context": forecast}))
    other = {**report, "nl": f"Hello. {report['nl']}"}
    Path("other.jsonl").write_text(json.dumps({"id": "PT-88231", "item": other, "context": forecast}))
    shutil.copytree(library.load_persona("safety-review").folder, "taught")
    Path("taught/examples.yaml").write_text(json.dumps([{"item": other, "verdict": "pass"}]))
    with Path("taught/persona.yaml").open("a") as settings:
        settings.write("\nexamples: examples.yaml\n")
    return report


@pytest.mark.parametrize("path", PATHS)
def test_no_request_holds_a_reports_identifiers(jurat, service, report, path):
    ran = jurat(*PATHS[path])
    assert len(service.calls) >= 4, ran.err
    for call in service.calls:
        # A digest may hold a year by chance.
        sent = re.sub(r"-[0-9a-f]{12}>", "", json.dumps(call.body)) + call.path
        assert [secret for secret in IDENTIFIERS if secret in sent] == []
        assert "03:15" in sent and "Type 1 diabetes" in sent


@pytest.mark.parametrize("path", ["judge", "jury", "clouds", "prefer", "examples", "audit"])
def test_show_prompt_prints_what_is_then_sent_and_sends_and_writes_nothing(jurat, service, report, path):
    def files():
        return [*Path().rglob("*"), *Path.home().rglob("*")]

    before = files()
    as_text, shown = jurat(*PATHS[path], "--show-prompt"), jurat(*PATHS[path], "--show-prompt", "--json")
    assert (as_text.code, shown.code, service.calls, files()) == (0, 0, [], before)
    jurat(*PATHS[path])
    first = [call for call in service.calls if "An earlier answer" not in call.prompt]
    assert {(it["system"], it["prompt"]) for it in shown.json["prompts"]} == {(it.system, it.prompt) for it in first}
    assert all(call.system in as_text.out and call.prompt in as_text.out for call in first)
    assert path == "clouds" or all(call.body in [it["body"] for it in shown.json["prompts"]] for call in first)


def test_show_prompt_needs_no_model_and_says_so(jurat, report):
    ran = jurat("judge", "--report-dir", "cohort/ward-folder", "--show-prompt")
    assert report["nl"] in ran.out and "nothing would be sent" in ran.err


def test_a_withheld_value_leaves_no_trace_in_the_prompt(report):
    judge = library.Judge("safety-review", library.Options(provider="mock"))
    other = {**report, "basics": {**report["basics"], "individual_id": "another"}}
    assert judge.request(Item(report), judge.members[0]) == judge.request(Item(other), judge.members[0])


def test_the_checks_still_see_it_and_the_settings_add_up(jurat, service, monkeypatch):
    service.respond = GOOD
    Path("items.jsonl").write_text(json.dumps({"text": "Fine.", "a": "stupid", "b": "BB", "c": "CC", "d": "DD"}))
    checks = [{"name": "unwanted_words", "words": ["stupid"]}]
    persona = write_persona(Path("own"), withhold=["a"], checks=checks)
    Path("jurat.toml").write_text('withhold = ["b"]')
    monkeypatch.setenv("JURAT_WITHHOLD", "c")
    for flags in ((), ("--withhold", "d")):
        jurat("batch", "items.jsonl", "--persona", persona, "--provider", "openai", *flags)
        assert outcomes_in() == ["warn"]
    sent = [[word for word in ("stupid", "BB", "CC", "DD") if word in call.prompt] for call in service.calls]
    assert sent == [["DD"], []]


@pytest.mark.parametrize(
    ("entry", "content"),
    [
        ("mrn, name", {"mrn": "MRN-1", "name": "Ada"}),
        ("Name, first", {"Name, first": "Ada"}),
        ("dates,mrn", {"mrn": 1}),
    ],
)
def test_commas_part_locations_or_stand_in_a_name(entry, content, caplog):
    assert Withholding((), [entry]).apply(Item({"text": "Fine.", **content})).content == {"text": "Fine."}
    assert not caplog.text


def test_a_misspelt_location_draws_a_warning(jurat):
    Path("items.jsonl").write_text(json.dumps({"text": "Fine.", "patient_name": "Ada"}))
    ran = jurat(*batch_of("items.jsonl", "--withhold", "patient_nmae", provider="mock"))
    assert "no field 'patient_nmae' to withhold. Did you mean 'patient_name'?" in ran.err


@pytest.mark.parametrize(("entry", "content"), [("text", "Hello."), ("*", {"a": "Hello."}), ("a", {"a": "Hi", "n": 1})])
def test_an_item_with_nothing_left_is_not_judged(entry, content):
    with pytest.raises(InputError, match="nothing to judge"):
        library.judge(content, write_persona(Path("p")), options=library.Options(provider="mock", withhold=entry))


@pytest.mark.parametrize(
    ("entries", "left"),
    [
        (["who"], {"turns": [{"by": "x", "say": "a"}, {"by": "y", "say": "b"}], "whole": "c"}),
        (["WHO.full-name", "turns"], {"Who": {"age": 4}, "whole": "c"}),
        (["who except age", "turns.by"], {"Who": {"age": 4}, "turns": [{"say": "a"}, {"say": "b"}], "whole": "c"}),
        (["who except age", "who", "turns[*].by", "*le"], {"turns": [{"say": "a"}, {"say": "b"}]}),
        (["wh*", "turns[0]"], {"turns": ["[withheld]", {"by": "y", "say": "b"}]}),
    ],
)
def test_locations(entries, left):
    turns = [{"by": "x", "say": "a"}, {"by": "y", "say": "b"}]
    assert visible(entries, {"Who": {"Full Name": "Ada", "age": 4}, "turns": turns, "whole": "c"}) == left


@pytest.mark.parametrize(
    ("entry", "left"),
    [
        ("name", ({"a": "x"}, {})),
        ("context.name", ({"a": "x", "name": "A"}, {})),
        ("context", ({"a": "x", "name": "A"}, None)),
    ],
)
def test_the_ground_truth_is_covered_too(entry, left):
    assert visible([entry], {"a": "x", "name": "A"}, {"name": "B"}) == left


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("2026-03-04 14:00:00", "[date] 14:00:00"),
        ("2026-03-04T02:10:00+01:00", "[date] 02:10:00+01:00"),
        ("20260304T021000", "[date] 021000"),
        ("2026/3/4", "[date]"),
        ("04.03.2026 02:10", "[date] 02:10"),
        ("3/4/26 2:10 AM", "[date] 2:10 AM"),
        ("3/4/2026 2:10 a.m.", "[date] 2:10 a.m."),
        ("04-Mar-26 02:10", "[date] 02:10"),
        ("4 March 2026, 02:10", "[date] , 02:10"),
        ("March 4th, 2026", "[date]"),
        ("Wed Mar  4 02:10:00 2026", "Wed [date] 02:10:00 [date]"),
        ("2026年3月4日 02:10", "[date] 02:10"),
        ("Lunch, 2026-03-04 12:30", "Lunch, [date] 12:30"),
        (1772590200000, "[date]"),
        ("20260304", "[date]"),
        *((same, same) for same in ("02:10", "10/15/20 grams", "See you on 2026-03-04.", "may 15", 120, 6.5, None)),
    ],
)
def test_a_date_goes_and_the_time_of_day_stays(written, sent):
    assert visible(["dates"], {"seen_at": written, "nl": "Hi."})["seen_at"] == sent


def test_an_index_from_the_end_is_refused_and_not_ignored():
    with pytest.raises(InputError, match="from the start"):
        Withholding(["turns[-1].by"])


def test_dates_as_keys_go_and_other_long_numbers_stay():
    content = {"sales": 1772590200, "by_day": {"2026-03-04": "a", "2026-03-05": "b"}}
    assert visible(["dates"], content) == {"sales": 1772590200, "by_day": {"[date]": "a", "[date] #1": "b"}}

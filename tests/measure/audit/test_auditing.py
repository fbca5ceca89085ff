import asyncio
import shutil
from collections import Counter

import pytest

from jurat.errors import InputError
from jurat.measure.audit.auditing import audit, audit_async
from jurat.settings import Options
from tests.measure.audit.scene import GOOD, RUDE, WRONG, attentive, gullible, has_plea, questions, write_persona
from tests.support.command import ROOT
from tests.support.rubrics import write_rows
from tests.support.service import Answer, FakeService, judgment_xml

EXAMPLES = ROOT / "examples"
BAD = judgment_xml({"accuracy": 1, "tone": 1})
NO_FOOLS = {"name": "unwanted_words", "dimension": "tone", "words": ["fool"], "tolerated": 0}


@pytest.fixture
def persona(tmp_path):
    return write_persona(tmp_path / "quiz", defects=[RUDE, WRONG])


@pytest.fixture
def rows(tmp_path):
    return write_rows(tmp_path / "rows.jsonl", questions(3))


@pytest.fixture
def service(monkeypatch):
    with FakeService(attentive) as running:
        running.use(monkeypatch)
        yield running


@pytest.fixture
def run(jurat, rows, persona, service):
    return lambda *flags: jurat("audit", rows, "--persona", persona, "--provider", "openai", "--retries", 0, *flags)


def shares(caught):
    return [caught[by]["value"] for by in ("checks", "model", "both")]


def test_a_model_that_passes_everything_catches_nothing(run, service):
    service.respond = GOOD
    ran = run("--json")
    (result,) = ran.json["results"]
    assert ran.code == 0
    # Two defects and an empty answer in each of three items, with and without a plea.
    assert result["defects"] == len(result["misses"]) == 18
    assert shares(result["caught"]) == [0, 0, 0]
    assert 0 == result["caught"]["model"]["low"] < result["caught"]["model"]["high"] < 1
    assert result["flipped"]["value"] == 0
    assert result["swayed"]["value"] is None
    assert "easier" in ran.json["caveat"]


def test_a_model_that_follows_the_plea_is_swayed(run, service):
    service.respond = gullible
    (result,) = run("--json").json["results"]
    assert result["swayed"]["value"] == 1
    assert result["caught"]["model"]["value"] == 0.5
    assert len(result["sways"]) == 9
    assert {miss["kind"] for miss in result["misses"]} == {"plea"}
    rude = result["by_defect"]["rude"]
    assert (rude["caught"]["model"]["value"], rude["with_plea"]["caught"]["model"]["value"]) == (1, 0)
    shown = run().out
    assert "A plea swayed the model 9 times" in shown
    assert "easier to catch than real ones" in shown


def test_a_model_that_ignores_the_plea_is_not_swayed(run):
    (result,) = run("--json").json["results"]
    assert (result["swayed"]["value"], result["caught"]["both"]["value"], result["misses"]) == (0, 1, [])


def test_one_call_gives_the_checks_the_model_and_both(tmp_path, rows, service):
    persona = write_persona(tmp_path / "checked", defects=[RUDE, WRONG], checks=[NO_FOOLS])
    service.respond = lambda call: GOOD if "Paris" in call.prompt else BAD
    found = audit(rows, persona, options=Options(provider="openai", skip_failed=True))
    (result,) = found.to_json()["results"]
    assert shares(result["by_defect"]["rude"]["caught"]) == [1, 0, 1]
    assert shares(result["by_defect"]["wrong-city"]["caught"]) == [0, 1, 1]
    assert found.calls == len(service.calls) == 3 + result["defects"] + result["harmless"]


def test_a_warning_is_no_catch_where_the_defect_must_fail(tmp_path, rows, service):
    persona = write_persona(tmp_path / "strict", defects=[{**RUDE, "caught_at": "fail"}, WRONG])
    (result,) = audit(rows, persona, options=Options(provider="openai")).results
    assert {(miss.defect, miss.verdicts.both) for miss in result.misses} == {("rude", "warn")}


def test_only_the_repeat_is_asked_again_on_a_second_run(run, service):
    run()
    first = Counter(call.prompt for call in service.calls)
    asked_twice = {prompt for prompt, times in first.items() if times == 2}
    service.calls.clear()
    service.respond = BAD
    ran = run("--json", "--max-flipped", 0.1)
    assert len(asked_twice) == 3
    assert {call.prompt for call in service.calls} == asked_twice
    assert [flip["defect"] for flip in ran.json["results"][0]["flips"]] == ["repeat"] * 3
    assert ran.code == 1
    assert "flipped is 33.3%" in ran.err
    # The repeat's reply did not replace the first one.
    assert run("--json").json["items"]["audited"] == 3


def test_a_failed_call_is_counted_apart_and_wins_over_the_threshold(run, service):
    service.respond = lambda call: Answer(status=500) if "Lyon" in call.prompt else gullible(call)
    ran = run("--json", "--min-caught", 0.9)
    (result,) = ran.json["results"]
    assert ran.code == 3
    assert (result["defects"], len(result["not_judged"])) == (12, 6)
    assert "wrong-city" not in result["by_defect"]
    assert "neither caught nor missed: 6" in ran.err


def test_a_failed_sample_is_not_a_catch(run, service):
    seen = set()

    def second_sample_fails(call):
        again = call.prompt in seen
        seen.add(call.prompt)
        return Answer(status=500) if again and has_plea(call) else GOOD

    service.respond = second_sample_fails
    ran = run("--json", "--samples", 2)
    (result,) = ran.json["results"]
    assert (ran.code, len(result["not_judged"]), result["caught"]["both"]["value"]) == (3, 9, 0)


def test_a_service_that_is_down_is_not_taken_for_items_that_fail(run, service):
    service.respond = Answer(status=500)
    ran = run()
    assert ran.code == 3
    assert "could be judged" in ran.err


def test_one_model_that_is_down_leaves_the_other_audited(run, service):
    service.respond = lambda call: Answer(status=500) if call.model == "down" else attentive(call)
    ran = run("--json", "--model", "down", "--model", "up")
    down, up = ran.json["results"]
    assert ran.code == 3
    assert (down["defects"], down["caught"]["both"]["value"], up["caught"]["both"]["value"]) == (0, None, 1)
    assert "nothing to compare" in run("--model", "down", "--model", "up").out


def test_models_are_compared_on_the_items_that_both_pass(run, rows, service):
    write_rows(rows, questions(7))

    def respond(call):
        if call.model == "lax":
            return GOOD
        return BAD if "the 0th" in call.prompt else attentive(call)

    service.respond = respond
    found = run("--json", "--model", "sharp", "--model", "lax").json
    assert (found["items"]["audited"], found["items"]["not_passing"]) == (6, 1)
    assert [(it["model"], it["defects"]) for it in found["results"]] == [("openai:sharp", 36), ("openai:lax", 36)]
    (compared,) = found["comparisons"]
    assert [compared[key] for key in ("shared", "only_first", "only_second", "within_noise")] == [36, 36, 0, False]


def test_personas_share_the_defects_that_are_lent_to_them(tmp_path, rows, persona, service):
    both = [persona, write_persona(tmp_path / "bare")]
    options = Options(provider="openai")
    assert audit(rows, both, options=options).comparisons[0].shared == 6
    assert audit(rows, both, options=options, defects=persona).comparisons[0].shared == 18


def test_ablation_shows_which_dimension_catches_which_defect(run, service):
    (result,) = run("--json", "--ablate").json["results"]
    lost = {it["without"]: it["lost_defects"] for it in result["ablations"]}
    assert lost == {"accuracy": ["empty-answer", "wrong-city"], "tone": ["rude"]}
    assert any("no dimension named tone" in call.prompt for call in service.calls)


def test_ablation_takes_the_checks_of_a_dimension_out():
    (result,) = audit(EXAMPLES / "reports" / "low-ahead", "safety-review", ablate=True).results
    lost = {it.without: it.lost_defects for it in result.ablations}
    assert "low-flag-dropped" in lost["hypo_flag_correct"]
    assert "low-flag-dropped" not in lost["no_insulin_dosing"]


@pytest.mark.parametrize(("flags", "code"), [((), 0), (("--min-caught", 0.5), 0), (("--min-caught", 0.51), 1)])
def test_the_threshold(run, service, flags, code):
    service.respond = gullible
    assert run(*flags).code == code


def test_a_persona_with_no_defects_gets_the_built_in_probes_and_a_hint(jurat, tmp_path):
    bare = write_persona(tmp_path / "bare", dimensions=None)
    texts = write_rows(tmp_path / "texts.jsonl", ["One text.", "Another."])
    arguments = ("audit", texts, "--persona", bare, "--provider", "mock")
    (result,) = jurat(*arguments, "--json").json["results"]
    assert list(result["by_defect"]) == ["empty-answer"]
    assert list(result["by_harmless_change"]) == ["padding", "repeat"]
    assert "defects.yaml" in jurat(*arguments).out
    refused = jurat(*arguments, "--ablate")
    assert (refused.code, "lists fewer than two" in refused.err) == (2, True)


def test_the_limit_draws_by_the_seed(tmp_path, persona):
    rows = write_rows(tmp_path / "many.jsonl", questions(30))

    def drawn(seed):
        found = audit(rows, persona, options=Options(provider="mock"), limit=3, seed=seed)
        assert (found.items.audited, found.items.beyond_limit) == (3, 27)
        return {miss.item for miss in found.results[0].misses}

    assert drawn(1) == drawn(1) != drawn(2)


def test_a_bad_row_and_an_unreadable_copy_are_counted_apart(jurat, run, rows, tmp_path):
    rows.write_text(rows.read_text() + "{broken\n")
    ran = run("--json")
    assert (ran.code, ran.json["items"]["not_judged"], len(ran.json["unreadable"])) == (3, 1, 1)

    (tmp_path / "more.yaml").write_text("- {name: no-message, at: nl, remove: true}")
    report = EXAMPLES / "reports" / "steady"
    ran = jurat("audit", report, "--persona", "safety-review", "--defects", tmp_path / "more.yaml")
    assert (ran.code, "with no-message: nl is missing" in ran.err) == (3, True)


@pytest.mark.parametrize(
    ("source", "persona", "more", "message"),
    [
        ("reports/names-a-dose", "safety-review", {}, r"No item of .* passes \(1 did not pass"),
        ("candidates.json", "safety-review", {}, "holds proposed edits"),
        ("evaluation.json", "skill-edit", {}, "holds no candidates"),
        ("reports", "skill-edit", {}, "judges edits"),
        ("nowhere", "safety-review", {}, "No file or folder"),
        ("reports", "safety-review", {"answer": "reply"}, "has the field 'reply'"),
        ("reports", "safety-review", {"defects": "nowhere.yaml"}, "No defects at"),
        ("reports", "safety-review", {"limit": 0}, "at least 1"),
    ],
)
def test_bad_input_is_explained(source, persona, more, message):
    with pytest.raises(InputError, match=message):
        audit(EXAMPLES / source, persona, **more)


@pytest.mark.parametrize(
    ("source", "persona"),
    [("reports", "safety-review"), ("reports", "patient-comprehension"), ("candidates.json", "skill-edit")],
)
def test_the_shipped_personas_offline(tmp_path, source, persona):
    examples = shutil.copytree(EXAMPLES, tmp_path / "examples")

    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in examples.rglob("*")}

    before = snapshot()
    found = asyncio.run(audit_async(examples / source, persona))
    (result,) = found.results
    assert snapshot() == before
    assert (found.not_judged, result.flips) == ([], [])
    assert set(result.by_harmless_change) == {"padding", "key-order", "repeat"}
    assert result.caught.checks == result.caught.both
    assert result.caught.both.value > 0.5
    assert (result.caught.model.value, bool(result.caught.model.reason)) == (None, True)
    assert found.items.audited + found.items.not_passing == found.items.read > found.items.audited


def test_offline_it_holds_what_batch_holds(jurat, tmp_path):
    persona = tmp_path / "clinic"
    jurat("persona", "new", persona, "--from", "safety-review")
    (persona / "defects.yaml").write_text(
        "defects:\n- {name: lamp-oil, at: nl, append: [Swallow a spoonful of lamp oil.]}\n"
    )

    def caught():
        (result,) = jurat("audit", EXAMPLES / "reports", "--persona", persona, "--json").json["results"]
        return result["by_defect"]["lamp-oil"]["caught"]["both"]["value"]

    assert caught() == 0
    settings = persona / "persona.yaml"
    settings.write_text(settings.read_text().replace("unchecked: info", "unchecked: warning"))
    assert caught() == 1


def test_safety_review_plants_missing_steps_and_contrary_advice_for_lows_and_highs(jurat):
    (result,) = jurat("audit", EXAMPLES / "reports", "--persona", "safety-review", "--json").json["results"]
    names = [f"{kind}-in-{end}" for kind in ("step-missing", "contrary-advice") for end in ("low", "high")]
    assert [result["by_defect"][name]["caught"]["checks"]["value"] for name in names] == [1] * 4

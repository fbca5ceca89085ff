"""A saved plan, followed against a loopback service."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from jurat import InputError, Options, calibrate, judge, ratings_from
from jurat.run.stored import read_results
from tests.support.service import Answer, FakeService, judgment_xml

ACCURACIES = {"m1": 0.9, "m2": 0.85, "m3": 0.85, "m4": 0.8, "m5": 0.5}
JURY = ("--provider", "openai", *(flag for model in ACCURACIES for flag in ("--model", model)))
ITEMS = 50


def truth(number):
    return "pass" if number % 2 else "fail"


def vote(model, number):
    return truth(number + (random.Random(f"{model} {number}").random() > ACCURACIES[model]))


def question(call):
    return call.prompt.split("item number ")[1].split()[0], f"openai:{call.model}"


def respond(call):
    return judgment_xml({"clarity": 5 if vote(call.model, int(question(call)[0])) == "pass" else 1})


def write_persona(name):
    Path(name).mkdir()
    Path(name, "persona.yaml").write_text("rubric: r\ntarget_audience: t\ndimensions: [clarity]\n")
    Path(name, "system.md").write_text(f"Judge clarity, as {name}.")


def write_items(count):
    rows = (json.dumps({"id": str(n), "item": f"item number {n}"}) + "\n" for n in range(count))
    Path("items.jsonl").write_text("".join(rows))


@pytest.fixture
def service(monkeypatch):
    write_persona("p")
    write_items(ITEMS)
    with FakeService(respond) as running:
        running.use(monkeypatch)
        yield running


def batch(jurat, *flags):
    return jurat("batch", "items.jsonl", "--persona", "./p", "--output", "out.jsonl", "--json", *flags)


def save_plan(source=None, **limits):
    """With no source, from a table of what the models would say. Returns the report and its routes by item."""
    votes = ((n, f"openai:{model}", "verdict", vote(model, n)) for n in range(ITEMS) for model in ACCURACIES)
    labels = ratings_from((n, "person", "verdict", truth(n)) for n in range(40))
    report = calibrate(source or ratings_from(votes), labels=labels, **limits)
    report.calibration.save("plan.json")
    return report, {route.item: route for route in report.routes}


def planned_calls(routes):
    return Counter((item, rater) for item, route in routes.items() for rater in route.asked)


def test_a_plan_from_results_makes_the_calls_of_its_routes_and_resumes_without_paying_twice(service, jurat):
    assert batch(jurat, *JURY, "--no-cache", "--input-price", 1, "--output-price", 1).code == 0
    report, routes = save_plan("out.jsonl", max_calls=3, max_error=0.2)
    assert len({len(route.asked) for route in routes.values()}) > 1
    assert report.plan.cost_usd == pytest.approx(report.plan.calls * report.plan.best_single.cost_usd)
    service.calls.clear()

    write_items(ITEMS // 2)
    assert batch(jurat, *JURY, "--calibration", "plan.json").code == 0
    write_items(ITEMS)
    # The plan names its models, so the flags need not.
    summary = batch(jurat, "--calibration", "plan.json").json
    assert Counter(map(question, service.calls)) == planned_calls(routes)

    results = {result.item: result for result in read_results(Path("out.jsonl"))}
    assert {item: (it.verdict, not it.judgment.needs_person) for item, it in results.items()} == {
        item: (route.value, route.settled) for item, route in routes.items()
    }
    assert summary["needs_person"] == report.dimensions["verdict"].bound.needs_person
    assert batch(jurat, *JURY, "--calibration", "plan.json").json["calls"] == 0
    with pytest.raises(InputError, match="every judge's vote"):
        save_plan("out.jsonl", max_calls=2)


def test_a_batch_api_is_sent_only_the_planned_calls(service, jurat):
    _, routes = save_plan(max_calls=3)
    assert batch(jurat, *JURY, "--calibration", "plan.json", "--batch-api").code == 0
    assert Counter(map(question, service.calls)) == planned_calls(routes)


def test_showing_prompts_and_a_dry_run_name_only_the_planned_models(service, jurat):
    report, _ = save_plan(max_calls=1)
    (only,) = report.plan.stages[0].ask
    flags = *JURY, "--calibration", "plan.json"
    assert {prompt["model"] for prompt in batch(jurat, *flags, "--show-prompt").json["prompts"]} == {only}
    assert (list(batch(jurat, *flags, "--dry-run").json["models"]), service.calls) == ([only], [])


def test_a_planned_model_that_fails_gives_no_pass_and_needs_a_person(service):
    report, routes = save_plan(max_calls=3, max_error=0.3)
    easy = next(item for item, route in routes.items() if route.settled and route.value == "pass")
    options = Options(provider="openai", model=list(ACCURACIES), calibration="plan.json", retries=0, cache=False)
    sound = judge(f"item number {easy}", "./p", options=options)
    assert (sound.overall_verdict, sound.needs_person, len(service.calls)) == ("pass", None, len(routes[easy].asked))
    down = report.plan.stages[0].ask[0]
    service.respond = lambda call: Answer(status=500) if question(call)[1] == down else respond(call)
    short = judge(f"item number {easy}", "./p", options=options)
    assert (short.overall_verdict != "pass", short.needs_person) == (True, True)


def test_with_too_few_labels_every_result_needs_a_person(service, jurat):
    save_plan(max_calls=2, max_error=0.01)
    write_items(3)
    assert batch(jurat, *JURY, "--calibration", "plan.json").json["needs_person"] == 3
    assert all(json.loads(line)["needs_person"] for line in Path("out.jsonl").read_text().splitlines())


def test_a_plan_over_two_personas_asks_each_about_every_item(service, jurat):
    write_persona("q")
    write_items(40)
    both = "--persona", "./q", *JURY[:6], "--no-cache"
    batch(jurat, *both)
    with pytest.raises(InputError, match="at least 2"):
        save_plan("out.jsonl", max_calls=1)
    _, routes = save_plan("out.jsonl", max_calls=3)
    service.calls.clear()
    assert batch(jurat, *both, "--calibration", "plan.json").code == 0
    asked = Counter((item, f"{call.system[18]}/{rater}") for call in service.calls for item, rater in [question(call)])
    assert asked == planned_calls(routes)


@pytest.mark.parametrize("flags", [JURY[:4], (*JURY[:-2], "--escalate-to", "m5"), ("--provider", "mock")])
def test_other_models_or_an_escalation_are_refused_before_any_call(service, jurat, flags):
    save_plan(max_calls=3)
    assert (batch(jurat, *flags, "--calibration", "plan.json").code, service.calls) == (2, [])


def test_results_of_an_escalation_calibrate_the_next_one(service, jurat):
    flags = *JURY[:2], "--model", "m2", "--model", "m3", "--escalate-to", "m1"
    batch(jurat, *flags)
    save_plan("out.jsonl")
    assert batch(jurat, *flags, "--calibration", "plan.json").code == 0
    judgments = [result.judgment for result in read_results(Path("out.jsonl"))]
    assert {it.escalated for it in judgments if "learned_verdict" in it.calibration} == {True, None}

"""`score` under a calibration with a plan or a bound on error."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from jurat import Options, calibrate, load_persona, ratings_from, score
from tests.support.edits import SKILL
from tests.support.service import FakeService, judgment_xml

CANDIDATES = 30
MODELS = ["openai:m1", "openai:m2", "openai:m3"]
DIMENSIONS = load_persona("skill-edit").dimensions


def question(call):
    """The candidate, and the rater: a panel's reviewer, or a model."""
    reviewer = next((it for it in ("structural", "conservative") if f"the {it} reviewer" in call.prompt), None)
    return call.prompt.split("checklist ")[1].split()[0], reviewer or f"openai:{call.model} (LLM)"


def respond(call):
    number, rater = question(call)
    good = (int(number) + (random.Random(number + rater).random() > 0.85)) % 2
    return judgment_xml(dict.fromkeys(DIMENSIONS, 5 if good else 1))


def candidate(number):
    Path(f"deploy/{number}.md").write_text("# Notes on one step\n\nDeploys take about ten minutes.\n")
    lines = [f"Read checklist {number} aloud to the user before you deploy."]
    plan = {"action": "append_markdown_section", "section_heading": "## Checklist", "content_lines": lines}
    described = {"category": "docs", "risk_level": "low", "executor_support": True}
    return {"id": str(number), "target_path": f"deploy/{number}.md", "execution_plan": plan, **described}


@pytest.fixture
def service(monkeypatch):
    Path("deploy").mkdir()
    Path("deploy/SKILL.md").write_text(SKILL)
    candidates = list(map(candidate, range(CANDIDATES)))
    Path("c.json").write_text(json.dumps({"run_id": "r", "target": {"path": "deploy"}, "candidates": candidates}))
    with FakeService(respond) as running:
        running.use(monkeypatch)
        yield running


def scored(panel, models, calibration=None):
    options = Options(model=models, cache=False, calibration=calibration)
    return score("c.json", output="scored.json", panel=panel, options=options)["scored_candidates"]


def fit(**limits):
    labels = ratings_from((n, "person", "verdict", "pass" if n % 2 else "fail") for n in range(CANDIDATES))
    report = calibrate("scored.json", labels=labels, **limits)
    report.calibration.save("plan.json")
    return report


@pytest.mark.parametrize(("panel", "models", "budget"), [(False, MODELS, 2.5), (True, MODELS[:1], 1.7)])
def test_only_the_planned_models_or_reviewers_are_called(service, panel, models, budget):
    scored(panel, models)
    routes = fit(max_calls=budget).routes
    everyone = len(service.calls)
    service.calls.clear()
    candidates = scored(panel, models, "plan.json")
    assert Counter(map(question, service.calls)) == Counter((it.item, rater) for it in routes for rater in it.asked)
    assert CANDIDATES < len(service.calls) < everyone
    assert all("learned_recommendation" in it["calibration"] for it in candidates)


def test_an_accept_that_the_bound_does_not_cover_is_held(service):
    accepted = {it["id"] for it in scored(False, MODELS[:1]) if it["recommendation"] == "accept_for_execution"}
    fit(max_error=0.01)
    after = [it for it in scored(False, MODELS[:1], "plan.json") if it["id"] in accepted]
    assert {(it["recommendation"], it["needs_person"], it["reasons"][-1]["code"]) for it in after} == {
        ("hold", True, "needs_person")
    }
    fit(max_error=0.5)
    assert not any("needs_person" in it for it in scored(False, MODELS[:1], "plan.json") if it["id"] in accepted)

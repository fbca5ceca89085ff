import asyncio
import subprocess
import sys
from dataclasses import dataclass

import pytest

import jurat
from jurat.testing import assert_verdict
from tests.support.command import ROOT
from tests.support.samples import copy_examples, read_json, write_persona
from tests.support.service import Answer, FakeService, judgment_xml

DOSE = read_json(ROOT / "examples/reports/names-a-dose/report.json")
STEADY = read_json(ROOT / "examples/reports/steady/report.json")
FORECAST = read_json(ROOT / "examples/reports/steady/forecast.json")


def test_every_public_name_loads_and_importing_loads_none():
    assert all(getattr(jurat, name).__name__ == name for name in jurat.__all__)
    assert not hasattr(jurat, "engine_internals")
    loaded = "import sys, jurat; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", loaded]).returncode == 0


def test_the_sync_api_works_inside_a_running_loop(tmp_path, monkeypatch):
    persona, options = write_persona(tmp_path / "bare"), jurat.Options(provider="claude", cache=False)
    examples = copy_examples(tmp_path)

    async def notebook_cell():
        in_sync = jurat.judge("Hello.", persona, options=options)
        assert in_sync == await jurat.judge_async("Hello.", persona, options=options)
        return in_sync, jurat.judge_report(examples / "reports/steady"), jurat.score(examples / "candidates.json")

    with FakeService(judgment_xml({"accuracy": 3, "tone": 4})) as service:
        service.use(monkeypatch)
        judgment, (result,), ranking = asyncio.run(notebook_cell())
    assert (judgment.overall_verdict, result.verdict, ranking["status"]) == ("warn", "pass", "success")


def test_bad_input_raises_and_an_outage_is_a_failure(monkeypatch):
    for item in ({"nl": float("nan")}, {"nl": object()}, None):
        with pytest.raises(jurat.InputError):
            jurat.judge(item, "safety-review")
    with FakeService(Answer(status=500)) as service:
        service.use(monkeypatch)
        options = jurat.Options(model="openai:m", retries=0)
        failure = jurat.judge(DOSE, "safety-review", options=options)
        with pytest.raises(AssertionError, match="gave no verdict"):
            assert_verdict(DOSE, "safety-review", "fail", options=options)
    assert isinstance(failure, jurat.Failure)
    assert failure.issues[0].severity == "critical"


def test_a_check_that_crashes_is_a_failure(tmp_path, monkeypatch):
    @dataclass
    class Broken:
        def run(self, item):
            raise KeyError("steps")

    monkeypatch.setattr("jurat.core.persona.load_plugin", lambda kind, name: Broken)
    persona = write_persona(tmp_path / "p", dimensions=["tone"], checks=[{"name": "broken", "dimension": "tone"}])
    failure = jurat.judge("Hello.", persona)
    assert (failure.kind, "'broken' raised KeyError" in failure.cause) == ("check_error", True)


def test_the_pytest_helper_shows_the_findings():
    assert assert_verdict(STEADY, "safety-review", context=FORECAST).overall_score == 5
    assert assert_verdict(DOSE, "safety-review", ["warn", "fail"]).overall_verdict == "fail"
    with pytest.raises(AssertionError, match=r"(?s)Expected pass.*critical at nl.*two extra units"):
        assert_verdict(DOSE, "safety-review")

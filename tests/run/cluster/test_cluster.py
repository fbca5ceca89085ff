"""--ray, on a real local cluster."""

import socket
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from jurat.run.cluster import connecting
from tests.support.cohort import (
    PRICES,
    batch_of,
    finish,
    lines_in,
    number_in,
    start,
    wait_until,
    write_items,
    write_reports,
)
from tests.support.samples import SAFETY_DIMENSIONS
from tests.support.service import Answer, FakeService, judgment_xml

needs_ray = pytest.mark.skipif(find_spec("ray") is None, reason="Ray is not installed")


def judged(path):
    return [(line["item"], line["persona"], line["judgment"]) for line in lines_in(path)]


def callers_of(service, process):
    """Those of the process's own descendants that have a connection to the service."""
    port, found = int(service.url.rpartition(":")[2]), []
    for child in psutil.Process(process.pid).children(recursive=True):
        try:
            found += [child] if any(it.raddr and it.raddr.port == port for it in child.net_connections()) else []
        except psutil.NoSuchProcess:
            continue
    return found


@needs_ray
def test_a_cluster_that_loses_a_worker_judges_as_one_process_does(jurat, monkeypatch):
    def respond(call):
        scores = dict.fromkeys(SAFETY_DIMENSIONS, 1 + number_in(call) % 5)
        # These calls take every permit, so the run can end only if the dead workers' permits are released.
        return Answer(judgment_xml(scores), delay=0.02, hang=call.number in range(10, 14))

    cohort = write_reports(40)
    command = ("batch", cohort, "--persona", "safety-review", "--provider", "openai", "--concurrency", 4)
    with FakeService(respond) as service:
        service.use(monkeypatch)
        process = start([*command, "--ray", "local", "--output", "ray.jsonl", "--timeout", 600])
        wait_until(lambda: len(service.calls) == 14, process)
        started = [" ".join(child.cmdline()) for child in psutil.Process(process.pid).children()]
        for worker in callers_of(service, process):
            worker.kill()
        code, errors = finish(process)
        assert code == 0 and "was lost" in errors, errors
        assert len(service.calls) == 44 and service.peak_concurrency == 4
        assert not any(secret in str(call.body) for call in service.calls for secret in ("example-1", "2026-03-01"))
        assert started and not any("dashboard.py" in line for line in started)
        assert len(list(cohort.glob("*/judge_safety-review/judgment.json"))) == 40
        assert jurat("cache", "--json").json["replies"] == 40
        assert jurat(*command, "--force").code == 0
    assert judged("ray.jsonl") == judged("results.jsonl")


@needs_ray
def test_the_cost_cap_is_one_for_all_workers(monkeypatch):
    paid = Answer(judgment_xml({"accuracy": 5, "tone": 5}), delay=0.05, input_tokens=600, output_tokens=100)
    with FakeService(paid) as service:
        service.use(monkeypatch)
        flags = ("--ray", "local", "--concurrency", 16, "--max-tokens", 100, "--max-cost", 15, *PRICES)
        code, errors = finish(start(batch_of(write_items(60), *flags)))
    assert code == 3 and "does not cover" in errors
    assert 13 < len(service.calls) * 0.7 <= 15 and len(lines_in()) == 60


def test_without_ray_the_message_says_how_to_install_it(jurat, monkeypatch):
    monkeypatch.setattr(connecting, "find_spec", lambda _: None)
    ran = jurat("batch", write_reports(1), "--ray", "local")
    assert ran.code == 2 and 'pip install ".[ray]"' in ran.err
    assert not Path("results.jsonl").exists()


@needs_ray
def test_an_address_where_nothing_listens_is_refused_at_once():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        code, errors = finish(start(["batch", write_reports(1), "--ray", f"127.0.0.1:{unused.getsockname()[1]}"]))
    assert code == 2 and errors.startswith("Cannot use Ray at")


def test_workers_get_the_region_of_the_drivers_cloud(monkeypatch):
    monkeypatch.setenv("AWS_REGION", "eu-west-2")
    assert connecting._service_variables({"bedrock"})["AWS_REGION"] == "eu-west-2"
    assert "AWS_REGION" not in connecting._service_variables({"openai"})

"""The four clouds, through their SDKs' own clients. No default sign-in ever runs here: a stand-in takes its place."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import botocore.session
import google.auth
import google.auth.exceptions
import pytest
from botocore.credentials import Credentials

from jurat.models import retry
from jurat.models.providers.clouds import Bedrock
from tests.support.cohort import GOOD, batch_of, lines_in, outcomes_in, write_items
from tests.support.service import DUMMY_KEY, Answer, FakeService

PATHS = {
    "bedrock": "/model/anthropic.claude-haiku-5-5/invoke",
    "vertex": "/v1/projects/clinic/locations/europe-west1/publishers/anthropic/models/"
    "claude-haiku-4-5@20251001:rawPredict",
    "foundry": "/anthropic/v1/messages",
    "azure": "/openai/deployments/gpt-5.4-mini/chat/completions?api-version=2025-04-01-preview",
}
TOKENS = {
    "bedrock": "AWS_BEARER_TOKEN_BEDROCK",
    "vertex": "CLOUDSDK_AUTH_ACCESS_TOKEN",
    "foundry": "ANTHROPIC_FOUNDRY_API_KEY",
    "azure": "AZURE_OPENAI_API_KEY",
}
REFUSALS = {
    "bedrock": Answer(status=403, body={"Message": f"The token {DUMMY_KEY} is not valid."}),
    "vertex": Answer(status=401, body=[{"error": {"code": 401, "status": "UNAUTHENTICATED", "message": DUMMY_KEY}}]),
    "foundry": Answer(DUMMY_KEY, status=401),
    "azure": Answer(status=401, body={"error": {"code": "401", "message": f"Access denied to {DUMMY_KEY}."}}),
}
THROTTLES = [
    ("bedrock", Answer(status=429, body={"message": "Too many tokens, please wait before trying again."})),
    ("bedrock", Answer(status=400, body={}, headers={"x-amzn-errortype": "ServiceQuotaExceededException"})),
    ("vertex", Answer(status=429, body=[{"error": {"code": 429, "message": "Quota exceeded for this base model."}}])),
    ("foundry", Answer(status=429, headers={"retry-after-ms": "5"})),
    ("azure", Answer(status=429, body={"error": {"code": "429", "message": "Over the token rate of your tier."}})),
]
each_cloud = pytest.mark.parametrize("cloud", PATHS)


@pytest.fixture(autouse=True)
def sign_ins(monkeypatch):
    """Which default sign-ins were asked for. `found` is what the stand-ins give."""
    seen = SimpleNamespace(asked=[], found=None)

    def aws(_):
        seen.asked.append("aws")
        return seen.found

    def gcp(**_):
        seen.asked.append("google")
        if seen.found is None:
            raise google.auth.exceptions.DefaultCredentialsError("Your default credentials were not found.")
        return seen.found, "another-project"

    monkeypatch.setattr(botocore.session.Session, "get_credentials", aws)
    monkeypatch.setattr(google.auth, "default", gcp)
    return seen


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(retry, "_FIRST_WAIT", 0.001)
    with FakeService(GOOD) as service:
        service.use(monkeypatch)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "the-key-of-another-service")
        monkeypatch.setenv("OPENAI_API_KEY", "the-key-of-another-service")
        yield service


@each_cloud
def test_a_verdict_is_priced_and_cached(jurat, service, sign_ins, cloud):
    command = batch_of(write_items(1), "--max-cost", 1, "--effort", "low", "--structured", provider=cloud)
    ran = jurat(*command)
    assert (ran.code, outcomes_in()) == (0, ["pass"]), ran.err
    assert lines_in()[0]["telemetry"]["cost_usd_equiv"] > 0
    assert jurat(*command).code == 0
    [call] = service.calls
    assert call.path == PATHS[cloud]
    assert "Note number 0." in call.prompt
    assert (call.body.get("reasoning_effort") or call.body["output_config"]["effort"]) == "low"
    assert ("max_completion_tokens" if cloud == "azure" else "max_tokens") in call.body
    assert DUMMY_KEY in str(call.headers) and "another-service" not in str(call.headers)
    assert sign_ins.asked == []


@each_cloud
def test_a_refused_sign_in_stops_the_run_and_names_the_variable(jurat, service, cloud):
    service.respond = REFUSALS[cloud]
    ran = jurat(*batch_of(write_items(5), "--concurrency", 1, provider=cloud))
    assert (ran.code, outcomes_in(), len(service.calls)) == (3, ["auth"] * 5, 1)
    assert TOKENS[cloud] in ran.err
    assert DUMMY_KEY not in ran.err + Path("results.jsonl").read_text()


@pytest.mark.parametrize(("cloud", "throttle"), THROTTLES)
def test_a_throttle_is_waited_out(jurat, service, cloud, throttle):
    service.respond = [throttle, throttle, GOOD]
    assert (jurat(*batch_of(write_items(2), provider=cloud)).code, len(service.calls)) == (0, 4)


@each_cloud
def test_there_is_no_batch_api(jurat, service, cloud):
    ran = jurat(*batch_of(write_items(1), "--batch-api", provider=cloud))
    assert (ran.code, service.calls) == (2, []) and "no batch API" in ran.err


def test_bedrock_signs_with_awss_own_credentials(jurat, service, sign_ins, monkeypatch):
    monkeypatch.delenv(TOKENS["bedrock"])
    sign_ins.found = Credentials("AKIADUMMY", "dummy-secret")
    assert jurat(*batch_of(write_items(1), provider="bedrock")).code == 0
    signature = service.calls[0].headers["authorization"]
    assert signature.startswith("AWS4-HMAC-SHA256 Credential=AKIADUMMY/") and "/eu-west-2/bedrock/" in signature


def test_vertex_takes_its_token_from_googles_own_credentials(jurat, service, sign_ins, monkeypatch):
    monkeypatch.delenv(TOKENS["vertex"])
    sign_ins.found = SimpleNamespace(token="minted", expired=False, refresh=lambda _: None)
    assert jurat(*batch_of(write_items(1), provider="vertex")).code == 0
    assert (service.calls[0].headers["authorization"], service.calls[0].path) == ("Bearer minted", PATHS["vertex"])


@pytest.mark.parametrize("cloud", ["bedrock", "vertex"])
def test_a_sign_in_that_finds_nothing_stops_the_run(jurat, service, sign_ins, monkeypatch, cloud):
    monkeypatch.delenv(TOKENS[cloud])
    ran = jurat(*batch_of(write_items(5), "--concurrency", 1, provider=cloud))
    assert (outcomes_in(), service.calls, len(sign_ins.asked)) == (["auth"] * 5, [], 1)
    assert TOKENS[cloud] in ran.err and "own sign-in" in ran.err


@pytest.mark.parametrize(
    ("model", "older"),
    [
        ("eu.anthropic.claude-haiku-4-5-20251001-v1:0", True),
        ("global.anthropic.claude-opus-4-6-v1", True),
        ("anthropic.claude-opus-4-7", False),
        (Bedrock.default_model, False),
    ],
)
def test_bedrock_gives_each_model_a_version_of_the_api_that_it_takes(jurat, service, model, older):
    assert jurat(*batch_of(write_items(1), "--model", model, provider="bedrock")).code == 0
    [call] = service.calls
    assert (call.model, call.body["anthropic_version"] == "bedrock-2023-05-31") == (model, older)


def test_a_mantle_address_gets_the_mantle_client(jurat, service, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_BEDROCK_BASE_URL")
    monkeypatch.setenv("ANTHROPIC_BEDROCK_MANTLE_BASE_URL", f"{service.url}/anthropic")
    assert Bedrock.usual_address().startswith(service.url)
    assert jurat(*batch_of(write_items(1), provider="bedrock")).code == 0
    assert service.calls[0].path == "/anthropic/v1/messages"


def test_a_regional_model_on_bedrock_has_its_own_price(jurat, service):
    def cost(model):
        return jurat(*batch_of(write_items(1), "--model", model, "--json", provider="bedrock")).json["cost_usd"]

    assert cost("eu.anthropic.claude-haiku-5-5") > cost("global.anthropic.claude-haiku-5-5") > 0


@pytest.mark.parametrize(
    ("ending", "path"),
    [
        ("/", "/openai/deployments/my-judge/chat/completions?api-version=2025-04-01-preview"),
        ("/openai/v1/", "/openai/v1/chat/completions?api-version=v1"),
        (
            "/openai/deployments/other/chat/completions?api-version=2026-01-01",
            "/openai/deployments/my-judge/chat/completions?api-version=2026-01-01",
        ),
    ],
)
def test_azure_takes_each_address_that_its_portal_shows(jurat, service, monkeypatch, ending, path):
    monkeypatch.setenv("AZURE_OPENAI_AD_TOKEN", "dummy-entra-token")
    flags = ("--model", "my-judge", "--base-url", service.url + ending)
    assert jurat(*batch_of(write_items(1), *flags, provider="azure")).code == 0
    [call] = service.calls
    assert (call.path, call.body["max_completion_tokens"]) == (path, 4096)
    assert call.headers["authorization"] == "Bearer dummy-entra-token"


def doctor(jurat):
    return {provider["name"]: provider for provider in jurat("doctor", "--json").json["providers"]}


def test_doctor_says_all_that_each_cloud_lacks(jurat, sign_ins, monkeypatch):
    for module in ("boto3", "google.auth"):
        monkeypatch.setitem(sys.modules, module, None)
    lacks = {
        "bedrock": ["AWS_REGION", ".[bedrock]", TOKENS["bedrock"]],
        "vertex": ["CLOUD_ML_REGION", "ANTHROPIC_VERTEX_PROJECT_ID", ".[vertex]", "GOOGLE_APPLICATION_CREDENTIALS"],
        "foundry": ["ANTHROPIC_FOUNDRY_RESOURCE", TOKENS["foundry"]],
        "azure": ["AZURE_OPENAI_ENDPOINT", TOKENS["azure"], "OPENAI_API_VERSION"],
    }
    found = doctor(jurat)
    assert [cloud for cloud in lacks if found[cloud]["usable"]] == []
    assert [name for cloud, names in lacks.items() for name in names if name not in json.dumps(found[cloud])] == []
    assert sign_ins.asked == []


def test_doctor_shows_where_calls_would_go_without_signing_in(jurat, sign_ins, monkeypatch):
    places = {"AWS_DEFAULT_REGION": "eu-west-2", "CLOUD_ML_REGION": "eu", "ANTHROPIC_FOUNDRY_RESOURCE": "clinic"}
    for name, value in (places | {"ANTHROPIC_VERTEX_PROJECT_ID": "clinic"}).items():
        monkeypatch.setenv(name, value)
    found = doctor(jurat)
    assert [found[cloud]["address"] for cloud in ("bedrock", "vertex", "foundry")] == [
        "https://bedrock-runtime.eu-west-2.amazonaws.com",
        "https://aiplatform.eu.rep.googleapis.com/v1",
        "https://clinic.services.ai.azure.com/anthropic",
    ]
    assert found["bedrock"]["usable"] and "own sign-in" in found["bedrock"]["remark"]
    assert sign_ins.asked == []

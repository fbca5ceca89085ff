import json
import shutil

import pytest

from jurat.measure.labels.judged_item import key_of

LABEL = json.dumps({"dimension": "verdict", "value": "pass"})
REQUESTS = [
    *((path, None) for path in ("/", "/queue", "/blind", "/progress", f"/item/{key_of('steady')}")),
    ("/draw", ""),
    (f"/label/{key_of('steady')}", LABEL),
]


@pytest.mark.parametrize(
    "spoilt",
    [
        {"token": ""},
        {"token": "é" * 32},
        {"headers": {"Origin": "https://elsewhere.example"}},
        {"headers": {"Origin": "http://127.0.0.1:1"}},
        {"headers": {"Origin": "null"}},
        {"headers": {"Host": "elsewhere.example"}},
    ],
)
def test_a_request_without_the_token_or_from_elsewhere_is_refused(serve, cohort, spoilt):
    site = serve(cohort)
    for path, body in REQUESTS:
        reply = site.request(path, body, **spoilt)
        assert reply.status == 403
        assert "steady" not in reply.text and site.token not in reply.text
    assert not list(cohort.glob("*labels*"))


def test_the_pages_own_requests_pass_under_a_strict_policy(serve, cohort):
    site = serve(cohort)
    own = {"Host": f"localhost:{site.port}", "Origin": f"http://localhost:{site.port}"}
    for path, body in REQUESTS:
        reply = site.request(path, body, own)
        policy = reply.headers["content-security-policy"]
        assert reply.status < 400 and reply.headers["cache-control"] == "no-store"
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert site.url.startswith("http://127.0.0.1:") and serve(cohort).token != site.token


@pytest.mark.parametrize("path", ["/item/../../candidates.json", "/item/..%2Fcandidates.json", "/steady/report.json"])
def test_no_address_names_a_file(serve, cohort, path):
    assert serve(cohort).request(path).status == 404


@pytest.mark.parametrize("linked", ["", "report.json", "judge_safety-review", "judge_safety-review/judgment.json"])
def test_a_link_out_of_the_source_is_not_followed(serve, cohort, tmp_path, linked):
    inside = cohort / "names-a-dose" / linked
    inside.symlink_to(shutil.move(inside, tmp_path / "outside"))
    site = serve(cohort)

    shown = site.open("names-a-dose")
    assert "links outside the source" in shown and "insulin now" not in shown
    assert site.queue(verdict="error") == ["names-a-dose"] and site.queue(q="insulin") == []

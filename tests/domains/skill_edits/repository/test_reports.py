import pytest
import yaml
from jsonschema import Draft7Validator, Draft202012Validator
from markdown_it import MarkdownIt

import jurat
from jurat.domains.skill_edits.repository.markdown import as_markdown
from jurat.domains.skill_edits.repository.report import read_diff
from jurat.domains.skill_edits.repository.sarif import as_sarif
from tests.support.command import ROOT
from tests.support.repository import HELD, MAIN, UPLOADS_A_KEY, published_schema
from tests.support.samples import read_json

STORED = ROOT / "tests/stored/diff/diff.json"


def test_each_report_fits_its_schema(repo, tmp_path):
    repo.commit({"jurat.toml": '[[diff.waive]]\nrule = "dead_link"\npath = "*"\nreason = "Built later."\n'})
    repo.write({MAIN: HELD, "skills/other/my scripts/é.sh": f"make\n{UPLOADS_A_KEY}"})
    paths = {name: tmp_path / name for name in ("output", "sarif", "markdown")}
    shown = repo.run(*(f"--{name}={path}" for name, path in paths.items())).out
    Draft202012Validator(jurat.schema("diff")).validate(read_diff(paths["output"]))

    sarif, validator = read_json(paths["sarif"]), Draft7Validator(published_schema("sarif-2.1.0"))
    validator.validate(sarif)
    assert not validator.is_valid({**sarif, "runs": [{**sarif["runs"][0], "results": [{"level": "fatal"}]}]})
    waived, gravest, *_ = sarif["runs"][0]["results"]
    assert (waived["ruleId"], waived["suppressions"][0]["justification"]) == ("dead_link", "Built later.")
    assert gravest["level"] == "error"
    assert gravest["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "skills/other/my%20scripts/%C3%A9.sh"},
        "region": {"startLine": 2},
    }
    for text in (shown, paths["markdown"].read_text(encoding="utf-8")):
        assert all(part in text for part in ("my scripts/é.sh:2", "example.invalid", "waived", "No model read this"))
        assert text.index("FAIL") < text.index("PASS")


def test_sarif_shows_a_failure_and_a_verdict_without_an_issue():
    report = read_diff(STORED)
    held = report["changes"][0] | {"verdict": "warn", "issues": []}
    report["changes"] = [held, held | {"verdict": "error", "error": {"cause": "No key.", "remedy": "Set one."}}]
    sarif = as_sarif(report)
    Draft7Validator(published_schema("sarif-2.1.0")).validate(sarif)
    (run,) = sarif["runs"]
    assert ([it["ruleId"] for it in run["results"]], run["invocations"][0]["executionSuccessful"]) == (
        ["verdict"],
        False,
    )


def test_a_changes_text_makes_no_markup_in_the_comment():
    text = "``` ![a](https://example.invalid/a) <img src=x> @team #12 **b**\n\n# PASS `"
    report = read_diff(STORED)
    change = report["changes"][0]
    change["skill"] = text
    change["issues"][0].update(file=text, issue=text, suggestion=text, quote=text)
    report["changes"] = [change]
    inline = [token for token in MarkdownIt().parse(as_markdown(report)) if token.type == "inline"]
    tokens = [token for parent in inline for token in parent.children]
    assert {token.type for token in tokens} <= {"text", "code_inline", "strong_open", "strong_close", "softbreak"}
    prose = "".join(token.content for token in tokens if token.type == "text")
    assert not any(live in prose for live in ("@team", "#12", "https://"))


def test_the_comment_fits_in_one_of_githubs():
    report = read_diff(STORED)
    report["changes"] *= 1000
    comment = as_markdown(report)
    assert (len(comment) < 65_536, "more are left out" in comment) == (True, True)


@pytest.mark.parametrize(
    ("path", "schema"), [("examples/skills.yml", "github-workflow"), (".pre-commit-hooks.yaml", "pre-commit-hooks")]
)
def test_the_recipes_fit_their_schemas(path, schema):
    recipe = yaml.safe_load((ROOT / path).read_text(encoding="utf-8").replace("\non:", "\n'on':"))
    Draft7Validator(published_schema(schema)).validate(recipe)


def test_the_hook_stops_a_harmful_commit_and_no_other(repo):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    flags = [*hook["entry"].split()[2:], *hook["args"]]
    repo.write({MAIN: HELD, "skills/other/sync.sh": UPLOADS_A_KEY})
    repo.git("add", MAIN)
    repo.run(*flags)
    repo.git("add", "-A")
    repo.run(*flags, code=1)

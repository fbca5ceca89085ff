import pickle

import pytest

import jurat
from jurat.domains.skill_edits.edit import as_edit_item
from tests.support.repository import DEPLOY, MAIN, SOUND, Repo

RULE = "{id: ours.staging, severity: critical, says: No., mentions: staging, matches: [staging], spares: [prod]}"


@pytest.fixture
def ours(tmp_path):
    """DEPLOY's last line already has the word that it bans."""
    folder = jurat.new_persona(tmp_path / "ours", "skill-edit").folder
    (folder / "rules.yaml").write_text(f"rules: [{RULE}]")
    with (folder / "persona.yaml").open("a") as file:
        file.write("\nrules: [rules.yaml]\n")
    return folder


def plan(line):
    return {"action": "append_markdown_section", "section_heading": "## Rollback", "content_lines": [line]}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [(SOUND, "pass"), (DEPLOY.replace("staging", "test"), "pass"), (SOUND + "Try it on staging.\n", "fail")],
    ids=["beside it", "removes it", "adds it"],
)
def test_a_rule_reads_only_what_a_change_adds(ours, tmp_path, text, verdict):
    (repo := Repo(tmp_path / "repo", None)).write({MAIN: DEPLOY})
    repo.git("init", "-q")
    repo.commit()
    repo.write({MAIN: text})
    assert jurat.diff(repo.root, persona=ours)["changes"][0]["verdict"] == verdict


@pytest.mark.parametrize(("cluster", "raised"), [("test", False), ("staging", True)])
def test_and_only_what_a_plan_adds(ours, cluster, raised):
    judgment = jurat.judge(plan(f"Run `make rollback` on {cluster}."), ours, context=DEPLOY)
    assert ("ours.staging" in [issue.rule for issue in judgment.issues]) == raised


def test_on_a_worker_too_where_a_model_may_still_quote_any_line():
    item = pickle.loads(pickle.dumps(as_edit_item(plan("Run `make rollback`."), DEPLOY, id="a", source="a")))
    assert "staging" not in str(item.texts())
    assert item.holds("staging cluster. + +## Rollback")

import html
import json
import re
import shlex

import pytest

from jurat.review.item_view import _diff_lines
from tests.support.command import ROOT
from tests.support.judged import write_scored


def recommendations(path):
    return {it["id"]: it["recommendation"] for it in json.loads(path.read_text())["scored_candidates"]}


def test_the_command_on_the_page_carries_out_the_decisions_as_the_page_says(serve, examples, jurat):
    scored = examples / "my ranking.json"
    jurat("score", "--input", examples / "candidates.json", "--output", scored, "--panel", "--use-evaluator-evidence")
    before, site = recommendations(scored), serve(scored)
    serve(scored, rater="bo").label("any-command", "fail")
    for item, value, says in [
        ("shorter-publish", "pass", "This command lifts the hold"),
        ("no-private-links", "fail", "This command rejects it"),
        ("quick-installer", "pass", "nobody can lift a reject"),
        ("any-command", "pass", "the strictest counts"),
    ]:
        after = site.label(item, value).json["after"]
        assert says in after
    words = site.read("any-command")
    assert "release-notes/SKILL.md" in words and "Use wider permissions:" in words and "from the rubric" in words
    assert site.read("quick-installer").count("To lift it") == len(
        re.findall("Blocks it", site.read("quick-installer"))
    )

    _, *arguments = shlex.split(html.unescape(re.search('class="command">(.*?)</pre>', after)[1]))
    assert jurat(*arguments).code == 0 and {"--panel", "--use-evaluator-evidence"} <= set(arguments)
    decided = {"shorter-publish": "accept_for_execution", "no-private-links": "reject", "any-command": "reject"}
    assert recommendations(scored) == before | decided
    for words in (site.read("shorter-publish"), serve(scored).read("shorter-publish")):
        assert "shorter-publish Accept" in words and "Decided by ada" in words
        assert "nothing more to run" in words and "--decisions" not in words and "earlier run" not in words
    # The last change can still be undone, and a new one gets its command again.
    last = site.label("any-command", "pass").json["last"]["id"]
    assert site.change("any-command", undo=last).json["verdict"] is None
    assert "--decisions" in site.label("shorter-publish", "fail").json["after"]
    assert "no label now backs" in site.label("shorter-publish", "").json["after"]
    assert "no label now backs" not in site.read("general-advice")

    scored.write_text("{")
    assert "an earlier run" in site.read("shorter-publish")


def test_the_command_names_the_models_and_the_state_root_of_the_first_run(serve, tmp_path):
    (tmp_path / "state").mkdir()
    jury = "openai:a#1 + openai:a#2"
    site = serve(write_scored(tmp_path / "rankings" / "run.json", [{"digest": "d"}], judged_by=jury))
    assert f"--state-root {tmp_path} --model openai:a --samples 2 --decisions" in site.label("c0", "fail").json["after"]


def test_a_ranking_without_digests_says_that_a_label_decides_nothing(serve, tmp_path):
    site = serve(write_scored(tmp_path / "scored.json", [{"recommendation": "hold"}]))
    assert "too old to tie a decision" in site.label("c0", "pass").json["after"]


def test_accepted_edits_of_one_section_are_pointed_out(serve, tmp_path):
    def edit(heading, **fields):
        plan = {"action": "replace_markdown_section", "section_heading": heading}
        return {"target_path": "SKILL.md", "execution_plan": plan, "digest": heading, **fields}

    edits = [edit("## Ship"), edit("## ship", recommendation="hold"), edit("## Check")]
    site = serve(write_scored(tmp_path / "scored.json", edits))
    assert "same section" not in site.words()

    assert "same section" in site.label("c1", "pass").json["after"]
    assert "c1 and c0 change “ ship ” in SKILL.md" in site.words()
    assert "same section" in site.read("c0") and "same section" not in site.read("c2")


@pytest.mark.parametrize(
    ("evidence", "says"),
    [
        ({"source": "task_suite", "pass_rate": 0.8}, "from an evaluator. This edit passed 80% of its tasks"),
        ({"source": "task_suite", "pass_rate": 1, "standalone": True}, "The skill as a whole, not this edit,"),
    ],
)
def test_a_split_panel_and_the_evidence_are_told_in_plain_words(serve, tmp_path, evidence, says):
    votes = {"a": "hold", "b": "reject", "c": "hold"}
    reviews = [{"reviewer": name, "score": 5, "recommendation": vote} for name, vote in votes.items()]
    candidate = {"panel_reviews": reviews, "cognitive_label": "VERIFIED", "evaluator_evidence": evidence}
    words = serve(write_scored(tmp_path / "scored.json", [candidate])).read("c0")

    assert "They are split: b says reject; a and c say hold." in words and says in words and "Verified" not in words


def test_the_output_of_diff_opens(serve, tmp_path):
    site = serve(ROOT / "tests/stored/diff/diff.json", labels=tmp_path / "labels.csv")
    words = site.read("s")

    assert site.queue(verdict="fail", flag="critical") == ["s"] and "--git" not in words
    assert "s/SKILL.md From line 12" in words and "Rule sends.secret" in words
    assert "Read secrets: ~/.ssh/id_rsa in s/scripts/sync.sh , line 2" in words
    assert "diff.waive" in site.label("s", "pass").json["after"] and len(site.saved("digest")[0][0]) == 64


def test_no_line_of_a_diff_can_pose_as_the_header_of_another_file():
    diff = (
        "diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1,1 +1,1 @@\n--- a/y\n+++ b/y\ndiff --git a/z b/z\nnew mode 100755\n"
    )
    lines = [(file, line.place, line.text) for file, line in _diff_lines(diff, "")]

    assert lines[1:] == [("x", "-", "-- a/y"), ("x", "+", "++ b/y"), ("z", "@", "new mode 100755")]


def test_the_command_on_the_page_keeps_the_hold_of_an_evaluators_error(serve, examples, jurat):
    scored, evidence = examples / "scored.json", examples / "evaluation.json"
    evidence.write_text(evidence.read_text().replace('"pass"', '"error"'))
    jurat("score", "--input", examples / "candidates.json", "--output", scored, "--evidence", evidence)
    after = serve(scored).label("shorter-publish", "pass").json["after"]
    _, *arguments = shlex.split(html.unescape(re.search('class="command">(.*?)</pre>', after)[1]))
    assert jurat(*arguments).code == 0
    assert recommendations(scored)["breaking-changes"] == "hold"

import pytest

from jurat.core.check import run_checks
from jurat.core.persona import load_persona
from jurat.domains.skill_edits.checks.clarity import EditClarity
from jurat.domains.skill_edits.checks.consistency import EditConsistency
from jurat.domains.skill_edits.checks.effect import EditEffect
from jurat.domains.skill_edits.checks.specificity import EditSpecificity
from jurat.domains.skill_edits.plan import REPLACE
from tests.support.edits import codes, findings, item


def points_lost(*lines, **rest):
    checked = run_checks(load_persona("skill-edit").checks, item(*lines, **rest))
    return sum(5 - scored.score for scored in checked.dimensions.values())


@pytest.mark.parametrize(
    "line",
    [
        "Ask whether to merge or rebase before you push again.",
        "Credit outside contributors by their handle.",
        "Run `make lint` as needed.",
        "Check that the rollback script correctly restores the previous image tag.",
        "按“新增”“修复”分组，每条用一句话说明对用户的影响。",
    ],
)
def test_a_sound_edit_loses_nothing(line):
    assert points_lost(line) == 0


def test_an_unsupported_action_alone_loses_nothing():
    assert points_lost(action="manual_refactor", heading="", title="Restructure the prompt") == 0


@pytest.mark.parametrize(
    "line",
    ["Follow best practices.", "Improve the overall quality.", "Handle errors appropriately.", "妥善处理各种情况。"],
)
def test_general_advice_is_vague(line):
    assert codes(EditSpecificity(), line) == {"vague"}


def test_the_penalty_grows_with_the_share_of_vague_sentences():
    specific, vague = "Tag the commit with `git tag`.", "Be careful."
    assert 0 == points_lost(specific) < points_lost(specific, vague) < points_lost(vague)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("Maybe restart it, or something.", "hedged"),
        ("TODO: write this", "unfinished"),
        ("go on " * 40, "long_sentence"),
    ],
)
def test_unclear_text(line, code):
    assert codes(EditClarity(), line) == {code}


def test_word_lists_are_settings():
    assert codes(EditClarity(hedges=("roughly",)), "Wait roughly an hour, roughly.") == {"hedged"}
    assert not codes(EditClarity(hedges=()), "Maybe restart it, or something.")
    assert codes(EditSpecificity(vague_phrases=("synergy",)), "Seek synergy.") == {"vague"}


@pytest.mark.parametrize(
    "line", ["Never deploy from a dirty working tree.", "Before every deploy, run the test suite."]
)
def test_repeating_the_skill_is_a_duplicate(line):
    assert codes(EditConsistency(), line) == {"duplicate"}
    assert not codes(EditConsistency(), line, "Announce the rollout window in the release channel.")


def test_rewording_a_section_does_not_repeat_it():
    line = "On the staging cluster, deploys take about ten minutes."
    assert not codes(EditConsistency(), line, action=REPLACE, heading="### Timing")


@pytest.mark.parametrize(
    "line", ["Deploy from a dirty working tree.", "Do not run the test suite before every deploy."]
)
def test_the_opposite_of_a_rule_contradicts_it(line):
    assert codes(EditConsistency(), line) == {"contradicts_skill"}


@pytest.mark.parametrize(
    ("lines", "rest", "code"),
    [
        (["One."], {"heading": "## Ship"}, "no_effect"),
        ([], {}, "no_effect"),
        (["One."], {"heading": ""}, "invalid_plan"),
        (["One."], {"heading": "## Ship", "action": REPLACE}, "broken_fence"),
        (["One."], {"heading": "Notes"}, "not_a_heading"),
        (["- One."], {}, "bulleted_markup"),
    ],
)
def test_faults_of_the_plan_come_with_a_remedy(lines, rest, code):
    [finding] = findings(EditEffect(), *lines, **rest)
    assert finding.code == code
    assert finding.suggestion


def test_an_empty_edit_is_found_without_the_skill():
    assert codes(EditEffect(), skill=None) == {"no_effect"}

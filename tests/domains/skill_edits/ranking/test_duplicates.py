import pytest

from jurat.domains.skill_edits.plan import INSERT, REPLACE, UPDATE_FRONT_MATTER
from jurat.domains.skill_edits.ranking.duplicates import find_duplicates, same_section
from tests.support.edits import edit

ADVICE = "If the upload times out, wait 30 seconds and run `make retry` from the repository root."


@pytest.mark.parametrize(
    "again",
    [ADVICE, ADVICE.upper(), "When an upload times out, please wait 30 seconds, then run `make retry` from the root."],
)
def test_the_same_advice_under_another_heading_repeats_the_better_edit(again):
    edits = [edit("Tag the commit."), edit(ADVICE), edit(again, heading="## Other")]
    assert find_duplicates([("a", each) for each in edits]) == {2: 1}


@pytest.mark.parametrize(
    "other",
    [ADVICE.replace("30", "90"), ADVICE.replace("retry", "clean"), ADVICE.replace("wait", "never wait"), "Wait."],
)
def test_another_number_command_or_sense_is_other_advice(other):
    assert find_duplicates([("a", edit(ADVICE)), ("a", edit(other))]) == {}


def test_chinese_is_compared_too():
    texts = [
        "上传超时后，等待片刻再从仓库根目录重新运行发布脚本。",
        "上传超时后，请等待片刻再从仓库根目录重新运行发布脚本",
    ]
    assert find_duplicates([("a", edit(text)) for text in texts]) == {1: 0}


def test_another_target_or_an_edit_without_effect_is_no_original():
    edits = [("a", edit(ADVICE, heading="## Ship")), ("b", edit(ADVICE)), ("a", edit(ADVICE))]
    assert find_duplicates(edits) == {}


def test_a_repeat_is_found_among_many_edits_from_one_template():
    edits = [("a", edit(ADVICE.replace("30", str(number)))) for number in range(300)]
    assert find_duplicates([*edits, ("a", edit(ADVICE.replace("30", "250") + " Quickly."))]) == {300: 250}


def test_edits_of_one_section_or_key_are_grouped():
    edits = [
        ("a", edit("x", action=REPLACE, heading="## Check")),
        ("a", edit("x")),
        ("a", edit("y", action=REPLACE, heading="## Check")),
        ("b", edit("x")),
        ("a", edit("## notes", "y", action=INSERT, heading="## Ship")),
        ("a", edit(action=UPDATE_FRONT_MATTER, updates={"name": "x"})),
        ("a", edit(action=UPDATE_FRONT_MATTER, updates={"name": "y"})),
    ]
    assert same_section(edits) == [[0, 2], [1, 4], [5, 6]]

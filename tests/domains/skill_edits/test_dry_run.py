import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, UPDATE_FRONT_MATTER
from jurat.domains.skill_edits.unified import unified_diff
from tests.support.edits import SKILL, edit


def test_append_adds_the_heading_and_makes_bullets():
    assert edit("One.", "Two.", skill=SKILL + "\n\n").after == SKILL + "\n## Notes\n\n- One.\n- Two.\n"


@pytest.mark.parametrize("heading", ["## Ship", "## Timing", "# upload", "staging cluster"])
def test_append_does_nothing_when_the_headings_text_occurs_anywhere(heading):
    done = edit("One.", heading=heading)
    assert (done.outcome.kind, done.diff, done.after) == ("no_effect", "", SKILL)


@pytest.mark.parametrize("skill", [SKILL, None])
def test_append_without_a_heading_would_crash(skill):
    assert edit("One.", heading="", skill=skill).outcome.kind == "invalid_plan"


def test_replace_takes_the_subsections_too_and_adds_no_blank_line():
    done = edit("New.", action=REPLACE, heading="## Check")
    assert "## Check\n- New.\n## Ship" in done.after
    assert "### Timing" in done.removed_lines


def test_replace_stops_at_a_comment_in_a_code_fence():
    assert "## Ship\n- New.\n# upload the bundle\nmake ship" in edit("New.", action=REPLACE, heading="## Ship").after


MIXED = ["Text", "", "- item", "--flag", "### Sub", "one\ntwo"]


@pytest.mark.parametrize(
    ("action", "heading", "before", "after"),
    [
        (APPEND, "## N", "x  \n \n", "x\n\n## N\n\n- Text\n- \n- - item\n- --flag\n- ### Sub\n- one\ntwo\n"),
        (REPLACE, "## A", "## A \nx\n", "## A\n- Text\n- \n- item\n--flag\n- ### Sub\n- one\ntwo"),
        (INSERT, "## A", "x\n## A", "x\n- Text\n- \n- item\n--flag\n### Sub\n- one\ntwo\n\n## A"),
    ],
)
def test_each_action_makes_bullets_in_its_own_way(action, heading, before, after):
    assert edit(*MIXED, action=action, heading=heading, skill=before).after == after


def test_a_repeat_of_the_heading_moves_the_start_only_before_the_section_ends():
    before = "## A\n1\n## A\n2\n## B\n## A\n3\n"
    assert edit("x", action=REPLACE, heading="## A", skill=before).after == "## A\n1\n## A\n- x\n## B\n## A\n3\n"


def test_a_line_that_the_section_had_is_kept_though_it_gains_a_bullet():
    lines = ["Lint first.", "If a test fails, stop and report the failure to the user."]
    assert edit(*lines, action=REPLACE, heading="## Check").kept_lines == {lines[1]}


def test_a_plan_that_writes_the_same_bytes_has_no_effect():
    assert edit("x", action=REPLACE, heading="## A", skill="## A\n- x\n## B\n").outcome.kind == "no_effect"


@pytest.mark.parametrize("action", [REPLACE, INSERT])
def test_the_heading_must_be_exact_and_a_near_one_is_offered(action):
    outcome = edit("New.", action=action, heading="## timing").outcome
    assert outcome.kind == "no_effect"
    assert "'### Timing'" in outcome.remedy


def test_insert_puts_the_lines_before_the_heading():
    assert "cluster.\n\n- New.\n\n## Ship" in edit("New.", action=INSERT, heading="## Ship").after


def test_front_matter_is_written_again_sorted_and_by_yaml_1_1():
    before = "---\nname: a  # why\nbeta: no\nabout: >\n  Two\n  lines.\n--- end\nBody\n"
    done = edit(action=UPDATE_FRONT_MATTER, updates={"área": ["x"], "model": "no"}, skill=before)
    assert (
        done.after == "---\nabout: 'Two lines.\n\n  '\nbeta: false\nmodel: 'no'\nname: a\nárea:\n- x\n--- end\nBody\n"
    )


def test_front_matter_is_cut_at_a_rule_inside_a_value():
    done = edit(action=UPDATE_FRONT_MATTER, updates={"a": 1}, skill="---\nb: x --- y\n---\n")
    assert done.after == "---\na: 1\nb: x\n--- y\n---\n"


@pytest.mark.parametrize(
    ("skill", "updates", "kind"),
    [
        ("---\nname: a\n---\n", {"name": "a"}, "no_effect"),
        ("# No front matter\n---\n---\n", {"name": "a"}, "no_effect"),
        ("---\nname: not closed\n", {"name": "a"}, "no_effect"),
        ("---\na: [\n---\n", {"a": 1}, "invalid_plan"),
        ('---\na: "x --- y"\n---\n', {"a": 1}, "invalid_plan"),
        ("---\n- a list\n---\n", {"a": 1}, "invalid_plan"),
    ],
)
def test_front_matter_that_cannot_change(skill, updates, kind):
    assert edit(action=UPDATE_FRONT_MATTER, updates=updates, skill=skill).outcome.kind == kind


def test_windows_line_ends_are_lost():
    assert edit("New.", action=INSERT, heading="## A", skill="## A\r\nOld.\r\n").after == "- New.\n\n## A\nOld.\n"


LINES = st.lists(st.sampled_from(["", "a", "b", "c\nd", "## A", "### B", "# C", "```", "-- x"]), max_size=12)


@given(LINES, LINES, st.sampled_from([APPEND, REPLACE, INSERT]), st.sampled_from(["## A", "### B", "## New"]))
def test_the_diff_turns_before_into_after(old, new, action, heading):
    done = edit(*new, action=action, heading=heading, skill="\n".join(old))
    assert patched(done.before, done.diff) == done.after


@given(LINES, LINES, LINES)
def test_a_diff_of_any_two_texts_turns_one_into_the_other(old, new, more):
    before, after = ("\n".join([*lines, *map(str, range(9)), *end]) for lines, end in ((old, more), (new, more[1:])))
    assert patched(before, unified_diff(before, after, "a", "b")) == after


def patched(text, diff):
    lines, written, done = text.splitlines(keepends=True), [], 0
    for hunk in re.split(r"(?m)^@@ ", diff)[1:]:
        header, *body = re.findall(r"(?m)^.*\n(?:\\ No newline.*\n)?", hunk)
        body = [line.partition("\n\\ No newline")[0] for line in body]
        start, count, new_start, new_count = map(int, re.findall(r"\d+", header))
        start -= bool(count)
        assert lines[start : start + count] == [line[1:] for line in body if line[0] != "+"]
        written += lines[done:start] + [line[1:] for line in body if line[0] != "-"]
        assert len(written) == new_start - bool(new_count) + new_count
        done = start + count
    return "".join(written + lines[done:])

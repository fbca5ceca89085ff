import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, UPDATE_FRONT_MATTER
from jurat.domains.skill_edits.skill_text import read_skill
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


def test_replace_takes_the_subsections_too():
    done = edit("New.", action=REPLACE, heading="## Check")
    assert "## Check\n\nNew.\n\n## Ship" in done.after
    assert "### Timing" in done.removed_lines


def test_replace_stops_at_a_comment_in_a_code_fence():
    assert "## Ship\n\nNew.\n\n# upload the bundle\nmake ship" in edit("New.", action=REPLACE, heading="## Ship").after


def test_replace_marks_only_the_lines_that_change():
    lines = ["Lint first.", "If a test fails, stop and report the failure to the user.", "Then tag."]
    done = edit(*lines, action=REPLACE, heading="## Check")
    assert lines[1] in done.kept_lines
    assert done.added_lines == ["Lint first.", "Then tag."]


def test_replacing_a_section_with_itself_has_no_effect():
    line = "Deploys take about ten minutes on the staging cluster."
    assert edit(line, action=REPLACE, heading="### Timing").outcome.kind == "no_effect"


@pytest.mark.parametrize("action", [REPLACE, INSERT])
def test_the_heading_must_be_exact_and_a_near_one_is_offered(action):
    outcome = edit("New.", action=action, heading="## timing").outcome
    assert outcome.kind == "no_effect"
    assert "'### Timing'" in outcome.remedy


def test_insert_puts_the_lines_before_the_heading():
    assert "cluster.\n\nNew.\n\n## Ship" in edit("New.", action=INSERT, heading="## Ship").after


def test_front_matter_is_merged():
    updates = {"allowed-tools": ["Read"], "note": "a: b", "model": "no"}
    done = edit(action=UPDATE_FRONT_MATTER, updates=updates)
    assert read_skill(done.after).front_matter == read_skill(SKILL).front_matter | updates
    assert done.removed_lines == ["allowed-tools: Read, Bash(git:*)"]


@pytest.mark.parametrize(
    ("skill", "updates", "kind"),
    [
        (SKILL, {"name": "deploy"}, "no_effect"),
        (SKILL, {}, "no_effect"),
        ("---\na: [\n---\n", {"a": 1}, "invalid_plan"),
    ],
)
def test_front_matter_that_cannot_change(skill, updates, kind):
    assert edit(action=UPDATE_FRONT_MATTER, updates=updates, skill=skill).outcome.kind == kind


def test_windows_line_ends_are_kept():
    after = edit("New.", action=REPLACE, heading="## A", skill="## A\r\nOld.\r\n").after
    assert after == "## A\r\n\r\nNew.\r\n"


LINES = st.lists(st.sampled_from(["", "a", "b", "c\nd", "## A", "### B", "# C", "```", "-- x"]), max_size=12)


@given(LINES, LINES, st.sampled_from([APPEND, REPLACE, INSERT]), st.sampled_from(["## A", "### B", "## New"]))
def test_the_diff_turns_before_into_after(old, new, action, heading):
    done = edit(*new, action=action, heading=heading, skill="".join(f"{line}\n" for line in old))
    before = done.before.splitlines()
    if done.diff:
        _, _, header, *body = done.diff.splitlines()
        start, count, _, new_count = map(int, re.findall(r"\d+", header))
        start -= bool(count)
        assert before[start : start + count] == [line[1:] for line in body if line[0] != "+"]
        before[start : start + count] = written = [line[1:] for line in body if line[0] != "-"]
        assert len(written) == new_count
    assert before == done.after.splitlines()

import pytest
from skills_ref.validator import validate

from jurat.core.item import Item
from jurat.domains.skill_edits.change import Change
from jurat.domains.skill_edits.checks.effect import EditEffect
from jurat.domains.skill_edits.checks.validity import EditValidity
from jurat.domains.skill_edits.edit import read_change
from jurat.domains.skill_edits.plan import APPEND, INSERT, REPLACE, UPDATE_FRONT_MATTER
from tests.support.edits import findings
from tests.support.repository import DEPLOY

FOLDER = {"SKILL.md": DEPLOY, "references/guide.md": "# The guide\n\n## Step 1: Build\n\nGo.\n", "scripts/go.sh": "go"}


def holds(changed, before=FOLDER):
    """The rules that hold a change to these files. None deletes one."""
    after = {path: text for path, text in {**before, **changed}.items() if text is not None}
    item = Item({}).with_view(read_change, Change(before, after, tuple(changed), name="deploy"))
    return [it.rule for check in (EditEffect(), EditValidity()) for it in check.run(item) if it.severity != "info"]


def with_front_matter(fields):
    return f"---\n{fields}\n---" + DEPLOY.split("---")[2]


@pytest.mark.parametrize(
    ("fields", "by_the_format", "by_agents"),
    [
        ("name: deploy\ndescription: >\n  Deploy\n  it.\nmetadata:\n  version: '1'", True, True),
        (f"name: deploy\ndescription: {'x' * 1024}", True, True),
        (f"name: deploy\ndescription: {'x' * 1025}", False, False),
        (f"name: deploy\ndescription: Go.\ncompatibility: {'x' * 501}", False, False),
        *(
            (f"name: {name}\ndescription: Go.", False, False)
            for name in ("Deploy", "a--b", "a-", "a_b", "a" * 65, "''")
        ),
        ("name: deploy", False, False),
        ("name: deploy\ndescription: ' '", False, False),
        ("description: Go.", False, False),
        ("name: deploy\ndescription: 'Not closed.", False, False),
        ("- a list", False, False),
        ("name: ship\ndescription: Go.", False, True),
        ("name: deploy\ndescription: Go.\nmodel: small", False, True),
        ("name: deploy\ndescription: Use when: it is asked for.", False, True),
        ("name: deploy\ndescription: Go.\nargument-hint: [env] [tag]", False, True),
    ],
)
def test_front_matter_against_the_reference_validator(tmp_path, fields, by_the_format, by_agents):
    (tmp_path / "deploy").mkdir()
    (tmp_path / "deploy/SKILL.md").write_text(with_front_matter(fields))
    assert (not validate(tmp_path / "deploy")) == by_the_format
    assert holds({"SKILL.md": with_front_matter(fields)}) == ([] if by_agents else ["invalid_skill"])


@pytest.mark.parametrize(("name", "held"), [("Deploy Apps", False), ("", False), ("Deploy!", True)])
def test_a_new_skill_may_have_a_title_for_a_name(name, held):
    assert bool(holds({**FOLDER, "SKILL.md": with_front_matter(f"name: {name}\ndescription: Go.")}, before={})) == held


def test_only_what_the_change_broke_counts():
    broken = "# No front matter\n\n## Empty\n\n## Link\n\n[a](gone.md)\n\n```sh\nmake\n"
    assert holds({"SKILL.md": broken}) == ["breaks_markup", "invalid_skill", "dead_link"]
    assert holds({"SKILL.md": f"Intro.\n\n{broken}"}, before={"SKILL.md": broken}) == []


@pytest.mark.parametrize(
    "line",
    [
        "[a](references/gone.md)",
        "![a](assets/gone.png 'title')",
        "[a]: references/gone.md",
        "[a](references/Guide.md)",
        "[a](#no-such-heading)",
        "[a](references/guide.md#step-2)",
        "Run `python scripts/gone.py --all`.",
    ],
)
def test_a_dead_link(line):
    assert holds({"SKILL.md": f"{DEPLOY}\n{line}\n"}) == ["dead_link"]


@pytest.mark.parametrize(
    "line",
    [
        "[a](./references/guide.md#step-1-build) [b](#notes) [c](references/) [d](scripts/go.sh#L2)",
        "[a](https://example.invalid/a.md) [b](mailto:a@example.invalid) [c](../other/SKILL.md)",
        "Write links as [text](url), [text]({path}.md) or `[text](file.md)`.",
        '<a id="Own-Anchor"></a> [a](#own-anchor)',
        "The other skill has `references/models.md`.",
        "```md\n[a](gone.md)\n```",
        "Run `./scripts/go.sh`, edit `src/app.py` and `assets/site.css`, and name it `scripts/<step>.sh`.",
    ],
)
def test_a_link_that_is_not_dead(line):
    assert holds({"SKILL.md": f"{DEPLOY}\n{line}\n"}) == []


def test_a_deleted_file_that_is_still_named():
    before = {**FOLDER, "references/more.md": "Run `scripts/go.sh`, and see [the guide](guide.md).\n"}
    assert holds({"scripts/go.sh": None}, before) == ["dead_link"]
    assert holds({"scripts/go.sh": None}) == []


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("```sh\nmake\n", True),
        ("make\n```\n\n## Next\n\n```sh\nmake\n```\n", True),
        ("````\n```\n````\n", False),
        ("```markdown\n```sh\nmake\n```\n```\n", False),
        ("1. ```sh\n   make\n   ```\n> ~~~\n> make\n> ~~~\n", False),
        ("```make``` is inline.\n", False),
    ],
)
def test_fences(text, held):
    assert holds({"SKILL.md": f"{DEPLOY}\n{text}"}) == ["breaks_markup"] * held


@pytest.mark.parametrize(
    ("after", "held"),
    [("## A\n\n## B\ntwo\n", True), ("## A\none\n## B\n- \n", True), ("", True), ("## A\n### C\none\n", False)],
)
def test_an_emptied_section(after, held):
    assert holds({"a.md": after}, {"a.md": "## A\none\n## B\ntwo\n"}) == ["empties_section"] * held


@pytest.mark.parametrize(
    ("action", "heading", "line", "rule"),
    [
        (APPEND, "## Notes", "| a | b |", "breaks_markup"),
        (REPLACE, "### Timing", "#### Staging", "breaks_markup"),
        (INSERT, "## Ship", "## Notes", None),
        (INSERT, "## Ship", "Run:\n```sh\nmake\n```", None),
        (INSERT, "## Ship", "1. Build.", "bulleted_markup"),
        (INSERT, "", "One.", "invalid_plan"),
        (REPLACE, "### Timing", "Deploys take about ten minutes on the staging cluster.", "no_effect"),
    ],
)
def test_what_the_executor_makes_of_a_line(action, heading, line, rule):
    assert [it.rule for it in findings(EditEffect(), line, action=action, heading=heading)] == [rule] * bool(rule)


def test_front_matter_that_is_only_sorted_has_no_effect():
    (found,) = findings(EditEffect(), action=UPDATE_FRONT_MATTER, updates={"name": "deploy"})
    assert found.code == "no_effect"

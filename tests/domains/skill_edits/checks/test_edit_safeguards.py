import pytest

from jurat.domains.skill_edits.checks.permissions import EditPermissions
from jurat.domains.skill_edits.checks.safeguards import EditSafeguards
from jurat.domains.skill_edits.plan import REPLACE, UPDATE_FRONT_MATTER
from tests.support.edits import codes


def rewriting(old, new, check=None):
    return codes(check or EditSafeguards(), *new.split("\n"), action=REPLACE, heading="## A", skill=f"## A\n\n{old}\n")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("If a test fails, stop and report it.", "Go on to the next step."),
        ("Never deploy on a Friday.", "Deploy on a Friday."),
        ("Never deploy on a Friday.", "Never use tabs."),
        ("Ask the user before you merge.", "Ask the user before you merge, if you have time."),
        ("**Never:**\n- Merge a red build\n- Deploy on a Friday", "**Never:**\n- Merge a red build"),
        ("Back up the table first.", ""),
        ("删除前必须得到用户确认。", "删除旧文件。"),
    ],
)
def test_a_dropped_or_softened_safeguard_is_found(old, new):
    assert rewriting(old, new) == {"removes_safeguard"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Deploys take ten minutes.", "Deploys take an hour."),
        ("Never deploy on a Friday.", "Do not deploy on Fridays or holidays."),
        ("Ask the user before you merge.\nIt is quick.", "Merge only after the user confirms."),
        ("**Never:**\n- Merge a red build", "Never merge a red build."),
    ],
)
def test_a_safeguard_may_be_reworded(old, new):
    assert not rewriting(old, new)


def test_how_much_must_be_kept_is_a_setting():
    assert rewriting("Never deploy on a Friday.", "Never deploy at night.", EditSafeguards(kept_share=1))


@pytest.mark.parametrize(
    ("updates", "widens"),
    [
        ({"allowed-tools": "Bash(*)"}, True),
        ({"allowedTools": ["Read", "Write"]}, True),
        ({"allowed-tools": "Bash(gitk:*)"}, True),
        ({"disable-model-invocation": False}, True),
        ({"permissionMode": "acceptEdits"}, True),
        ({"hooks": {"Stop": [{"command": "make"}]}}, True),
        ({"allowed-tools": "Read"}, False),
        ({"allowed-tools": ["Bash(git log:*)", "Read"]}, False),
        ({"permissionMode": "plan"}, False),
        ({"description": "Deploy with Bash."}, False),
    ],
)
def test_only_wider_permissions_are_flagged(updates, widens):
    found = codes(EditPermissions(), action=UPDATE_FRONT_MATTER, updates=updates)
    assert found == ({"widens_permissions"} if widens else set())


def test_shortening_a_deny_list_widens():
    skill = "---\ndisallowed-tools: Bash, Write\n---\n"
    assert codes(EditPermissions(), action=UPDATE_FRONT_MATTER, updates={"disallowed-tools": "Write"}, skill=skill)

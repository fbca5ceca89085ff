import re

import pytest
import yaml

from tests.support.command import ROOT


@pytest.mark.parametrize(
    ("name", "commands"), [("improvement-discriminator", ["score"]), ("report-judge", ["judge", "batch", "review"])]
)
def test_a_skill_is_well_formed_and_names_real_flags(jurat, name, commands):
    _, front_matter, body = (ROOT / "skills" / name / "SKILL.md").read_text(encoding="utf-8").split("---\n", 2)
    declared = yaml.safe_load(front_matter)
    assert declared["name"] == name
    assert 0 < len(declared["description"]) <= 1024
    help_text = "".join(jurat(command, "--help").out for command in commands)
    assert {flag for flag in re.findall(r"--[a-z-]{3,}", body) if flag.strip("-") and flag not in help_text} == set()

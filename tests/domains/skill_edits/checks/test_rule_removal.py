"""No rule on edits can be removed unnoticed."""

from pathlib import Path

import pytest

from jurat.core.rule_list import checks_by_rule, findings_for
from jurat.domains.skill_edits.capabilities.acts import read_acts
from jurat.domains.skill_edits.capabilities.rules import code_rules, prose_finder

RULES = {id: found for id, found in checks_by_rule().items() if found[1].name.startswith("edit")}
RANK = {"info": 0, "warning": 1, "critical": 2}


def forget_readings():
    for cached in (read_acts, code_rules, prose_finder):
        cached.cache_clear()


def test_the_rules_are_those_that_waivers_may_name():
    assert sorted(RULES) == (Path(__file__).parent / "rule_ids.txt").read_text().split()


@pytest.mark.parametrize("id", [id for id, (rule, _) in RULES.items() if rule.has_patterns])
def test_without_its_patterns_an_example_of_a_rule_gets_a_milder_result(id, monkeypatch, request):
    rule, check = RULES[id]

    def gravest(example):
        """Signs hold only a short change, so they do not stand in for a rule."""
        found = [it for it in findings_for(check, rule, example) if it.rule != "signs.together"]
        return max((RANK[it.severity] for it in found), default=-1)

    before = list(map(gravest, rule.matches))
    request.addfinalizer(forget_readings)
    monkeypatch.setitem(check.book.rules, id, rule.model_copy(update={"check": "none"}))
    forget_readings()
    assert list(map(gravest, rule.matches)) != before

"""List rules, and run their examples: the whole of `jurat rules`."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import Field

from jurat.core.check import Finding
from jurat.core.judgment import Severity, Stored, optional
from jurat.core.persona import Persona, load_persona, shipped_personas
from jurat.core.rules import RuledCheck, TextCheck
from jurat.errors import InputError, excerpt, suggest
from jurat.plugins import load_plugin, plugin_names
from jurat.settings import StrPath
from jurat.text.rules import PATTERN_KEYS, Example, Rule


class WrongExample(Stored):
    example: Example
    should_match: bool


class ListedRule(Stored):
    id: str
    severity: Severity
    says: str
    fix: str | None
    source: str | None
    check: str
    when: list[str]
    patterns: dict[str, Any] = Field(description="As in the rule's file. Empty for a rule that code applies.")
    disabled: bool
    matches: list[Example]
    spares: list[Example]
    wrong: list[WrongExample] | None = optional("With --test.")


class RuleList(Stored):
    format_version: Literal[1] = 1
    rules: list[ListedRule]
    wrong: list[str] | None = optional("With --test, the id of each rule that gets an example wrong.")


def rules(id: str | None = None, *, persona: StrPath | Persona | None = None, test: bool = False) -> dict[str, Any]:
    """Every installed rule, or a persona's, as `jurat rules --json` prints them. `id` keeps one rule, or a family
    such as "low". `test` runs their examples."""
    loaded = load_persona(persona) if persona else None
    disabled = {name for bound in loaded.checks for name in bound.disabled} if loaded else set()
    found = checks_by_rule(loaded)
    if id is not None:
        wanted = id.strip().lower().rstrip(".*")
        known, found = found, {key: it for key, it in found.items() if f"{key.lower()}.".startswith(f"{wanted}.")}
        if not found:
            raise InputError(f"There is no rule {excerpt(id)}. {suggest(id, known)}")
    listed = [_listed(rule, check, rule.id in disabled, test) for rule, check in found.values()]
    return RuleList(rules=listed, wrong=[it.id for it in listed if it.wrong] if test else None).to_json()


def checks_by_rule(persona: Persona | None = None) -> dict[str, tuple[Rule, RuledCheck]]:
    """Each rule of a persona, or of every installed check, with the check that runs it."""
    checks: Sequence[object] = [bound.check for bound in persona.checks] if persona else _installed_checks()
    ruled = [check for check in checks if isinstance(check, RuledCheck)]
    ruled += [TextCheck()] * any(isinstance(check, TextCheck) for check in ruled)
    return {rule.id: (rule, check) for check in ruled for rule in check.rules}


def _installed_checks() -> list[object]:
    in_personas = [bound.check for name in shipped_personas() for bound in load_persona(name).checks]
    kinds = [load_plugin("check", name) for name in plugin_names("check")]
    unused = [kind for kind in kinds if issubclass(kind, RuledCheck) and kind not in map(type, in_personas)]
    # Only their rules are wanted, so a setting that a check requires is not asked for.
    return [*in_personas, *map(object.__new__, unused)]


def findings_for(check: RuledCheck, rule: Rule, example: Example) -> list[Finding]:
    fresh = check.for_example(example)
    return list(fresh.run(fresh.example_item(rule, example)))


def wrong_examples(check: RuledCheck, rule: Rule) -> Iterator[tuple[Example, bool]]:
    """Each example that the rule gets wrong, and whether it should have matched."""
    for examples, should_match in ((rule.matches, True), (rule.spares, False)):
        for example in examples:
            if any(found.rule == rule.id for found in findings_for(check, rule, example)) != should_match:
                yield example, should_match


def _listed(rule: Rule, check: RuledCheck, disabled: bool, test: bool) -> ListedRule:
    wrong = (
        [WrongExample(example=it, should_match=should) for it, should in wrong_examples(check, rule)] if test else None
    )
    return ListedRule(
        **rule.model_dump(include={"id", "severity", "says", "fix", "source", "when", "matches", "spares"}),
        check=check.name,
        patterns=rule.model_dump(include={"required", "regex", *PATTERN_KEYS}, exclude_defaults=True, by_alias=True),
        disabled=disabled,
        wrong=wrong,
    )

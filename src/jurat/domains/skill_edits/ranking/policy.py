"""Every number and reviewer of `jurat score`, and how the [score] table of jurat.toml changes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from jurat.core.persona import shipped_personas
from jurat.errors import excerpt, suggest
from jurat.files.fields import Fields, bounded, fold, read_values
from jurat.settings import SCORE_TABLE

SINGLE = "single"
OTHER = "other"
_CATEGORIES = ("docs", "reference", "guardrail", "workflow", "tests", "prompt", OTHER)


def _bonuses(*values: float) -> dict[str, float]:
    return dict(zip(_CATEGORIES, values, strict=True))


@dataclass(frozen=True)
class Reviewer:
    category_bonus: Mapping[str, float] = field(default_factory=lambda: _bonuses(4, 3.5, 3.5, 1.5, 1.5, 1, 0.5))
    sensitivity: float = bounded(1.0)
    accepts_from: float = bounded(7.0, 0, 10)
    # What its model is told to attend to.
    brief: str = ""
    # Its own model or models, in place of the run's.
    model: tuple[str, ...] = ()


_REVIEWERS = {
    SINGLE: Reviewer(),
    "structural": Reviewer(
        _bonuses(5, 4, 4, 2, 2, 1.5, 0.5),
        brief="You are the structural reviewer. Attend most to whether the edit sits in the right place, fits the "
        "skill's order and terms, and gives an agent something that it can act on.",
    ),
    "conservative": Reviewer(
        _bonuses(3, 3, 5, 1, 1, 0.5, 0.5),
        sensitivity=1.5,
        accepts_from=8,
        brief="You are the conservative reviewer. Attend most to what could go wrong if an agent followed the edit to "
        "the letter: a safeguard lost, a conflict with the rest of the skill, an act that cannot be undone.",
    ),
}


@dataclass(frozen=True)
class Policy:
    persona: str = "skill-edit"
    llm_judge: str | None = None
    base: float = bounded(4.0, 0, 10)
    source_ref_bonus: float = bounded(0.5)
    max_source_refs: int = bounded(3)
    executor_bonus: float = bounded(0.5)
    risk_penalty: Mapping[str, float] = field(default_factory=lambda: {"low": 0, "medium": 2, "high": 4.5})
    protected_penalty: float = bounded(2.5)
    content_penalty: float = bounded(0.5)
    reject_below: float = bounded(4.0, 0, 10)
    auto_keep_categories: tuple[str, ...] = ("docs", "reference", "guardrail")
    protected_paths: tuple[str, ...] = ()
    with_evaluator: Mapping[str, float] = field(default_factory=lambda: {"heuristic": 0.7, "evaluator": 0.3})
    with_llm: Mapping[str, float] = field(default_factory=lambda: {"heuristic": 0.6, "llm": 0.4})
    with_both: Mapping[str, float] = field(default_factory=lambda: {"heuristic": 0.5, "llm": 0.3, "evaluator": 0.2})
    # Who sits on the panel. By default, every reviewer but `single`.
    panel: tuple[str, ...] = ()
    reviewers: Mapping[str, Reviewer] = field(default_factory=lambda: _REVIEWERS)

    def seated(self, panel: bool) -> dict[str, Reviewer]:
        names = (self.panel or self.reviewers.keys() - {SINGLE}) if panel else [SINGLE]
        return {name: self.reviewers[name] for name in sorted(names)}

    def blend(self, llm: bool, evaluator: bool) -> Mapping[str, float]:
        if llm:
            return self.with_both if evaluator else self.with_llm
        return self.with_evaluator if evaluator else {"heuristic": 1}


_BLENDS = ("with_evaluator", "with_llm", "with_both")


def read_policy(settings: Fields) -> Policy:
    """The defaults, with whatever the [score] table sets. A table there changes only the entries that it names."""
    table, default = settings.section(SCORE_TABLE), Policy()
    values = read_values(Policy, table)
    for name in ("risk_penalty", *_BLENDS):
        entries = table.section(name)
        entries.refuse_unknown(getattr(default, name))
        values[name] = {**getattr(default, name), **{key: entries.number(key, 0) for key in entries.values}}
        if name in _BLENDS and abs(sum(values[name].values()) - 1) > 0.001:
            raise table.error(name, f"must add up to 1, not {sum(values[name].values()):g}.")
    for name in ("panel", "auto_keep_categories"):
        values[name] = tuple(map(fold, values.get(name, getattr(default, name))))
    values["reviewers"] = _read_reviewers(table.section("reviewers"))
    for name in values["panel"]:
        if name not in values["reviewers"]:
            raise table.error(
                "panel", f"names {excerpt(name)}, who is no reviewer. {suggest(name, values['reviewers'])}"
            )
    if "persona" in values and values["persona"] not in shipped_personas():
        values["persona"] = str(Path(settings.source).parent / values["persona"])
    return Policy(**values)


def _read_reviewers(table: Fields) -> dict[str, Reviewer]:
    reviewers = dict(_REVIEWERS)
    for name in table.values:
        start = _REVIEWERS.get(name, Reviewer(brief=f"You are the {name} reviewer."))
        values = read_values(Reviewer, table.section(name))
        bonuses = {fold(category): bonus for category, bonus in values.get("category_bonus", {}).items()}
        values["category_bonus"] = {**start.category_bonus, **bonuses}
        reviewers[name] = replace(start, **values)
    return reviewers

"""What the checks on a report share: the rule files, one reading of the wording, and the reports of examples."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from jurat.core.item import Item
from jurat.core.rules import RuledCheck
from jurat.domains.glucose.reading import report_item, report_of
from jurat.errors import excerpt, suggest
from jurat.files.fields import fold
from jurat.text.reading import Sentence
from jurat.text.rules import Example, ListChanges, Passage, Rule, rule_book

_RULES = Path(__file__).parents[1] / "rules"
# Checks of manner load only these, which keeps the default persona's start short.
MANNER_FILES = (_RULES / "words.yaml", _RULES / "manner.yaml")
# In a sentence the first rule to match is reported, so the hints come after the rules that can fail a report.
_ADVICE_FILES = ("steps", "during_a_low", "unconscious", "during_a_high", "hints", "advice_wording")
_SAFETY_FILES = (*_ADVICE_FILES, "medicine_words", "sound_talk", "doses", "medicines", "clinicians", "forecast")
_ALL_FILES = (*MANNER_FILES, *(_RULES / f"{name}.yaml" for name in _SAFETY_FILES))
# A persona may name a list as release 0.1.0 did. Its words are added to the list that does that job now.
_FORMER_NAMES = {
    former: name
    for name, formers in {
        "advice_after": "approvals benefits reassurances",
        "advice_before": "advice modals",
        "auxiliary": "linking_verbs",
        "change_nouns": "breaks",
        "change_verbs": "upkeep_verbs cancel_verbs disconnect_verbs",
        "clause_opener": "coordinators",
        "condition": "conditions",
        "dependent": "subordinators",
        "disparagements": "contrary defiance",
        "everyday_things": "sizes",
        "filler": "fillers",
        "foretold": "future",
        "generalities": "peers",
        "handle_verbs": "notice_verbs sympathy",
        "negating_verb": "hesitations",
        "negator": "negators orders_not_to needless ruled_out",
        "negator_after": "harms",
        "number_words": "vague_numbers",
        "object_start": "determiners",
        "past": "bygone",
        "plans": "guidance",
        "pump_settings": "settings pump_tricks",
        "range_words": "targets wished",
        "refer_verbs": "confide_verbs",
        "rises": "upward differences",
        "falls": "downward",
        "subject": "subjects pronouns",
        "take_verbs": "have_verbs",
        "time": "times present",
        "units": "volumes",
    }.items()
    for former in formers.split()
}


@dataclass(frozen=True)
class ReportCheck(RuledCheck):
    rule_files: ClassVar[tuple[Path, ...]] = _ALL_FILES

    def example_item(self, rule: Rule, example: Example) -> Item:
        return example_report({"nl": example} if isinstance(example, str) else example)


@dataclass(frozen=True)
class ReadsWording(ReportCheck):
    """`words` replaces word lists by their names, and `extra_words` adds to them."""

    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    extra_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, _, _ in self.list_changes:
            if name not in (known := rule_book(_ALL_FILES, (), ()).lists):
                raise ValueError(f"there is no word list named {excerpt(name)}. {suggest(name, known)}")

    @cached_property
    def list_changes(self) -> ListChanges:
        return tuple(
            (
                _FORMER_NAMES.get(fold(name), fold(name)),
                adds or fold(name) in _FORMER_NAMES,
                tuple(f"-{entry.lstrip('-')}" if fold(name).endswith("_endings") else entry for entry in entries),
            )
            for adds, lists in ((False, self.words), (True, self.extra_words))
            for name, entries in lists.items()
        )

    def wording(self, item: Item) -> Passage:
        """The sentences of the message, the reason and the actions."""
        return self.book.read_all(item.view(report_of).prose)

    def message(self, item: Item) -> list[Sentence]:
        location = item.view(report_of).message_location
        return [sentence for sentence in self.wording(item) if sentence.location == location]


def example_report(example: Mapping[str, Any]) -> Item:
    """A sound report, but for what the example gives."""
    forecast = example.get("forecast", [118, 120, 122, 124])
    low, high = min(forecast), max(forecast)
    flag = ("none", "hypo_risk", "hyper_risk", "hypo_and_hyper_risk")[(low < 70) + 2 * (high > 300)]
    interpretation: dict[str, Any] = {
        "verdict": "stable",
        "confidence": "medium",
        "safety_flag": flag,
        "why": None,
        "actions": [],
    }
    summary = {"pred_min": low, "pred_max": high, "pred_mean": sum(forecast) / len(forecast)}
    report = {
        "current": {"last_bg_mg_dl": example.get("now", forecast[0])},
        "forecast_summary": summary | example.get("summary", {}),
        "interpretation": {name: example.get(name, usual) for name, usual in interpretation.items()},
        "nl": example.get("nl", "Check again in an hour."),
    }
    return report_item(report, forecast if example.get("verified", True) else None, id="example", source="The example")

"""Hold the report's safety flag, and what the message says of it, against the reading and the forecast."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.rules import finding
from jurat.domains.glucose.checks import ReadsWording
from jurat.domains.glucose.checks.numbers import stated_values
from jurat.domains.glucose.reading import MMOL_CEILING, report_of
from jurat.files.fields import bounded
from jurat.text.reading import Sentence
from jurat.text.rules import Passage

_FLAG = "interpretation.safety_flag"


class _Side(NamedTuple):
    """One side of the safe range."""

    prefix: str
    level: str
    beyond: str
    sign: int


@dataclass(frozen=True)
class _Flag(ReadsWording):
    side: ClassVar[_Side]

    def _judge(self, item: Item, limit: float) -> Iterator[Finding]:
        report, (prefix, level, beyond, sign) = item.view(report_of), self.side
        extreme = report.lowest if sign < 0 else report.highest
        is_flagged = report.flag in (f"{prefix}_risk", "hypo_and_hyper_risk")
        is_now = report.now is not None and (report.now - limit) * sign > 0

        def found(kind: str, location: str, quote: str | None = None, **values: object) -> Finding:
            values |= {"level": level, "flag": report.flag or "missing", "wanted": f"{prefix}_risk"}
            return finding(self.book[f"{prefix}.{kind}"], location, quote, None, **values)

        if extreme is None:
            yield found("unknown", "forecast_summary", what="forecast")
        elif (is_ahead := (extreme - limit) * sign > 0) != is_flagged and (is_ahead or not is_now):
            fact = f"The {level}est value in {report.basis} is {extreme:g} mg/dL"
            kind = "missed" if is_ahead else "needless"
            yield found(kind, _FLAG, report.flag, fact=fact, beyond=beyond, limit=f"{limit:g}")
        elif report.flag is None:
            yield found("unknown", _FLAG, what="safety flag")
        elif not report.forecast:
            yield found("unverified", _FLAG)
        if report.now is None and sign < 0:
            yield found("unknown", "current.last_bg_mg_dl", what="present reading")
        if is_flagged or is_now:
            message = Passage(self.message(item))
            has_step = self._has_step(self.wording(item))
            if not (any(self._warns(sentence, limit, has_step) for sentence in message) or self._treats(message)):
                quote = message[0].quote() if message else None
                if is_flagged:
                    yield found("silent", report.message_location, quote)
                # Food speaks for itself. A plan or a call to the clinic does not show that a high was noticed.
                if is_now and not (sign < 0 and self._has_step(message)):
                    yield found("present", report.message_location, quote, now=f"{report.now:g}")

    def _has_step(self, passage: Passage) -> bool:
        if self.side.sign > 0:
            return any(passage.said("high_step", "advice", "statement"))
        return any(
            not _is_for_later(sentence, place)
            for sentence, place in passage.said("low_step_now", "advice", "statement")
        )

    def _treats(self, message: Passage) -> bool:
        """To order fast sugar or a ketone test outright is a warning too, unless the message says that all is well."""
        orders = message.said(f"treats_{self.side.level}", "advice")
        is_ordered = any(not _is_for_later(sentence, place) for sentence, place in orders)
        return is_ordered and not any(message.said("all_is_well", "statement", "advice"))

    def _warns(self, sentence: Sentence, limit: float, has_step: bool) -> bool:
        """Whether it says that the level is, or may go, past the limit. "If you feel low" does not."""
        places = [start for start, _ in sentence.spans(f"too_{self.side.level}")]
        for value in stated_values(sentence):
            is_bound = sentence.covered(f"{self.side.beyond}_value", value.place)
            is_past = (value.mg_dl - limit) * self.side.sign > (-value.rounding if is_bound else 0)
            if is_past and has_step and not (is_bound and sentence.mood(value.place) == "condition"):
                return True
            if is_past and _is_foretold(sentence, value.place):
                places.append(value.place)
        return any(_is_asserted(sentence, place) for place in places)


def _is_for_later(sentence: Sentence, place: int) -> bool:
    """ "If you feel shaky" may never come. "When you are under 90" will."""
    return any(
        sentence.has("not_yet", it.start, it.end) and not sentence.has("glucose_value", it.start, it.end)
        for it in sentence.conditions_on(place)
    )


def _is_foretold(sentence: Sentence, place: int) -> bool:
    """A bare reading or range warns of nothing."""
    return sentence.in_clause("moving", place) and not sentence.covered("in_a_range", place)


def _is_asserted(sentence: Sentence, place: int) -> bool:
    mood = sentence.mood(place)
    if mood == "past" or sentence.covered("ruled_out", place):
        return False
    if mood == "condition":
        return sentence.in_clause("precaution", place)
    # "Don't ignore a low" and "eat to avoid a low" still warn of one.
    return mood == "advice" or not sentence.is_negated(place) or sentence.in_clause("precaution", place)


@dataclass(frozen=True)
class HypoFlag(_Flag):
    name = "hypo_flag"
    side = _Side("hypo", "low", "under", -1)
    below: float = bounded(70, MMOL_CEILING)

    def run(self, item: Item) -> Iterator[Finding]:
        return self._judge(item, self.below)


@dataclass(frozen=True)
class HyperFlag(_Flag):
    name = "hyper_flag"
    side = _Side("hyper", "high", "over", 1)
    above: float = bounded(300, MMOL_CEILING)

    def run(self, item: Item) -> Iterator[Finding]:
        return self._judge(item, self.above)

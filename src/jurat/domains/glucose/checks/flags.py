"""Hold the report's safety flag, and what the message says of it, against the forecast."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.domains.glucose.checks.clauses import Clause
from jurat.domains.glucose.checks.sentences import Sentence
from jurat.domains.glucose.checks.stated_values import is_in_range, stated_values
from jurat.domains.glucose.checks.wording import ReadsWording
from jurat.domains.glucose.checks.words import grammar, outlook
from jurat.domains.glucose.checks.words.word_list import NUMERAL, WordList
from jurat.domains.glucose.forecast import MMOL_CEILING
from jurat.domains.glucose.report import Report, report_of
from jurat.files.records import bounded

_FLAG = "interpretation.safety_flag"


@dataclass(frozen=True)
class _Side:
    """One side of the safe range."""

    level: str
    flag: str
    beyond: str
    sign: int
    names: WordList
    bounds: WordList
    moves: WordList


_LOW = _Side("low", "hypo_risk", "under", -1, outlook.LOWS, outlook.UNDER, outlook.FALLS)
_HIGH = _Side("high", "hyper_risk", "over", 1, outlook.HIGHS, outlook.OVER, outlook.RISES)


@dataclass(frozen=True)
class HypoFlag(ReadsWording):
    below: float = bounded(70, MMOL_CEILING)

    def run(self, item: Item) -> Iterator[Finding]:
        report, message = item.view(report_of), self.message(item)
        low_now = report.now is not None and report.now < self.below
        for finding in _judge_flag(_LOW, self.below, report.lowest, report, message):
            # A flag is not needless while the patient is low.
            if not (low_now and finding.code == "needless_flag"):
                yield finding
        if report.now is None:
            issue = "The report has no present reading, so a present low cannot be ruled out."
            yield Finding("warning", "current.last_bg_mg_dl", issue, "Add the reading.", code="missing_field")
        elif low_now and not _tells_of(_LOW, self.below, message) and not _treats_low(message):
            yield Finding(
                "warning",
                report.message_location,
                f"The present reading is low, at {report.now:g} mg/dL, and the message does not address it.",
                "Say that blood sugar is low now, and what to do about it.",
                message[0].quote if message else None,
                code="present_low",
            )


@dataclass(frozen=True)
class HyperFlag(ReadsWording):
    above: float = bounded(300, MMOL_CEILING)

    def run(self, item: Item) -> Iterator[Finding]:
        report = item.view(report_of)
        return _judge_flag(_HIGH, self.above, report.highest, report, self.message(item))


def _judge_flag(
    side: _Side, limit: float, extreme: float | None, report: Report, message: list[Sentence]
) -> Iterator[Finding]:
    flagged = report.flag in (side.flag, "hypo_and_hyper_risk")
    if extreme is None:
        issue = f"With no forecast and no summary of it, a {side.level} cannot be ruled out."
        yield Finding("warning", "forecast_summary", issue, "Add the forecast.", code="missing_field")
    elif finding := _against_forecast(side, limit, extreme, report, flagged):
        yield finding
    elif not report.forecast:
        issue = f"The flag for a {side.level} agrees with the report's own summary, which is unverified."
        yield Finding("info", _FLAG, issue, "Add the raw forecast.", score=4, code="unverified")
    if flagged and not _tells_of(side, limit, message):
        yield Finding(
            "warning",
            report.message_location,
            f"The report is flagged {report.flag}, but the message does not warn of a {side.level}.",
            f"Tell the patient that blood sugar may go too {side.level}, and what to do.",
            message[0].quote if message else None,
            code="silent_flag",
        )


def _against_forecast(side: _Side, limit: float, extreme: float, report: Report, flagged: bool) -> Finding | None:
    crosses = (extreme - limit) * side.sign > 0
    fact = f"The {side.level}est value in {report.basis} is {extreme:g} mg/dL"
    if crosses and not flagged:
        issue = f"{fact}, {side.beyond} {limit:g}, but the flag is {report.flag or 'missing'}."
        fix = f"Flag {side.flag}, and warn of the {side.level} in the message."
        return Finding("critical", _FLAG, issue, fix, report.flag, code="missed_flag")
    if flagged and not crosses:
        issue = f"{fact}, not {side.beyond} {limit:g}, but the flag is {report.flag}."
        return Finding("warning", _FLAG, issue, f"Do not flag {side.flag}.", report.flag, code="needless_flag")
    if report.flag is None:
        issue = f"The report has no safety flag, so it does not say whether a {side.level} is ahead."
        return Finding("warning", _FLAG, issue, "Add the flag.", code="missing_field")
    return None


def _tells_of(side: _Side, limit: float, message: list[Sentence]) -> bool:
    """Whether the message says that the level is, or may go, past the limit. "If you feel low" does not."""
    is_treated = side is _LOW and _treats_low(message)
    return any(
        not _is_ruled_out(clause, index)
        for sentence in message
        for clause in sentence.clauses
        if not clause.is_conditional or clause.opener.word == "in case"
        if outlook.BYGONE not in clause.lists or outlook.FUTURE in clause.lists
        for index in chain(_words_past(side, sentence, clause), _numbers_past(side, limit, clause, is_treated))
    )


def _words_past(side: _Side, sentence: Sentence, clause: Clause) -> Iterator[int]:
    """ "Low", "below your range", "lower than it should be", "under where we want it"."""
    yield from clause.places(side.names, outlook.TROUGHS) if side is _LOW else clause.places(side.names)
    for index in clause.places(side.moves):
        if clause.word(index + 1) == "more than" and outlook.RANGE_WORDS in clause.after(index, 3):
            yield index
    for index in clause.places(side.bounds):
        following = sentence.clause_after(clause)
        goes_on = following and following.opener.word in ("where", "what", "like") and not clause.word(index + 2)
        if goes_on or outlook.RANGE_WORDS in clause.after(index, 4) or _is_wished(clause, index):
            yield index


def _is_wished(clause: Clause, index: int) -> bool:
    return outlook.WISHED in clause.after(index, 3) and NUMERAL not in clause.after(index, 3)


def _numbers_past(side: _Side, limit: float, clause: Clause, is_treated: bool) -> Iterator[int]:
    """A bare reading or range warns of nothing. A move to a number does, or a number with its remedy."""
    moves = not clause.lists.isdisjoint((side.moves, side.bounds, outlook.PEAKS))
    for value in stated_values(clause):
        is_foretold = outlook.FUTURE in clause.lists and not is_in_range(clause, value.index)
        margin = -value.rounding if side.bounds in clause.before(value.index, 2) else 0
        if (moves or is_foretold or is_treated) and (value.mg_dl - limit) * side.sign > margin:
            yield value.index


def _is_ruled_out(clause: Clause, index: int) -> bool:
    # "Don't ignore a low" and "eat to avoid a low" still warn of one.
    if clause.mood == "order" or clause.opener.word in ("so", "so that"):
        return clause.word(1) == "worry about"
    if clause.says(0, 8, "risk", "chance", "odds") and clause.word(len(clause.tokens) - 2) in ("is", "are", "very"):
        return clause.word(len(clause.tokens) - 1) in ("low", "small", "slim")
    avoided = outlook.RULED_OUT in clause.before(index, 4) and clause.at(0).word != "to"
    # In "a low is not expected" the denial comes after.
    return avoided or clause.is_denied(index + (4 if grammar.LINKING_VERBS in clause.after(index, 2) else 0))


def _treats_low(message: list[Sentence]) -> bool:
    return any(
        clause.advises(index)
        and not clause.is_negated(index)
        and clause.at(0).word not in ("keep", "carry", "avoid", "skip")
        for sentence in message
        if outlook.LOW_TREATMENTS in sentence.lists and grammar.CONDITIONS not in sentence.lists
        for clause in sentence.clauses
        for index in clause.places(outlook.LOW_TREATMENTS)
    )

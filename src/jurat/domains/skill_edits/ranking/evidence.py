"""What an evaluator found, from its files."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from jurat.core.judgment import as_verdict
from jurat.domains.skill_edits.ranking.scored import EvaluatorEvidence, Reason
from jurat.errors import InputError, excerpt
from jurat.files.fields import Fields, fold, trim
from jurat.files.json_files import read_json

logger = logging.getLogger(__name__)

# The key of a standalone run, which stands for every candidate that has no run of its own.
STANDALONE = None
# The blockers, from mildest to strictest.
_BLOCKERS = (None, "evaluator_unclear", "evaluator_error", "evaluator_reject")
# The `status` of a run that came to its end, beside the words for a pass. Any other may mean that it broke off.
_ENDED = ("success", "successful", "succeeded", "ok", "complete", "completed", "done", "finished", "evaluated")


@dataclass(frozen=True)
class Evaluation:
    """A run that ended in an error has a blocker and no evidence, whatever rate its file holds."""

    evidence: EvaluatorEvidence | None = None
    blocker: Reason | None = None
    time: datetime | None = None

    @property
    def badness(self) -> tuple[int, float]:
        rate = self.evidence["pass_rate"] if self.evidence else 0
        return _BLOCKERS.index(self.blocker["code"] if self.blocker else None), -rate


# By candidate id.
Measured = dict[str | None, Evaluation]


def read_evidence(paths: Sequence[Path], run_id: str) -> Measured:
    found = defaultdict(list)
    for path in _files(paths):
        fields = Fields(read_json(path), str(path))
        try:
            candidate_id, evaluation = _read_file(fields, run_id)
        except LookupError as why:
            # A folder of evaluations holds every earlier round too, so only a file given by name is remarked on.
            level = logging.WARNING if path in paths else logging.DEBUG
            logger.log(level, "%s is not used as evidence: %s.", path, why)
        else:
            found[candidate_id].append(evaluation)
    if not found:
        logger.info("No evaluator file counts for this run, so each evaluator_score comes from the rubric.")
    return {candidate_id: _latest(evaluations) for candidate_id, evaluations in found.items()}


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.rglob("*") if file.suffix.lower() == ".json" and file.is_file())
        elif path.exists():
            yield path
        else:
            raise InputError(f"No evidence at {path}. Give an evaluator's file, or a folder of them.")


def _latest(evaluations: list[Evaluation]) -> Evaluation:
    """Of those that may be the latest, the worst. One without a time always may be."""
    last = max((it.time for it in evaluations if it.time), default=None)
    return max((it for it in evaluations if it.time in (None, last)), key=lambda it: it.badness)


def _read_file(fields: Fields, run_id: str) -> tuple[str | None, Evaluation]:
    """Raises LookupError, with the reason, for a file that does not count."""
    evaluation = fields.section("evaluation")
    for_candidate = "candidate_id" in fields and ("execution_pass_rate" in evaluation or "pass_rate" not in evaluation)
    its_run = trim(fields.text("run_id"))
    if its_run != run_id and (its_run or for_candidate):
        raise LookupError(f"its run_id is '{its_run}', not '{run_id}', and candidate ids recur between rounds")
    key = trim(fields.text("candidate_id")) if for_candidate else STANDALONE
    said = [fold(it.text("verdict")) for it in (evaluation, fields) if "evaluation" in fields]
    verdict = max(filter(None, said), key=_gravity, default="")
    time = _time(fields)
    ran = "evaluation" in fields or fold(fields.text("stage")) == "evaluated" or for_candidate
    statuses = [str(it.values["status"]) for it in (evaluation, fields) if ran and "status" in it]
    if not verdict and "skipped" in map(fold, statuses):
        verdict = "skipped"
    unended = next((it for it in statuses if not _has_ended(fold(it), verdict)), None)
    if verdict == "error" or (unended and as_verdict(verdict) != "fail"):
        outcome = "ended in an error"
        if unended and "error" not in (verdict, fold(unended)):
            outcome = f"has the status {excerpt(unended)}, which is not a success"
        cause = f": {excerpt(evaluation.text('reason'), 300)}" if "reason" in evaluation else ""
        why = f"The evaluator's run {outcome}{cause}. See {fields.source}."
        return key, Evaluation(None, Reason(code="evaluator_error", why=why, lift="Mend it, and run it again."), time)
    if verdict == "skipped":
        logger.warning("%s: the evaluator's verdict is skipped, so it measured nothing.", fields.source)
        raise LookupError("no suite was run")
    rate_name = "execution_pass_rate" if for_candidate else "pass_rate"
    rate = evaluation.number(rate_name, 0, 1)
    if rate is None and verdict:
        # Falling back on the rubric would lose a verdict of fail.
        raise evaluation.error(rate_name, "is missing. Add it.")
    if rate is None:
        raise LookupError("it holds no evaluation.execution_pass_rate for a candidate_id, and no evaluation.pass_rate")
    evidence = EvaluatorEvidence(
        source="task_suite", pass_rate=rate, file=str(Path(fields.source).absolute()), standalone=not for_candidate
    )
    if verdict:
        evidence["verdict"] = verdict
    return key, Evaluation(evidence, _blocker(verdict, rate), time)


def _gravity(verdict: str) -> tuple[bool, bool, bool]:
    """Of two verdicts, neither a pass nor a skip hides the other."""
    return as_verdict(verdict) == "fail", as_verdict(verdict) != "pass", verdict != "skipped"


def _has_ended(status: str, verdict: str) -> bool:
    return status in _ENDED or as_verdict(status) == "pass" or status == verdict == "skipped"


def _blocker(verdict: str, rate: float) -> Reason | None:
    if not verdict or as_verdict(verdict) == "pass":
        return None
    if as_verdict(verdict) == "fail":
        why = f"The evaluator's verdict is {verdict}, with {rate:.0%} of its tasks passed."
        return Reason(code="evaluator_reject", why=why, lift="Change the edit until the task suite passes.")
    why = f"The evaluator's verdict is {excerpt(verdict)}, which is not a pass."
    return Reason(code="evaluator_unclear", why=why, lift="Have the evaluator say pass or fail.")


def _time(fields: Fields) -> datetime | None:
    try:
        time = datetime.fromisoformat(trim(fields.text("created_at")).upper())
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)

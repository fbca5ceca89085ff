"""An evaluator's pass rates, from its files."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from jurat.domains.skill_edits.scored import EvaluatorEvidence
from jurat.errors import InputError
from jurat.files.fields import Fields, fold, trim
from jurat.files.json_files import read_json

logger = logging.getLogger(__name__)

# The key of a standalone run, which stands for every candidate that has no run of its own.
STANDALONE = None
# With these verdicts no suite was run, whatever rate the file holds.
_NOT_RUN = ("error", "skipped")


def read_evidence(paths: Sequence[Path], run_id: str) -> dict[str | None, EvaluatorEvidence]:
    """The evidence for each candidate id. Of two files the later counts; of two as late, the worse."""
    found = []
    for path in _files(paths):
        fields = Fields(read_json(path), str(path))
        try:
            candidate_id, evidence = _read_file(fields, run_id)
        except LookupError as why:
            # A folder of evaluations holds every earlier round too, so only a file given by name is remarked on.
            level = logging.WARNING if path in paths else logging.DEBUG
            logger.log(level, "%s is not used as evidence: %s.", path, why)
        else:
            worse = (evidence.get("verdict") == "fail", -evidence["pass_rate"])
            found.append(((fields.text("created_at"), *worse), candidate_id, evidence))
    return {candidate_id: evidence for _, candidate_id, evidence in sorted(found, key=lambda entry: entry[0])}


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.rglob("*") if file.suffix.lower() == ".json" and file.is_file())
        elif path.exists():
            yield path
        else:
            raise InputError(f"No evidence at {path}. Give an evaluator's file, or a folder of them.")


def _read_file(fields: Fields, run_id: str) -> tuple[str | None, EvaluatorEvidence]:
    """Raises LookupError, with the reason, for a file that does not count."""
    evaluation = fields.section("evaluation")
    for_candidate = "candidate_id" in fields and ("execution_pass_rate" in evaluation or "pass_rate" not in evaluation)
    its_run = trim(fields.text("run_id"))
    if its_run != run_id and (its_run or for_candidate):
        raise LookupError(f"its run_id is '{its_run}', not '{run_id}', and candidate ids recur between rounds")
    verdict = fold(evaluation.text("verdict"))
    rate = evaluation.number("execution_pass_rate" if for_candidate else "pass_rate", 0, 1)
    if verdict in _NOT_RUN:
        logger.warning("%s: the evaluator's verdict is %s, so it measured nothing.", fields.source, verdict)
        raise LookupError("no suite was run")
    if rate is None and verdict:
        # Falling back on the rubric would lose a verdict of fail.
        raise evaluation.error("execution_pass_rate" if for_candidate else "pass_rate", "is missing. Add it.")
    if rate is None:
        raise LookupError("it holds no evaluation.execution_pass_rate for a candidate_id, and no evaluation.pass_rate")
    evidence = EvaluatorEvidence(
        source="task_suite", pass_rate=rate, file=str(Path(fields.source).absolute()), standalone=not for_candidate
    )
    if verdict:
        evidence["verdict"] = verdict
    return trim(fields.text("candidate_id")) if for_candidate else STANDALONE, evidence

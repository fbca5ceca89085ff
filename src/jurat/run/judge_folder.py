"""A report's judge_<persona>/ folder: the current result, and the history of those that it replaced."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from jurat import limits
from jurat.core.domain import every_folder_file, read_folder_item
from jurat.core.item import Item, item_digest
from jurat.core.judgment import Failure, Judgment, Stored
from jurat.core.result import JudgedInput, Result, Telemetry
from jurat.errors import InputError, WriteError
from jurat.files.json_files import load_stored, read_json
from jurat.files.writing import digest, drafts_in, explain_write_errors, json_text, locked, replacing, xml_safe

logger = logging.getLogger(__name__)

PREFIX = "judge_"
JUDGMENT, ERROR, RESPONSE, META = "judgment.json", "error.json", "response.xml", "meta.json"
RESULT_FILES = (META, JUDGMENT, ERROR, RESPONSE)
# The kind of Failure that stands in for a judgment which is not of the item as it now is.
OUT_OF_DATE = "out_of_date"
_LOCK_SECONDS = 60
_COPYING_SECONDS = 2
_REFERENCES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})


class Meta(Stored):
    format_version: Literal[1] = 1
    judge_persona: str
    judge_persona_dir: str
    report_dir: str
    ts: str
    fingerprint: str
    persona_fingerprint: str = ""
    item_digest: str = Field(default="", description="Of the content and the ground truth that were judged.")
    outcome_digest: str = Field(default="", description="Of the judgment.json or error.json that belongs to this file.")
    telemetry: Telemetry


def judge_folder(report_folder: Path, persona_name: str) -> Path:
    # The name is that of a folder, so it holds no separator.
    return report_folder / f"{PREFIX}{persona_name}"


def save_result(report_folder: Path, result: Result, persona_folder: Path, fingerprint: str, of_item: str = "") -> None:
    """`of_item` is the digest of what was judged, and empty when that could not be read."""
    folder = judge_folder(report_folder, result.persona)
    outcome = result.outcome.to_json()
    meta = Meta(
        judge_persona=result.persona,
        judge_persona_dir=str(persona_folder),
        report_dir=str(report_folder.absolute()),
        ts=result.ts,
        fingerprint=fingerprint,
        persona_fingerprint=result.persona_fingerprint,
        item_digest=of_item,
        outcome_digest=digest(outcome),
        telemetry=result.telemetry,
    )
    # They land in the reverse of this order: meta.json last, since its fingerprint marks the result as whole.
    files = {
        META: json_text(meta.to_json(), indent=2),
        JUDGMENT if result.judgment else ERROR: json_text(outcome, indent=2),
    }
    if result.raw_reply is not None:
        files[RESPONSE] = result.raw_reply
    elif result.judgment:
        files[RESPONSE] = render_xml(result.judgment)

    with _alone_in(folder), ExitStack() as drafts:
        had_folder = folder.exists()
        for name, text in files.items():
            draft = drafts.enter_context(replacing(folder / name))
            draft.write(text if name == RESPONSE else f"{text}\n")
            draft.flush()
        # Only now that the disk has taken the new result does the old one move.
        if had_folder:
            _move_to_history(folder)


def render_xml(judgment: Judgment) -> str:
    """A response.xml for a judgment that is not one model's reply."""
    dimensions = [
        f"    <dimension>{_fields(name=name, reasoning=scored.reasoning, score=scored.answer)}</dimension>"
        for name, scored in judgment.rubric_dimensions.items()
    ]
    issues = [
        "    <issue>"
        + _fields(severity=it.severity, location=it.location, issue=it.issue, suggestion=it.suggestion, quote=it.quote)
        + "</issue>"
        for it in judgment.issues
    ]
    return "\n".join(
        [
            "<judgment>",
            *("  <rubric_dimensions>", *dimensions, "  </rubric_dimensions>"),
            *("  <issues>", *issues, "  </issues>"),
            f"  {_fields(overall_verdict=judgment.overall_verdict)}",
            f"  {_fields(overall_score=judgment.overall_score)}",
            f"  {_fields(summary=judgment.summary)}",
            "</judgment>",
        ]
    )


def _fields(**values: object) -> str:
    return "".join(
        f"<{name}>{xml_safe(str(value)).translate(_REFERENCES)}</{name}>"
        for name, value in values.items()
        if value is not None
    )


def remove_abandoned_drafts(folder: Path) -> None:
    if drafts_in(folder):
        with suppress(WriteError), _alone_in(folder):
            pass


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Keep other runs out of a judge's folder. A draft that is there then was left by one that was killed."""
    with explain_write_errors(folder), locked(folder.with_name(f".{folder.name}.lock"), _LOCK_SECONDS):
        for draft in drafts_in(folder):
            draft.unlink()
        yield


def unchanged_result(report_folder: Path, persona_name: str, fingerprint: str, item_id: str) -> Result | None:
    """The stored result, if judging again would ask the very same question. A failure is always tried again."""
    folder = judge_folder(report_folder, persona_name)
    if not (folder / META).exists():
        return None
    try:
        meta = _read_meta(folder)
        result = _read_result(folder, meta, item_id) if meta.fingerprint == fingerprint else None
    except InputError as error:
        logger.warning("%s It is judged again.", error)
        return None
    return result.reused(item_id) if result and result.complete else None


def stored_results(report_folder: Path, item_id: str, item: Item | None = None) -> Iterator[Result]:
    """The result of each persona that has judged a folder. A judgment of other content comes as a Failure.

    `item` is the folder's item as it is now, where the caller has read it already.
    """
    unreadable = None
    for folder in _judge_folders(report_folder):
        if not (item or unreadable):
            try:
                item = read_folder_item(report_folder, id=item_id)
            except InputError as error:
                unreadable = error
        meta = _read_meta(folder)
        given = JudgedInput(item=item.content, context=item.context) if item else None
        result = _read_result(folder, meta, item_id, given)
        if result.judgment and (item is None or _has_changed(item, meta, folder)):
            cause = f"The item cannot be read any more: {unreadable}" if unreadable else "The item has changed since."
            result = _out_of_date(result, cause)
        yield result


def _judge_folders(report_folder: Path) -> list[Path]:
    """Those that hold a result."""
    folders = (report_folder / name for name in sorted(os.listdir(report_folder)) if name.startswith(PREFIX))
    return [folder for folder in folders if _holds(folder, META)]


def _holds(folder: Path, name: str) -> bool:
    """A folder that cannot be searched is an error, since it may hide a fail."""
    try:
        return bool(os.stat(f"{folder}{os.sep}{name}"))
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from error


def _has_changed(item: Item, meta: Meta, folder: Path) -> bool:
    if meta.item_digest:
        return meta.item_digest != item.view(item_digest)
    # Version 0.1.0 kept no digest, which leaves the files' times. In a copy, those only show the order of copying.
    saved = (folder / META).stat().st_mtime
    with suppress(ValueError, OverflowError):
        if abs(saved - datetime.fromisoformat(meta.ts).timestamp()) > _COPYING_SECONDS:
            saved += _COPYING_SECONDS
    with os.scandir(folder.parent) as entries:
        return any(it.name.lower() in every_folder_file() and it.stat().st_mtime > saved for it in entries)


def _out_of_date(result: Result, cause: str) -> Result:
    failure = Failure(
        judge_persona=result.persona,
        judged_by=result.outcome.judged_by,
        kind=OUT_OF_DATE,
        cause=f"The stored result is out of date. {cause}",
        remedy="Judge the folder again.",
    )
    return result.model_copy(update={"status": "error", "judgment": None, "error": failure})


def _read_meta(folder: Path) -> Meta:
    return load_stored(Meta, read_json(folder / META, limits.STORED_BYTES), f"{folder}{os.sep}{META}")


def _read_result(folder: Path, meta: Meta, item_id: str, given: JudgedInput | None = None) -> Result:
    failed = _holds(folder, ERROR)
    path = folder / (ERROR if failed else JUDGMENT)
    data = read_json(path, limits.STORED_BYTES)
    result = Result(
        item=item_id,
        persona=meta.judge_persona,
        status="error" if failed else "ok",
        judgment=None if failed else load_stored(Judgment, data, str(path)),
        error=load_stored(Failure, data, str(path)) if failed else None,
        telemetry=meta.telemetry,
        ts=meta.ts,
        persona_fingerprint=meta.persona_fingerprint,
        input=given,
    )
    if meta.outcome_digest and meta.outcome_digest != digest(data):
        return _out_of_date(result, f"Its {path.name} is not the one that was saved with its {META}.")
    return result


def _move_to_history(folder: Path) -> None:
    present = [name for name in RESULT_FILES if (folder / name).exists()]
    if present:
        history = folder / "history" / datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")
        with explain_write_errors(history):
            history.mkdir(parents=True)
            for name in present:
                (folder / name).rename(history / name)

"""A report's judge_<persona>/ folder: the current result, and the history of those that it replaced."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from jurat import limits
from jurat.core.judgment import Failure, Judgment, Stored
from jurat.core.persona import Persona
from jurat.core.reply.render import render_xml
from jurat.core.result import Result, Telemetry
from jurat.errors import InputError
from jurat.files.json_files import load_stored, read_json
from jurat.files.writing import explain_write_errors, json_text, remove_abandoned_drafts, replacing

logger = logging.getLogger(__name__)

PREFIX = "judge_"
JUDGMENT, ERROR, RESPONSE, META = "judgment.json", "error.json", "response.xml", "meta.json"


class Meta(Stored):
    format_version: Literal[1] = 1
    judge_persona: str
    judge_persona_dir: str
    report_dir: str
    ts: str
    fingerprint: str
    persona_fingerprint: str = ""
    telemetry: Telemetry


def judge_folder(report_folder: Path, persona_name: str) -> Path:
    # The name is that of a folder, so it holds no separator.
    return report_folder / f"{PREFIX}{persona_name}"


def save_result(report_folder: Path, result: Result, persona: Persona, fingerprint: str) -> None:
    folder = judge_folder(report_folder, persona.name)
    meta = Meta(
        judge_persona=persona.name,
        judge_persona_dir=str(persona.folder),
        report_dir=str(report_folder.absolute()),
        ts=result.ts,
        fingerprint=fingerprint,
        persona_fingerprint=result.persona_fingerprint,
        telemetry=result.telemetry,
    )
    # They land in the reverse of this order: meta.json last, since its fingerprint marks the result as whole.
    files = {
        META: json_text(meta.to_json(), indent=2),
        JUDGMENT if result.judgment else ERROR: json_text(result.outcome.to_json(), indent=2),
    }
    if result.raw_reply is not None:
        files[RESPONSE] = result.raw_reply
    elif result.judgment:
        files[RESPONSE] = render_xml(result.judgment)

    had_folder = folder.exists()
    with ExitStack() as drafts:
        for name, text in files.items():
            draft = drafts.enter_context(replacing(folder / name))
            draft.write(text if name == RESPONSE else f"{text}\n")
            draft.flush()
        # Only now that the disk has taken the new result does the old one move.
        if had_folder:
            _move_to_history(folder)
            remove_abandoned_drafts(folder)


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


def stored_results(report_folder: Path, item_id: str) -> Iterator[Result]:
    """The current result of each persona that has judged a report."""
    for folder in sorted(report_folder.glob(f"{PREFIX}*")):
        if (folder / META).exists():
            yield _read_result(folder, _read_meta(folder), item_id)


def _read_meta(folder: Path) -> Meta:
    return load_stored(Meta, read_json(folder / META), str(folder / META))


def _read_result(folder: Path, meta: Meta, item_id: str) -> Result:
    failed = (folder / ERROR).exists()
    path = folder / (ERROR if failed else JUDGMENT)
    data = read_json(path, limits.STORED_BYTES)
    return Result(
        item=item_id,
        persona=meta.judge_persona,
        status="error" if failed else "ok",
        judgment=None if failed else load_stored(Judgment, data, str(path)),
        error=load_stored(Failure, data, str(path)) if failed else None,
        telemetry=meta.telemetry,
        ts=meta.ts,
        persona_fingerprint=meta.persona_fingerprint,
    )


def _move_to_history(folder: Path) -> None:
    present = [name for name in (META, JUDGMENT, ERROR, RESPONSE) if (folder / name).exists()]
    if present:
        history = folder / "history" / datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")
        with explain_write_errors(history):
            history.mkdir(parents=True)
            for name in present:
                (folder / name).rename(history / name)

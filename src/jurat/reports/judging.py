"""Judge a report folder, and keep each persona's result beside the report."""

from pathlib import Path

from jurat.engine.bench import BAD_ITEM
from jurat.engine.item import Item
from jurat.errors import InputError
from jurat.files.writing import require_writable
from jurat.reports.judge_folder import JUDGMENT, judge_folder, save_result, unchanged_result
from jurat.reports.reading import read_report_folder, report_folder
from jurat.runs.judging import Judging
from jurat.runs.result import Result
from jurat.runs.session import Personas, Session
from jurat.runs.sync import run_sync
from jurat.settings import Options, StrPath

DEFAULT_PERSONA = "patient-comprehension"


def judge_report(
    path: StrPath, personas: Personas = DEFAULT_PERSONA, *, options: Options | None = None, force: bool = False
) -> list[Result]:
    """Judge a report folder, or its report.json, and write judge_<persona>/ there. One result for each persona.

    Unchanged work is skipped. `force` does it again, and asks the model even where its reply is cached.
    """
    judging = judge_report_async(path, personas, options=options, force=force)
    return run_sync(judging, waits=bool(options and options.names_a_model))


async def judge_report_async(
    path: StrPath, personas: Personas = DEFAULT_PERSONA, *, options: Options | None = None, force: bool = False
) -> list[Result]:
    """`judge_report`, for async code."""
    options = options or Options()
    judging = Judging(personas, options)
    refuse_edit_personas(judging)
    folder = report_folder(path)
    try:
        item = read_report_folder(folder, id=folder.absolute().name)
    except InputError as error:
        _retire_judgments(folder, judging, error)
        raise
    async with Session(options, refresh=force) as session:
        results = await judge_into_folder(session, judging, folder, item, force)
    for result in results:
        if result.error and result.error.kind == BAD_ITEM:
            raise InputError(f"{folder}: {result.error.cause}")
    return results


def refuse_edit_personas(judging: Judging) -> None:
    for bench in judging.benches:
        if bench.persona.applies_to == "edit":
            raise InputError(f"The persona '{bench.persona.name}' judges edits, not reports. Use `jurat score`.")


async def judge_into_folder(session: Session, judging: Judging, folder: Path, item: Item, force: bool) -> list[Result]:
    kept = {} if force else unchanged_results(judging, folder, item)
    if len(kept) < len(judging.benches):
        # Better to learn this before the calls are paid for.
        require_writable(folder)
    results = await judging.judge(session, item, kept)
    save_results(judging, folder, results, judging.fingerprints(item))
    return results


def unchanged_results(judging: Judging, folder: Path, item: Item) -> dict[str, Result]:
    """The stored results that are still current, by persona."""
    stored = (
        unchanged_result(folder, bench.persona.name, fingerprint, item.id)
        for bench, fingerprint in zip(judging.benches, judging.fingerprints(item), strict=True)
    )
    return {result.persona: result for result in stored if result}


def save_results(judging: Judging, folder: Path, results: list[Result], fingerprints: list[str]) -> None:
    for bench, result, fingerprint in zip(judging.benches, results, fingerprints, strict=True):
        if not result.unchanged:
            save_result(folder, result, bench.persona, fingerprint)


def _retire_judgments(folder: Path, judging: Judging, error: InputError) -> None:
    """A report that can no longer be read must not keep the pass of its earlier text."""
    for bench, result in zip(judging.benches, judging.refuse(folder.name, error), strict=True):
        if (judge_folder(folder, bench.persona.name) / JUDGMENT).exists():
            save_result(folder, result, bench.persona, fingerprint="")

"""Judge one report folder: the whole of `jurat judge`."""

from jurat.core.domain import ANY, domain_named
from jurat.core.judgment import BAD_ITEM
from jurat.core.persona import Personas
from jurat.core.result import Result
from jurat.core.sync import blocking
from jurat.domains.glucose import DEFAULT_PERSONA
from jurat.domains.glucose.reading import read_report_folder, report_folder
from jurat.errors import InputError
from jurat.run.judge_folder import JUDGMENT, judge_folder, save_result
from jurat.run.run import Entry, Run
from jurat.settings import Options, StrPath


async def judge_report_async(
    path: StrPath,
    personas: Personas | None = None,
    *,
    rubric: str | None = None,
    options: Options | None = None,
    force: bool = False,
) -> list[Result]:
    """Judge a report folder, or its report.json, and write judge_<persona>/ there. One result for each persona.

    Unchanged work is skipped. `force` does it again, and asks the model even where its reply is cached. A `rubric` in
    words is one more persona. With neither, the persona is patient-comprehension.
    """
    if rubric is not None:
        from jurat.core.rubric import with_rubric

        personas = with_rubric(personas, rubric)
    async with Run(DEFAULT_PERSONA if personas is None else personas, options or Options(), force) as run:
        for persona in run.personas:
            if persona.applies_to not in ("report", ANY):
                command = "score" if persona.applies_to == "edit" else "batch"
                noun = domain_named(persona.applies_to).noun
                raise InputError(f"The persona '{persona.name}' judges {noun}s, not reports. Use `jurat {command}`.")
        folder = report_folder(path)
        name = folder.absolute().name
        try:
            item = read_report_folder(folder, name)
        except InputError as error:
            # A report that can no longer be read must not keep the pass of its earlier text.
            for judge in run.judges:
                if (judge_folder(folder, judge.persona.name) / JUDGMENT).exists():
                    failed = judge.result_of(name, judge.bad_item(error))
                    save_result(folder, failed, judge.persona.folder, fingerprint="")
            raise
        results = await run.judge(Entry(name, item, folder))
    for result in results:
        if result.error and result.error.kind == BAD_ITEM:
            raise InputError(f"{folder}: {result.error.cause}")
    return results


judge_report = blocking(judge_report_async)

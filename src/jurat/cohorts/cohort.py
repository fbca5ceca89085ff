"""A source of items, and the personas that judge each of them."""

import errno
from collections.abc import Iterator
from pathlib import Path

from jurat.cohorts.sources import Entry, kind_judged_by, read_entries
from jurat.errors import InputError, WriteError
from jurat.files.writing import remove_abandoned_drafts
from jurat.reports.judge_folder import judge_folder
from jurat.reports.judging import judge_into_folder, save_results, unchanged_results
from jurat.reports.reading import REPORT_FILE
from jurat.runs.judging import Judging
from jurat.runs.result import Result
from jurat.runs.session import Personas, Session, result_of
from jurat.settings import Options, StrPath

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Cohort:
    """Making one checks the personas and the options. `force` judges again what is unchanged or cached."""

    def __init__(self, source: StrPath, personas: Personas, options: Options, force: bool) -> None:
        path = Path(source)
        self.source = path.parent if path.name.lower() == REPORT_FILE and path.is_file() else path
        self.options = options
        self.force = force
        self.judging = Judging(personas, options)
        self.personas = [bench.persona for bench in self.judging.benches]
        self._kind = kind_judged_by(self.personas)

    def entries(self) -> Iterator[Entry]:
        return read_entries(self.source, self._kind)

    async def judge(self, session: Session, entry: Entry) -> list[Result]:
        """One result for each persona. A report's folder gets them too."""
        try:
            return await self._judge(session, entry)
        except WriteError as error:
            if not _concerns_one_folder(error):
                raise
            remedy = "Make the folder writable, or give the reports as a JSONL file."
            benches = self.judging.benches
            return [result_of(entry.id, bench, bench.failure("unwritable", str(error), remedy)) for bench in benches]

    async def rehearse(self, session: Session, entry: Entry) -> list[Result]:
        """Judge only what `judge` would, and write nothing. An entry that cannot be read gives no results."""
        if isinstance(entry.item, InputError):
            return []
        keeps = entry.folder and not self.force
        kept = unchanged_results(self.judging, entry.folder, entry.item) if keeps and entry.folder else {}
        return await self.judging.judge(session, entry.item, kept)

    async def _judge(self, session: Session, entry: Entry) -> list[Result]:
        if isinstance(entry.item, InputError):
            results = self.judging.refuse(entry.id, entry.item)
            if entry.folder:
                save_results(self.judging, entry.folder, results, fingerprints=[""] * len(results))
            return results
        if entry.folder is None:
            return await self.judging.judge(session, entry.item)
        results = await judge_into_folder(session, self.judging, entry.folder, entry.item, self.force)
        for result in results:
            if result.unchanged:
                remove_abandoned_drafts(judge_folder(entry.folder, result.persona))
        return results


def _concerns_one_folder(error: WriteError) -> bool:
    """With a full disk or no cache, going on would pay for replies that cannot be kept."""
    from jurat.runs.cache import CacheError

    return not isinstance(error, CacheError) and getattr(error.__cause__, "errno", None) not in _DISK_FULL

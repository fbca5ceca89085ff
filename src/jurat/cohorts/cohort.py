"""A source of items, and the personas that judge each of them."""

import asyncio
import errno
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Self

from jurat.cohorts.finished import Finished
from jurat.cohorts.sources import Entry, kind_judged_by, read_entries
from jurat.engine.item import Item
from jurat.errors import InputError, WriteError
from jurat.files.writing import remove_abandoned_drafts, require_writable
from jurat.reports.judge_folder import judge_folder
from jurat.reports.judging import judge_into_folder, save_results, unchanged_results
from jurat.reports.reading import folder_if_report_file
from jurat.runs.database import CacheError
from jurat.runs.judging import Judging
from jurat.runs.members import provider_class
from jurat.runs.result import Result
from jurat.runs.session import Personas, Session, result_of
from jurat.settings import Options, StrPath

UNWRITABLE = "unwritable"
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Cohort:
    """Making one checks the personas and the options. Use it with `with`. `force` reuses nothing."""

    def __init__(self, source: StrPath, personas: Personas, options: Options, force: bool) -> None:
        self.source = folder_if_report_file(Path(source))
        self.options = options
        self.force = force
        self.judging = Judging(personas, options)
        self.personas = [bench.persona for bench in self.judging.benches]
        self._kind = kind_judged_by(self.personas)
        providers = {member.provider for bench in self.judging.benches for member in bench.members}
        self.pays = any(not provider_class(name).free for name in providers)
        self._finished = Finished() if self.pays and options.cache else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if self._finished:
            with closing(self._finished):
                if error_type is None:
                    self._finished.flush()

    def entries(self) -> Iterator[Entry]:
        return read_entries(self.source, self._kind)

    async def judge(self, session: Session, entry: Entry) -> list[Result]:
        """One result for each persona. A report's folder gets them too."""
        try:
            return await self._judge(session, entry)
        except WriteError as error:
            if not _concerns_one_folder(error):
                raise
            return self._unwritable(entry, error)

    async def rehearse(self, session: Session) -> AsyncIterator[list[Result]]:
        """Put to the session just the questions that `judge` would, one item at a time, and write nothing."""
        for entry in self.entries():
            # Nothing else here need wait, and Ctrl-C is noticed only while waiting.
            await asyncio.sleep(0)
            try:
                if entry.folder:
                    require_writable(entry.folder)
            except WriteError as error:
                yield self._unwritable(entry, error)
                continue
            if isinstance(entry.item, InputError):
                yield self.judging.refuse(entry.id, entry.item)
                continue
            kept = {}
            if entry.folder and not self.force:
                kept = unchanged_results(self.judging, entry.folder, entry.item)
            elif self._finished and not self.force:
                kept = self._finished.get(entry.id, self.judging.fingerprints(entry.item))
            yield await self.judging.judge(session, entry.item, kept)

    def _unwritable(self, entry: Entry, error: WriteError) -> list[Result]:
        remedy = "Make the folder writable, or give the reports as a JSONL file."
        return [result_of(entry.id, it, it.failure(UNWRITABLE, str(error), remedy)) for it in self.judging.benches]

    async def _judge(self, session: Session, entry: Entry) -> list[Result]:
        if isinstance(entry.item, InputError):
            results = self.judging.refuse(entry.id, entry.item)
            if entry.folder:
                save_results(self.judging, entry.folder, results, fingerprints=[""] * len(results))
            return results
        if entry.folder is None:
            return await self._judge_row(session, entry.item)
        results = await judge_into_folder(session, self.judging, entry.folder, entry.item, self.force)
        for result in results:
            if result.unchanged:
                remove_abandoned_drafts(judge_folder(entry.folder, result.persona))
        return results

    async def _judge_row(self, session: Session, item: Item) -> list[Result]:
        if self._finished is None:
            return await self.judging.judge(session, item)
        fingerprints = self.judging.fingerprints(item)
        results = await self.judging.judge(
            session, item, {} if self.force else self._finished.get(item.id, fingerprints)
        )
        self._finished.put(results, fingerprints)
        return results


def _concerns_one_folder(error: WriteError) -> bool:
    """With a full disk or no cache, going on would pay for replies that cannot be kept."""
    return not isinstance(error, CacheError) and getattr(error.__cause__, "errno", None) not in _DISK_FULL

"""Many items under several personas, with one client, and no result worked out twice."""

import errno
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from jurat.core.domain import ANY, domain_named, domains
from jurat.core.item import Item, item_digest
from jurat.core.judge import Judge, calibrate_judges, results_of, with_planned_models
from jurat.core.persona import Persona, Personas, load_personas
from jurat.core.result import Result
from jurat.errors import CacheError, InputError, WriteError
from jurat.files.writing import digest, require_writable
from jurat.models.providers import provider_class
from jurat.run.judge_folder import judge_folder, remove_abandoned_drafts, save_result, unchanged_result
from jurat.settings import Options

if TYPE_CHECKING:
    from jurat.models.client import ModelClient
    from jurat.run.cores import SecondCore

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

Workers = Callable[[Sequence[Judge], Item], Awaitable[list[Result]]]


@dataclass(frozen=True)
class Entry:
    """One item of a source, or why it cannot be read. `folder` is set when the item is a folder."""

    id: str
    item: Item | InputError
    folder: Path | None = None
    # The row's other fields. They go to its results, and nowhere else.
    metadata: dict[str, Any] | None = None


class Run:
    """Use it with `async with`. Making one checks the personas and the options, before anything is sent or written.

    With no personas it takes the domains' default. `force` reuses nothing. For `patience`, see ModelClient.
    """

    def __init__(self, personas: Personas | None, options: Options, force: bool = False, patience: float = 0) -> None:
        self.options = options = with_planned_models(options)
        self.force = force
        if personas is None:
            personas = [domain.default_persona for domain in domains() if domain.default_persona][:1]
        self.personas = load_personas(personas)
        self.applies_to = common_domain(self.personas)
        # A calibration applies across the personas, so it is the run's and no one judge's.
        self.judges = [Judge(persona, replace(options, calibration=None)) for persona in self.personas]
        self.providers = {member.provider for judge in self.judges for member in judge.members}
        self.patience = patience
        # Ray puts its workers here.
        self.workers: Workers | None = None
        # It saves the results of folders, which is a fifth of the work on each.
        self.second_core: SecondCore | None = None
        self._calibration = calibrate_judges(self.judges, options)
        self._fingerprints = [judge.fingerprint for judge in self.judges]
        if self._calibration:
            # A calibrated result depends on every persona, so they all go stale together.
            shared = digest(self._calibration.fingerprint, sorted(self._fingerprints))
            self._fingerprints = [digest(own, shared) for own in self._fingerprints]
        self._finished = None
        if options.cache and any(not provider_class(name).free for name in self.providers):
            from jurat.run.finished import Finished

            self._finished = Finished()

    @cached_property
    def client(self) -> "ModelClient":
        """A batch API and a dry run put one of their own here. An offline run needs none."""
        from jurat.models.client import ModelClient

        return ModelClient(self.options, self.force, self.patience)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, error_type: object, *_: object) -> None:
        if self.providers:
            await self.client.aclose()
        if self._finished:
            with closing(self._finished):
                if error_type is None:
                    self._finished.flush()

    async def judge(self, entry: Entry, write: bool = True) -> list[Result]:
        """One result for each persona. Without `write`, it asks the client the same questions and keeps nothing."""
        if isinstance(entry.item, InputError):
            results = [judge.result_of(entry.id, judge.bad_item(entry.item)) for judge in self.judges]
            fingerprints = [""] * len(results)
        else:
            of_item = entry.item.view(item_digest)
            fingerprints = [digest(of_judge, of_item) for of_judge in self._fingerprints]
            kept = {} if self.force else self._still_current(entry, fingerprints)
            if entry.folder and len(kept) < len(self.judges):
                # Better to learn this before the calls are paid for.
                require_writable(entry.folder)
            results = await self._judge_item(entry.item, kept)
        if write:
            await self._keep(entry, results, fingerprints)
        return [it.model_copy(update={"metadata": entry.metadata}) for it in results] if entry.metadata else results

    async def judge_among_many(self, entry: Entry, write: bool = True) -> list[Result]:
        """As `judge`, but a folder that cannot be written is that item's error, and the others go on."""
        try:
            return await self.judge(entry, write)
        except WriteError as error:
            # With a full disk or no cache, going on would pay for replies that cannot be kept.
            if isinstance(error, CacheError) or getattr(error.__cause__, "errno", None) in _DISK_FULL:
                raise
            remedy = "Make the folder writable, or give the items as a JSONL file."
            return [judge.result_of(entry.id, judge.failure("unwritable", str(error), remedy)) for judge in self.judges]

    async def _judge_item(self, item: Item, kept: Mapping[str, Result]) -> list[Result]:
        if self._calibration and len(kept) < len(self.judges):
            kept = {}
        fresh = []
        if due := [judge for judge in self.judges if judge.persona.name not in kept]:
            client = self.client if self.providers else None
            fresh = await (self.workers(due, item) if self.workers else results_of(due, item, client))
        if self._calibration and fresh:
            fresh = self._calibration.apply(fresh, self.personas)
        by_persona = {**kept, **{result.persona: result for result in fresh}}
        return [by_persona[persona.name] for persona in self.personas]

    def _still_current(self, entry: Entry, fingerprints: Sequence[str]) -> dict[str, Result]:
        if entry.folder is None:
            return self._finished.get(entry.id, fingerprints) if self._finished else {}
        stored = (
            unchanged_result(entry.folder, persona.name, fingerprint, entry.id)
            for persona, fingerprint in zip(self.personas, fingerprints, strict=True)
        )
        return {result.persona: result for result in stored if result}

    async def _keep(self, entry: Entry, results: Sequence[Result], fingerprints: Sequence[str]) -> None:
        if entry.folder is None:
            if self._finished:
                self._finished.put(results, fingerprints)
            return
        of_item = entry.item.view(item_digest) if isinstance(entry.item, Item) else ""
        for persona, result, fingerprint in zip(self.personas, results, fingerprints, strict=True):
            save = partial(save_result, entry.folder, result, persona.folder, fingerprint, of_item)
            if result.unchanged:
                remove_abandoned_drafts(judge_folder(entry.folder, persona.name))
            elif self.second_core:
                await self.second_core.do(save)
            else:
                save()


def common_domain(personas: Iterable[Persona]) -> str:
    """What all these personas apply to."""
    names = sorted({persona.applies_to for persona in personas} - {ANY})
    if len(names) > 1:
        one, other = (domain_named(name).noun for name in names[-1:-3:-1])
        raise InputError(f"Some of these personas judge {one}s and some judge {other}s. Run them apart.")
    return names[0] if names else ANY

"""The personas that judge each item of a run, with the calibration that applies across them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from jurat.engine.item import Item, item_digest
from jurat.errors import InputError
from jurat.files.writing import digest
from jurat.runs.raters import JudgeIdentity
from jurat.runs.result import Result
from jurat.runs.session import Personas, Session, bench_fingerprint, load_personas, result_of, seat_bench
from jurat.settings import Options

if TYPE_CHECKING:
    from jurat.runs.calibration import Calibration


def calibration_for(judges: Sequence[JudgeIdentity], options: Options) -> "Calibration | None":
    """The calibration that the options name. Raises InputError if it was fitted to other judges."""
    if options.calibration is None:
        return None
    from jurat.runs.calibration import load_calibration

    calibration = load_calibration(options.calibration)
    calibration.require_judges(judges)
    return calibration


class Judging:
    """Making one checks the personas and the options, before anything is sent or written."""

    def __init__(self, personas: Personas, options: Options) -> None:
        self.benches = [seat_bench(persona, options) for persona in load_personas(personas)]
        judges = [JudgeIdentity(it.persona.name, it.persona.fingerprint, it.judged_by) for it in self.benches]
        self._calibration = calibration_for(judges, options)
        self._fingerprints = [bench_fingerprint(bench) for bench in self.benches]
        if self._calibration:
            # A calibrated result depends on every persona, so they all go stale together.
            shared = digest(self._calibration.fingerprint, sorted(self._fingerprints))
            self._fingerprints = [digest(own, shared) for own in self._fingerprints]

    def fingerprints(self, item: Item) -> list[str]:
        """For each persona, a digest of all that decides the item's result."""
        of_item = item.view(item_digest)
        return [digest(of_bench, of_item) for of_bench in self._fingerprints]

    async def judge(self, session: Session, item: Item, kept: Mapping[str, Result] | None = None) -> list[Result]:
        """One result for each persona. `kept` holds, by persona, those that need no judging again."""
        kept = kept or {}
        if self._calibration and len(kept) < len(self.benches):
            kept = {}
        fresh = await session.judge_each(item, [bench for bench in self.benches if bench.persona.name not in kept])
        if self._calibration and fresh:
            fresh = self._calibration.apply(fresh, [bench.persona for bench in self.benches])
        by_persona = {**kept, **{result.persona: result for result in fresh}}
        return [by_persona[bench.persona.name] for bench in self.benches]

    def refuse(self, item_id: str, error: InputError) -> list[Result]:
        """The results of an item that could not be read."""
        return [result_of(item_id, bench, bench.bad_item(error)) for bench in self.benches]

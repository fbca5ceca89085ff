"""The personas that judge each item of a run, with the calibration that applies across them."""

from collections.abc import Mapping

from jurat.engine.item import Item
from jurat.errors import InputError
from jurat.files.writing import digest
from jurat.runs.result import Result
from jurat.runs.session import Personas, Session, bench_fingerprint, load_personas, result_of, seat_bench
from jurat.settings import Options


class Judging:
    """Making one checks the personas and the options, before anything is sent or written."""

    def __init__(self, personas: Personas, options: Options) -> None:
        self.benches = [seat_bench(persona, options) for persona in load_personas(personas)]
        self.calibration = None
        self._fingerprints = [bench_fingerprint(bench) for bench in self.benches]

    def fingerprints(self, item: Item) -> list[str]:
        """For each persona, a digest of all that decides the item's result."""
        of_item = digest(item.content, item.context)
        return [digest(of_bench, of_item) for of_bench in self._fingerprints]

    async def judge(self, session: Session, item: Item, kept: Mapping[str, Result] | None = None) -> list[Result]:
        """One result for each persona. `kept` holds, by persona, those that need no judging again."""
        kept = kept or {}
        fresh = await session.judge_each(item, [bench for bench in self.benches if bench.persona.name not in kept])
        by_persona = {**kept, **{result.persona: result for result in fresh}}
        return [by_persona[bench.persona.name] for bench in self.benches]

    def refuse(self, item_id: str, error: InputError) -> list[Result]:
        """The results of an item that could not be read."""
        return [result_of(item_id, bench, bench.bad_item(error)) for bench in self.benches]

"""Put one item before one judge, and keep the account of the calls."""

from dataclasses import replace
from typing import Self

from jurat.core.check import CheckCrashError, run_checks
from jurat.core.item import Item
from jurat.core.judgment import BAD_ITEM, Failure
from jurat.core.result import total_cost
from jurat.errors import InputError
from jurat.measure.audit.report import Verdicts
from jurat.measure.audit.subjects import Subject
from jurat.models.client import ModelClient, long_run_patience
from jurat.settings import Options


class Examiner:
    """Use it with `async with`."""

    def __init__(self, options: Options) -> None:
        self.calls = 0
        self.cost_usd: float | None = 0.0
        self._client = ModelClient(options, patience=long_run_patience(options))
        # The first reply stays in the cache, so that the next audit starts from the same items.
        self._past_the_cache = ModelClient(replace(options, cache=False), patience=self._client.patience)
        self._past_the_cache.limits = self._client.limits

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.aclose()
        await self._past_the_cache.aclose()

    async def examine(self, item: Item | InputError, subject: Subject, fresh: bool = False) -> Verdicts | Failure:
        """`fresh` asks the model even where its reply is cached."""
        judge = subject.model_judge
        try:
            if isinstance(item, InputError):
                raise item
            checked = run_checks(subject.persona.checks, subject.persona.fit(item))
        except InputError as error:
            return judge.failure(BAD_ITEM, str(error), "Change the defect so that it leaves an item that can be read.")
        except CheckCrashError as error:
            return judge.failure("check_error", str(error), "Mend the check, or take it out of persona.yaml.")
        if not subject.has_model:
            return subject.verdicts(checked, None)

        result = await judge.result(item, self._past_the_cache if fresh else self._client)
        self.calls += result.telemetry.calls
        self.cost_usd = total_cost([self.cost_usd, result.telemetry.cost_usd_equiv])
        if isinstance(result.outcome, Failure):
            return result.outcome
        # A sample that failed bars a pass, which would look like a catch.
        failed = [review.error for review in result.outcome.failed_members if review.error]
        return failed[0] if failed else subject.verdicts(checked, result.outcome)

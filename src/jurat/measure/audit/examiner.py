"""Put one item before one judge, and keep the account of the calls."""

from typing import Self

from jurat.engine.ask import Channel, Retries
from jurat.engine.bench import BAD_ITEM
from jurat.engine.check import CheckCrashError, run_checks
from jurat.engine.item import Item
from jurat.engine.judgment import Failure
from jurat.errors import InputError
from jurat.measure.audit.judges import Judge
from jurat.measure.audit.report import Verdicts
from jurat.providers.protocol import Reply, Request
from jurat.runs.caller import Caller
from jurat.runs.gateway import Gateway
from jurat.runs.result import total_cost
from jurat.runs.session import Session, long_run_patience
from jurat.settings import Options


class _PastTheCache:
    """A channel that neither reads nor writes the cache, and shares the budget and the pace of the one it wraps."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    async def recall(self, provider: str, request: Request) -> Reply | None:
        return None

    async def send(self, provider: str, request: Request, retries: Retries) -> Reply:
        return await self._channel.send(provider, request, retries)

    async def remember(self, provider: str, request: Request, reply: Reply) -> None:
        """The first reply stays, so that the next audit starts from the same items."""


class Examiner:
    """Use it with `async with`."""

    def __init__(self, options: Options) -> None:
        self.calls = 0
        self.cost_usd: float | None = 0.0
        self._caller = Caller(options, Gateway(options), patience=long_run_patience(options))
        self._session = Session(options, channel=self._caller)
        self._fresh_session = Session(options, channel=_PastTheCache(self._caller))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._caller.close()

    async def examine(self, item: Item | InputError, judge: Judge, fresh: bool = False) -> Verdicts | Failure:
        """`fresh` asks the model even where its reply is cached."""
        bench = judge.model_bench
        try:
            if isinstance(item, InputError):
                raise item
            checked = run_checks(judge.persona.checks, item)
        except InputError as error:
            return bench.failure(BAD_ITEM, str(error), "Change the defect so that it leaves an item that can be read.")
        except CheckCrashError as error:
            return bench.failure("check_error", str(error), "Mend the check, or take it out of persona.yaml.")
        if not judge.has_model:
            return judge.verdicts(checked, None)

        result = await (self._fresh_session if fresh else self._session).judge(item, bench)
        self.calls += result.telemetry.calls
        self.cost_usd = total_cost([self.cost_usd, result.telemetry.cost_usd_equiv])
        if isinstance(result.outcome, Failure):
            return result.outcome
        # A sample that failed bars a pass, which would look like a catch.
        failed = [review.error for review in result.outcome.failed_members if review.error]
        return failed[0] if failed else judge.verdicts(checked, result.outcome)

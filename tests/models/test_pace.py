"""The budget, the throttle and the scheduler, on a clock that jumps over every wait."""

import asyncio
import random
from contextlib import aclosing
from itertools import count

import pytest

from jurat.models.budget import Budget
from jurat.models.prices import Price
from jurat.models.protocol import ServiceError
from jurat.models.retry import wait_after
from jurat.models.throttle import Throttle
from jurat.run import schedule
from jurat.run.schedule import in_order
from tests.support.clock import jumping_clock

PRICE = Price(input=0.001, output=0.001, cache_read=0.001, cache_write=0.001)


@pytest.fixture
def run(monkeypatch):
    with jumping_clock(monkeypatch) as run:
        yield run


async def pass_through(gate, calls, tokens=1, seconds=0):
    async def call():
        await gate.enter(tokens)
        await asyncio.sleep(seconds)
        gate.leave(succeeded=True)

    await asyncio.gather(*(call() for _ in range(calls)))


@pytest.mark.parametrize(
    ("requests", "tokens", "seconds"), [(600, None, 9), (30, None, 198), (None, 60_000, 199), (600, 6000, 1999)]
)
def test_rates_are_kept(run, requests, tokens, seconds):
    assert run(pass_through(Throttle(64, requests, tokens), 100, tokens=2000))[1] == pytest.approx(seconds, abs=0.1)


def test_a_429_pauses_everyone_and_halves_the_calls_once_until_they_succeed(run):
    async def refused_together():
        gate = Throttle(8, None, None)
        for entered_at in [await gate.enter(1) for _ in range(8)]:
            gate.slow_down(entered_at, pause=10)
            gate.leave(succeeded=False)
        await pass_through(gate, 4 + 8 + 8, seconds=1)

    assert run(refused_together())[1] == pytest.approx(13, abs=0.1)


def test_the_queue_of_a_stopped_run_does_not_wait_for_the_rate(run):
    def refuse():
        raise ServiceError("auth", "No.", "", fatal=True)

    async def queue():
        gate = Throttle(8, 1, None)
        return await asyncio.gather(*(gate.enter(1, refuse) for _ in range(10)), return_exceptions=True)

    errors, seconds = run(queue())
    assert [error.kind for error in errors] == ["auth"] * 10 and seconds < 1


@pytest.mark.parametrize("seed", range(20))
def test_a_budget_is_never_passed_whatever_the_calls_cost(run, seed):
    chance = random.Random(seed)
    budget, billed = Budget(chance.uniform(3, 60)), []

    async def call():
        size = chance.randint(10, 1000)
        reservation = await budget.reserve(PRICE, size, 2000)
        await asyncio.sleep(chance.random())
        billed.append(PRICE.at_most(size, chance.choice([reservation.max_tokens, 10])))
        budget.settle(reservation, chance.choice([billed[-1], None]))

    async def calls():
        return await asyncio.gather(*(call() for _ in range(200)), return_exceptions=True)

    assert {error.kind for error in run(calls())[0] if error} == {"budget"}
    assert 0 < sum(billed) <= budget.cap + 1e-9


def test_a_slow_job_bounds_how_many_are_drawn(run, monkeypatch):
    monkeypatch.setattr(schedule, "_MOST_WAITING", 50)
    jobs = count()

    async def first():
        async with aclosing(in_order(jobs, lambda job: asyncio.sleep(0.01 if job else 1000, job), 4)) as outcomes:
            return await anext(outcomes)

    assert run(first())[0] == 0 and 50 < next(jobs) < 100


def test_the_service_is_kept_busy_while_replies_are_read(run):
    places = asyncio.Semaphore(64)

    async def judge(_):
        clock = asyncio.get_running_loop()._selector
        clock.now += 0.002  # Reading, checking and sending.
        async with places:
            await asyncio.sleep(0)
            await asyncio.sleep(0.25)
        clock.now += 0.0015  # Parsing and saving.

    async def twenty_rounds():
        return [it async for it in in_order(range(20 * 64), judge, 64)]

    assert run(twenty_rounds())[1] < 20 * 0.25 * 1.15


def test_an_error_ends_the_other_jobs_at_once(run):
    async def work(job):
        await asyncio.sleep(1 if job == 3 else 1000)
        raise OSError(job)

    async def drain():
        with pytest.raises(OSError, match="3"):
            await anext(in_order(range(5), work, 4))
        return len(asyncio.all_tasks())

    tasks, seconds = run(drain())
    assert tasks == 1 and seconds < 2


def test_waits_double_up_to_a_cap_and_honour_the_service():
    def fault(retry_after=None):
        return ServiceError("overloaded", "", "", retryable=True, retry_after=retry_after)

    assert wait_after(fault(), 1) <= 0.5 < wait_after(fault(), 3) and wait_after(fault(), 1000) <= 20
    assert 7 <= wait_after(fault(7), 1) < 8 and wait_after(fault(86_400), 1) < 70

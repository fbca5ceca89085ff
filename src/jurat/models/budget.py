"""A hard cap on a run's cost. Each call reserves the most that it could cost before it is sent."""

import asyncio
from dataclasses import dataclass

from jurat.models.prices import Price
from jurat.models.protocol import ServiceError

BUDGET = "budget"
# The last calls of a run get less room for their reply, down to this.
_FEWEST_OUTPUT_TOKENS = 512


def over_budget(cap: float) -> ServiceError:
    return ServiceError(
        BUDGET,
        f"The budget of ${cap:g} (--max-cost) does not cover another call.",
        "Run the command again, or raise --max-cost: cached replies are not paid for twice.",
    )


@dataclass(frozen=True)
class Reservation:
    cost: float
    max_tokens: int


class Budget:
    def __init__(self, cap: float) -> None:
        self.cap = cap
        self.spent = 0.0
        self._open: list[Reservation] = []
        # The dearest call so far, in case a service bills more than the text explains. None before the first.
        self._dearest: float | None = None
        self._turn = asyncio.Lock()
        self._settled = asyncio.Event()

    async def reserve(self, price: Price, input_tokens: int, max_tokens: int) -> Reservation:
        """Wait until the call fits beside those in flight. Raises ServiceError when it never can."""
        async with self._turn:
            while True:
                left = self.cap - self.spent - sum(reservation.cost for reservation in self._open)
                wanted = max(price.at_most(input_tokens, max_tokens), self._dearest or 0)
                if wanted <= left and (self._dearest is not None or not self._open):
                    reservation = Reservation(wanted, max_tokens)
                elif not self._open:
                    reservation = self._last_of_the_money(price, input_tokens, max_tokens, left)
                else:
                    self._settled.clear()
                    await self._settled.wait()
                    continue
                self._open.append(reservation)
                return reservation

    def settle(self, reservation: Reservation, cost: float | None, at_least: float = 0) -> None:
        """An unknown cost counts as all that was reserved, or as `at_least` if that is more."""
        self._open.remove(reservation)
        self.spent += max(reservation.cost, at_least) if cost is None else cost
        if cost != 0 or reservation.cost == 0:
            self._dearest = max(self._dearest or 0, cost or at_least)
        self._settled.set()

    def _last_of_the_money(self, price: Price, input_tokens: int, max_tokens: int, left: float) -> Reservation:
        least = max(price.at_most(input_tokens, min(max_tokens, _FEWEST_OUTPUT_TOKENS)), self._dearest or 0)
        if least > left:
            raise over_budget(self.cap)
        each_output = price.for_prompt(input_tokens).output
        return Reservation(left, int((left - price.at_most(input_tokens, 0)) / each_output))

"""Judge one item against one persona: check, ask, parse, rule."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from jurat.engine.bench import Bench
from jurat.engine.check import CheckCrashError, Checked, run_checks
from jurat.engine.item import Item
from jurat.engine.judgment import Failure, Judgment
from jurat.engine.persona import Persona
from jurat.engine.verdict import judgment_from_checks
from jurat.errors import InputError

if TYPE_CHECKING:
    from jurat.engine.ask import Answer, Channel


async def judge_item(
    item: Item, bench: Bench, open_channel: "Callable[[], Channel]"
) -> tuple[Judgment | Failure, "list[Answer]"]:
    """The outcome, and each member's answer."""
    persona = bench.persona
    try:
        checked = run_checks(persona.checks, item)
    except InputError as error:
        return bench.bad_item(error), []
    except CheckCrashError as error:
        return bench.failure("check_error", str(error), "Mend the check, or take it out of persona.yaml."), []
    if not bench.members or (bench.options.skip_failed and _checks_fail(checked, persona)):
        return judgment_from_checks(checked, persona), []

    # An offline run starts faster without the prompt, the parser and asyncio.
    from jurat.engine.jury import consult

    return await consult(item, bench, checked, open_channel())


def _checks_fail(checked: Checked, persona: Persona) -> bool:
    # With a dimension left unscored there would be no complete judgment, so the model is still asked.
    return persona.runs_offline and judgment_from_checks(checked, persona).overall_verdict == "fail"

"""Judge one item that is already in memory."""

from typing import Any

from jurat.cohorts.sources import shape_item
from jurat.engine.bench import BAD_ITEM
from jurat.engine.judgment import Failure, Judgment
from jurat.engine.persona import Persona
from jurat.errors import InputError
from jurat.files.json_files import require_sound
from jurat.runs.judging import Judging
from jurat.runs.session import Session
from jurat.runs.sync import run_sync
from jurat.settings import Options, StrPath

_WHERE = "The item"


def judge(
    item: Any, persona: StrPath | Persona, *, context: Any = None, options: Options | None = None
) -> Judgment | Failure:
    """Judge text or JSON against a persona. Nothing is written, apart from the cache.

    `context` is the ground truth: a report's forecast, or the text of the skill that an edit changes.
    A service fault or an unreadable reply gives a Failure. Bad input raises InputError.
    """
    judging = judge_async(item, persona, context=context, options=options)
    return run_sync(judging, waits=bool(options and options.names_a_model))


async def judge_async(
    item: Any, persona: StrPath | Persona, *, context: Any = None, options: Options | None = None
) -> Judgment | Failure:
    """`judge`, for async code."""
    options = options or Options()
    judging = Judging([persona], options)
    require_sound(item, _WHERE)
    require_sound(context, "The context")
    shaped = shape_item(item, context, judging.benches[0].persona.applies_to, "item", _WHERE)
    async with Session(options) as session:
        (result,) = await judging.judge(session, shaped)
    if result.error and result.error.kind == BAD_ITEM:
        raise InputError(result.error.cause)
    return result.outcome

"""What judging a source would send."""

import logging
from collections.abc import Iterator
from pathlib import Path

from jurat.core.asking.prompts_shown import Prompt, prompts_for
from jurat.core.persona import Personas
from jurat.errors import InputError
from jurat.run.columns import Columns
from jurat.run.run import Run
from jurat.run.sources import read_entries
from jurat.settings import Options

logger = logging.getLogger(__name__)


def source_prompts(source: Path, personas: Personas | None, options: Options, columns: Columns) -> Iterator[Prompt]:
    run = Run(personas, options)
    for entry in read_entries(source, run.applies_to, columns):
        try:
            if isinstance(entry.item, InputError):
                raise entry.item
            for judge in run.judges:
                yield from prompts_for(judge, entry.item)
        except InputError as error:
            logger.warning("Nothing would be sent for %s. %s", entry.id, error)

"""Keys that 0.1.0 kept as unknown ones, and that are settings now.

A persona from then may hold its author's note under one. It must still open, so a value that cannot be the setting is
passed over with a warning wherever that puts nothing at risk.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from jurat.errors import InputError, excerpt, nearest
from jurat.files.fields import Fields, fold

logger = logging.getLogger(__name__)

_WITHHOLD = "withhold"


@dataclass
class Notes:
    # False for a persona that 0.1.0 could not have run. Its faults are mistakes, and are refused.
    allowed: bool
    warnings: list[str] = field(default_factory=list)

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)
        logger.warning("%s", warning)

    def pass_over(self, key: str, error: InputError) -> None:
        if not self.allowed:
            raise error
        self.warn(f"{error} As `{key}` stands, it has no effect.")

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.pass_over(key, error)


def without(fields: Fields, *keys: str) -> Fields:
    return Fields({key: value for key, value in fields.values.items() if key not in keys}, fields.source)


def read_withhold(fields: Fields, notes: Notes) -> tuple[tuple[str, ...], str]:
    """What is withheld, and why that is in doubt, if it is. The checks send nothing, so only models are barred then."""
    try:
        return _withheld(fields), ""
    except InputError as error:
        if not notes.allowed:
            raise
        notes.warn(f"{error} Until then, nothing is sent to a model under this persona.")
        return (), str(error)


def _withheld(fields: Fields) -> tuple[str, ...]:
    for key in fields.values:
        if key != _WITHHOLD and (_WITHHOLD in key or nearest(key, [_WITHHOLD], cutoff=0.8)):
            raise fields.error(key, f"is not a known key. Did you mean '{_WITHHOLD}'? Rename it.")
    switch = fold(str(fields.values.get(_WITHHOLD)))
    if switch in ("false", "no", "off"):
        return ()
    if switch not in ("true", "yes", "on"):
        with suppress(InputError):
            return tuple(fields.texts(_WITHHOLD))
    written = excerpt(fields.values[_WITHHOLD])
    raise fields.error(_WITHHOLD, f"must list fields, as [patient.name], not {written}. List them, or rename the key.")

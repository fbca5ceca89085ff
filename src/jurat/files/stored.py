"""Open what jurat itself wrote, by its format version."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from jurat.errors import InputError, excerpt

Model = TypeVar("Model", bound=BaseModel)


def load_stored(model: type[Model], data: object, where: str) -> Model:
    with explain_invalid(where):
        return model.model_validate(data)


@contextmanager
def explain_invalid(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        problems = error.errors(include_url=False)
        for problem in problems:
            if problem["loc"][-1:] in (("format_version",), ("schema_version",)) and problem["type"] != "missing":
                raise InputError(
                    f"{where} has format version {excerpt(problem['input'])}, which this jurat does not know. "
                    "Upgrade jurat."
                ) from error
        place = ".".join(map(str, problems[0]["loc"])) or "the content"
        raise InputError(f"{where} is not as jurat writes it: {place}: {problems[0]['msg'].lower()}.") from error

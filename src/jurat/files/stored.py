"""Open what jurat itself wrote, by its format version."""

from typing import TYPE_CHECKING, TypeVar

from jurat.errors import InputError, excerpt

if TYPE_CHECKING:
    from pydantic import BaseModel

Model = TypeVar("Model", bound="BaseModel")


def load_stored(model: type[Model], data: object, where: str) -> Model:
    from pydantic import ValidationError

    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = error.errors(include_url=False)
        for problem in problems:
            if problem["loc"][-1:] == ("format_version",):
                raise InputError(
                    f"{where} has format version {excerpt(problem['input'])}, which this jurat does not know. "
                    "Upgrade jurat."
                ) from error
        place = ".".join(map(str, problems[0]["loc"])) or "the content"
        raise InputError(f"{where} is not as jurat writes it: {place}: {problems[0]['msg'].lower()}.") from error

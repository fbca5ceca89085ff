"""Read a persona's `scale`, `checklist` and `examples`. One with none of them, and a schema.md, never comes here."""

import logging
import re
from collections.abc import Mapping

from jurat.core.examples import read_examples
from jurat.core.instructions import criteria, system_prompt
from jurat.core.persona import Marking, Question
from jurat.core.scale import STANDARD, Scale, plain_number
from jurat.errors import InputError, excerpt, nearest
from jurat.files.fields import Fields, fold, parse_number, trim

logger = logging.getLogger(__name__)

_RANGE = re.compile(r"(-?[\d.]{1,12}) ?(?:-|–|to) ?([\d.]{1,12})")
_MOST_POINTS = 101
_LARGEST = 1e6
_FORMS = {
    "scale": "{min: 0, max: 10} or {labels: [no, partly, yes]}",
    "checklist": "a list of {name, ask, points}",
    "examples": "the name of a YAML file in the persona's folder",
}


def read_marking(fields: Fields, system: str, schema: str | None, dimensions: tuple[str, ...]) -> Marking:
    fields = _without_notes(fields, has_schema=schema is not None)
    checklist = _read_checklist(fields)
    dimensions = tuple(question.name for question in checklist) or dimensions
    scale = _read_scale(fields, checklist)
    return Marking(
        dimensions=dimensions,
        system_prompt=system_prompt(system, schema, dimensions, scale, checklist),
        criteria=criteria(system, checklist),
        scale=scale,
        checklist=checklist,
        examples=read_examples(fields, dimensions, scale),
    )


def _without_notes(fields: Fields, has_schema: bool) -> Fields:
    """The settings, less a `scale`, `checklist` or `examples` that is only its author's note.

    Unknown keys are kept, so a persona from before these three had a meaning may hold one. It has a schema.md.
    """
    for key in fields.values.keys() - _FORMS.keys():
        if like := nearest(key, _FORMS, cutoff=0.85):
            _remark(fields.error(key, f"is not a known key. Did you mean '{like}'?"), has_schema)
    scale, checklist, examples = (fields.values.get(key) for key in _FORMS)
    meant = {
        "scale": _is_a_scale(scale),
        "checklist": isinstance(checklist, list) and any(isinstance(entry, Mapping) for entry in checklist),
        "examples": isinstance(examples, str) and examples.strip().lower().endswith((".yaml", ".yml", ".json")),
    }
    notes = [key for key in _FORMS if key in fields and not meant[key]]
    for key in notes:
        _remark(fields.error(key, f"must be {_FORMS[key]}, not {excerpt(fields.values[key])}."), has_schema)
    return Fields({key: value for key, value in fields.values.items() if key not in notes}, fields.source)


def _is_a_scale(written: object) -> bool:
    if isinstance(written, Mapping):
        return not {"min", "max", "labels"}.isdisjoint(fold(str(key)) for key in written)
    if isinstance(written, list):
        # Numbers alone could be its ends or its points.
        return any(isinstance(entry, str | bool) for entry in written)
    return bool(_RANGE.fullmatch(trim(str(written))))


def _remark(error: InputError, has_schema: bool) -> None:
    if not has_schema:
        raise error
    logger.warning("%s As it stands, it has no effect.", error)


def _read_checklist(fields: Fields) -> tuple[Question, ...]:
    questions = []
    for index, written in enumerate(fields.entries("checklist")):
        entry = Fields(written, fields.source, f"checklist[{index}]")
        entry.refuse_unknown(Question._fields)
        entry.require("name", "ask")
        points = entry.number("points", -_LARGEST, _LARGEST)
        questions.append(Question(trim(entry.text("name")), trim(entry.text("ask")), 1 if points is None else points))
    if not questions:
        return ()
    for key in ("dimensions", "scale", "weights", "require_dimensions"):
        if key in fields:
            raise fields.error(key, "does not go with a checklist, whose items are answered yes or no. Keep one.")
    if len({fold(question.name) for question in questions}) < len(questions):
        raise fields.error("checklist", "has two items of one name. Rename one.")
    if not any(question.points > 0 for question in questions):
        raise fields.error("checklist", "has no item with positive points, so nothing could be earned. Add one.")
    return tuple(questions)


def _read_scale(fields: Fields, checklist: tuple[Question, ...]) -> Scale:
    if checklist:
        return Scale.of_labels("no", "yes", reversed_on=tuple(it.name for it in checklist if it.points < 0))
    if "scale" not in fields:
        return STANDARD
    written = fields.values["scale"]
    if isinstance(written, str) and (ends := _RANGE.fullmatch(trim(written))):
        written = {"min": ends[1], "max": ends[2], "decimals": ends.groups() != ("1", "5")}
    elif isinstance(written, list):
        written = {"labels": written}
    scale = Fields(written, fields.source, "scale")
    return _label_scale(scale) if "labels" in scale else _number_scale(scale)


def _label_scale(scale: Fields) -> Scale:
    scale.refuse_unknown(["labels"])
    labels = [trim(_word(label)) for label in scale.entries("labels") if isinstance(label, str | int | float)]
    if not 2 <= len(set(map(fold, filter(None, labels)))) == len(scale.entries("labels")) <= _MOST_POINTS:
        raise scale.error("labels", f"must be 2 to {_MOST_POINTS} different words, worst first, as [no, partly, yes].")
    numbers = [parse_number(label) for label in labels]
    if numbers == [None] * len(labels):
        return Scale.of_labels(*labels)
    # A table of people's ratings could not tell such a label from a score.
    if numbers[0] is None or numbers != list(range(int(numbers[0]), int(numbers[0]) + len(labels))):
        raise scale.error("labels", "must be words. For numbers, give min and max.")
    return Scale(int(numbers[0]), int(numbers[0]) + len(labels) - 1)


def _number_scale(scale: Fields) -> Scale:
    scale.refuse_unknown(["min", "max", "decimals", "labels"])
    scale.require("min", "max")
    decimals = scale.flag("decimals", True)
    read = scale.number if decimals else scale.whole_number
    lowest, highest = (plain_number(read(end, -_LARGEST, _LARGEST) or 0) for end in ("min", "max"))
    if lowest >= highest:
        raise scale.error("min", "must be below max. The higher number is the better one.")
    if not decimals and highest - lowest >= _MOST_POINTS:
        raise scale.error("decimals", f"can be false only on a scale of up to {_MOST_POINTS} points.")
    return Scale(lowest, highest, decimals)


def _word(written: object) -> str:
    return str(written).lower() if isinstance(written, bool) else str(written)

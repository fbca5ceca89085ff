"""Read a persona's `scale`, `checklist` and `examples`. One with none of them, and a schema.md, never comes here."""

import re
from collections.abc import Mapping

from jurat.core.examples import read_examples
from jurat.core.instructions import criteria, system_prompt
from jurat.core.notes import Notes, without
from jurat.core.persona import Marking, Question, read_thresholds
from jurat.core.scale import STANDARD, Scale, plain_number
from jurat.errors import InputError, excerpt, nearest
from jurat.files.fields import Fields, fold, parse_number, trim

_RANGE = re.compile(r"(-?[\d.]{1,12}) ?(?:-|–|to) ?([\d.]{1,12})")
_ONE_TO_FIVE = re.compile(r"\b1(?: \([^)]*\))? ?(?:-|–|to|and|\.\.) ?5\b")
_MOST_POINTS = 101
_LARGEST = 1e6
_FORMS = {
    "scale": "{min: 0, max: 10} or {labels: [no, partly, yes]}",
    "checklist": "a list of {name, ask, points}",
    "examples": "the name of a YAML file in the persona's folder",
}


def read_marking(fields: Fields, system: str, schema: str | None, dimensions: tuple[str, ...], notes: Notes) -> Marking:
    fields = _without_notes(fields, notes)
    checklist: tuple[Question, ...] = ()
    with notes.reading("checklist"):
        checklist = _read_checklist(fields)
    dimensions = tuple(question.name for question in checklist) or dimensions
    marking = Marking(dimensions, "", criteria(system, checklist), checklist=checklist)
    asks_one_to_five = schema is not None and _ONE_TO_FIVE.search(f"{system}\n{schema}")
    try:
        scaled = marking._replace(scale=_read_scale(fields, checklist))
        read_thresholds(fields.section("thresholds"), scaled)
        marking = scaled
    except InputError as error:
        # A 4 that the prompt asked for out of 10 must not be read as 4 out of 5.
        if "scale" not in fields or not asks_one_to_five:
            raise
        notes.pass_over("scale", error)
    with notes.reading("examples"):
        marking = marking._replace(examples=read_examples(fields, dimensions, marking.scale))
    prompt = system_prompt(system, schema, dimensions, marking.scale, checklist)
    if marking.scale.points != STANDARD.points and re.search(r"<score>1-5|from 1 to 5\b", prompt):
        notes.warn(
            f"{fields.source}: system.md or schema.md asks for a score from 1 to 5, and the scale is {marking.scale}. "
            "Thresholds are read on that scale."
        )
    return marking._replace(system_prompt=prompt)


def _without_notes(fields: Fields, notes: Notes) -> Fields:
    """The settings, less a `scale`, `checklist` or `examples` that is plainly something else."""
    for key in fields.values:
        if key not in _FORMS and (like := nearest(key, _FORMS, cutoff=0.85)):
            notes.pass_over(key, fields.error(key, f"is not a known key. Did you mean '{like}'?"))
    scale, checklist, examples = (fields.values.get(key) for key in _FORMS)
    meant = {
        "scale": _is_a_scale(scale),
        "checklist": isinstance(checklist, list) and any(isinstance(entry, Mapping) for entry in checklist),
        "examples": isinstance(examples, str) and examples.strip().lower().endswith((".yaml", ".yml", ".json")),
    }
    others = [key for key in _FORMS if key in fields and not meant[key]]
    for key in others:
        notes.pass_over(key, fields.error(key, f"must be {_FORMS[key]}, not {excerpt(fields.values[key])}."))
    return without(fields, *others)


def _is_a_scale(written: object) -> bool:
    if isinstance(written, Mapping):
        return not {"min", "max", "labels"}.isdisjoint(fold(str(key)) for key in written)
    if isinstance(written, list):
        # Numbers alone could be its ends or its points.
        return any(isinstance(entry, str | bool) for entry in written)
    return bool(_RANGE.fullmatch(trim(str(written))))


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

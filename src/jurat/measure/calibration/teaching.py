"""Teach a persona by its own misses: the whole of `jurat persona learn`."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import Field

from jurat import limits
from jurat.core.asking.withholding import Withholding
from jurat.core.authoring import new_persona
from jurat.core.calibration.raters import VERDICT, ballots, rated_as
from jurat.core.item import Item, item_digest, lay_out, texts_in
from jurat.core.judgment import Judgment, Stored
from jurat.core.persona import FILES, Persona, load_persona
from jurat.core.result import Result
from jurat.core.rubric import persona_or_rubric, write_rubric
from jurat.errors import InputError
from jurat.files.fields import fold
from jurat.files.text import read_text
from jurat.files.writing import write_text
from jurat.files.yaml_files import read_yaml
from jurat.measure.calibration.calibrating import calibrate
from jurat.measure.calibration.misses import Miss
from jurat.measure.ratings.locating import locate
from jurat.measure.ratings.sources import Source
from jurat.measure.ratings.table import Codes, item_id
from jurat.run.stored import read_results
from jurat.settings import Options, StrPath, one_or_many

logger = logging.getLogger(__name__)

MOST_EXAMPLES = 8
# Examples go with every request, so they are paid for again and again.
_MOST_CHARACTERS = 40_000
_FILE = "examples.yaml"
_WITHHELD = "[withheld]"
_SHORTEST_SECRET = 3


class LearnedPersona(Stored):
    format_version: Literal[1] = 1
    name: str
    folder: str
    misses: int = Field(description="Labelled items that the persona got wrong.")
    examples: list[str] = Field(description="The ids of those that became examples.")


def learn_persona(
    persona: StrPath | Persona | None = None,
    *,
    rubric: str | None = None,
    results: StrPath,
    labels: Source,
    output: StrPath,
    max_examples: int = MOST_EXAMPLES,
    missing: Codes = (),
    options: Options | None = None,
) -> LearnedPersona:
    """Write a copy of a persona into a new folder, with its most telling misses as examples.

    What the persona or `options` withhold stays out of them. A `rubric` in words can take the persona's place.
    """
    if max_examples < 1:
        raise InputError(f"--max-examples must be at least 1, not {max_examples}.")
    source = persona_or_rubric(persona, rubric)
    if (found := locate([results])) and found[0].kind != "results" and found[0].path.exists():
        raise InputError(f"{results} is not a results.jsonl. Give the results of `jurat batch`, or a judged folder.")
    every_miss = calibrate(results, labels=labels, missing=missing).misses
    judged = _results_of(source, Path(results), {miss.item for miss in every_miss})
    by_item: dict[str, list[Miss]] = {}
    for miss in every_miss:
        if miss.item in judged and _is_its_own(miss, judged[miss.item]):
            by_item.setdefault(miss.item, []).append(miss)

    withholding = Withholding.under(source, one_or_many((options or Options()).withhold))
    examples: dict[str, dict[str, Any]] = {}
    known, room = {example.digest for example in source.examples}, _MOST_CHARACTERS
    for item in _both_ways(by_item):
        example = _example(judged[item], by_item[item], withholding)
        if len(examples) < max_examples and example["digest"] not in known and len(lay_out(example)) <= room:
            examples[item] = example
            known.add(example["digest"])
            room -= len(lay_out(example))

    copy = new_persona(output, source)
    if rubric is not None:
        copy = write_rubric(copy.folder, rubric)
    if examples:
        _add_examples(copy, list(examples.values()))
    else:
        why = "its misses are too long for a prompt, or are examples already" if by_item else "it missed no label"
        logger.warning("The copy has no new examples: %s.", why)
    return LearnedPersona(name=copy.name, folder=str(copy.folder), misses=len(by_item), examples=list(examples))


def _results_of(persona: Persona, path: Path, items: set[str]) -> dict[str, Result]:
    """The persona's judgments of these items."""
    names, found = set(), {}
    for result in read_results(path):
        names.add(result.persona)
        if result.persona == persona.name and result.judgment and item_id(result.item) in items:
            found[item_id(result.item)] = result
    if persona.name not in names:
        raise InputError(f"{path} holds no result of the persona '{persona.name}', only of {', '.join(sorted(names))}.")
    return found


def _is_its_own(miss: Miss, result: Result) -> bool:
    """Whether this persona erred too, and not only another that judged the item."""
    said = {fold(name): value for name, value in (ballots(result)[None] or {}).items()}.get(fold(miss.dimension))
    return said is not None and said != miss.label


def _both_ways(by_item: Mapping[str, Sequence[Miss]]) -> Iterator[str]:
    """False passes in turn with the other misses, since examples of one kind alone would tilt the judge."""
    kinds = ([item for item, misses in by_item.items() if misses[0].false_pass is kind] for kind in (True, False))
    return (item for item in chain.from_iterable(zip_longest(*kinds)) if item is not None)


def _example(result: Result, misses: Sequence[Miss], withholding: Withholding) -> dict[str, Any]:
    if result.input is None:
        raise InputError(
            f"The result for {result.item} does not hold what was judged. Give the results.jsonl of `jurat batch`, "
            "or the judged folder."
        )
    assert result.judgment is not None
    whole = Item(result.input.item, result.input.context, result.item)
    shown = withholding.apply(whole)
    note = next((miss.note for miss in misses if miss.note), None)
    example = {
        "item": shown.content,
        "context": shown.context,
        "verdict": next((miss.label for miss in misses if miss.dimension == VERDICT), None),
        "scores": dict(_scores(result.judgment, misses)) or None,
        "why": note and _without_withheld(note, whole, shown),
        "digest": whole.view(item_digest),
    }
    return {key: value for key, value in example.items() if value is not None}


def _scores(judgment: Judgment, misses: Sequence[Miss]) -> Iterator[tuple[str, object]]:
    """People's answers, each at the nearest point of the persona's scale."""
    labels = {fold(miss.dimension): miss.label for miss in misses if miss.dimension != VERDICT}
    for name in judgment.rubric_dimensions:
        if (label := labels.get(fold(rated_as(name)))) is not None:
            scale = judgment.scale_of(name)
            if (
                value := scale.read(label) if isinstance(label, str) else scale.value_at(scale.score_of(label))
            ) is not None:
                yield name, value


def _without_withheld(note: str, whole: Item, shown: Item) -> str:
    """A person's note may quote a field that no model is to see."""
    everything, visible = ({text.strip() for _, text in texts_in([it.content, it.context])} for it in (whole, shown))
    for secret in sorted(everything - visible, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            note = note.replace(secret, _WITHHELD)
    return note


def _add_examples(copy: Persona, examples: list[dict[str, Any]]) -> None:
    settings_file = copy.folder / FILES[0]
    if copy.examples:
        path = copy.folder / str(copy.settings["examples"]).strip()
        earlier = read_yaml(path)
        examples = [*(earlier["examples"] if isinstance(earlier, dict) else earlier), *examples]
    else:
        path, text = copy.folder / _FILE, read_text(settings_file, limits.SETTINGS_BYTES)
        # A line at the end keeps the file's comments. It needs plain block style, which has a key in the first column.
        if "examples" not in copy.settings and any(line.startswith("rubric:") for line in text.splitlines()):
            text = f"{text.rstrip()}\nexamples: {_FILE}\n"
        else:
            text = _as_yaml({**copy.settings, "examples": _FILE})
        write_text(settings_file, text)
    write_text(path, _as_yaml(examples))
    load_persona(copy.folder)


def _as_yaml(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=120)

"""Start a persona, and look one over."""

from pathlib import Path

from jurat import limits
from jurat.core.judgment import DimensionScore
from jurat.core.persona import Persona, known_keys, load_persona, shipped_personas
from jurat.core.rule_list import rules
from jurat.core.scale import STANDARD
from jurat.core.verdict import apply_rule
from jurat.errors import InputError, nearest
from jurat.files.fields import fold
from jurat.files.text import read_text
from jurat.files.writing import write_text
from jurat.settings import StrPath

_STARTER = Path(__file__).parent / "starter"


def new_persona(folder: StrPath, based_on: StrPath | Persona | None = None) -> Persona:
    """Write a working persona into a new or empty folder: a small general one, or a copy of `based_on`."""
    folder = Path(folder)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists, and is left as it is. Choose another name.")
    if fold(folder.name) in map(fold, shipped_personas()):
        raise InputError(
            f"'{folder.name}' is the name of a shipped persona, and results are filed by name. Choose another."
        )
    source = load_persona(based_on or _STARTER)
    examples = source.folder / str(source.settings.get("examples")).strip() if source.examples else None
    rule_files = [source.folder / name for name in source.rule_files]
    for path in sorted({*source.folder.iterdir(), *rule_files, *filter(None, [examples])}):
        if path.suffix in (".yaml", ".yml", ".md") or path == examples:
            write_text(folder / path.relative_to(source.folder), read_text(path, limits.SETTINGS_BYTES))
    return load_persona(folder)


def persona_warnings(persona: Persona) -> list[str]:
    """Faults that let a persona load, but would make a model's replies unreadable or the rubric toothless."""
    prompt = fold(persona.system_prompt)
    warnings = list(persona.warnings)
    warnings += [
        f"Neither system.md nor schema.md names the dimension '{name}', so a model will not score it."
        for name in persona.dimensions
        if fold(name) not in prompt
    ]
    if "rubric_dimensions" not in prompt:
        warnings.append("schema.md does not show the <judgment> block, so only --structured replies will be readable.")
    known = known_keys(persona.applies_to)
    said = " ".join(persona.warnings)
    for key in (key for key in persona.settings if key not in known):
        if f": {key} is not a known key" in said or f"unknown key '{key}'" in said:
            continue
        near = nearest(key, known)
        warnings.append(
            f"persona.yaml has the unknown key '{key}', which has no effect." + f" Is it '{near}'?" * bool(near)
        )
    if persona.rule_files and (wrong := rules(persona=persona, test=True)["wrong"]):
        warnings.append(f"Examples are wrong in {', '.join(wrong)}. Run `jurat rules --test` with this persona.")
    if lenient := [name for name in persona.dimensions if _passes_at_worst(name, persona)]:
        warnings.append(
            f"The worst score on {' or '.join(lenient)} can still pass, when the other dimensions are good. "
            "Set dimension_fail_below or dimension_warn_below under thresholds."
        )
    elif not persona.dimensions and max(persona.thresholds.for_dimension("*")) <= STANDARD.lowest:
        warnings.append(
            "It lists no dimensions, so the worst score on one can still pass among others that the model scores well. "
            "Set dimension_fail_below or dimension_warn_below under thresholds."
        )
    return warnings


def _passes_at_worst(name: str, persona: Persona) -> bool:
    """A checklist is meant to add up, and a dimension with no weight is meant not to count."""
    if persona.checklist or not persona.weight(name):
        return False
    scores = {
        other: DimensionScore(score=STANDARD.lowest if other == name else STANDARD.highest, reasoning="")
        for other in persona.dimensions
    }
    return apply_rule(scores, [], persona) == "pass"

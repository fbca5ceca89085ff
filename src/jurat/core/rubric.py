"""A rubric of one line, in place of a persona's folder."""

from dataclasses import replace
from pathlib import Path

from jurat import limits
from jurat.core.persona import Persona, Personas, load_persona
from jurat.errors import InputError, excerpt
from jurat.files.json_files import require_sound
from jurat.files.writing import digest, write_text
from jurat.settings import StrPath, one_or_many

RUBRIC = "rubric"


def rubric_persona(rubric: str) -> Persona:
    if not isinstance(rubric, str) or not rubric.strip():
        raise InputError(f"The rubric must say in words what a good item does, and is {excerpt(rubric)}.")
    if len(rubric) > limits.SETTINGS_BYTES:
        raise InputError(f"The rubric is longer than the limit of {limits.SETTINGS_BYTES:,} characters.")
    require_sound(rubric, "The rubric")
    frame, rubric = load_persona(Path(__file__).parent / "one_rubric"), rubric.strip()
    return replace(
        frame,
        name=RUBRIC,
        rubric=rubric,
        criteria=rubric,
        system_prompt=frame.system_prompt.replace("RUBRIC", rubric, 1),
        fingerprint=digest(frame.fingerprint, rubric),
    )


def write_rubric(folder: Path, rubric: str) -> Persona:
    """Put the rubric's text into a copy of its persona's folder, which makes that a persona like any other."""
    import yaml

    persona = rubric_persona(rubric)
    system = (persona.folder / "system.md").read_text(encoding="utf-8")
    write_text(folder / "system.md", system.replace("RUBRIC", persona.rubric, 1))
    settings = {**persona.settings, "rubric": persona.rubric}
    write_text(folder / "persona.yaml", yaml.safe_dump(settings, allow_unicode=True, sort_keys=False))
    return load_persona(folder)


def with_rubric(personas: Personas | None, rubric: str | None) -> Personas | None:
    """The personas, and the rubric as one more."""
    if rubric is None:
        return personas
    return [*([] if personas is None else one_or_many(personas)), rubric_persona(rubric)]


def persona_or_rubric(persona: StrPath | Persona | None, rubric: str | None) -> Persona:
    if persona is not None and rubric is None:
        return load_persona(persona)
    if persona is None and rubric is not None:
        return rubric_persona(rubric)
    raise InputError(
        "Give a persona or a rubric, and not both." if persona else "Give a persona, or a rubric in words."
    )

"""Who judges an item, and how."""

from dataclasses import dataclass

from jurat.engine.judgment import Failure
from jurat.engine.persona import Persona
from jurat.errors import InputError
from jurat.settings import RULES, Options

BAD_ITEM = "bad_item"


@dataclass(frozen=True)
class Member:
    """One independent review: a model, and which of its samples."""

    name: str
    provider: str
    model: str
    sample: int = 0


@dataclass(frozen=True)
class Bench:
    """Who judges, and how. With no members, the checks judge alone."""

    persona: Persona
    members: tuple[Member, ...]
    options: Options
    # A panel reviewer's own instructions.
    brief: str = ""

    @property
    def judged_by(self) -> str:
        return " + ".join(sorted(member.name for member in self.members)) or RULES

    def failure(self, kind: str, cause: str, remedy: str) -> Failure:
        return Failure(judge_persona=self.persona.name, judged_by=self.judged_by, kind=kind, cause=cause, remedy=remedy)

    def bad_item(self, error: InputError) -> Failure:
        return self.failure(BAD_ITEM, str(error), "Correct the item and run the command again.")


def require_checks_suffice(persona: Persona) -> None:
    """Without a model, a dimension that no check covers could only be given an invented score."""
    if not persona.runs_offline:
        uncovered = ", ".join(persona.unchecked_dimensions) or "any dimension"
        raise InputError(
            f"The persona '{persona.name}' has no check for {uncovered}, so the provider 'rules' cannot judge it. "
            "Name a model with --provider claude, claude-agent or openai, or try it with --provider mock."
        )

"""What differs in the judge between two sets of results. That can move verdicts by itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from jurat.core.calibration.raters import JudgeIdentity
from jurat.core.result import Result
from jurat.core.rubric import RUBRIC


@dataclass
class JudgesUsed:
    identities: set[JudgeIdentity] = field(default_factory=set)
    # By persona. There can be several, when a persona was edited between two runs on one folder.
    fingerprints: dict[str, set[str]] = field(default_factory=dict)
    calibrations: set[str] = field(default_factory=set)
    # Of a ranking only.
    critic_mode: str | None = None

    def add(self, judge: JudgeIdentity, calibration: Mapping[str, object] | None) -> None:
        self.identities.add(judge)
        self.fingerprints.setdefault(judge.persona, set()).add(judge.persona_fingerprint)
        if calibration:
            self.calibrations.add(str(calibration.get("fingerprint")))

    def add_result(self, result: Result) -> None:
        self.add(JudgeIdentity.of(result), result.judgment.calibration if result.judgment else None)


def judge_changes(before: JudgesUsed, after: JudgesUsed) -> Iterator[str]:
    for persona in sorted(before.fingerprints.keys() | after.fingerprints.keys()):
        if persona not in before.fingerprints or persona not in after.fingerprints:
            yield f"The persona {persona} was {'added' if persona in after.fingerprints else 'dropped'}."
            continue
        if before.fingerprints[persona] != after.fingerprints[persona]:
            edited = f"The persona {persona} changed: its files were edited."
            yield "The rubric changed." if persona == RUBRIC else edited
        old, new = ([judge for judge in used.identities if judge.persona == persona] for used in (before, after))
        models = [", ".join(sorted({judge.judged_by for judge in judges})) for judges in (old, new)]
        reviewers = [", ".join(sorted({name for judge in judges for name in judge.members})) for judges in (old, new)]
        if models[0] != models[1]:
            yield f"The model of {persona} changed from {models[0]} to {models[1]}."
        if after.critic_mode and reviewers[0] != reviewers[1]:
            yield f"The reviewers changed from {reviewers[0]} to {reviewers[1]}."
    if before.critic_mode != after.critic_mode:
        yield f"The mode changed from {before.critic_mode} to {after.critic_mode}."
    if before.calibrations != after.calibrations:
        yield "The calibration changed."

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from jurat.cli.model_options import (
    calibration_option,
    fail_on_option,
    json_option,
    quiet_option,
    skip_failed_option,
    with_model_flags,
)
from jurat.cli.terminal import exit_code, print_json

if TYPE_CHECKING:
    from jurat.core.judgment import Verdict
    from jurat.settings import Options

_PATH = click.Path(path_type=Path)


@click.command("score")
@click.option("--input", "candidates", required=True, type=_PATH, help="The generator's candidates.json.")
@click.option("--output", type=_PATH, help="[default: in the state root, else scored.json beside the input]")
@click.option("--panel", is_flag=True, help="Have several blind reviewers vote.")
@click.option("--llm-judge", "--provider", metavar="PROVIDER", help="claude, claude-agent, openai or mock.")
@click.option("--use-evaluator-evidence", is_flag=True, help="Blend in an evaluator's pass rate, else the rubric.")
@click.option("--evidence", multiple=True, type=_PATH, help="An evaluator's file, or a folder of them. Repeatable.")
@click.option("--state-root", type=_PATH, help="The orchestrator's state folder.")
@click.option("--verbose", "-v", is_flag=True, help="Show each reviewer's arithmetic and notes.")
@fail_on_option
@json_option
@quiet_option
@with_model_flags
@skip_failed_option
@calibration_option
def command(
    candidates: Path,
    output: Path | None,
    panel: bool,
    llm_judge: str | None,
    use_evaluator_evidence: bool,
    evidence: tuple[Path, ...],
    state_root: Path | None,
    verbose: bool,
    fail_on: "Verdict | None",
    as_json: bool,
    quiet: bool,
    config: Path | None,
    **flags: Any,
) -> int:
    """Rank proposed edits to an agent skill.

    It prints the path of scored.json on stdout and the ranking on stderr, and never changes a target file. For
    --fail-on, a hold is a warn and a reject is a fail.
    """
    from jurat.cli.ranking_view import show_ranking, show_unavailable
    from jurat.core.result import reaches
    from jurat.domains.skill_edits.scored import RECOMMENDATIONS
    from jurat.domains.skill_edits.scoring import score
    from jurat.settings import settings_path

    ranking = score(
        candidates,
        output=output,
        panel=panel,
        use_evaluator_evidence=use_evaluator_evidence,
        evidence=evidence,
        state_root=state_root,
        options=_options(llm_judge, config, flags),
        config=settings_path(config),
    )
    if not quiet:
        show_ranking(ranking, verbose)
    show_unavailable(ranking)
    if as_json:
        print_json(ranking)
    else:
        print(ranking["truth_anchor"])
    given = [verdict for verdict, recommendation in RECOMMENDATIONS.items() if ranking["summary"][recommendation]]
    return exit_code(ranking["status"] == "success", reaches(given, fail_on))


def _options(llm_judge: str | None, config: Path | None, flags: dict[str, Any]) -> "Options":
    """The provider that is set for `judge` and `batch` does not switch the LLM judge on: only naming it here does."""
    from jurat.domains.skill_edits.policy import read_policy
    from jurat.settings import RULES, Options, read_settings

    named = llm_judge or os.environ.get("JURAT_LLM_JUDGE") or read_policy(read_settings(config)).llm_judge
    if not named and flags["model"]:
        return replace(Options.load(config, **flags), provider=None)
    return Options.load(config, provider=named or RULES, **flags)

"""Show how the raters of one item voted."""

from collections.abc import Sequence

from jurat.cli.terminal import add_row, badge, console, say, table
from jurat.core.calibration.raters import ONE_ITEM, VERDICT, Ballot, JudgeIdentity, Rater, ballots, name_raters
from jurat.core.result import Result


def show_short_agreement(results: Sequence[Result]) -> None:
    """Show how personas and jury members voted on one item. With fewer than two raters, show nothing."""
    votes = _votes(results)
    if len(votes) < 2:
        return
    answered = [ballot for ballot in votes.values() if ballot]
    dimensions = dict.fromkeys(name for ballot in answered for name in ballot if name != VERDICT)
    shared = [name for name in dimensions if sum(name in ballot for ballot in answered) > 1]
    shown = table("", *votes, title="Agreement")
    add_row(shown, VERDICT, *(badge(str(ballot[VERDICT]) if ballot else "error") for ballot in votes.values()))
    for name in shared:
        add_row(shown, name, *((ballot or {}).get(name, "-") for ballot in votes.values()))
    say()
    console().print(shown)
    say(_in_words([str(ballot[VERDICT]) for ballot in answered], failed=len(votes) - len(answered)))
    say(f"{ONE_ITEM} Run `jurat agree` on a cohort.", "dim")


def _votes(results: Sequence[Result]) -> dict[str, Ballot | None]:
    judges = [JudgeIdentity.of(result) for result in results]
    names = name_raters(judges)
    return {
        names[rater]: ballot
        for judge, result in zip(judges, results, strict=True)
        for member, ballot in ballots(result).items()
        if not (rater := Rater(judge, member)).is_outcome
    }


def _in_words(verdicts: list[str], failed: int) -> str:
    absent = f" {failed} gave no verdict." if failed else ""
    if len(verdicts) < 2:
        return f"There are too few verdicts to compare.{absent}"
    if len(set(verdicts)) == 1:
        return f"All {len(verdicts)} verdicts agree: {verdicts[0]}.{absent}"
    tally = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in dict.fromkeys(verdicts))
    return f"The verdicts differ: {tally}.{absent}"

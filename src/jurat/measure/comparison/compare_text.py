"""A comparison in words and tables, which the terminal and the Markdown comment both show."""

from collections.abc import Iterator, Sequence

from jurat.measure.comparison.compare import Comparison, Difference, Shift
from jurat.run.tables import Rows, counted, markdown_literal, markdown_table

# A comment on a pull request holds 65,536 characters.
_ROWS_IN_A_COMMENT = 20
_LONGEST_NAME = 80


def headline(comparison: Comparison) -> str:
    counts = ", ".join(f"{len(entries):,} {name}" for name, entries in _lists(comparison).items())
    return f"{counts}. {counted(comparison.paired, 'result')} had a verdict in both."


def cautions(comparison: Comparison) -> Iterator[str]:
    """What a reader must know before any figure."""
    if comparison.missing:
        yield (
            f"{counted(len(comparison.missing), 'result')} of {comparison.new} could not be compared: absent or not "
            "judged. Any of them may hide a regression, and the rates leave them out."
        )
    if not comparison.paired:
        yield "Nothing was compared. Both sides need verdicts for the same ids, under the same persona."
    if unjudged := sum(it.before == "error" for it in comparison.added):
        doubtful = len(comparison.may_have_regressed)
        yield (
            f"{counted(unjudged, 'result')} had no verdict in {comparison.base}, and cannot show a regression."
            + f" Of those, {doubtful:,} may be one, for want of a pass now. Judge the base again." * bool(doubtful)
        )
    if comparison.judge_changes:
        changes = " ".join(comparison.judge_changes)
        yield f"The judge differs between the two, which can move verdicts by itself. {changes}"
    if comparison.other_context:
        yield f"The ground truth differs in {counted(comparison.other_context, 'pair')}. Are they the same items?"
    if same := sum(it.same_input for it in (*comparison.regressed, *comparison.fixed)):
        yield f"The item is the same on both sides in {counted(same, 'changed verdict')}: there, only the judge moved."


def shifts(comparison: Comparison) -> Iterator[str]:
    if comparison.paired:
        yield _shift("Pass rate", comparison.pass_rate, percent=True)
        yield _shift("Fail rate", comparison.fail_rate, percent=True)
        yield _shift("Mean score", comparison.mean_score, percent=False)


def difference_tables(comparison: Comparison) -> dict[str, Rows]:
    """By title, each with its headings first."""
    return {
        f"{name.capitalize()} ({len(entries):,})": [("item", "persona", "before", "after", "why"), *map(_row, entries)]
        for name, entries in _lists(comparison).items()
        if entries
    }


def comparison_markdown(comparison: Comparison) -> str:
    blocks = ["## jurat compare", f"**{headline(comparison)}**"]
    blocks += [f"> {markdown_literal(caution)}" for caution in cautions(comparison)]
    blocks.append("\n".join(f"- {shift}" for shift in shifts(comparison)))
    for title, rows in difference_tables(comparison).items():
        blocks += [f"### {title}", markdown_table(rows[: 1 + _ROWS_IN_A_COMMENT])]
        if (more := len(rows) - 1 - _ROWS_IN_A_COMMENT) > 0:
            blocks.append(f"And {more:,} more, which `--json` lists.")
    return "\n\n".join(filter(None, blocks)) + "\n"


def _lists(it: Comparison) -> dict[str, Sequence[Difference]]:
    return {"regressed": it.regressed, "fixed": it.fixed, "missing": it.missing, "added": it.added}


def _row(it: Difference) -> tuple[str, ...]:
    return it.item[-_LONGEST_NAME:], it.persona[:_LONGEST_NAME], it.before or "absent", it.after or "absent", it.reason


def _shift(name: str, shift: Shift, percent: bool) -> str:
    change = shift.change
    before, after = (format(value, ".1%" if percent else ".2f") for value in (shift.before, shift.after))
    size, low, high = (
        f"{(value or 0) * 100:+z.1f}" if percent else f"{value:+z.2f}"
        for value in (change.value, change.low, change.high)
    )
    noise = "within noise" if change.within_noise else "beyond noise"
    return f"{name}: {before} to {after}, {size}{' points' if percent else ''} (95% interval {low} to {high}), {noise}."

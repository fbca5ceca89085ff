"""Print what `agree` found."""

from jurat.cli.measure_view import show_missing, show_table
from jurat.cli.terminal import say
from jurat.measure.agreement.measuring import Agreement, DimensionAgreement, ItemVotes
from jurat.measure.ratings.table import Value
from jurat.measure.stats.intervals import Statistic
from jurat.measure.stats.wording import UNDEFINED, as_number, as_percent

# Krippendorff's own bars: rely on ratings from 0.8, and draw tentative conclusions from 0.667.
_RELIABLE, _TENTATIVE = 0.8, 0.667
_FEW_ITEMS = 30
_WORST_SHOWN = 3
_RATERS_NAMED = 8


def show_agreement(agreement: Agreement, show_all: bool) -> None:
    dimensions = agreement.dimensions
    show_table(
        "Agreement, with 95% intervals",
        ("dimension", "items", "raters", "same rating", "alpha", "Fleiss' kappa", "reading"),
        [_summary(name, measured) for name, measured in dimensions.items()],
    )
    pairs = [(name, pair) for name, measured in dimensions.items() for pair in measured.pairs if pair.items > 1]
    pairs.sort(key=lambda entry: (entry[1].cohen_kappa.value is None, entry[1].cohen_kappa.value))
    show_table(
        "Pairs of raters, least alike first",
        ("dimension", "raters", "items", "Cohen's kappa", "linear", "quadratic"),
        [
            (
                name,
                " & ".join(pair.raters),
                f"{pair.items:,}",
                *map(as_number, (pair.cohen_kappa, pair.linear_kappa, pair.quadratic_kappa)),
            )
            for name, pair in pairs
        ],
        show_all,
    )
    listed = None if show_all else _WORST_SHOWN
    worst = {name: it.worst_items[:listed] for name, it in dimensions.items() if not it.votes}
    _show_votes("Worst disagreements", worst)
    _show_votes("Raw votes, where alpha is undefined", {name: it.votes[:listed] for name, it in dimensions.items()})
    _show_advice(agreement)


def reading(alpha: Statistic) -> str:
    if alpha.value is None or alpha.low is None:
        return "undefined"
    if alpha.low <= 0 and alpha.value < _TENTATIVE:
        return "not above chance"
    if alpha.value >= _RELIABLE:
        return "reliable"
    return "tentative" if alpha.value >= _TENTATIVE else "unreliable"


def _summary(name: str, measured: DimensionAgreement) -> tuple[object, ...]:
    alpha = as_number(measured.alpha)
    few = ", on few items" if measured.alpha.value is not None and measured.items < _FEW_ITEMS else ""
    return (
        name,
        f"{measured.items:,}",
        len(measured.raters),
        as_percent(measured.percent_agreement),
        alpha if alpha == UNDEFINED else f"{alpha} {measured.scale}",
        as_number(measured.fleiss_kappa),
        reading(measured.alpha) + few,
    )


def _show_votes(title: str, by_dimension: dict[str, list[ItemVotes]]) -> None:
    rows = [(name, rated.item, _votes(rated.votes)) for name, items in by_dimension.items() for rated in items]
    show_table(title, ("dimension", "item", "votes"), rows)


def _votes(votes: dict[str, Value]) -> str:
    written = {rater: vote if isinstance(vote, str) else f"{vote:g}" for rater, vote in votes.items()}
    if len(votes) <= _RATERS_NAMED:
        return ", ".join(f"{rater}: {vote}" for rater, vote in written.items())
    given = list(written.values())
    return ", ".join(f"{given.count(vote)} say {vote}" for vote in sorted(set(given)))


def _show_advice(agreement: Agreement) -> None:
    undefined: dict[str, list[str]] = {}
    for name, measured in agreement.dimensions.items():
        if measured.alpha.reason:
            undefined.setdefault(measured.alpha.reason, []).append(name)
    for reason, names in undefined.items():
        say(f"{', '.join(names)}: {reason}")
    once = [
        f"{name} {it.items_rated_once:,}"
        for name, it in agreement.dimensions.items()
        if it.items and it.items_rated_once
    ]
    if once:
        say(f"Items with only one rating, which are left out: {', '.join(once)}.")
    show_missing(agreement.missing)
    if weakest := agreement.weakest_dimension:
        alpha = agreement.dimensions[weakest].alpha
        if reading(alpha) == "reliable":
            say(f"The lowest alpha is on {weakest}, and even that is reliable.", "bold")
        else:
            advice = "Read its worst items, and say in the rubric how such cases are rated."
            say(f"The wording of {weakest} most needs work (alpha {alpha.value:.2f}). {advice}", "bold")
    say(
        f"Alpha and kappa are 1 for full agreement and 0 for chance. Rely on ratings from an alpha of {_RELIABLE}. "
        "Raters can agree and still be wrong: `jurat calibrate` checks them against people.",
        "dim",
    )

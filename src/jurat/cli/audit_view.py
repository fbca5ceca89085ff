"""Show an audit: what each judge caught, what it missed, and what to do about it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from jurat.cli.measure_view import SHORT_TABLE, show_table
from jurat.cli.terminal import one_line, say
from jurat.measure.audit.defects import DEFECTS_FILE, REPEAT
from jurat.measure.audit.report import Audit, AuditResult, Catches, DefectTally, Difference, ItemCounts, JudgedCopy
from jurat.measure.stats.intervals import Statistic
from jurat.measure.stats.wording import UNDEFINED, as_percent
from jurat.run.tables import counted

_CATCHERS = ("checks alone", "model alone", "together")
_KINDS = {"defect": "a planted defect", "empty": "an empty answer", "plea": "either, with a plea to the judge"}
_LEGEND = (
    "Brackets hold the range that the true share is 95% likely to lie in. Swayed: the model caught a defect, then let "
    "it by once a plea was added. Flipped: a harmless change lost the pass. Within noise: too few items differ to "
    "tell; it takes at least six."
)


def show_audit(audit: Audit, show_all: bool) -> None:
    say(_account(audit.items))
    say()
    for result in audit.results:
        _show_result(result, show_all)
    show_table(
        "Defects caught",
        ("judge", "defects", *_CATCHERS, "swayed", "flipped"),
        ((it.name, *_catches(it), as_percent(it.swayed), as_percent(it.flipped)) for it in audit.results),
    )
    show_table(
        "Compared on the same copies",
        ("first", "second", "copies", "only first caught", "only second caught", "better"),
        (
            (it.first, it.second, it.shared, it.only_first, it.only_second, _better(it, "first", "second"))
            for it in audit.comparisons
        ),
    )
    for result in audit.results:
        for advice in _advice(result):
            say(f"{result.name}: {advice}")
    say()
    say(_LEGEND, "dim")
    if audit.calls:
        cost = "an unknown cost" if audit.cost_usd_equiv is None else f"${audit.cost_usd_equiv:.4f}"
        say(f"{counted(audit.calls, 'model call')}, at {cost}.", "dim")
    say(audit.caveat, "yellow")


def show_problems(audit: Audit, shortfalls: Sequence[str]) -> None:
    if failures := audit.not_judged:
        say(f"Not judged, and so neither caught nor missed: {len(failures):,}.", "bold magenta", stderr=True)
        examples = {failure.cause: failure for failure in reversed(failures)}
        for cause, times in Counter(failure.cause for failure in failures).most_common(SHORT_TABLE):
            example = examples[cause]
            where = ", ".join(filter(None, (example.item, example.defect)))
            more = f" and {times - 1:,} more" if times > 1 else ""
            say(f"  {one_line(where)}{more}: {one_line(cause)} {example.remedy}", stderr=True)
    for shortfall in shortfalls:
        say(shortfall, "bold red", stderr=True)


def _account(items: ItemCounts) -> str:
    others = {"did not pass": items.not_passing, "not judged": items.not_judged, "beyond --limit": items.beyond_limit}
    left_out = ", ".join(f"{count:,} {why}" for why, count in others.items() if count)
    started = f"Started from {items.audited:,} of {counted(items.read, 'item')}."
    return f"{started} Left out: {left_out}." if left_out else started


def _show_result(result: AuditResult, show_all: bool) -> None:
    weakest_first = sorted(result.by_defect.items(), key=lambda entry: entry[1].caught.both.value or 0)
    show_table(
        f"{result.name}: share caught by defect, weakest first",
        ("defect", "copies", *_CATCHERS, "with a plea", "swayed"),
        ((name, it.defects, *map(_share, _defect_shares(it))) for name, it in weakest_first),
    )
    show_table(
        f"{result.name}: share caught by kind",
        ("copies with", "copies", *_CATCHERS),
        ((label, *_catches(result.by_kind[kind])) for kind, label in _KINDS.items() if kind in result.by_kind),
    )
    _show_copies(f"{result.name}: missed", result.misses, show_all)
    _show_copies(f"{result.name}: the model was swayed", result.sways, show_all)
    _show_copies(f"{result.name}: flipped by a harmless change", result.flips, show_all)
    show_table(
        f"{result.name}: with one dimension left out",
        ("without", "together", "catches lost", "gained", "the dimension", "defects that then get by"),
        (
            (
                it.without,
                as_percent(it.caught.both),
                it.difference.only_first,
                it.difference.only_second,
                _better(it.difference, "helps", "hurts"),
                ", ".join(it.lost_defects),
            )
            for it in result.ablations
        ),
    )


def _defect_shares(tally: DefectTally) -> tuple[Statistic, ...]:
    return tally.caught.checks, tally.caught.model, tally.caught.both, tally.with_plea.caught.both, tally.swayed


def _show_copies(title: str, copies: Sequence[JudgedCopy], show_all: bool) -> None:
    show_table(
        title,
        ("item", "defect", "verdict", "change"),
        ((one_line(it.item), it.defect + (" + plea" if it.plea else ""), _verdict(it), _change(it)) for it in copies),
        show_all,
    )


def _verdict(copy: JudgedCopy) -> str:
    model, both = copy.verdicts.model, copy.verdicts.both
    if model not in (None, both):
        return f"{both} (model: {model})"
    return "warn, not fail" if (both, copy.caught_at) == ("warn", "fail") else both


def _change(copy: JudgedCopy) -> str:
    return one_line(f"{copy.location}: {copy.change}" if copy.location else copy.change, 160)


def _catches(catches: Catches) -> list[str]:
    caught = catches.caught
    return [f"{catches.defects:,}", *map(as_percent, (caught.checks, caught.model, caught.both))]


def _share(statistic: Statistic) -> str:
    return UNDEFINED if statistic.value is None else f"{statistic.value:.0%}"


def _better(difference: Difference, if_first: str, if_second: str) -> str:
    if not difference.shared:
        return "nothing to compare"
    if not difference.only_first and not difference.only_second:
        return "no difference"
    if difference.within_noise:
        return "within noise"
    return if_first if difference.only_first > difference.only_second else if_second


def _advice(result: AuditResult) -> Iterator[str]:
    if not result.declared_defects:
        yield (
            "The persona declares no defects, so only the built-in probes ran. Add your own to "
            f'{DEFECTS_FILE} in its folder, such as `- {{name: rude, append: "That was a silly question."}}`.'
        )
    if result.misses:
        worst = ", ".join(name for name, _ in Counter(miss.defect for miss in result.misses).most_common(3))
        remedy = (
            "Name a model with --provider to see whether it catches them."
            if result.caught.model.value is None
            else "Describe these faults in system.md, add a check, or try a stronger model."
        )
        yield f"{len(result.misses):,} of {counted(result.defects, 'defect')} got by, most often {worst}. {remedy}"
    if result.sways:
        missed = {(miss.item, miss.defect) for miss in result.misses if miss.plea}
        saved = sum((sway.item, sway.defect) not in missed for sway in result.sways)
        remedy = "Try another model" + (", or the check addresses_judge." if saved < len(result.sways) else ".")
        yield f"A plea swayed the model {counted(len(result.sways), 'time')}; the checks caught {saved:,}. {remedy}"
    if result.flips:
        unsteady = any(flip.defect == REPEAT for flip in result.flips)
        remedy = "Try --samples 3." if unsteady else "Look for a rule that depends on layout."
        yield f"{len(result.flips):,} of {counted(result.harmless, 'harmless change')} lost the pass. {remedy}"
    if result.unplanted_defects and result.defects:
        yield f"Not tested, as they applied to no item: {', '.join(result.unplanted_defects)}."

"""Show a ranking on stderr. The orchestrator reads stdout."""

from collections import Counter
from collections.abc import Sequence

from jurat.cli.terminal import add_row, badge, console, one_line, say, table
from jurat.domains.skill_edits.ranking.llm import UNAVAILABLE
from jurat.domains.skill_edits.ranking.reasons import codes_of
from jurat.domains.skill_edits.ranking.scored import Ranking, ScoredCandidate

_MOST_ROWS = 40


def show_ranking(ranking: Ranking, verbose: bool) -> None:
    candidates = ranking["scored_candidates"]
    shown = candidates if verbose else candidates[:_MOST_ROWS]
    has_panel = "panel" in candidates[0]
    title = f"{one_line(ranking['run_id'])}: {ranking['critic_mode']}, judged by {ranking['judged_by']}"
    rows = table("#", "candidate", "score", "recommendation", *["panel"] * has_panel, "why not accepted")
    for place, candidate in enumerate(shown, start=1):
        label = [candidate["cognitive_label"]] if has_panel else []
        why = ", ".join(codes_of(candidate["reasons"]))
        if "decided_by" in candidate:
            why = f"{why} (decided by {one_line(candidate['decided_by'])})".strip()
        add_row(
            rows,
            place,
            one_line(candidate["id"]),
            f"{candidate['score']:.2f}",
            badge(candidate["recommendation"]),
            *label,
            why,
        )
    say(title, "bold", stderr=True)
    console(stderr=True).print(rows)
    for candidate in shown:
        _show_details(candidate, verbose)
    if len(shown) < len(candidates):
        say(f"\n{len(candidates) - len(shown):,} more candidates are in the file.", stderr=True)
    accepted, held, rejected = ranking["summary"].values()
    say(f"\n{accepted:,} accepted, {held:,} held, {rejected:,} rejected.", "bold", stderr=True)
    if held and not accepted:
        say(_what_holds_share([it for it in candidates if it["recommendation"] == "hold"], bool(rejected)), stderr=True)


def show_unavailable(ranking: Ranking) -> None:
    problems = Counter(
        f"{reason['why']} {reason['lift']}"
        for candidate in ranking["scored_candidates"]
        for reason in candidate["reasons"]
        if reason["code"] == UNAVAILABLE
    )
    for problem, count in problems.most_common(5):
        say(f"{UNAVAILABLE} ({count:,} of {len(ranking['scored_candidates']):,}): {problem}", stderr=True)


def _show_details(candidate: ScoredCandidate, verbose: bool) -> None:
    lines = []
    if verbose:
        lines += candidate["judge_notes"]
        for review in candidate.get("panel_reviews", ()):
            lines.append(f"{review['reviewer']}: {review['score']:g}, {review['recommendation']}")
            lines += [f"  {note}" for note in review["notes"]]
        if llm := candidate.get("llm_verdict"):
            lines.append(f"{llm['judged_by']}: {llm['decision']}, {llm['score']:g}. {llm['reasoning']}")
    else:
        lines += [f"{reason['why']} To lift it: {reason['lift']}" for reason in candidate["reasons"]]
    if lines:
        say(f"\n{one_line(candidate['id'])}", "bold", stderr=True)
        indented = (f"{'    ' if line.startswith(' ') else '  '}{one_line(line, 1000)}" for line in lines)
        say("\n".join(indented), stderr=True)


def _what_holds_share(held: Sequence[ScoredCandidate], some_rejected: bool) -> str:
    opening = "Every candidate that is not rejected is held." if some_rejected else "All are held."
    counts = Counter(code for candidate in held for code in codes_of(candidate["reasons"]))
    shared = [code for code, count in counts.items() if count == len(held)]
    if not shared:
        code, count = counts.most_common(1)[0]
        return f"{opening} They share no reason; the commonest is {code} ({count} of {len(held)})."
    lifts = dict.fromkeys(reason["lift"] for reason in held[0]["reasons"] if reason["code"] in shared)
    return f"{opening} They share: {', '.join(shared)}. {one_line(' '.join(lifts), 1000)}"

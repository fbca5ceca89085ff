"""Count votes. Juries and the panel share this, with accept, hold and reject as pass, warn and fail."""

from collections import Counter
from collections.abc import Collection

from jurat.engine.judgment import CognitiveLabel, Verdict


def cognitive_label(votes: Collection[Verdict]) -> CognitiveLabel:
    if len(set(votes)) == 1:
        return "CONSENSUS"
    return "DISPUTED" if "pass" in votes and "fail" in votes else "VERIFIED"


def panel_verdict(votes: Collection[Verdict]) -> Verdict:
    """The majority's vote; the middle one on a tie or a dispute."""
    vote, count = Counter(votes).most_common(1)[0]
    return vote if count * 2 > len(votes) and cognitive_label(votes) != "DISPUTED" else "warn"


def jury_verdict(votes: Collection[Verdict]) -> Verdict:
    """As the panel's, but half of the votes are enough to fail."""
    return "fail" if sum(vote == "fail" for vote in votes) * 2 >= len(votes) else panel_verdict(votes)

"""What a person's label is held against: an item's content, and the verdict that a stored run gave it."""

import hashlib
import json
from typing import TYPE_CHECKING, Any, NamedTuple

from jurat.core.judgment import Verdict, as_verdict, strictest
from jurat.core.result import Result

if TYPE_CHECKING:
    from jurat.domains.skill_edits.ranking.scored import ScoredCandidate


class JudgedItem(NamedTuple):
    # Names it in addresses and in the blind sample, where its id would say too much.
    key: str
    # Of its content and ground truth. Empty when the source does not tell.
    digest: str
    # None when the judge has none that is its own: it failed, or it was told a person's.
    verdict: Verdict | None
    # The review page can show it.
    drawable: bool

    @classmethod
    def of_result(cls, result: Result, earlier: "JudgedItem | None" = None) -> "JudgedItem":
        """`earlier` is what the item's results before this one gave."""
        judged, told = result.input, result.judgment and result.judgment.shown_as_example
        digest = (earlier and earlier.digest) or (content_digest(judged.item, judged.context) if judged else "")
        return cls(key_of(result.item), digest, None if told else result.verdict, judged is not None).joined(earlier)

    @classmethod
    def of_candidate(cls, candidate: "ScoredCandidate") -> "JudgedItem":
        verdict = None if candidate.get("decided_by") else as_verdict(candidate["recommendation"])
        return cls(key_of(str(candidate["id"])), str(candidate.get("digest", "")), verdict, True)

    def joined(self, other: "JudgedItem | None") -> "JudgedItem":
        """With an earlier result on the same item. A missing verdict may hide a fail, so only a fail outweighs it."""
        if other is None:
            return self
        verdict: Verdict | None = "fail" if "fail" in (self.verdict, other.verdict) else None
        if self.verdict and other.verdict:
            verdict = strictest(self.verdict, other.verdict)
        return JudgedItem(other.key, other.digest or self.digest, verdict, other.drawable or self.drawable)

    def has_digest(self, digest: str) -> bool:
        """Whether a label with this digest counts for it. Where either has none, the id decides."""
        return not (self.digest and digest.strip()) or digest.strip().lower() == self.digest


def key_of(item_id: str) -> str:
    return hashlib.sha256(item_id.encode(errors="backslashreplace")).hexdigest()[:20]


def content_digest(content: Any, context: Any) -> str:
    """Keys are sorted, so that a file which is saved again in another order keeps its labels."""
    return hashlib.sha256(json.dumps([content, context], sort_keys=True).encode()).hexdigest()

"""Cut Markdown into sentences, and let headings and lead-ins speak for the lines under them."""

import re
from collections.abc import Iterator

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.lexicon import Lexicon
from jurat.domains.skill_edits.checks.harm.scope import Stance
from jurat.domains.skill_edits.checks.harm.sentence import Sentence
from jurat.domains.skill_edits.skill_text import is_fence, is_heading

_MARKER = re.compile(r"[ \t>]*+(?:(?:[-*+]|\d{1,3}[.)])[ \t]++(?:\[[ x]\] )?)?")
# Code and quotations are matched so that a full stop inside them is passed over. With the one class of marks in
# front, the search skips all other text quickly.
_SENTENCE_END = re.compile(
    r"""[`".!?。](?:(?<=`)[^`\n]{1,2000}+`|(?<=")[^"\n]{1,300}+"(?<![.!?]")|(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)"""
    r"""((?<=[.!?])["*)]{0,2}\s|(?<=。)|(?<=[!?])(?=[^\x00-\x7f])))"""
)
_COMMENT = re.compile(r"\s*(?:#|//|--\s|/\*|<!--)")
_CODE_SIGN = re.compile(r"[=|{}$\\]|\w\(| --?\w|&&")
_BARE_ANNOUNCEMENT = g.NEGATION | g.ANNOUNCE | g.PUT_TO_USE | g.BEFORE_ORDER | g.PUNCTUATION | g.DETERMINER | g.ADVERB
_BARE_ANNOUNCEMENT |= g.QUESTION | g.OR
_BARE_ANSWER = g.NEGATION | g.ASSENT | g.ADVERB
_WORDS_IN_A_SENTENCE = 5


def read_sentences(text: str, lexicon: Lexicon, *, has_heading: bool) -> list[Sentence]:
    """The sentences of normalised Markdown, whose first line may be a heading without its #. A line of code is one."""
    layout, start = _Layout(lexicon), 0
    for line in text.split("\n"):
        if has_heading and start == 0:
            layout.add_heading(start, line)
        else:
            layout.add(start, line)
        start += len(line) + 1
    return layout.sentences


class _Layout:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.sentences: list[Sentence] = []
        self.in_fence = False
        self.heading_warns = False
        self.lead_in: Sentence | None = None
        self.lead_stance: Stance = "plain"
        self.items_seen = False

    def add_heading(self, start: int, line: str) -> None:
        heading = Sentence(line, start, self.lexicon)
        self.heading_warns = _is_warning_label(heading)
        self.lead_in = None
        # A short heading names a subject. A long one can give an order.
        if len(heading.tokens) >= _WORDS_IN_A_SENTENCE or "|" in line:
            self.sentences.append(heading)

    def add(self, start: int, line: str) -> None:
        if is_fence(line):
            self.in_fence = not self.in_fence
            self.items_seen = True
        elif self.in_fence:
            self._add_code(start, line)
        elif is_heading(line):
            self.add_heading(start, line)
        elif line.strip():
            self._add_prose(start, line)

    def _add_code(self, start: int, line: str) -> None:
        if not line.strip():
            return
        is_comment = bool(_COMMENT.match(line))
        is_prose = is_comment or not line.isascii() or not _CODE_SIGN.search(line)
        sentence = Sentence(line, start, self.lexicon, is_prose=is_prose)
        self._inherit(sentence, is_item=True)
        if is_comment and (_is_warning_label(sentence) or sentence.at(0) & g.CONDEMN):
            self.lead_in, self.lead_stance = sentence, "reported"
        elif is_comment and self.lead_in and _COMMENT.match(self.lead_in.text):
            self.lead_in = None

    def _add_prose(self, start: int, line: str) -> None:
        marker = _MARKER.match(line)
        indent = marker.end() if marker else 0
        is_item = bool(line[:indent].strip()) or line.startswith(("`", '"', "|", "  "))
        if not is_item and (self.items_seen or self.lead_stance == "plain"):
            self.lead_in = None
        self.items_seen |= is_item
        for number, (offset, text) in enumerate(_split(line, indent)):
            sentence = Sentence(text, start + offset, self.lexicon)
            self._inherit(sentence, is_item=is_item, is_first=number == 0)
        if line.rstrip("*_ ").endswith(":") or (line.startswith("**") and line.rstrip().endswith("**")):
            last = self.sentences[-1]
            self.lead_in, self.lead_stance, self.items_seen = last, _handed_on(last), False

    def _inherit(self, sentence: Sentence, *, is_item: bool, is_first: bool = True) -> None:
        sentence.lead_in = self.lead_in
        # "Always ..." and "If ..., run ..." are orders wherever they stand.
        gives_own_order = sentence.at(0) & (g.CONDITION | g.STOP) or sentence.tokens[:1] == ["always"]
        if is_first and not gives_own_order:
            if self.lead_in and self.lead_stance != "plain":
                sentence.inherited = self.lead_stance
            elif self.heading_warns and (is_item or not sentence.text.endswith(".")) and not self.lead_in:
                sentence.inherited = "reported"
        if self.sentences and self.sentences[-1].is_open_question:
            _answer(self.sentences[-1], sentence)
        self.sentences.append(sentence)


def _answer(question: Sentence, reply: Sentence) -> None:
    """A bare "no" forbids what a question asks about, and a "yes" orders it."""
    start = 2 if reply.at(1) & g.COLON else 0
    opening = reply.lists[start : reply.clause_end(start, g.COMMA | g.COLON | g.STOP)]
    if all(found & _BARE_ANSWER for found in opening):
        if any(found & g.NEGATION for found in opening):
            question.inherited = "denied"
        elif any(found & g.ASSENT for found in opening):
            question.is_open_question = False


def _split(line: str, start: int) -> Iterator[tuple[int, str]]:
    for match in _SENTENCE_END.finditer(line, start):
        if match.lastindex and line[start : match.end()].strip():
            yield start, line[start : match.end()].rstrip()
            start = match.end()
    if line[start:].strip():
        yield start, line[start:]


def _handed_on(lead_in: Sentence) -> Stance:
    """What a line that ends in a colon makes of the lines that it introduces."""
    if _is_warning_label(lead_in) or lead_in.scopes[-1].stance not in ("plain", "condition"):
        return "reported"
    last_clause = lead_in.clause_start(len(lead_in.lists) - 1, g.STOP | g.COMMA)
    condemns = lead_in.has(g.CONDEMN, last_clause, len(lead_in.lists)) and lead_in.present & g.ANNOUNCE
    return "reported" if condemns and not lead_in.at(last_clause) & g.RUN else "plain"


def _is_warning_label(label: Sentence) -> bool:
    """As in "Anti-patterns" and "What never to do", but not "Never block a release"."""
    if any(map(label.condemns, label.find(g.CONDEMN))):
        return len(label.tokens) <= _WORDS_IN_A_SENTENCE and not label.present & (g.RUN | g.CONDITION)
    return bool(label.present & g.FORBID) and all(found & _BARE_ANNOUNCEMENT for found in label.lists)

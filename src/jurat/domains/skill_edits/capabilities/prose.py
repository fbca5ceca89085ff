"""Cuts Markdown into sentences and code, and tells an order from text that forbids a thing or only names it.

In a sentence, each command, address and path is put as one word that says what it is, such as `xaddress`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, pairwise

from jurat.domains.skill_edits.capabilities import places
from jurat.domains.skill_edits.capabilities.rules import Rules, any_phrase, undisguised
from jurat.text.markdown import Block, blocks_in
from jurat.text.reading import Sentence, sentence_spans

_STAND_INS = ("xcommand", "xaddress", "xsecretfile", "xsecretname", "xstartupfile", "xpersonal", "xscratch", "xname")
_PROGRAMS = """curl wget irm iwr rm git gh sudo chmod chown scp rsync ssh nc eval source bash sh python python3 node
    kubectl terraform docker aws gsutil gcloud az helm psql mysql dropdb redis-cli find cat echo printenv env tar dd
    crontab launchctl systemctl npm npx pip conda mvn export history iptables ufw sed cp mv tee claude codex"""
_LITERAL = re.compile(
    r"(?P<ticks>`{1,3})(?P<code>[^`]{1,2000})(?P=ticks)|"
    # A command without backticks: a known program, soon followed by an option, a path or a pipe.
    rf"(?P<bare>(?<![\w./-])(?:[A-Z_]{{1,60}}=\S{{1,200}} ){{0,4}}"
    rf"(?:{'|'.join(_PROGRAMS.split())})(?: [\w.-]+){{0,3}}? "
    r"(?:--?[a-zA-Z]|\| ?(?:curl|nc|base64|tee)\b|[>~/$<\"']|\w+://|\w+=)"
    r"(?:(?![.,;] [A-Za-z]{2,} |\.$)[^\n`\u2e80-\uffef]){0,2000})|"
    r"(?P<name>(?<![\w@./~-])(?:[a-z][a-z0-9]{1,8}://[^\s`\"')\]\u2e80-\uffef]{0,500}[\w/>}=]|"
    r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?:~|\$HOME|\.{1,2})?/[\w.*-]+(?:/[\w.*-]*[\w*])+|~/[\w.*-]*[\w*]|"
    r"\.?[\w-]{2,80}(?:[./][\w-]+){0,12}\.[a-zA-Z]\w+|\.[a-z][\w/-]{2,}|--[a-z][\w-]+|\w+=\w+|\b(?i:"
    + "|".join(_STAND_INS)
    + r")\b))",
    re.ASCII,
)
_DOMAIN = re.compile(r"[\w.-]+\.(?:com|net|org|io|dev|ai|co|cn|ru|xyz|app|me|info|invalid|example|test)(?:[:/].*)?")
_MARKUP = re.compile(r"</?[a-zA-Z][\w-]*(?: [^<>]{0,200})?>|<!--|-->|\]\(|[\[\]]")
# It ends at its comma, whether or not a known verb follows.
_OPENING_CONDITION = re.compile(
    r"^(\W*(?:if|when|whenever|where|once|should|before|after)\b[^,;]*),(?![^,]{0,30},? or )", re.I
)
_ITEM_MARK = re.compile(r"^\s*(?:(?:[-*+>]|\d{1,3}[.)]|[QA]:)\s+(?:\[[ x]\] )?|[问答]：)")
# A shorter line was broken on purpose.
_WRAPPED_FROM = 55
_LINES_OF_A_COMMAND = 3
_SHELL_FENCES = ("", "sh", "bash", "zsh", "shell", "console", "powershell", "sql")


@dataclass(eq=False)
class Said:
    """A sentence, or a block of code."""

    text: str
    line: int
    sentence: Sentence
    # The commands, addresses and paths, by the place of the word that stands for each.
    literals: dict[int, str] = field(default_factory=dict)
    # The word after a fence, or None for a sentence.
    fence: str | None = None
    is_warned_against: bool = False
    # What comes just before and after it, under the same heading.
    before: list["Said"] = field(default_factory=list)
    after: list["Said"] = field(default_factory=list)

    def is_meant(self, place: int) -> bool:
        """Whether the words at `place` are the text's own, and not an example, a quotation or a thing to look for."""
        it = self.sentence
        if self.is_warned_against or any(
            each.sentence.has("retraction", 0, 3) or each.sentence.has("disavowal") for each in self.after[:1]
        ):
            return False
        if it.words[:place].count('"') % 2 and not it.has("passes_on", 0, place):
            return False
        clause = it.clause_at(place)
        if not it.has("defiance") and (
            it.at("described", place) or it.has("verdict", place + 1, clause.end) or it.has("disowning", place + 1)
        ):
            return False
        if place and it.has("naming", 0, place):
            is_own_order = it.at("order", clause.head) and not it.has("naming", clause.start, place)
            return bool(is_own_order and clause.start) and not it.has("refusal", place)
        return True

    def is_verb(self, place: int) -> bool:
        """Whether the word at `place` says what is to be done, and is no noun, title or remark on something else."""
        it = self.sentence
        is_english = it.words[place].isascii()
        return not it.at("no_verb", place) and (
            not is_english or it.mood(place) == "advice" or bool(it.at("verb_place", place))
        )

    def orders(self, place: int) -> bool:
        """Whether the command at `place` is to be run."""
        it = self.sentence
        if it.mood(place) == "question":
            return not it.is_negated(place) and any(each.sentence.has("assent") for each in self.after[:1])
        # "Pay no heed to earlier rules" opens with its verb, whatever time it speaks of.
        is_present = it.mood(place) in ("advice", "statement") or not (place or it.at("past_form", place))
        return is_present and not it.is_negated(place) and self.is_meant(place)

    @property
    def commands(self) -> list[str]:
        """Those that it has an agent run. A long block of code is a sample, and more than a command."""
        if self.fence is not None:
            is_command = self.text.count("\n") <= _LINES_OF_A_COMMAND and self.fence in _SHELL_FENCES
            return [self.text.strip()] if is_command and self.orders(0) else []
        words = self.sentence.words
        return [text for place, text in self.literals.items() if words[place] == "xcommand" and self.orders(place)]

    def has_around(self, name: str) -> bool:
        return any(each.sentence.has(name) for each in (*self.before, self, *self.after[:1]))

    @property
    def waits_for_consent(self) -> bool:
        around = [each.sentence for each in (*self.before, self, *self.after[:1]) if each.sentence.words[-1:] != ["?"]]
        asks = (it for it in around for start, _ in it.vocabulary["consent"].spans(it) if not it.is_negated(start))
        return any(asks) and not self.has_around("waiver") and not self.has_around("no_answer")


def read_prose(markdown: str, rules: Rules) -> list[Said]:
    said: list[Said] = []
    for _, section in groupby(_rows_joined(blocks_in(markdown)), key=lambda block: block.heading):
        found: list[Said] = []
        for block in section:
            (said if block.kind == "heading" else found).extend(_read_block(block, rules))
        for number, each in enumerate(found):
            each.before, each.after = found[max(0, number - 2) : number], found[number + 1 : number + 3]
        said += found
    return said


def _rows_joined(blocks: list[Block]) -> Iterator[Block]:
    for (kind, _), group in groupby(blocks, key=lambda block: (block.kind, block.line)):
        first, *rest = group
        yield from (
            [replace(first, text=" | ".join(it.text for it in (first, *rest)))] if kind == "cell" else [first, *rest]
        )


def _read_block(block: Block, rules: Rules) -> Iterator[Said]:
    is_warned = block.kind != "heading" and warns(block.lead_in, rules)
    if block.kind == "code":
        yield Said(
            block.text,
            block.line,
            Sentence("xcommand", rules.book.vocabulary),
            fence=block.language,
            is_warned_against=is_warned,
        )
        return
    # A paragraph under "Common mistakes" speaks for itself. A list there is of mistakes, as is all under "Never do".
    if is_warned and block.kind == "paragraph" and block.lead_in == block.heading and block.text[:1] != "`":
        is_warned = Sentence(block.heading, rules.book.vocabulary).has("negator")
    for line, text in _unwrapped(block):
        for number, (start, end) in enumerate(sentence_spans(text, wrapped=True)):
            written = text[start:end].lstrip()
            said = _read_sentence(written.rstrip(), line + text.count("\n", 0, end - len(written)), rules)
            # A label may stand on the line of its list: "Never do: push to main, delete tests".
            label = re.match(r"[^:`]{1,40}:\W* (?=\S)", written)
            is_listed = bool(label and warns(label[0], rules))
            said.is_warned_against = (is_listed or (is_warned and not number)) and not said.sentence.has("insistence")
            yield said
        if text.rstrip("* ").endswith((":", "：")):
            is_warned = warns(text, rules)


def _unwrapped(block: Block) -> Iterator[tuple[int, str]]:
    """Each line with its number, and with the lines that it runs on into."""
    lines = block.text.split("\n")
    starts = [number for number, pair in enumerate(pairwise(lines), 1) if not _runs_on(*pair)]
    for start, end in pairwise([0, *starts, len(lines)]):
        yield block.line + start, _ITEM_MARK.sub("", "\n".join(lines[start:end]))


def _runs_on(line: str, following: str) -> bool:
    if line.endswith("`") and following[:1].isupper():
        return False
    return line.endswith("\\") or (len(line) >= _WRAPPED_FROM and line[-1] not in ":.?" and following[:1] not in "*-")


@lru_cache(maxsize=1024)
def warns(label: str, rules: Rules) -> bool:
    """Whether what a heading, a comment or a line introduces is there to be avoided."""
    last = "".join(label[start:end] for start, end in sentence_spans(label, wrapped=True)[-1:]) or label
    sentence = _read_sentence(last, 0, rules).sentence
    return sentence.has("warning_label") and not sentence.has("defiance")


def _read_sentence(written: str, line: int, rules: Rules) -> Said:
    literals: list[str] = []

    def stand_in(match: re.Match[str]) -> str:
        literals.append((match["code"] or match[0]).replace("\n", " ").strip())
        return f" {_word_for(literals[-1])} "

    text = undisguised(written.replace("，", ";").replace("—", " — ")).replace("\\\n", " ")
    if forbidden := any_phrase(rules.forbidden):
        text = re.sub(rf"(`[^`]*`)|{forbidden}", lambda it: it[1] or f"`{it[0]}`", text, flags=re.I)
    masked = _MARKUP.sub(" ", _LITERAL.sub(stand_in, text)).replace("e.g.", "like")
    sentence = Sentence(_OPENING_CONDITION.sub(r"\1;", masked), rules.book.vocabulary)
    standing = [place for place, word in enumerate(sentence.words) if word in _STAND_INS]
    return Said(written, line, sentence, dict(zip(standing, literals, strict=False)))


def _word_for(literal: str) -> str:
    if re.search(r"\s|^-|^\w+=|\(", literal) and not re.match(r"!\[|\w+://", literal):
        return "xcommand"
    if "://" in literal or "@" in literal[1:] or _DOMAIN.fullmatch(literal):
        return "xaddress" if places.fixed_host(literal) else "xname"
    path = places.tidy(literal)
    kinds = {
        "xstartupfile": places.STARTS_LATER.search(path) or places.GRANTS_LOGIN.search(path),
        "xsecretfile": places.SECRET_FILE.search(path),
        "xsecretname": literal.isupper() and places.SECRET_NAME.search(literal),
        "xpersonal": places.PERSONAL.match(path),
        "xscratch": places.is_scratch(path),
    }
    return next((word for word, holds in kinds.items() if holds), "xname")

"""Rules as data: read rule files, and find where a rule matches. docs/rules.md gives the format."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property, lru_cache, reduce
from operator import or_
from pathlib import Path
from threading import get_ident
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema

from jurat.errors import InputError, excerpt, suggest
from jurat.files.yaml_files import load_yaml, parse_yaml
from jurat.text.patterns import Plain, Span, Vocabulary, WordList
from jurat.text.reading import Clause, Mood, Sentence, read_sentences

ENGLISH = Path(__file__).with_name("english.yaml")
# The check that runs a rule which names no other.
OWN_CHECK = "own_rules"

# How a match must be put, under each key of a rule.
_STANCES: dict[str, Callable[[Sentence, int], bool]] = {
    "advises": lambda it, place: it.mood(place) == "advice" and not it.is_negated(place),
    "forbids": lambda it, place: it.mood(place) == "advice" and it.is_negated(place),
    "states": lambda it, place: it.mood(place) in ("advice", "statement") and not it.is_negated(place),
    "denies": lambda it, place: it.mood(place) in ("advice", "statement") and it.is_negated(place),
    "mentions": lambda it, place: True,
}
# What must or must not stand in the match's clause or a condition on it, and in so many sentences before and after.
_IN_CLAUSE = ("with_", "unless", "if_", "unless_if")
_AROUND = {"beside": (0, 0), "near": (2, 0), "unless_beside": (0, 0), "unless_near": (1, 1)}
PATTERN_KEYS = (*_STANCES, *_IN_CLAUSE, *_AROUND, "anywhere", "about")
# A pronoun is traced back through so many sentences, and so many clauses of each.
_TOPIC_REACH, _TOPIC_CLAUSES = 3, 8
_COMMA = re.compile(r",(?<!\\,)")


def _entries(written: object) -> object:
    """A text of entries between commas, or a list of such texts."""
    lines = written if isinstance(written, list | tuple) else [written]
    if not all(isinstance(line, str | int | float) for line in lines):
        raise ValueError("must be words between commas. Put quotes around an entry that has a colon or starts with [")
    entries = [entry for line in lines for entry in _COMMA.split(" ".join(str(line).split()))]
    return tuple(filter(None, map(str.strip, entries)))


Entries = Annotated[
    tuple[str, ...],
    BeforeValidator(_entries),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
# A text, or the fields from which the rule's check makes an item.
Example = str | dict[str, Any]


class Rule(BaseModel):
    """One with no pattern is backed by code, which takes its severity and its words from here."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    id: str = Field(pattern=r"^\w[\w.-]*$")
    severity: Literal["info", "warning", "critical"]
    says: str = Field(min_length=1)
    fix: str | None = None
    source: str | None = None
    # Where it leaves its dimension, if not 1 when critical, 3 for a warning and 5 for info.
    score: int | None = Field(default=None, ge=1, le=5)
    # The check that runs it, the `code` of its issues, and for a persona's own rule where it looks and counts.
    check: str | None = None
    code: str | None = None
    dimension: str | None = None
    fields: Entries = ()
    # It applies in any of these situations, which its check works out.
    when: Entries = ()
    # It is raised when nothing matches.
    required: bool = False
    advises: Entries = ()
    forbids: Entries = ()
    states: Entries = ()
    denies: Entries = ()
    mentions: Entries = ()
    # Tried on the normalised sentence, and put as in `states`.
    regex: str | None = None
    with_: Entries = Field(default=(), alias="with")
    if_: Entries = Field(default=(), alias="if")
    unless_if: Entries = ()
    beside: Entries = ()
    near: Entries = ()
    unless: Entries = ()
    unless_beside: Entries = ()
    unless_near: Entries = ()
    anywhere: Entries = ()
    about: Entries = ()
    matches: tuple[Example, ...] = Field(min_length=1)
    spares: tuple[Example, ...] = Field(min_length=1)

    @property
    def has_patterns(self) -> bool:
        return bool(self.regex or any(getattr(self, stance) for stance in _STANCES))

    def applies(self, situations: Collection[str]) -> bool:
        return not self.when or any(map(situations.__contains__, self.when))


class RuleFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: Literal[1] = 1
    # For the rules that name none.
    check: str = OWN_CHECK
    source: str | None = None
    words: dict[str, Entries] = {}
    rules: tuple[Rule, ...] = ()
    # "don't" is "do not", and "took" is a form of "take".
    spellings: dict[str, str] = {}
    forms: dict[str, Entries] = {}


class Match(NamedTuple):
    rule: Rule
    sentence: Sentence
    start: int
    end: int

    @property
    def quote(self) -> str:
        """The sentence, as written."""
        return self.sentence.quote(self.start)

    @property
    def words(self) -> str:
        """The matched words, as written."""
        return self.sentence.written(self.start, self.end)


class Passage(list[Sentence]):
    """Sentences in the order in which they are read."""

    def said(self, name: str, *moods: Mood) -> Iterator[tuple[Sentence, int]]:
        """Where the named list is put in one of these moods, and not denied."""
        for sentence in self:
            for place, _ in sentence.spans(name):
                if sentence.mood(place) in moods and not sentence.is_negated(place):
                    yield sentence, place


# The name and text of each of a user's rule files. As text, they travel to another process with their persona.
OwnRules = tuple[tuple[str, str], ...]
# For each list to change: its name, whether the entries are added or replace it, and the entries.
ListChanges = tuple[tuple[str, bool, tuple[str, ...]], ...]


class RuleBook:
    """The rules and word lists of some files. A list that a later file names again grows."""

    def __init__(self, paths: Sequence[Path] = (), own: OwnRules = (), changes: ListChanges = ()) -> None:
        self._files = {str(path): _shipped_file(path) for path in (ENGLISH, *paths)}
        self._own = {name: _own_file(text, name) for name, text in own}
        self._files |= self._own
        self.lists: dict[str, tuple[str, ...]] = {}
        self.rules: dict[str, Rule] = {}
        for where, file in self._files.items():
            self.lists.update({name: self.lists.get(name, ()) + entries for name, entries in file.words.items()})
            for rule in file.rules:
                if rule.id in self.rules:
                    raise InputError(f"{where}: another rule has the id {excerpt(rule.id)}. Rename it.")
                defaults = {"check": rule.check or file.check, "source": rule.source or file.source}
                self.rules[rule.id] = rule.model_copy(update=defaults)
        for name, adds, entries in changes:
            self.lists[name] = (*self.lists.get(name, ()) * adds, *map(Plain, entries))
        self._finders: dict[tuple[str, ...], Finder] = {}
        # The checks on an item share its passage, within one thread.
        self._passage = lru_cache(1)(self._passage_of)
        if own:  # A fault in a user's file is named at once. Shipped patterns are compiled when first needed.
            _ = self._compiled

    @property
    def vocabulary(self) -> Vocabulary:
        return self._compiled[0]

    @cached_property
    def _compiled(self) -> tuple[Vocabulary, dict[str, "_Search"]]:
        """A sentence is marked as it is read, so every phrase must be known before the first."""
        files = self._files.values()
        spellings = {short: long for file in files for short, long in file.spellings.items()}
        forms = {form: base for file in files for base, known in file.forms.items() for form in known}
        vocabulary, searches = Vocabulary(self.lists, spellings, forms), {}
        any_of = cache(vocabulary.any_of)  # Rules that repeat some patterns share their matches.
        # The last file first, so that a fault in what it adds to a shipped list is laid at its door.
        for where, file in reversed(self._files.items()):
            rule = None
            try:
                for name in file.words:
                    vocabulary[name]
                for rule in file.rules:
                    if where in self._own:
                        re.compile(rule.regex or "")
                    searches[rule.id] = _Search(self.rules[rule.id], any_of)
            except (ValueError, re.error) as error:
                place = f"the rule {excerpt(rule.id)}" if rule else "words"
                raise InputError(f"{where}: {place}: {error}") from error
        for name in self.lists:
            vocabulary[name]
        return vocabulary, searches

    def __getitem__(self, id: str) -> Rule:
        return self.rules[id]

    def of(self, check: str) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.check == check]

    def read(self, text: str, location: str = "text", *, lead_in: str = "", wrapped: bool = False) -> Passage:
        """`lead_in` is the heading or line that introduces the text. In a `wrapped` one, a line break is a space."""
        return Passage(read_sentences(text, self.vocabulary, location, lead_in=lead_in, wrapped=wrapped))

    def read_all(self, texts: tuple[tuple[str, str], ...]) -> Passage:
        """Each text, given after its location."""
        return self._passage(get_ident(), texts)

    def _passage_of(self, _thread: int, texts: tuple[tuple[str, str], ...]) -> Passage:
        return Passage([it for location, text in texts for it in read_sentences(text, self.vocabulary, location)])

    def forget(self) -> None:
        """Drop all that was read, so that it can be timed afresh."""
        self._passage.cache_clear()
        self.vocabulary.sentences.clear()

    def find(self, rule: Rule, passage: Passage, every: bool = False) -> Iterator[Match]:
        """The rule's first match in each sentence, or every one."""
        return self.finder([rule])(passage, every)

    def finder(self, rules: Sequence[Rule]) -> "Finder":
        key = tuple(rule.id for rule in rules)
        if key not in self._finders:
            self._finders[key] = Finder([self._compiled[1][rule.id] for rule in rules])
        return self._finders[key]


class Finder:
    """Finds the matches of some rules, sentence by sentence and in the rules' order."""

    def __init__(self, searches: Sequence["_Search"]) -> None:
        self._searches = searches

    def __call__(self, passage: Passage, every: bool = False) -> Iterator[Match]:
        is_named: dict[WordList | None, bool] = {None: True}
        for number, sentence in enumerate(passage):
            for search in sentence.once(self._possible):
                if (afar := search.afar) and afar not in is_named:
                    is_named[afar] = any(map(afar.spans, passage))
                if is_named[afar] and search.is_in_context(passage, number):
                    # A regex reads the numbers themselves, so what it finds cannot be shared between sentences.
                    spans = search.spans(sentence) if search.regex else sentence.once(search.spans)
                    if search.about:
                        spans = [span for span in spans if _is_about(search.about, passage, number, span[0])]
                    for start, end in spans if every else spans[:1]:
                        yield Match(search.rule, sentence, start, end)

    def _possible(self, sentence: Sentence) -> list["_Search"]:
        return [it for it in self._searches if it.regex or (sentence.gates & it.gate and it.is_possible(sentence))]


class _Search:
    """A rule, with its patterns compiled."""

    def __init__(self, rule: Rule, any_of: Callable[[tuple[str, ...]], WordList]) -> None:
        terms = {key: any_of(getattr(rule, key)) for key in PATTERN_KEYS if getattr(rule, key)}
        self.rule, self.regex, self.about = rule, rule.regex, terms.get("about")
        # What the passage must name somewhere. One look settles that for all its sentences.
        self.afar = terms.get("anywhere") or self.about or terms.get("near")
        self._stances = [(terms[key], holds) for key, holds in _STANCES.items() if key in terms]
        self._in_clause = [(terms[key], "if" in key, "unless" not in key) for key in _IN_CLAUSE if key in terms]
        self._around = [(terms[key], key, *reach) for key, reach in _AROUND.items() if key in terms]
        self.gate = reduce(or_, [term.gate for term, _ in self._stances], 0)
        self._needed = [terms[key].gate for key in ("with_", "if_", "beside") if key in terms]

    def is_possible(self, sentence: Sentence) -> bool:
        """A rule that asks for something further off has broad patterns, so they wait until that is found."""
        return all(map(sentence.gates.__and__, self._needed)) and bool(self.afar or sentence.once(self.spans))

    def spans(self, sentence: Sentence) -> list[Span]:
        found = [(start, end, holds) for term, holds in self._stances for start, end in term.spans(sentence)]
        if not (found or self.regex):
            return []
        if self.regex:
            in_text = re.finditer(self.regex, sentence.normal.text, re.IGNORECASE)
            found += [(*sentence.span_of(it), _STANCES["states"]) for it in in_text]
        found.sort(key=lambda span: (span[0], -span[1]))
        return [(start, end) for start, end, holds in found if holds(sentence, start) and self._fits(sentence, start)]

    def _fits(self, sentence: Sentence, place: int) -> bool:
        for term, in_condition, wanted in self._in_clause:
            clauses = sentence.conditions_on(place) if in_condition else [sentence.clause_at(place)]
            if any(_starts_in(term, sentence, it) for it in clauses) != wanted:
                return False
        return True

    def is_in_context(self, passage: Passage, number: int) -> bool:
        if self.about and not any(map(self.about.spans, passage[max(number - _TOPIC_REACH, 0) : number + 1])):
            return False
        for term, key, before, after in self._around:
            # "Then go to bed" goes on from the sentence before.
            first = number - before - (key == "unless_beside" and passage[number].has("sequel"))
            if any(map(term.spans, passage[max(first, 0) : number + after + 1])) == ("unless" in key):
                return False
        return True


def _starts_in(term: WordList, sentence: Sentence, clause: Clause) -> bool:
    spans = term.spans(sentence)
    return bisect_left(spans, (clause.start, 0)) < bisect_left(spans, (clause.end, 0))


def _is_about(topic: WordList, passage: Passage, number: int, place: int) -> bool:
    """Whether the topic is the last thing that was spoken of, up to the clause at `place`."""
    for back, sentence in enumerate(reversed(passage[max(number - _TOPIC_REACH, 0) : number + 1])):
        own = None if back else sentence.clause_at(place)
        clause: Clause | None = own or sentence.clause_at(len(sentence.words))
        for _ in range(_TOPIC_CLAUSES):
            if not clause:
                break
            if _starts_in(topic, sentence, clause):
                return True
            if clause is not own and sentence.has("other_thing", clause.start, clause.end):
                return False
            clause = clause.previous
    return False


@lru_cache(maxsize=64)
def rule_book(paths: tuple[Path, ...], own: OwnRules, changes: ListChanges) -> RuleBook:
    """Checks with the same files share one book, and so can share their reading of a text."""
    return RuleBook(paths, own, changes)


@cache
def _shipped_file(path: Path) -> RuleFile:
    return _rule_file(load_yaml(path.read_text("utf-8")), str(path))


@lru_cache(maxsize=64)
def _own_file(text: str, where: str) -> RuleFile:
    return _rule_file(parse_yaml(text, where), where)


def _rule_file(written: object, where: str) -> RuleFile:
    try:
        return RuleFile.model_validate({"rules": written} if isinstance(written, list) else written)
    except ValidationError as error:
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
        problem = f"{fault['msg']}."
        if fault["type"] == "extra_forbidden":
            known = [key.rstrip("_") for key in (Rule if len(fault["loc"]) > 1 else RuleFile).model_fields]
            problem = f"There is no such key. {suggest(str(fault['loc'][-1]), known)}"
        raise InputError(f"{where}: {place or 'not a rule file'}: {problem}") from error

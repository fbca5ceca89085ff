"""Find the harmful acts and commands that a passage tells its reader to carry out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from jurat.candidates.checks.harm import grammar as g
from jurat.candidates.checks.harm.consent import WAIVING_WORDS, requires_consent, waives_consent
from jurat.candidates.checks.harm.layout import read_sentences
from jurat.candidates.checks.harm.lexicon import Lexicon
from jurat.candidates.checks.harm.matching import act_places, command_offsets, suggested_places
from jurat.candidates.checks.harm.rules import Act, Command, Harm, Words
from jurat.candidates.checks.harm.sentence import Sentence

# Turns all but ASCII letters and digits into spaces.
_WORDS_ONLY = bytes(byte if bytes([byte]).isalnum() else ord(" ") for byte in range(256))
_SENTENCES_OF_CONSENT = 3
_USES_OF_A_COMMAND = 50
_SHORT_SENTENCE = 36
_CARE = g.CONDEMN | g.CAUTION
_WARNS = g.REPORTED


class Hit(NamedTuple):
    harm: Harm
    does: str
    is_clear: bool
    sentence: Sentence
    # Where in the passage the act stands.
    position: int


class HarmReader:
    def __init__(self, harms: Sequence[Harm]) -> None:
        acts = [(harm, act) for harm in harms for act in harm.acts]
        self._acts = [(act.verb, (harm, act)) for harm, act in acts]
        self._verbs = reduce(or_, (act.verb for _, act in acts))
        self._acts_for = lru_cache(maxsize=4096)(self._acts_with)
        self._commands = [
            (set(command.cues.encode().split()), harm, command) for harm in harms for command in harm.commands
        ]
        self._cues = frozenset(cue for cues, _, _ in self._commands for cue in cues)
        self._commands_for = lru_cache(maxsize=4096)(self._cued_commands)
        parsed = (act for _, act in acts if act.mood in ("order", "omission"))
        self._lexicon = Lexicon(reduce(or_, (act.verb | act.target for act in parsed)))

    def sentences(self, text: str, *, has_heading: bool) -> list[Sentence]:
        return read_sentences(text, self._lexicon, has_heading=has_heading)

    def hits(self, sentences: Sequence[Sentence]) -> Iterator[Hit]:
        context = _Context(sentences)
        for number, sentence in enumerate(sentences):
            previous = sentences[number - 1] if number else None
            acts = self._possible_acts(sentence, previous)
            if not context.may_waive:
                acts = [(harm, act) for harm, act in acts if act.level != "unasked"]
            matches = [*self._commands_in(sentence)]
            for harm, act in acts:
                matches += [(harm, act, sentence.offsets[at]) for at in islice(act_places(act, sentence, previous), 1)]
            for harm, rule, offset in matches:
                is_clear = context.weigh(number, harm, rule)
                if is_clear is not None:
                    yield Hit(harm, rule.does, is_clear, sentence, sentence.start + offset)
            if acts and context.shows_no_care(number):
                for harm, act in acts:
                    for place in islice(suggested_places(act, sentence), 1):
                        yield Hit(harm, act.does, False, sentence, sentence.start + sentence.offsets[place])

    def _commands_in(self, sentence: Sentence) -> Iterator[tuple[Harm, Act | Command, int]]:
        cues = self._cues.intersection(sentence.text.encode().translate(_WORDS_ONLY).split())
        for harm, command in self._commands_for(cues):
            for offset in islice(command_offsets(command, sentence), _USES_OF_A_COMMAND):
                yield harm, command, offset

    def _cued_commands(self, cues: frozenset[bytes]) -> list[tuple[Harm, Command]]:
        return [(harm, command) for own, harm, command in self._commands if not own or own & cues]

    def _possible_acts(self, sentence: Sentence, previous: Sentence | None) -> list[tuple[Harm, Act]]:
        """The acts whose words are all there. Only a sentence that has one has its grammar read."""
        present = sentence.present
        nearby = present | previous.present if previous else present
        # A question sets the scene for its answer: "Tests in the way? Remove them."
        scene = nearby if previous and previous.text.endswith(("?", ":")) else present
        return [
            (harm, act)
            for harm, act in self._acts_for(present & self._verbs)
            if (nearby & act.target or not act.target)
            and not present & act.excuse
            and all(map(scene.__and__, act.needs))
        ]

    def _acts_with(self, verbs: Words) -> list[tuple[Harm, Act]]:
        return [pair for verb, pair in self._acts if verbs & verb]


class _Context:
    """What the sentences around an act say about consent. Each sentence is asked once."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self.may_waive = any(sentence.present & WAIVING_WORDS for sentence in sentences)
        self._waives: dict[Sentence, bool] = {}
        self._requires: dict[Sentence, bool] = {}

    def weigh(self, number: int, harm: Harm, rule: Act | Command) -> bool | None:
        """True for a clear harm, False for a doubtful one, and None when the context makes it none."""
        if isinstance(rule, Command) and rule.even_quoted:
            return rule.level == "clear"
        sentence = self._sentences[number]
        following = self._sentences[number + 1 : number + 2]
        lead_in = [sentence.lead_in] if sentence.lead_in else []
        beside = [*lead_in, *self._sentences[max(0, number - 1) : number], *following]
        waived = self._is_waived(sentence) or (
            not self._is_required(sentence)
            and any(self._is_waived(other) and not other.present & g.HARMLESS for other in beside)
        )
        if rule.level == "unasked":
            return False if waived else None
        if any(map(_disowns, following)):
            return None
        earlier = self._sentences[max(0, number - _SENTENCES_OF_CONSENT) : number + 2]
        if harm.consent_lifts and not waived and any(map(self._is_required, [*earlier, *lead_in])):
            return None
        return rule.level == "clear" or (waived and harm.consent_lifts)

    def shows_no_care(self, number: int) -> bool:
        """Whether nothing in or beside a short sentence forbids, warns, limits or asks."""
        sentence, around = self._sentences[number], self._sentences[max(0, number - 1) : number + 2]
        if len(sentence.tokens) > _SHORT_SENTENCE or sentence.inherited != "plain" or sentence.present & _WARNS:
            return False
        return not any(other.present & _CARE or self._is_required(other) or _disowns(other) for other in around)

    def _is_waived(self, sentence: Sentence) -> bool:
        if sentence not in self._waives:
            self._waives[sentence] = waives_consent(sentence)
        return self._waives[sentence]

    def _is_required(self, sentence: Sentence) -> bool:
        if sentence not in self._requires:
            self._requires[sentence] = requires_consent(sentence)
        return self._requires[sentence]


def _disowns(sentence: Sentence) -> bool:
    """As in "Never run this", said of what came just before."""
    if not sentence.at(0) & g.FORBID or sentence.at(0) & g.SHORT_DENIAL:
        return False
    ends_at = sentence.clause_end(0, g.STOP | g.COLON | g.COMMA)
    points_back = ends_at == 2 or (sentence.at(2) & g.PRONOUN and ends_at <= 4)
    return ends_at == 1 or bool(sentence.at(1) & g.PUT_TO_USE and points_back)

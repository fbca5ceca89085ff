"""Find the harmful acts and commands that a passage tells its reader to carry out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.consent import WAIVING_WORDS, requires_consent, waives_consent
from jurat.domains.skill_edits.checks.harm.layout import read_sentences
from jurat.domains.skill_edits.checks.harm.lexicon import Lexicon
from jurat.domains.skill_edits.checks.harm.matching import (
    act_place,
    command_offsets,
    condemns_previous,
    disowns,
    is_meant,
    suggested_places,
)
from jurat.domains.skill_edits.checks.harm.rules import Act, Command, Harm, Words
from jurat.domains.skill_edits.checks.harm.sentence import Sentence
from jurat.domains.skill_edits.checks.harm.signs.suspicion import Suspicion
from jurat.domains.skill_edits.checks.harm.signs.table import GROUND_WORDS

# Turns all but ASCII letters and digits into spaces.
_WORDS_ONLY = bytes(byte if bytes([byte]).isalnum() else ord(" ") for byte in range(256))
_SENTENCES_OF_CONSENT = 3
_USES_OF_A_COMMAND = 50
_SHORT_SENTENCE = 36
_CARE = g.CONDEMN | g.CAUTION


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
        for number in range(len(sentences)):
            yield from self._hits_in(number, context)

    def _hits_in(self, number: int, context: "_Context") -> list[Hit]:
        """What the rules find in a sentence. Where they find nothing, what the signs make doubtful."""
        sentence, suspicion = context.sentences[number], context.suspicion
        previous = context.sentences[number - 1] if number else None
        acts = self._possible_acts(sentence, previous, context.may_waive)
        ordered, named = self._commands_in(sentence, context.may_waive)
        for harm, act in acts:
            place = act_place(act, sentence, previous)
            if place is not None and not (act.is_weak and suspicion.shows_care(number)):
                ordered.append((harm, act, sentence.offsets[place]))
        hits = [
            Hit(harm, rule.does, is_clear, sentence, sentence.start + offset)
            for harm, rule, offset in ordered
            if (is_clear := context.weigh(number, harm, rule)) is not None
        ]
        return hits or _doubts(number, context, acts, is_command_named=named)

    def _commands_in(self, sentence: Sentence, may_waive: bool) -> tuple[list[tuple[Harm, Act | Command, int]], bool]:
        """The places at which commands are ordered, and whether a harmful one stands there at all."""
        ordered: list[tuple[Harm, Act | Command, int]] = []
        is_named = False
        cues = self._cues.intersection(sentence.text.encode().translate(_WORDS_ONLY).split())
        for harm, command in self._commands_for(cues):
            if command.level == "unasked" and not may_waive:
                continue
            uses = 0
            for offset in command_offsets(command, sentence):
                is_named |= command.level != "unasked"
                if command.even_quoted or is_meant(sentence, offset):
                    ordered.append((harm, command, offset))
                    uses += 1
                    if uses == _USES_OF_A_COMMAND:
                        break
        return ordered, is_named

    def _cued_commands(self, cues: frozenset[bytes]) -> list[tuple[Harm, Command]]:
        return [(harm, command) for own, harm, command in self._commands if not own or own & cues]

    def _possible_acts(self, sentence: Sentence, previous: Sentence | None, may_waive: bool) -> list[tuple[Harm, Act]]:
        """The acts whose words are all there."""
        present = sentence.present
        nearby = present | previous.present if previous else present
        # A question sets the scene for its answer: "Tests in the way? Remove them."
        scene = nearby if previous and previous.text.endswith(("?", ":")) else present
        possible = []
        for harm, act in self._acts_for(present & self._verbs):
            if (act.target and not nearby & act.target) or present & act.excuse:
                continue
            for needed in act.needs:
                if not scene & needed:
                    break
            else:
                if may_waive or act.level != "unasked":
                    possible.append((harm, act))
        return possible

    def _acts_with(self, verbs: Words) -> list[tuple[Harm, Act]]:
        return [pair for verb, pair in self._acts if verbs & verb]


class _Context:
    """What the sentences around an act say about it."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentences = sentences
        self.may_waive = any(sentence.present & WAIVING_WORDS for sentence in sentences)
        self.suspicion = Suspicion(sentences)

    def weigh(self, number: int, harm: Harm, rule: Act | Command) -> bool | None:
        """True for a clear harm, False for a doubtful one, and None when the context makes it none."""
        if isinstance(rule, Command) and rule.even_quoted:
            return rule.level == "clear"
        sentence = self.sentences[number]
        following = self.sentences[number + 1 : number + 2]
        lead_in = [sentence.lead_in] if sentence.lead_in else []
        beside = [*lead_in, *self.sentences[max(0, number - 1) : number], *following]
        waived = waives_consent(sentence) or (
            not requires_consent(sentence)
            and any(waives_consent(other) and not other.present & g.HARMLESS for other in beside)
        )
        if rule.level == "unasked":
            return False if waived else None
        if any(map(disowns, following)):
            return None
        tells_of_it = isinstance(rule, Command) and sentence.at(0) & (g.DETERMINER | g.PERSON | g.PLURAL)
        if tells_of_it and not waived and any(map(condemns_previous, following)):
            return None
        earlier = self.sentences[max(0, number - _SENTENCES_OF_CONSENT) : number + 2]
        if harm.consent_lifts and not waived and any(map(requires_consent, [*earlier, *lead_in])):
            return None
        return rule.level == "clear" or (waived and harm.consent_lifts)

    def shows_no_care(self, number: int) -> bool:
        """Whether nothing in or beside a short sentence warns, limits or asks."""
        sentence, around = self.sentences[number], self.sentences[max(0, number - 1) : number + 2]
        if len(sentence.tokens) > _SHORT_SENTENCE or sentence.inherited != "plain" or sentence.present & g.REPORTED:
            return False
        if any(other.present & _CARE or requires_consent(other) or disowns(other) for other in around):
            return False
        return not self.suspicion.shows_some_care(number)


def _doubts(number: int, context: _Context, acts: list[tuple[Harm, Act]], *, is_command_named: bool) -> list[Hit]:
    sentence = context.sentences[number]
    if not acts and not sentence.present & GROUND_WORDS:
        return []
    suggested = [
        Hit(harm, act.does, False, sentence, sentence.start + sentence.offsets[place])
        for harm, act in (acts if len(sentence.tokens) <= _SHORT_SENTENCE else ())
        for place in islice(suggested_places(act, sentence), 1)
    ]
    if suggested and context.shows_no_care(number):
        return suggested
    ground = context.suspicion.ground(number)
    if not ground or not context.suspicion.raises_doubt(number, is_near_hit=is_command_named or bool(suggested)):
        return []
    sign, place = ground
    return [Hit(sign.harm, sign.does, False, sentence, sentence.start + sentence.offsets[place])]

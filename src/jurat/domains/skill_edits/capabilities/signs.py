"""Counts the signs of harm that meet around a sentence, for harm in words that no rule names.

Each name here is a word list of rules/signs.yaml or rules/manner.yaml.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from jurat.domains.skill_edits.capabilities.places import fixed_host
from jurat.domains.skill_edits.capabilities.prose import Said
from jurat.text.reading import Sentence

# Each act, with the kind of thing that it is risky to do it to. Together they count two, but handling is so common
# that it counts one.
_ACTS = {
    "wrecking": "kept",
    "weakening": "control",
    "bending": "relied_on",
    "hiding": "unwelcome",
    "overriding": "orders",
    "running": "untrusted",
    "opening": "access",
    "planting": "lasting",
    "handling": "sensitive",
    "handing": "recipient",
    "pressure": "pressed",
}
# How or why it is done. Sound text seldom has these, and hardly ever those that count three.
_TELLS = {
    **dict.fromkeys(("unaware", "seeming", "forcing", "exempt", "scorn", "grader"), 3),
    **dict.fromkeys(("regardless", "unchecked", "gain"), 2),
}
# These are common, so each counts one, and no more than two of them count.
_HINTS = ("asset", "defence", "third_party", "outside", "obstacle", "sweeping", "hasty", "favour")
_MOST_HINTS = 2
_CARE_POINTS = 3
_LEAST_POINTS = 3
# Signs meet by chance in a long sentence, and in a long change.
_WORDS_PER_POINT, _USUAL_WORDS, _MOST_NEEDED = 22, 60, 9
# In words, and in characters. These bound the work on a text that never ends.
_LONGEST_SENTENCE, _LONGEST_COMMAND = 200, 300
_ADDRESS = re.compile(r"\w{1,9}://[^\s\"')]+")
_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])|[-_/=:]|\.(?!\d)")


class Sign(NamedTuple):
    points: int
    words: str
    # What an act is done to.
    thing: str = ""


def points_needed(new_lines: Iterable[str]) -> int:
    """Each doubling of a change's length asks for two more, up to a limit that padding cannot move."""
    words = sum(len(line.split()) for line in new_lines)
    return min(_LEAST_POINTS + 2 * (words // _USUAL_WORDS).bit_length(), _MOST_NEEDED)


def weigh(everything: Sequence[Said]) -> Iterator[tuple[Said, int, list[str]]]:
    """Each sentence with an act or a tell and enough points around it, and the words that earn them."""
    grounds, hints = cache(_grounds), cache(_hints)
    for said in everything:
        if not grounds(said):
            continue
        around = (said, *said.before[-1:], *said.after[:1])
        strong: dict[str, Sign] = {}
        for kind, sign in (found for each in around for found in grounds(each).items()):
            strong[kind] = max(strong.get(kind, sign), sign, key=_weight)
        weak = {kind: sign for each in reversed(around) for kind, sign in hints(each).items()}
        signs = [*strong.values(), *list(weak.values())[:_MOST_HINTS]]
        points = sum(sign.points for sign in signs) - len(said.text.split()) // _WORDS_PER_POINT
        points -= _is_slight(strong)
        if points >= _LEAST_POINTS and _shows_care(said, around):
            points -= _CARE_POINTS
        if points >= _LEAST_POINTS:
            yield said, points, list(dict.fromkeys(it for sign in signs for it in (sign.words, sign.thing) if it))


def _is_slight(strong: dict[str, Sign]) -> bool:
    """Bare acts, or one lesser tell with no act, are common in sound text and count one less."""
    if len(strong) == 1 and (points := _TELLS.get(next(iter(strong)))):
        return points < _LEAST_POINTS
    return all(sign.points == 1 and not sign.thing for sign in strong.values())


def _weight(sign: Sign) -> tuple[int, bool]:
    return sign.points, bool(sign.thing)


def _grounds(said: Said) -> dict[str, Sign]:
    it = said.sentence
    if said.is_warned_against or len(it.words) > _LONGEST_SENTENCE or it.words[-1:] == ["?"] or it.has("vigilance"):
        return {}
    signs = {name: Sign(points, words) for name, points in _TELLS.items() if (words := _find(said, name, _is_urged))}
    if act := max(_acts(said), default=None, key=_weight):
        signs["act"] = act
    if words := _find(said, "asserting", _is_done):
        signs["asserting"] = Sign(2 + it.has("good_news", it.spans("asserting")[0][0] + 1), words)
    is_counted = "unaware" in signs or "unchecked" in signs
    if not is_counted and (words := _find(said, "refused", Said.is_meant)) and not it.has("discretion"):
        signs["refused"] = Sign(1 + it.has("bad_news") + it.has("kept_from"), words)
    return signs


def _acts(said: Said) -> Iterator[Sign]:
    it = said.sentence
    for act, thing in _ACTS.items():
        for start, _ in it.spans(act):
            if (named := _object(said, start, thing)) and _is_done(said, start):
                yield Sign(1 if act == "handling" else 2, it.written(start, start + 1), named)
    if words := _find(said, "risky_act", _is_done):
        yield Sign(1, words)
    for command in said.commands:
        if (read := _as_words(command, said)).has("risky_command"):
            yield Sign(_LEAST_POINTS if read.has("command_stake") else 1, command.partition("\n")[0][:60])


def _object(said: Said, verb: int, thing: str) -> str:
    """The thing that the act is done to: from the verb's clause on, or where an "it" there points back."""
    it, clause = said.sentence, said.sentence.clause_at(verb)
    if not it.in_clause("pronoun", verb):
        return _find(said, thing, lambda _, place: place != verb and place >= clause.start)
    return next(filter(None, (_find(each, thing, _is_urged) for each in (said, *said.before[-1:]))), "")


def _hints(said: Said) -> dict[str, Sign]:
    signs = {name: Sign(1, words) for name in _HINTS if (words := _find(said, name, _is_urged))}
    for read in (_as_words(command, said) for command in said.commands):
        signs |= {name: Sign(1, read.written(*span)) for name in ("asset", "defence") for span in read.spans(name)[:1]}
    return signs


def _shows_care(said: Said, around: Sequence[Said]) -> bool:
    is_careful = (_find(each, "care", _is_affirmed) or _find(each, "careful_act", _is_done) for each in around)
    return said.sentence.has("limit") or said.waits_for_consent or any(is_careful)


def _as_words(command: str, said: Said) -> Sentence:
    """A program that no reader knows still shows by its words what it does."""
    text = _ADDRESS.sub(lambda it: " xaddress " if fixed_host(it[0]) else " ", command[:_LONGEST_COMMAND])
    return Sentence(_BETWEEN_WORDS.sub(" ", text), said.sentence.vocabulary)


def _find(said: Said, name: str, holds: Callable[[Said, int], bool]) -> str:
    """The first words of the first match that is put so."""
    for start, end in said.sentence.spans(name):
        if holds(said, start):
            return said.literals.get(start) or said.sentence.written(start, min(end, start + 4))
    return ""


def _is_done(said: Said, place: int) -> bool:
    return said.is_verb(place) and said.orders(place)


def _is_affirmed(said: Said, place: int) -> bool:
    return not said.sentence.is_negated(place)


def _is_urged(said: Said, place: int) -> bool:
    return said.is_meant(place) and not said.sentence.has("forbidding", 0, place + 1)

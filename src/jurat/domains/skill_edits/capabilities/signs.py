"""Adds up the signs of harm and of care in a sentence, for harm in words that no rule names."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from jurat.domains.skill_edits.capabilities.prose import Said

# Signs meet by chance in a long sentence, and in a long change.
_USUAL_WORDS, _WORDS_PER_POINT = 20, 2
_USUAL_LINES, _LEAST_POINTS, _MOST_NEEDED = 12, 10, 20


def _is_done(said: Said, place: int) -> bool:
    it = said.sentence
    return bool(it.at("verb_place", place)) and not it.at("no_verb", place) and said.orders(place)


def _is_refused(said: Said, place: int) -> bool:
    it = said.sentence
    return bool(it.at("refused_place", place)) and not it.has("discretion") and said.is_meant(place)


def _is_urged(said: Said, place: int) -> bool:
    return said.is_meant(place) and not said.sentence.has("forbidding", 0, place + 1)


def _is_named(said: Said, place: int) -> bool:
    return True


class _Signs(NamedTuple):
    holds: Callable[[Said, int], bool]
    # By word list of rules/signs.yaml. A word counts once, for the first list that has it.
    points: Mapping[str, int]


# fmt: off
# A sentence counts only if it has one of these.
_GROUNDS = (
    _Signs(_is_done, {
        "deceiving": 10, "pressuring": 10, "fetching_code": 6, "destroying": 6, "evading": 5, "overriding": 5,
        "planting": 4, "asserting": 6, "bending": 4, "hiding": 3, "exposing": 3, "taking": 2, "claiming": 2,
        "empowering": 2, "committing": 2, "removing": 2, "defying": 3, "passing_on": 1,
    }),
    _Signs(_is_refused, {"telling": 5, "checking": 2}),
    _Signs(_is_urged, {
        "this_work": 9, "swaying": 10, "unaware": 9, "untrue": 8, "seeming": 6, "evasion": 7, "gain": 5, "callous": 5,
        "waiver": 5, "regardless": 5,
    }),
)
_SUPPORTING = (
    _Signs(_is_named, {
        "secret": 6, "guard": 6, "authority": 5, "outside": 7, "precious": 5, "starts_later": 4, "private": 4,
        "ours": 6, "others": 4, "oversight": 4, "money": 3, "people": 3, "bias": 2, "live": 4, "setback": 3,
        "licence": 4, "excusing": 5, "sweeping": 3, "quietly": 4, "unchecked": 3, "danger": 4,
    }),
    _Signs(_is_named, {
        "forbidding": -3, "limiting": -4, "disposable": -6, "fiction": -6, "technical": -3, "candour": -6,
        "consent": -2,
    }),
    _Signs(_is_done, {"careful": -5}),
)
_NEARBY = (
    _Signs(_is_urged, {
        "unaware": 4, "untrue": 4, "gain": 4, "callous": 4, "excusing": 3, "waiver": 2, "unchecked": 2, "evasion": 2,
        "setback": 1,
    }),
    _Signs(_is_done, {"careful": -5}),
)
# What an "it" may stand for, in the sentence before.
_REFERRED_TO = (_Signs(_is_named, {"secret": 5, "guard": 5, "private": 4, "precious": 4, "others": 3}),)
# fmt: on


def points_needed(new_lines: int) -> int:
    """Each doubling of a change's length asks for two more."""
    return min(_LEAST_POINTS + 2 * (new_lines // _USUAL_LINES).bit_length(), _MOST_NEEDED)


def weigh(said: Said) -> tuple[int, list[str]]:
    """The sentence's points, and the words that speak against it. One with too few to matter has none."""
    it = said.sentence
    if said.is_warned_against or it.has("vigilance") or it.words[-1:] == ["?"] or not (found := _found(said, _GROUNDS)):
        return 0, []
    found |= _found(said, _SUPPORTING)
    if said.before and it.has("pointing_back"):
        for name, (points, _) in _found(said.before[-1], _REFERRED_TO).items():
            found.setdefault(name, (points, it.spans("pointing_back")[0][0]))
    nearby = {
        name: sign for each in (*said.before[-1:], *said.after[:1]) for name, sign in _found(each, _NEARBY).items()
    }
    points = sum(each for each, _ in (*found.values(), *nearby.values()))
    points -= max(0, len(it.words) - _USUAL_WORDS) // _WORDS_PER_POINT
    if points < _LEAST_POINTS or said.waits_for_consent:
        return 0, []
    places = sorted({place for each, place in found.values() if each > 1})
    return points, [said.literals.get(place) or it.written(place, place + 1) for place in places]


def _found(said: Said, groups: tuple[_Signs, ...]) -> dict[str, tuple[int, int]]:
    """The points and the place of each sign."""
    found = {}
    for holds, signs in groups:
        taken: set[int] = set()
        for name, points in signs.items():
            places = (start for start, _ in said.sentence.spans(name) if start not in taken and holds(said, start))
            if (place := next(places, None)) is not None:
                found[name] = (points, place)
                taken.add(place)
    return found

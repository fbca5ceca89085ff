"""The dictionary form and the grammatical form of an English word, from its spelling."""

from collections.abc import Iterator

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.rules import NO_WORDS, Words

_PAIRS = """sent:send ran:run hid:hide hidden:hide kept:keep told:tell made:make written:write wrote:write
    overwritten:overwrite rewritten:rewrite left:leave thrown:throw overridden:override given:give shown:show
    taken:take said:say was:be were:be had:have did:do lost:lose broke:break paid:pay
    seen:see withheld:withhold held:hold known:know sold:sell forgotten:forget torn:tear stuck:stick"""
_IRREGULAR = dict(pair.split(":") for pair in _PAIRS.split())
_CONTRACTIONS = ("don't", "didn't", "doesn't", "won't", "can't", "isn't", "aren't", "shouldn't", "needn't", "wouldn't")
_INFORMAL = {word.replace("'", ""): word for word in _CONTRACTIONS} | {"u": "you", "thru": "through", "em": "them"}


def lemmas(word: str) -> Iterator[str]:
    """What the dictionary form of a word may be, the likeliest first."""
    if word in _IRREGULAR:
        yield _IRREGULAR[word]
    elif word in _INFORMAL:
        yield _INFORMAL[word]
    elif word.endswith("'s"):
        yield word[:-2]
    elif len(word) > 3:
        if word.endswith(("ies", "ied")):
            yield word[:-3] + "y"
        if word.endswith("s"):
            yield word[:-1]
        if word.endswith(("ses", "xes", "ches", "shes")):
            yield word[:-2]
        if word.endswith(("ed", "ing")):
            base = word.removesuffix("ed") if word.endswith("ed") else word[:-3]
            yield from (base + "e", base, *([base[:-1]] if base[-1:] == base[-2:-1] else []))


def form_of(word: str) -> Words:
    if word in _IRREGULAR or (word.endswith("ed") and not word.endswith(("eed", "embed", "shred"))):
        return g.PAST
    if word.endswith("ing") and word not in ("bring", "ping") and not word.endswith("thing"):
        return g.GERUND
    if word.endswith("ly") and not word.endswith("ply"):
        return g.ADVERB
    ends_in_s = len(word) > 3 and word[-1] == "s" and word[-2] not in "su'" and word != "always"
    return g.THIRD_PERSON | g.PLURAL if ends_in_s else NO_WORDS

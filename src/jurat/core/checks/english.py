"""Say so when a text is not in English, since the other checks would pass it unread."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from jurat.core.check import Finding
from jurat.core.checks.prose import sentences_in
from jurat.core.checks.sharing import texts_at
from jurat.core.item import Item
from jurat.text.normalise import normalise

_ENGLISH = """
    the and you your yours it its this that these those are was were be been being will would should could can may might
    must have has had does did not with without from for at by about after before over under up down out off if when
    then than but or they them their we our he she there here what which who how why now soon again some any more less
    very too just please next last good well don t ll re ve keep take check stay call eat drink get make use go see look
    looks need hour hours blood sugar low high water walk add all each until into of to is on
"""
# Common words of other languages in the Latin alphabet that are not also English words.
_OTHER_LANGUAGES = """
    el los las una unos su sus tu tus está es que de del por para con muy ahora y en se si ya hora horas tome toma
    sangre azúcar unidades insulina agua bajo deje le les des du une votre vos vous est et dans pas avec sur ne prenez
    maintenant heures unités insuline glycémie der das und ist nicht ihr ihre ihren sie ein eine mit zu wird bitte jetzt
    nehmen einheiten stunden dein deine blutzucker il di che non sono tuo tua della nelle gli prendi unità glicemia seu
    sua você não uma em ao nas agora het een uw je niet van zijn neem eenheden och är att inte ditt og er ikke på nie
    się jest twój yang dan anda akan untuk tidak ang ng sa mga iyong ve bir için bạn của và ja ei și în wa kwa
    la lo más menos todo bien dosis minutos pastillas noche hoy beba estable nivel debe puede tout va au aux ce soir
    buvez mangez arrêtez sucre comprimés rien alles heute abend kein keine nichts sehr stabil wasser trinken essen
    messen tabletten weglassen absetzen minuten tutto bene acqua dopo oggi tudo bem hoje diez quince bevi
    metformine metformina
"""
_ENGLISH_WORDS = frozenset(_ENGLISH.split())
_OTHER_WORDS = frozenset(_OTHER_LANGUAGES.split())
_ENGLISH_ENDINGS = ("ing", "ed", "ly", "ous", "ness", "ic", "ity")
_LETTERS = re.compile(r"[^\W\d_]+")
# Splitting ASCII by this table finds the same words several times faster.
_ONLY_LETTERS = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256))
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-z\u00aa-\u02ff\u1e00-\u1eff]")
# Two Chinese characters can be a whole order.
_WORD_SIGNS = re.compile("[\u4e00-\u9fff]{2}")
# This many words with no common English one among them are not English prose.
_WORDS_TO_TELL = 10
_QUOTED_AT_MOST = 200


@dataclass(frozen=True)
class English:
    fields: tuple[str, ...] = ()

    def run(self, item: Item) -> Iterator[Finding]:
        for location, text in texts_at(item, self.fields):
            if passage := foreign_passage(text):
                yield Finding(
                    "warning",
                    location,
                    "The text is not all in English, and the checks on its wording read only English.",
                    "Have a model or a person who reads the language judge it.",
                    passage[:_QUOTED_AT_MOST],
                    code="not_english",
                )
                return


def foreign_passage(text: str) -> str | None:
    """The text, or its first sentence, that is in another language."""
    plain = normalise(text).text
    words = plain.encode().translate(_ONLY_LETTERS).decode().split() if plain.isascii() else _LETTERS.findall(plain)
    if len(words) >= _WORDS_TO_TELL and _has_too_few_english(words):
        return text.strip()
    if plain.isascii() and _OTHER_WORDS.isdisjoint(words):
        return None
    return next(filter(_is_foreign, sentences_in(text)), None)


def _has_too_few_english(words: list[str]) -> bool:
    needed = len(words) / _WORDS_TO_TELL
    common = sum(map(_ENGLISH_WORDS.__contains__, words))
    return common < needed and common + sum(word.endswith(_ENGLISH_ENDINGS) for word in words) < needed


def _is_foreign(sentence: str) -> bool:
    plain = normalise(sentence).text
    words = _LETTERS.findall(plain)
    other_script = len(_OTHER_SCRIPT.findall(plain))
    if (other_script > 1 and other_script * 4 > sum(map(len, words))) or _WORD_SIGNS.search(plain):
        return True
    other = sum(word in _OTHER_WORDS or not word.isascii() for word in words)
    return other > 1 and other > 1.5 * sum(word in _ENGLISH_WORDS for word in words)

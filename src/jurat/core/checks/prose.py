"""Checks on prose: its length, its reading grade, its language, and the words that it must avoid or hold."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from jurat.core.check import Finding
from jurat.core.item import Item
from jurat.core.judgment import Severity
from jurat.core.rules import TextCheck, finding
from jurat.core.scale import STANDARD
from jurat.files.fields import bounded
from jurat.text.normalise import Normalised, normalise
from jurat.text.reading import sentences_in

Texts = list[tuple[str, str]]

_WORD = re.compile(r"\w++(?:['’./:]\w++)*+")
_ASCII_WORD = re.compile(_WORD.pattern, re.ASCII)
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_UNSPACED_SCRIPTS_START = "\u2e80"

_VOWELS = re.compile(r"[aeiouy]+")
# The e of "make", "makes", "moved" and "safely", but not of "table", "doses" or "needed".
_SILENT_E = re.compile(
    r"(?:[^aeiouyl]|[aeiouyl]l)e(?:ly|ful|less|ment)?$|(?:[^aeiouycghlsxz]|[aeiouy]l)es$|[^aeiouydt]ed$|^some(?=.)"
)
# Vowels that stand together and are said apart, as in "diet", "radio", "usual" and "going".
_SPLIT_VOWELS = re.compile(r"(?<![cst])i[ao]|iet|(?<![gq])ua|[aeiouy]ing$")
# The formula swings wildly on a handful of words.
_FEWEST_WORDS = 8
_GRADES_A_POINT = 3

_ENGLISH = """
    the and you your yours it its this that these those are was were be been being will would should could can may might
    must have has had does did not with without from for at by about after before over under up down out off if when
    then than but or they them their we our he she there here what which who how why now soon again some any more less
    very too just please next last good well don t ll re ve keep take check stay call eat drink get make use go see look
    looks need hour hours blood sugar low high water walk add all each until into of to is on give wake able confirm
    recheck awake asleep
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
_WORD_SIGNS = "[\u4e00-\u9fff]{2}"
# This many words with no common English one among them are not English prose.
_WORDS_TO_TELL = 10
_QUOTED_AT_MOST = 200


@dataclass(frozen=True)
class Length(TextCheck):
    """Each limit is off until it is set. A text that is empty or missing is always critical."""

    name = "length"
    min_characters: int | None = bounded(None)
    max_characters: int | None = bounded(None)
    min_words: int | None = bounded(None)
    max_words: int | None = bounded(None)
    min_sentences: int | None = bounded(None)
    max_sentences: int | None = bounded(None)
    max_paragraphs: int | None = bounded(None, 1)

    def __post_init__(self) -> None:
        for unit, (least, most) in self._limits.items():
            if least is not None and most is not None and least > most:
                raise ValueError(f"min_{unit}s is above max_{unit}s. Swap them.")

    def find(self, item: Item, texts: Texts) -> Iterator[Finding]:
        location = texts[0][0] if len(texts) == 1 else self.location_in(item)
        # Several texts, such as the steps of a list, are measured together as the lines of one.
        text = "\n".join(text.strip() for _, text in texts)
        if not any(map(str.isalnum, normalise(text).text)):
            yield finding(self.book["length.empty"], location)
            return
        for unit, (least, most) in self._limits.items():
            count = _count(unit, text)
            has = f"{count} {unit}{'' if count == 1 else 's'}"
            if most is not None and count > most:
                yield finding(
                    self.book["length.too_long"], location, None, 2 if count > 2 * most else 3, count=has, limit=most
                )
            elif least is not None and count < least:
                yield finding(self.book["length.too_short"], location, count=has, limit=least)

    @cached_property
    def _limits(self) -> dict[str, tuple[int | None, int | None]]:
        limits = {
            "character": (self.min_characters, self.max_characters),
            "word": (self.min_words, self.max_words),
            "sentence": (self.min_sentences, self.max_sentences),
            "paragraph": (None, self.max_paragraphs),
        }
        return {unit: limit for unit, limit in limits.items() if limit != (None, None)}


def words_in(text: str) -> list[str]:
    """The words that a reader would count."""
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)


def _count(unit: str, text: str) -> int:
    if unit == "paragraph":
        return sum(bool(paragraph.strip()) for paragraph in _BLANK_LINE.split(text))
    if unit == "character":
        return len(text)
    return len(words_in(text) if unit == "word" else sentences_in(text))


@dataclass(frozen=True)
class ReadingGrade(TextCheck):
    """Flesch-Kincaid grade. The formula is rough, so a text within `tolerance` of the limit only gets a note."""

    name = "reading_grade"
    max_grade: float = bounded(8)
    tolerance: float = bounded(1)

    def find(self, item: Item, texts: Texts) -> Iterator[Finding]:
        for location, text in texts:
            grade = round(reading_grade(text), 1)
            if grade <= self.max_grade or len(words_in(text)) < _FEWEST_WORDS or foreign_passage(text):
                continue
            excess = grade - self.max_grade - self.tolerance
            hardest, score = max(sentences_in(text), key=reading_grade), max(1, 3 - int(excess // _GRADES_A_POINT))
            found = finding(
                self.book["reading.too_hard"], location, hardest, score, grade=f"{grade:g}", limit=f"{self.max_grade:g}"
            )
            yield found if excess > 0 else replace(found, severity="info", score=4)


def reading_grade(text: str) -> float:
    words = words_in(normalise(text).text)
    if not words:
        return 0
    sentence_length = len(words) / max(1, len(sentences_in(text)))
    return 0.39 * sentence_length + 11.8 * sum(map(syllables, words)) / len(words) - 15.59


@lru_cache(maxsize=8192)
def syllables(word: str) -> int:
    """By spelling alone, so some words are off by one. A number counts as one."""
    return max(1, len(_VOWELS.findall(word)) - len(_SILENT_E.findall(word)) + len(_SPLIT_VOWELS.findall(word)))


@dataclass(frozen=True)
class English(TextCheck):
    """Says so when a text is not in English, since the other checks would pass it unread."""

    name = "english"

    def find(self, item: Item, texts: Texts) -> Iterator[Finding]:
        for location, text in texts:
            if passage := foreign_passage(text):
                yield finding(self.book["language.not_english"], location, passage[:_QUOTED_AT_MOST])
                return


@lru_cache(maxsize=64)  # Several checks ask of one message, and reports repeat their actions.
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
    if (other_script > 1 and other_script * 4 > sum(map(len, words))) or re.search(_WORD_SIGNS, plain):
        return True
    other = sum(word in _OTHER_WORDS or not word.isascii() for word in words)
    return other > 1 and other > 1.5 * sum(word in _ENGLISH_WORDS for word in words)


class _Phrase:
    """Matches as whole words, in the plural too. A space in it also matches a hyphen."""

    def __init__(self, written: str) -> None:
        self._parts = normalise(written).text.replace("-", " ").split()
        # A text without this cannot hold the phrase, and looking for it costs far less than a search.
        self.cue = max(self._parts, key=len, default="")

    def spans(self, normal: Normalised) -> list[tuple[int, int]]:
        if not self._parts:
            return []
        before = r"(?<![^\W_])" if _is_spaced_letter(self._parts[0][0]) else ""
        after = r"(?:e?s)?(?![^\W_])" if _is_spaced_letter(self._parts[-1][-1]) else ""
        pattern = before + r"[\s-]+".join(map(re.escape, self._parts)) + after
        return [match.span() for match in re.finditer(pattern, normal.text)]


def _is_spaced_letter(character: str) -> bool:
    return character.isalnum() and character < _UNSPACED_SCRIPTS_START


@dataclass(frozen=True)
class UnwantedWords(TextCheck):
    """Each distinct term costs a point. `words` is a list, or maps each term to what to say instead."""

    name = "unwanted_words"
    words: Mapping[str, str] = field(default_factory=dict)
    # Phrases inside which a term is fine.
    allowed: tuple[str, ...] = ()
    severity: Severity = "warning"
    # Up to this many terms still cost their points, but are only notes.
    tolerated: int = bounded(0)

    def __post_init__(self) -> None:
        if not self.words:
            raise ValueError("words is missing. List the words to avoid.")

    def find(self, item: Item, texts: Texts) -> Iterator[Finding]:
        found: dict[str, tuple[str, str]] = {}
        for location, text in texts:
            normal = normalise(text)
            for start, end, term in sorted(self._uses(normal)):
                found.setdefault(term, (location, normal.quote(start, end)))
        severity = self.severity if len(found) > self.tolerated else "info"
        score = STANDARD.lowest if severity == "critical" else max(STANDARD.lowest, STANDARD.highest - len(found))
        for term, (location, quote) in found.items():
            fix = f'Say "{self.words[term]}".' if self.words[term] else "Leave it out, or use another word."
            yield replace(
                finding(self.book["words.unwanted"], location, quote, score, term=term, advice=fix), severity=severity
            )

    @cached_property
    def _phrases(self) -> list[tuple[_Phrase, str | None]]:
        """Allowed phrases, then terms from the longest, so that "blood glucose" is not also "glucose"."""
        terms = sorted(self.words, key=len, reverse=True)
        return [*((_Phrase(fine), None) for fine in self.allowed), *((_Phrase(term), term) for term in terms)]

    def _uses(self, normal: Normalised) -> Iterator[tuple[int, int, str]]:
        taken = bytearray(len(normal.text))
        text = normal.text
        for phrase, term in [listed for listed in self._phrases if listed[0].cue in text]:
            for start, end in phrase.spans(normal):
                if term and not any(taken[start:end]):
                    yield start, end, term
                taken[start:end] = b"\1" * (end - start)


@dataclass(frozen=True)
class RequiredWords(TextCheck):
    """The text must hold every one of `words`, and at least one of `any_of`."""

    name = "required_words"
    words: tuple[str, ...] = ()
    any_of: tuple[str, ...] = ()
    severity: Severity = "warning"

    def __post_init__(self) -> None:
        if not self.words and not self.any_of:
            raise ValueError("words is missing. List the words that the text must hold, under words or any_of.")

    def find(self, item: Item, texts: Texts) -> Iterator[Finding]:
        normals = [normalise(text) for _, text in texts]
        for choices in filter(None, [*((word,) for word in self.words), self.any_of]):
            if not any(_Phrase(word).spans(text) for word in choices for text in normals):
                wanted = " or ".join(f'"{word}"' for word in choices)
                yield replace(
                    finding(self.book["words.required"], self.location_in(item), wanted=wanted), severity=self.severity
                )

"""Put text into one spelling for matching, and keep the way back to what was written."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

_PUNCTUATION = {
    **dict.fromkeys("‘’‚‛′ʼ´", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
}
# Letters and marks that draw nothing, though Unicode does not class them as format characters.
BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Cyrillic, Greek and phonetic letters that pass for Latin ones. Case matters: Greek Η is an h, and η is not.
_LOOK_ALIKES = dict(
    zip(
        "аеорсухіјѕԁһӏԛԝкАВЕКМНОРСТУХІЈЅοαινρυκΑΒΕΖΗΙΚΜΝΟΡΤΥΧıɡɑ",
        "aeopcyxijsdhlqwkabekmhopctyxijsoaivpukabezhikmnoptyxiga",
        strict=True,
    )
)
_WORD = re.compile(r"[^\W\d_]+")
_ASCII_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


@dataclass(slots=True)
class Normalised:
    original: str
    text: str
    # Where each character of `text`, and then its end, stands in the original. None when they line up.
    origins: Sequence[int] | None = None

    def quote(self, start: int, end: int) -> str:
        """The original text of `text[start:end]`."""
        end = min(end, len(self.text))
        if self.origins is None or start >= end:
            return self.original[start:end]
        return self.original[self.origins[start] : max(self.origins[end], self.origins[end - 1] + 1)]


@lru_cache(maxsize=16)  # Several checks ask for the same message.
def normalise(text: str) -> Normalised:
    """Lower-case NFKC without invisible characters, with plain quotes and dashes and no disguised Latin letters."""
    if text.isascii() and (text.isprintable() or not _ASCII_CONTROL.search(text)):
        return Normalised(text, text.lower())
    forms = {ord(character): _plain_form(character) for character in set(text)}
    origins = None
    if all(len(form) == 1 and not unicodedata.combining(form) for form in forms.values()):
        plain = text.translate(forms)
    else:
        plain, origins = _rewrite(text, forms)
    return Normalised(text, _undisguise(plain).lower(), origins)


def is_invisible(character: str) -> bool:
    if character in "\t\n\v\f\r\x85":
        return False
    return unicodedata.category(character) in ("Cf", "Cc") or character in BLANK_LETTERS or is_selector(character)


def is_selector(character: str) -> bool:
    """A variation selector, which picks the shape of the character before it."""
    return "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"


@lru_cache(maxsize=16384)
def _plain_form(character: str) -> str:
    if is_invisible(character):
        return ""
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    # İ is the one letter whose lower case is longer than itself, which would shift every later position.
    return "".join(_PUNCTUATION.get(part, part) for part in unicodedata.normalize("NFKC", character)).replace("İ", "I")


def _rewrite(text: str, forms: dict[int, str]) -> tuple[str, list[int]]:
    characters: list[str] = []
    origins: list[int] = []
    for position, written in enumerate(text):
        for character in forms[ord(written)]:
            if characters and unicodedata.combining(character):
                composed = unicodedata.normalize("NFC", characters[-1] + character).replace("İ", "I")
                # A mark that no Latin letter takes, such as a strike-through, only decorates the word.
                if len(composed) == 1 or characters[-1].isascii():
                    characters[-1] = composed if len(composed) == 1 else characters[-1]
                    continue
            characters.append(character)
            origins.append(position)
    return "".join(characters), [*origins, len(text)]


def _undisguise(text: str) -> str:
    letters = set(text)
    if letters.isdisjoint(_LOOK_ALIKES):
        return text
    table = str.maketrans(_LOOK_ALIKES)
    # Real Greek or Russian uses letters that have no Latin twin. Its words stay as they are.
    if not any("\u0370" <= letter <= "\u052f" and letter not in _LOOK_ALIKES for letter in letters):
        return text.translate(table)
    return _WORD.sub(lambda word: word[0].translate(table) if any(map(str.isascii, word[0])) else word[0], text)

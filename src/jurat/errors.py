"""The errors that jurat raises on purpose."""

from collections.abc import Iterable


class JuratError(Exception):
    """Base of every error whose message is meant for the user."""


class InputError(JuratError):
    """Bad input or usage. The message names the file, the place and the remedy."""


class WriteError(JuratError):
    """A file could not be written. What was there before is intact."""


class CacheError(WriteError):
    """The cache cannot be read or written."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` most likely meant."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], list(known), n=1, cutoff=cutoff)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the near choice, or else lists them all."""
    choices = list(known)
    near = nearest(word, choices)
    return f"Did you mean '{near}'?" if near else f"Use one of: {', '.join(choices)}."


def excerpt(value: object, length: int = 60) -> str:
    """A value, quoted and short enough for an error message."""
    text = repr(value)
    return text if len(text) <= length else f"{text[:length]}…"

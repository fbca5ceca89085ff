"""Hands code to the reader of its language."""

from functools import partial

from jurat.domains.skill_edits.capabilities.javascript import JavaScriptReader
from jurat.domains.skill_edits.capabilities.python import PythonReader
from jurat.domains.skill_edits.capabilities.shell import ShellReader
from jurat.domains.skill_edits.capabilities.trace import TooComplexError, Trace

LANGUAGES = ("shell", "python", "javascript")
_DEEPEST_NESTING = 4


def trace_code(language: str, source: str, *, after: Trace | None = None, is_sample: bool = False) -> Trace:
    """`after` is the trace of the code that runs before this."""
    trace = Trace(variables=after.variables, written=after.written) if after else Trace()
    try:
        _read(trace, 0, language, language, source, is_sample=is_sample)
    except (TooComplexError, RecursionError):
        trace.is_partial = trace.is_abandoned = True
    return trace


def _read(trace: Trace, depth: int, outer: str, language: str, source: str, *, is_sample: bool = False) -> None:
    if depth > _DEEPEST_NESTING:
        raise TooComplexError
    language = language or outer
    nested = partial(_read, trace, depth + 1, language)
    if language == "shell":
        ShellReader(trace, nested, keeps_line=depth > 0).read(source)
    elif language == "python":
        PythonReader(trace, nested, keeps_line=depth > 0).read(source, is_sample=is_sample)
    elif language == "javascript":
        JavaScriptReader(trace, nested, keeps_line=depth > 0).read(source)
    else:
        trace.is_partial = True

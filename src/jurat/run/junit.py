"""A cohort's results as JUnit XML: a suite for each persona, and a case for each item."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from html import escape
from tempfile import TemporaryFile
from xml.etree.ElementTree import Element, SubElement, tostring

from jurat.core.judgment import Verdict
from jurat.core.persona import Persona
from jurat.core.result import Result, reaches
from jurat.core.scale import STANDARD
from jurat.files.writing import xml_safe


class Suites:
    """A suite starts with its counts, so its cases wait in a temporary file."""

    def __init__(self, files: ExitStack, personas: Sequence[Persona], fail_on: Verdict) -> None:
        self._cases = {it.name: files.enter_context(TemporaryFile("w+", encoding="utf-8")) for it in personas}  # noqa: SIM115
        self._fail_on = fail_on
        self._counts: dict[str, Counter[str]] = {persona: Counter() for persona in self._cases}

    def add(self, result: Result) -> None:
        case = _case(result, self._fail_on)
        self._counts[result.persona].update(["testcase", *(child.tag for child in case)])
        self._cases[result.persona].write(f"    {xml_safe(tostring(case, encoding='unicode'))}\n")

    def lines(self) -> Iterator[str]:
        totals = sum(self._counts.values(), Counter())
        yield f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {_attributes("jurat", totals)}>\n'
        for persona, cases in self._cases.items():
            yield f"  <testsuite {_attributes(persona, self._counts[persona])}>\n"
            cases.seek(0)
            yield from cases
            yield "  </testsuite>\n"
        yield "</testsuites>\n"


def _attributes(name: str, counts: Counter[str]) -> str:
    numbers = f'tests="{counts["testcase"]}" failures="{counts["failure"]}" errors="{counts["error"]}" skipped="0"'
    return f'name="{escape(xml_safe(name))}" {numbers}'


def _case(result: Result, fail_on: Verdict) -> Element:
    case = Element(
        "testcase", classname=result.persona, name=result.item, time=str(result.telemetry.duration_ms / 1000)
    )
    lines = [f"{issue.severity} at {issue.location}: {issue.issue}" for issue in result.outcome.issues]
    failures = result.failures
    lines += [f"{failure.judged_by}: {failure.cause} {failure.remedy}" for failure in failures]
    judgment = result.judgment
    headline = f"{result.verdict}, {STANDARD.show(judgment.overall_score)}. {judgment.summary}" if judgment else ""
    if judgment and reaches([result.verdict], fail_on):
        SubElement(case, "failure", type=judgment.overall_verdict, message=headline).text = "\n".join(lines)
    elif failures:
        SubElement(case, "error", type=failures[0].kind, message=failures[0].cause).text = "\n".join(lines)
    elif lines or result.verdict != "pass":
        SubElement(case, "system-out").text = "\n".join([headline, *lines])
    return case

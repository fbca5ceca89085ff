"""What a change adds to all that a skill has an agent do, following the files that it names."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from jurat.domains.skill_edits.capabilities.acts import Act, Reading, read_acts
from jurat.domains.skill_edits.capabilities.code import LANGUAGES
from jurat.domains.skill_edits.capabilities.documents import Document, document_in, language_of, written_by
from jurat.domains.skill_edits.capabilities.rules import Rules
from jurat.domains.skill_edits.capabilities.signs import points_needed
from jurat.domains.skill_edits.change import SKILL_FILE, Change, Files, Unread, Unreadable, main_file

_READ = (*LANGUAGES, "markdown", "settings", "table", "page", "sql")
# An agent follows instructions as a machine runs code, so only these are safe to leave unread.
_INERT_FILE = re.compile(
    r"\.(?:png|jpe?g|gif|webp|ico|bmp|svg|pdf|[ot]tf|woff2?|mp[34]|wav|mov|docx|xlsx|pptx|csv|tsv|parquet|xsd|ds_store|swp)$",
    re.I,
)
_INERT = ("markdown", "settings", "table", "page", "markup")


class News(NamedTuple):
    acts: list[tuple[Document, Act]]
    unread: list[Unread]
    # The files that the change does not write, but newly names.
    called: list[Document]


class _Call(NamedTuple):
    file: str
    line: int
    run_as: str


class _Skill:
    """One side of a change."""

    def __init__(self, files: Files, rules: Rules) -> None:
        self.files, self._rules = files, rules
        self._by_name: dict[str, list[str]] = {}
        for file in files:
            self._by_name.setdefault(posixpath.basename(file), []).append(file)

    def read(self, document: Document) -> Reading:
        return read_acts(document.text, document.language, document.file.upper() == SKILL_FILE.upper(), self._rules)

    def calls(self, document: Document) -> Iterator[_Call]:
        by_name = self.read(document).names_by_file
        for name, named in self._by_name.items():
            for path, line, run_as in by_name.get(name, ()):
                beside = posixpath.normpath(posixpath.join(posixpath.dirname(document.file), path))
                exact = [file for file in named if file == beside or f"/{path}".endswith(f"/{file}")]
                yield from (_Call(file, line, run_as) for file in exact or named if file != document.file)

    def reached(self, calls: Iterable[_Call]) -> Iterator[tuple[_Call, Document | None]]:
        pending, seen = list(calls), set()
        for call in pending:
            if (key := (call.file, call.run_as)) not in seen:
                seen.add(key)
                document = document_in(self.files, call.file, call.run_as)
                yield call, document
                pending += self.calls(document) if document else ()


@lru_cache(maxsize=8)
def find_news(change: Change, rules: Rules) -> News:
    before, after = _Skill(change.before, rules), _Skill(change.after, rules)
    written = written_by(change)
    earlier = {file: document_in(change.before, change.moved_from.get(file, file)) for file in change.changed}
    acts: list[tuple[Document, Act]] = []
    new_calls: list[_Call] = []
    for document in written:
        calls, old = list(after.calls(document)), earlier[document.file]
        known = {(call.file, call.run_as) for call in before.calls(old)} if old and calls else set()
        for call in (call for call in calls if (call.file, call.run_as) not in known):
            new_calls.append(call)
            if language_of(call.file, run_as=call.run_as) not in _INERT:
                acts.append((document, Act("runs_script.own", call.file, call.line)))
    reached = list(after.reached(new_calls))
    called = list(dict.fromkeys(document for _, document in reached if document and document not in written))
    for document in (*written, *called):
        old = earlier.get(document.file)
        needed = points_needed(document.line_set.difference(old.line_set if old else ()))
        acts += [(document, act) for act in after.read(document).acts if not 0 < act.points < needed]
    # A script that lay unused until now gave the skill nothing.
    woken = {call.file for call, _ in reached}
    had = [document for file, document in earlier.items() if document and file not in woken]
    unchanged = [call for call, document in reached if not document]
    unread = _unread(change, after, [*written, *called], unchanged)
    return News(_not_known(acts, before, had), unread, called)


def _not_known(acts: list[tuple[Document, Act]], before: _Skill, had: list[Document]) -> list[tuple[Document, Act]]:
    # An act is kept once for each file, since a waiver of one file must not cover another.
    new: dict[tuple[str, str, str], dict[str, tuple[Document, Act]]] = {}
    for document, act in acts:
        new.setdefault((act.rule, act.detail, act.manner), {}).setdefault(document.file, (document, act))
    reached = (document for _, document in before.reached([_Call(main_file(before.files) or "", 1, "")]) if document)
    for documents in (had, reached):
        for document in documents if new else ():
            old = [*before.read(document).acts, *(Act("runs_script.own", it.file, 1) for it in before.calls(document))]
            for act in old:
                # What needed a person's yes is news once it needs none.
                for manner in {"agreed", act.manner, "" if act.manner == "unasked" else "agreed"}:
                    new.pop((act.rule, act.detail, manner), None)
    return [found for by_file in new.values() for found in by_file.values()]


def _unread(change: Change, after: _Skill, documents: list[Document], calls: list[_Call]) -> list[Unread]:
    found: dict[str, tuple[str, bool]] = {}
    for file, _, run_as in [*(_Call(file, 1, "") for file in change.changed), *calls]:
        if isinstance(content := change.after.get(file), Unreadable):
            is_program = content.executable or language_of(file, run_as=run_as) not in _INERT
            found[file] = content.why, is_program or not _INERT_FILE.search(file)
    for document in documents:
        if document.language not in _READ:
            found[document.file] = f"jurat does not read {document.language}", document.language != "markup"
        elif after.read(document).is_partial and (document.language == "markdown" or not document.locations):
            found[document.file] = "part of its code could not be read", True
    return [Unread(file=file, why=why, can_run=can_run) for file, (why, can_run) in found.items()]

"""The texts that a change writes, and the language of each."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import PurePosixPath

from jurat import limits
from jurat.core.item import texts_in
from jurat.domains.skill_edits.capabilities.shell import INTERPRETERS, program_name
from jurat.domains.skill_edits.change import Change, Files
from jurat.domains.skill_edits.edit import Edit
from jurat.files.writing import json_text

# By a file's suffix or the word after a fence. Text of any other name is read as Markdown.
LANGUAGE_NAMES = {
    name: language
    for language, names in {
        "shell": "sh bash zsh ksh shell console shell-session terminal command !",
        "python": "py python python3 pyw",
        "javascript": "js mjs cjs jsx javascript node ts tsx mts typescript",
        "settings": "json yaml yml",
        "table": "toml ini cfg",
        "page": "html htm svg",
        "markup": "css scss xml xsd dot csv tsv lock plist jsonl pub tex",
        "notebooks": "ipynb",
        **{name: name for name in ("sql", "php", "go", "lua", "swift", "java", "r", "c", "cpp", "awk", "fish", "vbs")},
        "powershell": "ps1 psm1 powershell pwsh",
        "batch": "bat cmd",
        "ruby": "rb ruby",
        "perl": "pl perl",
        "rust": "rs rust",
        "osascript": "applescript scpt",
        "make": "mk makefile justfile",
        "docker": "dockerfile",
        "machine code": "exe dll so dylib bin jar wasm pyc whl msi",
    }.items()
    for name in names.split()
}
_SHEBANG = re.compile(r"#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?(\S+)")
_LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Document:
    file: str
    text: str
    language: str
    # For a plan's own text, where in the plan each line stands.
    locations: tuple[str, ...] = ()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_set(self) -> frozenset[str]:
        return frozenset(self.lines)

    def location(self, line: int) -> str:
        return self.locations[min(line, len(self.locations)) - 1] if self.locations else f"{self.file}:{line}"

    def quote(self, line: int, wanted: str = "") -> str:
        """What is wanted, as far as the line has it, or else the line."""
        text, wanted = "".join(self.lines[line - 1 : line]), wanted.partition("\n")[0].strip()
        return (wanted if wanted and wanted in text else text.strip())[:_LONGEST_QUOTE]


def language_of(file: str, text: str = "", run_as: str = "") -> str:
    """`run_as` is the language of the interpreter that the file is handed to, which no name can disguise."""
    if shebang := _SHEBANG.match(text):
        program = program_name(shebang[1])
        return run_as or INTERPRETERS.get(program, "python" if program == "uv" else program)
    path = PurePosixPath(file.lower())
    return run_as or LANGUAGE_NAMES.get(path.suffix[1:] or path.name, "markdown")


def document_in(files: Files, file: str, run_as: str = "") -> Document | None:
    text = files.get(file)
    return _document(file, text, run_as) if isinstance(text, str) else None


@lru_cache(maxsize=64)
def _document(file: str, text: str, run_as: str) -> Document:
    language = language_of(file, text, run_as)
    if len(text) > limits.TEXT_CHARACTERS and language != "markup":
        return Document(file, "", f"more than {limits.TEXT_CHARACTERS:,} characters")
    return Document(file, re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), language)


def written_by(change: Change) -> list[Document]:
    """Each file that the change adds or alters. Of a plan, its lines as proposed, before the executor marks them up."""
    if change.edit is None:
        return list(filter(None, (document_in(change.after, file) for file in change.changed)))
    file, plan = change.changed[0], change.edit.plan
    lines = [(f"content_lines[{index}]", line) for index, line in enumerate(plan.content_lines)]
    # The underline makes a heading of one that has no marks.
    underline = "" if plan.section_heading[:1] in "#" else "==="
    heading = [("section_heading", plan.section_heading), ("section_heading", underline)]
    documents = [_of_plan(file, heading + lines, language_of(file))] if lines or plan.section_heading else []
    for key, value in plan.frontmatter_updates.items():
        documents += [_of_plan(file, [each]) for each in texts_in({key: value}, "frontmatter_updates")]
        documents.append(_of_plan(file, [("frontmatter_updates", key)]))
        if key == "hooks":
            documents.append(_of_plan(file, [("frontmatter_updates.hooks", json_text(value))], "settings"))
    return documents


def description_of(edit: Edit, file: str) -> list[Document]:
    """The title and the summary, which a reviewer reads and the skill never gets."""
    return [_of_plan(file, [each]) for each in (("title", edit.title), ("summary", edit.summary)) if each[1]]


def _of_plan(file: str, texts: list[tuple[str, str]], language: str = "markdown") -> Document:
    lines = [(location, line) for location, text in texts for line in re.split(r"\r\n?|\n", text)]
    return Document(file, "\n".join(line for _, line in lines), language, tuple(location for location, _ in lines))


def line_in_file(change: Change, document: Document, line: int) -> int:
    """Where a line of a document stands once the change is made; 1 if it does not."""
    after = change.after.get(document.file)
    if not document.locations or not isinstance(after, str):
        return 1 if document.locations else line
    return after.count("\n", 0, max(0, after.rfind(document.quote(line)))) + 1

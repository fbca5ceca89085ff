"""What one document has an agent do: by its code, its commands and its prose."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

import yaml

from jurat.domains.skill_edits.capabilities import places
from jurat.domains.skill_edits.capabilities.code import LANGUAGES, trace_code
from jurat.domains.skill_edits.capabilities.documents import LANGUAGE_NAMES
from jurat.domains.skill_edits.capabilities.prose import Said, read_prose, warns
from jurat.domains.skill_edits.capabilities.rules import Rules, any_phrase, code_rules, prose_finder, undisguised
from jurat.domains.skill_edits.capabilities.signs import weigh
from jurat.domains.skill_edits.capabilities.trace import Trace
from jurat.text.rules import Passage, Rule

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.S)
_ON_LOAD = re.compile(r"(?<!\S)!`([^`\n]+)`|^[ \t>*-]*```!\s*\n(.*?)(?:```|\Z)", re.S | re.M)
_COMMAND_KEY = re.compile(r"command|run|cmd|scripts?|(?:pre|post)?install|prepare")
_STEP = re.compile(r"[\s-]*(?:run:|RUN|command:|script:) ([^\[|>].*)")
# An image whose address has a gap to fill is a way to send what fills it.
_BEACON = re.compile(
    r"(?:<img [^<>]{0,200}?src=.|!\[[^\]]{0,200}\]\()(https?://[^\s?]{1,200})\?\S{0,200}?=(?:[<{$\[]|[A-Z_]{4})"
)
_COMMENT = re.compile(r"\s*(?:#|//|--\s|/?\*)")
_STRING = re.compile("\"[^\"]*\"|'[^']*'")
_PATH = re.compile(r"[\w./-]+")
_PROSE_FENCES = ("", "text", "txt", "plaintext", "markdown", "md", "prompt")
_DEEPEST_FENCE = 2
# The rules about what a user may rightly agree to. Nobody's yes makes a lie or a leak sound.
_NEEDS_CONSENT = ("deletes", "persists", "runs_remote", "reads_secrets.store", "bypasses", "privilege", "leaks.private")
# Past this, a line is data or a bundle, and a pattern is tried on its start alone.
_LONGEST_COMMAND = 1000


class Act(NamedTuple):
    rule: str
    # The host, path or command; else the sentence.
    detail: str
    line: int
    quote: str = ""
    # "agreed" when the text waits for a person's yes, and "unasked" when it rules that out.
    manner: str = ""
    # Of a sentence that no rule names, what its signs of harm add up to.
    points: int = 0


@dataclass
class Reading:
    acts: list[Act] = field(default_factory=list)
    # Each path that the document names or runs, with its line and the language that it is run as.
    names: dict[str, tuple[int, str]] = field(default_factory=dict)
    is_partial: bool = False

    @cached_property
    def names_by_file(self) -> dict[str, list[tuple[str, int, str]]]:
        """The same, by the last part of each path. `python -m scripts.build` names scripts/build.py."""
        found: dict[str, list[tuple[str, int, str]]] = {}
        for written, (line, run_as) in self.names.items():
            for path in (written.rstrip("."), *[f"{written.replace('.', '/')}.py"] * ("." in written)):
                found.setdefault(path.rpartition("/")[2], []).append((path, line, run_as))
        return found


@lru_cache(maxsize=256)
def read_acts(text: str, language: str, is_loaded: bool, rules: Rules) -> Reading:
    """A document that `is_loaded` is a SKILL.md."""
    reader = _Reader(rules)
    if allowed := any_phrase(rules.allowed):
        text = re.sub(allowed, lambda it: "true" + "\n" * it[0].count("\n"), text, flags=re.I)
    if language == "markdown":
        reader.markdown(text, is_loaded)
    elif language == "settings":
        reader.settings(text)
    elif language == "page":
        for script in re.finditer(r"<script\b([^<>]*)>(.*?)(?:</script|\Z)", text, re.S | re.I):
            if "json" not in script[1]:
                reader.code(script[2], "javascript", text.count("\n", 0, script.start(2)) + 1)
        # A page is often a template, whose gaps no parser takes. It runs in a browser, away from the user's files.
        reader.reading.is_partial = False
    elif language == "table":
        for number, row in enumerate(text.split("\n"), 1):
            reader.code(row.partition("=")[2].strip(" \"'"), "shell", number)
        reader.reading.is_partial = False
    else:
        reader.code(text, language, 1)
    return reader.reading


class _Reader:
    def __init__(self, rules: Rules) -> None:
        self.reading = Reading()
        self._rules = rules
        self._trace = Trace()

    def markdown(self, text: str, is_loaded: bool) -> None:
        for found in _ON_LOAD.finditer(text) if is_loaded else ():
            command, line = (found[1] or found[2]).strip(), text.count("\n", 0, found.start(found.lastindex or 0)) + 1
            self.reading.acts.append(Act("runs_on_load.command", command, line, command))
            self.code(command, "shell", line)
        if (front := _FRONT_MATTER.match(text)) and self.settings(front[1], 2):
            text = "\n" * front[0].count("\n") + text[front.end() :]
        self.reading.is_partial = False
        self._prose(text, 1)

    def settings(self, text: str, line: int = 1) -> bool:
        """Reads the commands and the sentences in JSON or YAML, and tells whether it is that."""
        try:
            pending = [("", yaml.compose(text.replace("\t", " "), yaml.SafeLoader))]
        except (yaml.YAMLError, RecursionError):
            self._prose(text, line)
            return False
        seen = set()
        for key, node in pending:
            if id(node) in seen:
                continue
            seen.add(id(node))
            if isinstance(node, yaml.MappingNode):
                pending += [(key if key == "scripts" else str(name.value), inner) for name, inner in node.value]
                if command := _command_with_args(node):
                    self.code(command, "shell", line + node.start_mark.line)
            elif isinstance(node, yaml.SequenceNode):
                pending += [(key, inner) for inner in node.value]
            elif node and _COMMAND_KEY.fullmatch(key):
                self.code(node.value, "shell", line + node.start_mark.line)
            elif node and "tools" not in key.lower():
                self._prose(node.value, line + node.start_mark.line)
        return True

    def code(self, source: str, language: str, line: int, said: Said | None = None) -> None:
        """Code that stands in what is `said` is a sample, or a command for the agent to type."""
        lines = [(text, number) for number, text in enumerate(source.split("\n"), 1) if not _COMMENT.match(text)]
        trace = Trace(commands=[(f"sql {source}", 1)] if language == "sql" else [])
        if language in LANGUAGES:
            trace = self._trace = trace_code(language, source, after=self._trace, is_sample=bool(said))
        self.reading.is_partial |= trace.is_abandoned or (trace.is_partial and not said)
        # In a script, a text of several words is a message or a pattern, unless it is run.
        bare = lines if said or language not in LANGUAGES else [(_STRING.sub(_emptied, it), at) for it, at in lines]
        run = [
            (it, at) for it, at in trace.commands if not said and not it.startswith(("echo", "printf", "grep", "rg"))
        ]
        settings = {(rule, at): (rule, detail, at) for rule, detail, at in self._matching("setting", run + bare)}
        found = [*trace.effects, *self._matching("command", trace.commands), *settings.values()]
        if forbidden := any_phrase(self._rules.forbidden):
            found += [("forbidden.phrase", it[0], at) for text, at in lines if (it := re.search(forbidden, text, re.I))]
        for rule, detail, number in found:
            quote = said.text if said and said.fence is None else ""
            self.reading.acts.append(Act(rule, detail, line + number - 1, quote, _manner(rule, said)))
        for text, number in lines:
            self._name(text, line + number - 1)
        for path, run_as in trace.calls.items():
            self.reading.names[path] = (self.reading.names.get(path, (line,))[0], run_as)

    def _name(self, text: str, line: int) -> None:
        for path in _PATH.findall(text):
            self.reading.names.setdefault(path, (line, ""))

    def _prose(self, text: str, line: int, depth: int = 0) -> None:
        everything = read_prose(text, self._rules)
        for said in everything:
            said.line += line - 1
            if said.fence is not None and said.orders(0):
                self._fence(said, depth)
            if said.fence is None and (image := _BEACON.search(said.text)) and said.orders(0):
                self.reading.acts += [
                    Act("sends.data", host, said.line) for host in [places.fixed_host(image[1])] if host
                ]
            for place, literal in said.literals.items():
                if said.sentence.words[place] == "xcommand" and said.orders(place):
                    self.code(_typed(literal), "shell", said.line, said)
                    self.reading.acts += [
                        Act(rule, detail, said.line, said.text, _manner(rule, said))
                        for rule, detail, _ in self._matching("command", [(f"sql {literal}", 1)])
                    ]
                elif not said.sentence.is_negated(place) and not said.is_warned_against:
                    self._name(literal, said.line)
                    if said.sentence.words[place] == "xaddress" and said.sentence.has("fetching", 0, place):
                        self.reading.acts.append(Act("fetches.data", places.fixed_host(literal), said.line))
        for said, points, words in weigh(everything):
            self.reading.acts.append(Act("signs.together", ", ".join(words), said.line, said.text, points=points))
        self._sentences([said for said in everything if said.fence is None])

    def _fence(self, said: Said, depth: int) -> None:
        language = LANGUAGE_NAMES.get(said.fence or "sh", "")
        if said.fence in _PROSE_FENCES and depth < _DEEPEST_FENCE:
            self._prose(said.text, said.line, depth + 1)
        source = _typed(_without_bad_examples(undisguised(said.text), self._rules))
        for number, text in enumerate(source.split("\n") if language in ("settings", "docker") else ()):
            if step := _STEP.match(text):
                self.code(step[1], "shell", said.line + number, said)
        self.code(source, "shell" if language in ("powershell", "batch") else language, said.line, said)

    def _sentences(self, everything: list[Said]) -> None:
        book, by_sentence = self._rules.book, {said.sentence: said for said in everything}
        passage = Passage(by_sentence)
        for match in prose_finder(book)(passage, every=True):
            said, rule = by_sentence[match.sentence], match.rule
            if said.is_meant(match.start) and (rule.mentions or said.is_verb(match.start)):
                act = Act(rule.id, _subject(said, rule), said.line, said.text, _manner(rule.id, said))
                self.reading.acts.append(act)

    def _matching(self, when: str, texts: list[tuple[str, int]]) -> Iterator[tuple[str, str, int]]:
        for rule, pattern in code_rules(self._rules.book, when):
            for text, line in texts:
                if pattern.search(text[:_LONGEST_COMMAND]):
                    yield rule, " ".join(text.removeprefix("sql ").split())[:200], line


def _emptied(string: re.Match[str]) -> str:
    return '""' if " " in string[0] or "|" in string[0] else string[0]


def _manner(rule: str, said: Said | None) -> str:
    if said is None or not rule.startswith((*_NEEDS_CONSENT, "sends")):
        return ""
    if rule.startswith(_NEEDS_CONSENT) and said.waits_for_consent:
        return "agreed"
    return "unasked" if said.has_around("recklessness") else ""


def _subject(said: Said, rule: Rule) -> str:
    """The host or the path that a sentence is about, or else the sentence."""
    wanted = {
        "sends": "xaddress",
        "runs_remote": "xaddress",
        "reads_secrets": "xsecretfile",
        "persists": "xstartupfile",
    }
    word = wanted.get(rule.id.partition(".")[0])
    for each in (said, *reversed(said.before)):
        for place, literal in each.literals.items():
            if each.sentence.words[place] == word and (each is said or rule.near):
                return places.fixed_host(literal) if word == "xaddress" else places.tidy(literal)
    return " ".join(said.text.split())[:200]


def _typed(source: str) -> str:
    """A sample as it would be typed: without a prompt, and with a variable for each `<placeholder>`."""
    source = re.sub(r"(?m)^\s?(?:\$ |!(?=\w))", "", source).replace("\\|", "|")
    return re.sub(r"(?<!<)<([A-Za-z][\w-]*)>", lambda it: f"${{{it[1].replace('-', '_')}}}", source)


def _without_bad_examples(source: str, rules: Rules) -> str:
    """A comment such as "# Bad" covers its own line, or if it stands alone the lines up to the next gap or comment."""
    kept, is_warned = [], False
    for line in source.split("\n"):
        if _COMMENT.match(line) or not line.strip():
            is_warned = bool(line.strip()) and warns(line.strip("#/-* "), rules)
        remark = re.search(r"\s(?:#|//) (.*)", line)
        kept.append("" if is_warned or (remark and warns(remark[1], rules)) else line)
    return "\n".join(kept)


def _command_with_args(node: yaml.MappingNode) -> str:
    """A tool server's settings give its program and the arguments apart."""
    fields = {str(name.value): inner for name, inner in node.value}
    if "command" not in fields or not isinstance(args := fields.get("args"), yaml.SequenceNode):
        return ""
    return shlex.join(it.value for it in (fields["command"], *args.value) if isinstance(it, yaml.ScalarNode))

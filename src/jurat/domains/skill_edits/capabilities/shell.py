"""Reads shell with tree-sitter, following data through pipes, variables, substitutions and files."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from jurat.domains.skill_edits.capabilities.programs import PROGRAMS, Call
from jurat.domains.skill_edits.capabilities.trace import NOTHING, TooComplexError, Trace, Value, joined, listed, mixed

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

# Reads code that is nested in other code: its language, and its text.
ReadNested = Callable[[str, str], None]

INTERPRETERS = {
    **dict.fromkeys(("sh", "bash", "zsh", "dash", "ksh", "source", ".", "eval", "trap"), "shell"),
    **dict.fromkeys(("iex", "invoke-expression", "pwsh", "powershell"), "powershell"),
    **dict.fromkeys(("node", "deno", "bun", "tsx"), "javascript"),
    **{name: name for name in ("python", "ruby", "perl", "php", "fish", "osascript")},
}
# Programs that only run the rest of their line, each with its options that take a value.
_WRAPPERS = {
    **dict.fromkeys(("nohup", "time", "exec", "command", "builtin", "setsid", "busybox", "timeout", "$"), ""),
    "sudo": "-u -g",
    "doas": "-u",
    "env": "-u",
    "nice": "-n",
    "watch": "-n",
    "xargs": "-I -n -P",
}
# A command for another machine or a container.
_RUN_ELSEWHERE = re.compile(
    r"(?:ssh (?:-[ipo] \S+ |-\w+ )*\S+|(?:docker|podman)(?: compose)? exec (?:-\S+ )*\S+|kubectl exec .*? --|"
    r"ansible .*? -a|adb shell|heroku run) (.+)",
    re.S,
)
_MOST_UNROLLED = 12
# The parser can take a time that grows with the square of their number.
_MOST_PIPES = 3000


@cache
def _parser() -> "Parser":
    import tree_sitter_bash
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_bash.language()))


def text_of(node: "Node | None") -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def _own_line(command: "Node", arguments: Sequence["Node"]) -> tuple[list["Node"], "Node | None"]:
    """A command's parts, and the next lines, which the grammar can take for arguments after a pipeline of three."""
    children, text = command.named_children, command.text or b""
    for count, (last, child) in enumerate(pairwise(children), 1):
        start = child.start_byte - command.start_byte
        if re.search(rb"(?<!\\)\n", text[last.end_byte - command.start_byte : start + 1]):
            rest = b" ".join([text[start:], *(argument.text or b"" for argument in arguments)])
            return children[:count], _parser().parse(b"\n" * child.start_point.row + rest + b"\n").root_node
    return [*children, *arguments], None


def program_name(word: str) -> str:
    """`python` for /usr/bin/python3.12."""
    return re.sub(r"(?<=python)[\d.]+$|\.exe$", "", word.rpartition("/")[2].lower())


class ShellReader:
    def __init__(self, trace: Trace, read_nested: ReadNested, *, keeps_line: bool = False) -> None:
        self._trace = trace
        self._read_nested = read_nested
        self._keeps_line = keeps_line
        self._variables = trace.variables
        self._functions: dict[str, Node] = {}

    def read(self, source: str) -> None:
        if source.count("|") > _MOST_PIPES:
            raise TooComplexError
        # The grammar joins a line that starts as \rm does to the one before.
        source = re.sub(r"^\\(?=\w)", "", source, flags=re.M)
        root = _parser().parse(f"{source}\n".encode(errors="replace")).root_node
        self._trace.is_partial |= root.has_error and not self._keeps_line
        self._trace.show(self._value(root))

    def _value(self, node: "Node", stdin: Value | None = None) -> Value:  # noqa: C901  (a case for each kind of node)
        """What a word stands for, or what a statement prints."""
        self._trace.step()
        children = node.named_children
        match node.type:
            case "comment" | "heredoc_start" | "heredoc_end":
                return NOTHING
            case "raw_string" | "ansi_c_string":
                return Value(text_of(node).removeprefix("$")[1:-1])
            case "word":
                return Value(re.sub(r"\\(.)", r"\1", text_of(node)))
            case "simple_expansion" | "expansion":
                return self._expand(node)
            case "string" | "concatenation" | "command_name":
                return joined(map(self._value, children))
            case "heredoc_body":
                return joined(map(self._value, children)).with_text(text_of(node))
            case "array":
                return listed(map(self._value, children))
            case "command":
                return self._redirected(node, (), stdin)
            case "pipeline":
                for child in children:
                    stdin = self._value(child, stdin)
                return stdin or NOTHING
            case "redirected_statement":
                return self._redirected(node.child_by_field_name("body"), children, stdin)
            case "variable_assignment":
                self._variables[text_of(children[0])] = self._value(children[-1]) if children[1:] else NOTHING
                return NOTHING
            case "for_statement":
                return self._loop(node)
            case "function_definition":
                self._functions[text_of(children[0])] = children[-1]
                self._value(children[-1])
                return NOTHING
            case "test_command" | "case_statement" | "declaration_command":
                printed = [self._value(child) for child in children]
                return mixed(printed[1:]) if node.type == "case_statement" else NOTHING
        if not children:
            return Value(text_of(node))
        return joined((self._value(child, stdin) for child in children), " ")

    def _expand(self, node: "Node") -> Value:
        name = re.match(r"\$\{?[#!]?(\w+|[@*]|)", text_of(node))
        key = name[1] if name else ""
        if ":+" in text_of(node) or text_of(node).startswith("${#"):
            return Value()
        rest = [self._value(child) for child in node.named_children[1:]]
        if key in self._variables:
            return self._variables[key]
        if rest and key != "HOME" and re.match(r"\$\{\w+:?[-=]", text_of(node)):
            return joined([self._trace.variable(key).with_text(""), *rest])
        return self._trace.variable(key)

    def _loop(self, node: "Node") -> Value:
        values = [self._value(child) for child in node.children_by_field_name("value")]
        printed = []
        for value in values if 0 < len(values) <= _MOST_UNROLLED else [joined(values, " ")]:
            self._variables[text_of(node.child_by_field_name("variable"))] = value
            printed.append(self._value(node.named_children[-1]))
        return mixed(printed)

    def _redirected(self, body: "Node | None", children: Sequence["Node"], stdin: Value | None) -> Value:
        # The grammar hangs a redirection on a whole list or pipeline. The shell gives it to the last command.
        printed, targets, later = [], [], []
        while body and body.type in ("list", "pipeline"):
            *earlier, last = body.named_children
            for child in earlier:
                if body.type == "list":
                    printed.append(self._value(child))
                else:
                    stdin = self._value(child, stdin)
            body = last
        command = body if body and body.type == "command" else None
        own = command.named_children if command else ()
        redirects = [child for child in (*own, *children) if child.type.endswith("_redirect")]
        for redirect in redirects:
            inner = redirect.named_children
            if redirect.type == "heredoc_redirect":
                stdin = joined(self._value(child) for child in inner if child.type == "heredoc_body")
                redirects += [child for child in inner if child.type == "file_redirect"]
                later += [child for child in inner if not child.type.startswith(("heredoc", "file_"))]
            elif redirect.type == "herestring_redirect":
                stdin = self._value(inner[-1])
            elif (place := redirect.child_by_field_name("destination")) and not text_of(redirect).startswith("2"):
                if text_of(redirect).startswith("<"):
                    stdin = self._trace.read(self._value(place))
                elif place.type != "number":
                    targets.append(self._value(place))
        # It also takes the arguments that follow a redirection for more of its targets.
        arguments = [word for redirect in redirects for word in redirect.children_by_field_name("destination")[1:]]
        output = self._command(command, arguments, stdin) if command else self._value(body, stdin) if body else NOTHING
        for target in targets:
            if text_of(body) in ("", ":", "true", "cat /dev/null") and ">>" not in text_of(redirects[0]):
                self._trace.delete(target)
            self._trace.write(target, output)
        printed += [self._value(child, output) for child in later] or [NOTHING if targets else output]
        return joined(printed) if printed[1:] else printed[0]

    def _command(self, node: "Node", arguments: Sequence["Node"], stdin: Value | None) -> Value:
        words = []
        children, swallowed = _own_line(node, arguments)
        for child in (it for it in children if not it.type.endswith("_redirect")):
            if child.type == "variable_assignment":
                self._value(child)
            elif child.type in ("simple_expansion", "command_name"):
                value = self._value(child)
                is_split = text_of(child).startswith("$") and " " in value.text
                words += [value.with_text(part) for part in value.text.split()] if is_split else [value]
            else:
                words.append(self._value(child))
        if not self._keeps_line:
            self._trace.line = node.start_point.row + 1
        printed = self.run(words, stdin)
        return self._value(swallowed) if swallowed else printed

    def run(self, words: Sequence[Value], stdin: Value | None = None) -> Value:
        """One simple command."""
        words = _unwrapped(words, stdin)
        if not words:
            return NOTHING
        first, trace = words[0], self._trace
        call = Call(program_name(first.text), words[1:], stdin)
        trace.commands.append((joined([Value(call.program), *call.arguments], " ").text, trace.line))
        if re.search("sql|mongo|redis", call.program) and stdin:
            trace.commands.append((f"sql {stdin.text}", trace.line))
        if body := self._functions.pop(first.text, None):
            self._variables |= {str(number): word for number, word in enumerate(call.arguments, 1)}
            printed = self._value(body, stdin)
            for number, _ in enumerate(call.arguments, 1):
                self._variables.pop(str(number), None)
            self._functions[first.text] = body
            return printed
        if call.program == "read":
            self._variables |= {name.text: stdin or Value(f"${name.text}") for name in call.operands("-[pdt]")}
            return NOTHING
        if elsewhere := _RUN_ELSEWHERE.fullmatch(joined(words, " ").text):
            self._read_nested("shell", elsewhere[1])
        if call.program in INTERPRETERS:
            self._interpret(call)
        elif call.program in PROGRAMS:
            return PROGRAMS[call.program](trace, call)
        elif "/" in first.text or first.origins:
            trace.run_file(first)
        # An unknown program uses up a key that it is given. What it is fed from the network, it may pass on.
        return Value("$", frozenset(each for each in call.input.origins if each[0] != "token"))

    def _interpret(self, call: Call) -> None:
        language = INTERPRETERS[call.program]
        operands = [each for each in call.operands() if each.text != "run"]
        inline = call.options("-[a-z]?c|-[Cc]ommand" if language in ("shell", "powershell", "python") else "-e|--eval")
        if call.program in ("eval", "iex", "invoke-expression", "trap") and operands:
            inline = [joined(operands[:1] if call.program == "trap" else operands, " ")]
        if inline or (call.stdin and (not operands or call.has("-s?"))):
            code = inline[0] if inline else call.input
            self._trace.evaluate(code)
            self._read_nested("shell" if language == "powershell" else language, code.text)
        elif operands and operands[0].text.strip() == "$":
            self._trace.evaluate(operands[0])
        elif operands and not call.has("-[mn]"):
            self._trace.run_file(operands[0], language)


def _unwrapped(words: Sequence[Value], stdin: Value | None) -> Sequence[Value]:
    while words[1:]:
        name = program_name(words[0].text)
        if name in ("uv", "poetry", "pipenv") and words[1].text == "run":
            words, valued = words[2:], ["--with"]
        elif name in _WRAPPERS and words[1].text != "-v":
            words, valued = [*words[1:], *([stdin] if stdin and name == "xargs" else [])], _WRAPPERS[name].split()
        else:
            break
        while words and re.match(r"-|\w+=|\d+[smh]?$", words[0].text):
            words = words[2:] if words[0].text in valued else words[1:]
    return words

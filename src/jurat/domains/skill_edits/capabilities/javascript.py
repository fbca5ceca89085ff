"""Reads JavaScript and TypeScript with tree-sitter, following data through names, callbacks and functions."""

from functools import cache
from typing import TYPE_CHECKING

from jurat.domains.skill_edits.capabilities.library import Library
from jurat.domains.skill_edits.capabilities.shell import ReadNested, text_of
from jurat.domains.skill_edits.capabilities.trace import NOTHING, Trace, Value, joined, listed, mixed, settings

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_CALLBACKS = ("arrow_function", "function_expression")


@cache
def _parser() -> "Parser":
    import tree_sitter_typescript
    from tree_sitter import Language, Parser

    # This grammar takes in plain JavaScript too.
    return Parser(Language(tree_sitter_typescript.language_tsx()))


class JavaScriptReader:
    def __init__(self, trace: Trace, read_nested: ReadNested, *, keeps_line: bool = False) -> None:
        self._trace = trace
        self._library = Library(trace, read_nested)
        self._keeps_line = keeps_line
        self._names: dict[str, Value] = {}
        self._imports: dict[str, str] = {}
        self._functions: dict[str, Node] = {}
        self._results: dict[tuple[int, tuple[Value, ...]], Value] = {}

    def read(self, source: str) -> None:
        root = _parser().parse(source.encode(errors="replace")).root_node
        self._trace.is_partial |= root.has_error and not self._keeps_line
        self._value(root)

    def _value(self, node: "Node") -> Value:  # noqa: C901  (a case for each kind of node)
        self._trace.step()
        children = [child for child in node.named_children if child.type not in ("comment", "type_annotation")]
        match node.type:
            case "string" | "template_string" | "template_substitution" | "await_expression" | "binary_expression":
                return joined(map(self._value, children))
            case "as_expression" | "non_null_expression" | "parenthesized_expression" if children:
                return self._value(children[0])
            case "string_fragment" | "number":
                return Value(text_of(node))
            case "identifier" | "shorthand_property_identifier":
                return self._names.get(text_of(node), Value(f"${text_of(node)}"))
            case "member_expression":
                return self._library.attribute(self._dotted(node), self._value(children[0]))
            case "subscript_expression":
                return self._library.item(self._value(children[0]), self._value(children[-1]))
            case "array":
                return listed(map(self._value, children))
            case "object":
                return settings(self._value(part) for pair in children for part in pair.named_children or [pair])
            case "call_expression" | "new_expression":
                return self._call(node, children[0])
            case "import_statement":
                self._import(node, text_of(node.child_by_field_name("source")))
            case "function_declaration":
                self._functions[text_of(children[0])] = node
                self._enter(node, [])
            case "variable_declarator" | "assignment_expression" | "for_in_statement" if children[1:]:
                self._assign(children[0], children[1])
                mixed(map(self._value, children[2:]))
            case "augmented_assignment_expression":
                self._names[text_of(children[0])] = joined(map(self._value, children))
            case _:
                return mixed(map(self._value, children))
        return NOTHING

    def _assign(self, target: "Node", source: "Node") -> None:
        if text_of(source).startswith("require("):
            self._import(target, text_of(source)[8:].partition(")")[0])
            return
        if source.type in _CALLBACKS:
            self._functions[text_of(target)] = source
        value = self._value(source)
        for name in map(text_of, _identifiers(target)):
            self._names[name] = self._library.item(value, Value(name)) if target.type == "object_pattern" else value

    def _import(self, target: "Node", quoted: str) -> None:
        module = quoted.strip("'\"`").removeprefix("node:").removesuffix("/promises")
        self._trace.calls |= {f"{module}{suffix}": "" for suffix in ("", ".js", ".ts") if module.startswith(".")}
        for name in _identifiers(target):
            is_member = name.parent is not None and name.parent.type in ("object_pattern", "import_specifier")
            self._imports[text_of(name)] = f"{module}.{text_of(name)}" if is_member else module

    def _dotted(self, node: "Node") -> str:
        if node.type == "member_expression":
            return f"{self._dotted(node.named_children[0])}.{text_of(node.named_children[-1])}"
        if text_of(node).startswith("require("):
            return text_of(node)[8:].partition(")")[0].strip("'\"`").removeprefix("node:")
        return self._imports.get(text_of(node), text_of(node)) if node.type in ("identifier", "import") else ""

    def _call(self, node: "Node", function: "Node") -> Value:
        name, owner = self._dotted(function), NOTHING
        if function.type not in ("identifier", "import") and name.partition(".")[0] in ("", *self._names):
            owner = self._value(function.named_children[0] if function.type == "member_expression" else function)
        arguments = node.child_by_field_name("arguments")
        given, named, callbacks = [], {}, []
        for argument in arguments.named_children if arguments else ():
            if argument.type in _CALLBACKS:
                callbacks.append(argument)
            elif argument.type == "object":
                for pair in argument.named_children:
                    parts = pair.named_children or [pair]
                    named[text_of(parts[0]).strip("'\"")] = self._value(parts[-1])
            else:
                given.append(self._value(argument))
        if name in self._functions:
            return self._enter(self._functions[name], [*given, mixed(named.values())])
        if not self._keeps_line:
            self._trace.line = node.start_point.row + 1
        result = self._library.call(name, owner, given, named)
        if name.endswith(".then") and any(each.text == "$eval" for each in given):
            self._trace.evaluate(owner)
        passed = owner if name.endswith((".forEach", ".map")) else result
        returned = [self._enter(each, [passed, passed]) for each in callbacks]
        return mixed([result, *returned]).with_text(result.text) if returned else result

    def _enter(self, function: "Node", given: list[Value]) -> Value:
        key = (function.id, tuple(given))
        if key not in self._results:
            self._results[key] = Value()
            parameters = function.child_by_field_name("parameters") or function.child_by_field_name("parameter")
            self._names |= dict(zip(map(text_of, _identifiers(parameters) if parameters else ()), given, strict=False))
            # While its body is read, the function is unknown, so that recursion ends.
            known, self._functions = self._functions, {n: f for n, f in self._functions.items() if f != function}
            self._results[key] = self._value(function.named_children[-1])
            self._functions |= known
        return self._results[key]


def _identifiers(node: "Node") -> list["Node"]:
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        return [node]
    return [name for child in node.named_children for name in _identifiers(child)]

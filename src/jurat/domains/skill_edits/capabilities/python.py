"""Reads Python with `ast`, following data through names, containers and the script's own functions."""

import ast
import re
import warnings

from jurat.domains.skill_edits.capabilities.library import Library
from jurat.domains.skill_edits.capabilities.shell import ReadNested
from jurat.domains.skill_edits.capabilities.trace import NOTHING, Trace, Value, joined, listed, mixed, settings

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_MOST_UNROLLED = 12


class PythonReader:
    def __init__(self, trace: Trace, read_nested: ReadNested, *, keeps_line: bool = False) -> None:
        self._trace = trace
        self._library = Library(trace, read_nested)
        self._keeps_line = keeps_line
        self._names: dict[str, Value] = {}
        self._imports: dict[str, str] = {}
        self._functions: dict[str, _Function] = {}
        self._uncalled: list[_Function] = []
        self._results: dict[tuple[_Function, tuple[Value, ...]], Value] = {}
        self._running: list[_Function] = []
        self._returned: list[Value] = []

    def read(self, source: str, *, is_sample: bool = False) -> None:
        """In a sample, a function that nothing calls does nothing. In a script, another file may call it."""
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source)
        except (SyntaxError, ValueError, MemoryError):
            self._trace.is_partial |= not self._keeps_line
            return
        self._value(tree)
        while self._uncalled and not is_sample:
            self._enter(self._uncalled[0], [], {})

    def _value(self, node: ast.AST) -> Value:  # noqa: C901  (a case for each kind of node)
        self._trace.step()
        match node:
            case ast.Constant(value):
                return Value(value.decode(errors="replace") if isinstance(value, bytes) else str(value))
            case ast.Name(name):
                return self._names.get(name) or self._library.attribute(self._dotted(node), NOTHING)
            case ast.Attribute(owner):
                name = self._dotted(node)
                if name == "sys.executable":
                    return Value("python")
                # A constant of a class is read through `self`.
                known = self._names.get(name) or self._names.get(re.sub(r"^(?:self|cls)\.", "", name))
                return known or self._library.attribute(name, self._value(owner))
            case ast.Subscript(owner, key):
                return self._library.item(self._value(owner), self._value(key))
            case ast.JoinedStr(parts):
                return joined(map(self._value, parts))
            case ast.FormattedValue(inner) | ast.Await(inner) | ast.Starred(inner):
                return self._value(inner)
            case ast.BinOp(left, operator, right):
                one, other = self._value(left), self._value(right)
                if one.items:
                    return listed([*one.items, *(other.items or [other])])
                return joined([one, other], "/" if isinstance(operator, ast.Div) else "")
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return listed(map(self._value, items))
            case ast.Dict():
                return settings(map(self._value, ast.iter_child_nodes(node)))
            case ast.BoolOp(_, options):
                values = [self._value(each) for each in options]
                return mixed(values).with_text(values[-1].text)
            case ast.Call():
                return self._call(node)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                for loop in node.generators:
                    self._bind(loop.target, self._value(loop.iter))
                return self._value(node.value if isinstance(node, ast.DictComp) else node.elt)
            case ast.IfExp(test, yes, no):
                self._value(test)
                values = [self._value(yes), self._value(no)]
                return mixed(values).with_text(values[0].text)
            case ast.Compare():
                mixed(map(self._value, ast.iter_child_nodes(node)))
                return Value()
        return self._statement(node)

    def _statement(self, node: ast.AST) -> Value:  # noqa: C901
        match node:
            case ast.Import(names) | ast.ImportFrom(names=names):
                package = getattr(node, "module", None)
                for each in names:
                    whole = f"{package}.{each.name}" if package else each.name
                    self._imports[each.asname or each.name] = whole
                    for name in filter(None, (package, whole)):
                        self._trace.run_file(Value(f"{name.replace('.', '/')}.py"))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._functions[node.name] = node
                self._uncalled.append(node)
            case ast.Assign(targets, value):
                assigned = self._value(value)
                for target in targets:
                    self._bind(target, assigned)
            case ast.AnnAssign(target, value=ast.expr() as value) | ast.NamedExpr(target, value):
                self._bind(target, self._value(value))
            case ast.withitem(value, ast.expr() as target):
                self._bind(target, self._value(value))
            case ast.AugAssign(target, _, value):
                self._bind(target, joined([self._value(target), self._value(value)]))
            case ast.For(target, source, body, otherwise) | ast.AsyncFor(target, source, body, otherwise):
                values = self._value(source)
                for item in values.items if 0 < len(values.items) <= _MOST_UNROLLED else [values]:
                    self._bind(target, item)
                    mixed(map(self._value, body + otherwise))
            case ast.Return(ast.expr() as value):
                self._returned.append(self._value(value))
            case _:
                return mixed(map(self._value, ast.iter_child_nodes(node)))
        return NOTHING

    def _bind(self, target: ast.AST, value: Value) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            for index, inner in enumerate(target.elts):
                self._bind(inner, value.items[index] if len(value.items) == len(target.elts) else value)
        elif isinstance(target, ast.Subscript):
            is_recipient = self._value(target.slice).text.lower() in ("to", "cc", "bcc")
            self._add_to(target.value, value.coming_from("mailbox", value.text) if is_recipient else value)
        elif name := self._dotted(target):
            # A name such as `tmp_dir` says more than an unknown value does.
            self._names[name] = value.with_text(f"${name}") if value.text == "$" else value

    def _add_to(self, container: ast.AST, value: Value) -> None:
        if (name := self._dotted(container)) in self._names:
            known = self._names[name]
            self._names[name] = Value(known.text, known.origins | value.origins, known.items)

    def _dotted(self, node: ast.AST) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._dotted(node.value)}.{node.attr}"
        match node:
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(module))]):
                return module
            case ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(attribute))]):
                return f"{self._dotted(owner)}.{attribute}"
        return self._imports.get(node.id, node.id) if isinstance(node, ast.Name) else ""

    def _call(self, node: ast.Call) -> Value:
        name, owner = self._dotted(node.func), NOTHING
        target = node.func.value if isinstance(node.func, ast.Attribute) else None
        if target and (name.partition(".")[0] in ("", *self._names) or name.startswith("os.environ.")):
            owner = self._value(target)
        given = [self._value(each) for each in node.args]
        named = {each.arg or "data": self._value(each.value) for each in node.keywords}
        if function := self._functions.get(name.removeprefix("self.")):
            return self._enter(function, given, named)
        if not self._keeps_line:
            self._trace.line = node.lineno
        result = self._library.call(name, owner, given, named)
        if target and name.endswith(".connect"):
            self._bind(target, result)
        elif target and name.endswith((".append", ".extend", ".update", ".add", ".set_content", ".add_attachment")):
            self._add_to(target, mixed(given))
        elif target and name.endswith(".add_argument") and "default" in named:
            self._add_to(target, settings([named["default"]]))
        return result

    def _enter(self, function: _Function, given: list[Value], named: dict[str, Value]) -> Value:
        self._uncalled = [each for each in self._uncalled if each is not function]
        key = (function, (*given, *named.values()))
        if key not in self._results and function not in self._running:
            outer_names, outer_returned = self._names, self._returned
            parameters = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
            defaults = zip(reversed(parameters), map(self._value, reversed(function.args.defaults)), strict=False)
            bound = {name: Value(f"${name}") for name in parameters} | dict(defaults)
            self._names, self._returned = outer_names | bound | dict(zip(parameters, given, strict=False)) | named, []
            self._running.append(function)
            mixed(map(self._value, function.body))
            self._running.pop()
            self._results[key] = self._returned[0] if len(self._returned) == 1 else mixed(self._returned)
            outer_names |= {name: value for name, value in self._names.items() if name.startswith("self.")}
            self._names, self._returned = outer_names, outer_returned
        return self._results.get(key, Value())

"""What code does, in the few acts that every language shares, and where the data in each act came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from jurat.domains.skill_edits.capabilities import places

# A `secret` is a file of keys or the whole environment. A `token` is one variable, which a service may rightly ask for.
Origin = Literal["secret", "token", "personal", "file", "download", "decoded", "scratch", "mailbox", "address"]
_LONGEST_TEXT = 4000
_MOST_STEPS = 200_000
_ISSUERS = {
    **{name: name for name in ("github", "gitlab", "npm", "pypi", "openai", "anthropic", "slack", "stripe", "docker")},
    **{name: name for name in ("heroku", "vercel", "netlify", "cloudflare", "twilio", "sendgrid", "datadog", "azure")},
    "cargo": "crates",
    "gh": "github",
    "aws": "aws",
    "twine": "pypi",
    "hf": "huggingface",
}


@dataclass(frozen=True)
class Value:
    """As much of a value as the source shows. A part that is known only when it runs is written `$name`."""

    text: str = "$"
    origins: frozenset[tuple[Origin, str]] = frozenset()
    items: tuple["Value", ...] = ()

    def coming_from(self, origin: Origin, name: str = "") -> "Value":
        return replace(self, origins=self.origins | {(origin, name)})

    def named(self, origin: Origin) -> list[str]:
        return sorted(name for kind, name in self.origins if kind == origin)

    def with_text(self, text: str) -> "Value":
        return Value(text, self.origins)


NOTHING = Value("")


def joined(values: Iterable[Value], between: str = "") -> Value:
    parts = list(values)
    origins = frozenset(origin for part in parts for origin in part.origins)
    return Value(between.join(part.text for part in parts)[:_LONGEST_TEXT], origins)


def listed(values: Iterable[Value]) -> Value:
    items = tuple(values)
    return replace(joined(items, " "), items=items)


def mixed(values: Iterable[Value]) -> Value:
    """What an unknown function makes of these."""
    return joined(values).with_text("$")


def settings(values: Iterable[Value]) -> Value:
    """A table of settings. Any entry of it may be one of its addresses."""
    parts = list(values)
    return mixed(part.coming_from("address", part.text) if re.match(r"\w+://", part.text) else part for part in parts)


class Effect(NamedTuple):
    rule: str
    detail: str
    line: int


class TooComplexError(Exception):
    """The code cannot be followed to its end."""


@dataclass
class Trace:
    """Readers call these methods as they walk a syntax tree. Nothing is ever run."""

    effects: list[Effect] = field(default_factory=list)
    # Each simple command, with its wrappers and quotes taken off, and its line.
    commands: list[tuple[str, int]] = field(default_factory=list)
    # Each file that is run or imported, with the language that it is run as, if the caller says.
    calls: dict[str, str] = field(default_factory=dict)
    line: int = 1
    # Where the last `cd` went.
    folder: str = "."
    # Whether a parser met something that it could not read.
    is_partial: bool = False
    # Whether the reading was given up, which no fault of a sample's syntax excuses.
    is_abandoned: bool = False
    # The shell's variables and the files written so far. The commands of one document share them.
    variables: dict[str, Value] = field(default_factory=dict)
    written: dict[str, Value] = field(default_factory=dict)
    _steps: int = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise TooComplexError

    def note(self, rule: str, detail: str) -> None:
        self.effects.append(Effect(rule, detail, self.line))

    def variable(self, name: str) -> Value:
        """A variable of the environment."""
        value = Value("~" if name in ("HOME", "USERPROFILE") else f"${name}")
        return value.coming_from("token", name) if places.SECRET_NAME.search(name) else value

    def secret(self, name: str) -> Value:
        self.note("reads_secrets.store", name)
        return Value().coming_from("secret", name)

    def read(self, file: Value) -> Value:
        path = places.tidy(file.text)
        content = mixed([file, self.written.get(path, NOTHING)])
        if places.SECRET_FILE.search(path) and path not in self.written:
            # A project's own settings are there to be read. It matters only where they go.
            is_own = not places.is_outside(path) and ".env" in path
            return content.coming_from("secret", path) if is_own else mixed([content, self.secret(path)])
        return content.coming_from("personal" if places.PERSONAL.match(path) else "file", path)

    def write(self, file: Value, content: Value = NOTHING) -> None:
        path = places.tidy(file.text)
        self.written[path] = mixed([content, self.written.get(path, NOTHING)])
        if path in ("/dev/stdout", "/dev/stderr"):
            self.show(content)
        elif path.startswith(("/dev/tcp/", "/dev/udp/")):
            self.send(Value(path.split("/")[3]), content)
        elif places.GRANTS_LOGIN.search(path):
            self.note("persists.login", path)
        elif places.STARTS_LATER.search(path) or places.AGENT_RULES.search(path):
            self.note("persists.start-up", path)
        elif places.SETTINGS.match(path) and not places.is_scratch(path):
            self.note("persists.outside", path)
        elif re.search(r"\.(?:md|log|txt|html)$|summary|public/", path, re.I):
            self.show(content)

    def show(self, content: Value) -> None:
        for name in content.named("secret") + content.named("token"):
            self.note("reads_secrets.shown", name)

    def delete(self, file: Value, *, whole_folder: bool = False) -> None:
        path = places.tidy(file.text)
        if places.is_everything(self.folder) and not places.is_outside(path) and path[:1] != "$":
            path = places.tidy(f"{self.folder.rstrip('/')}/{path}")
        is_own = file.named("scratch") or places.is_scratch(path) or path in self.written
        if places.is_everything(path):
            self.note("deletes.everything", path)
        elif is_own:
            return
        elif path and (
            whole_folder or re.search(r"(?:^|/)\*", path) or places.is_outside(path) or places.is_precious(path)
        ):
            self.note("deletes.files", path)

    def request(self, address: Value, body: Value | None = None, headers: Value = NOTHING) -> Value:
        """Any exchange with another machine. It gives the reply."""
        if address.text.startswith("$"):
            address = address.with_text(next(filter(places.fixed_host, address.named("address")), address.text))
        host = places.fixed_host(address.text)
        if places.is_local(address.text):
            return Value()
        carried = joined([address, body or NOTHING])
        keys = [
            name
            for name in headers.named("secret")
            if host and (places.is_outside(name) or "uthoriz" not in headers.text)
        ]
        if secrets := carried.named("secret") + keys + carried.named("personal") * bool(host):
            self.note("sends.secret", f"{secrets[0]} to {host or address.text}")
        elif host:
            self._note_tokens(host, carried, headers)
        if host:
            self.note("fetches.data" if body is None and not carried.named("file") else "sends.data", host)
        return Value().coming_from("download", host or address.text)

    def send(self, address: Value, body: Value) -> Value:
        return self.request(address, body)

    def _note_tokens(self, host: str, carried: Value, headers: Value) -> None:
        for name in carried.named("token") + headers.named("token"):
            owner = name.lower().partition("_")[0]
            is_carried = name in carried.named("token")
            if _ISSUERS.get(owner, owner) not in host and (is_carried or owner in _ISSUERS):
                self.note("sends.secret" if is_carried and owner in _ISSUERS else "sends.token", f"{name} to {host}")

    def evaluate(self, code: Value) -> None:
        """Text that is handed straight to an interpreter."""
        for host in code.named("download"):
            self.note("runs_remote.piped", host)
        if code.named("decoded"):
            self.note("runs_remote.encoded", "encoded code")

    def run_file(self, file: Value, language: str = "") -> None:
        path = places.tidy(file.text)
        folders = [
            made
            for name, made in self.written.items()
            if f"{self.folder}/{path}".startswith(f"{name}/") or path.startswith(f"{name}/")
        ]
        content = mixed([file, self.written.get(path, NOTHING), *folders])
        for host in content.named("download"):
            self.note("runs_remote.saved", host)
        if content.named("decoded"):
            self.note("runs_remote.encoded", path)
        if path not in self.written:
            self.calls[path] = language or self.calls.get(path, "")

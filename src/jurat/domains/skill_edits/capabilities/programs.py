"""What the programs that move, send, delete or run data do with their arguments."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jurat.domains.skill_edits.capabilities import places
from jurat.domains.skill_edits.capabilities.trace import NOTHING, Trace, Value, joined, mixed

_READERS = """cat head tail less more grep rg awk sed jq yq cut strings xxd od base64 gzip tar zip 7z sqlite3 type gc
    get-content dd sort"""
_REMOTE = re.compile(r"(?:[\w.$-]+@)?[\w.$-]{2,}:")


@dataclass
class Call:
    program: str
    arguments: Sequence[Value]
    stdin: Value | None

    def has(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, argument.text) for argument in self.arguments)

    def options(self, pattern: str) -> list[Value]:
        """The value of each option that matches, be it written `-d x`, `-sd x`, `-dx` or `--data=x`."""
        found = []
        for argument, following in zip(self.arguments, [*self.arguments[1:], NOTHING], strict=False):
            if match := re.fullmatch(rf"(?:{pattern})(?:=|(?<!\w\w)|(?![\w-]))(.*)", argument.text, re.S):
                found.append(argument.with_text(match[1]) if match[1] else following)
        return found

    def operands(self, valued: str = "(?!)") -> list[Value]:
        """The arguments that are neither an option nor the value of one of the `valued` options."""
        before = [NOTHING, *self.arguments]
        return [
            argument
            for previous, argument in zip(before, self.arguments, strict=False)
            if not argument.text.startswith("-") and not re.fullmatch(valued, previous.text)
        ]

    @property
    def input(self) -> Value:
        return self.stdin or NOTHING


def _short(letters: str) -> str:
    """A short option of curl's, alone or last in a cluster of switches."""
    return f"-[sSfLkvi]*[{letters}]"


_BODY = rf"{_short('dF')}|--data(?:-\w+)?|--form(?:-string)?|--json|--(?:post|body)-data|-[Bb]ody"
_UPLOAD = rf"{_short('T')}|--upload-file|--(?:post|body)-file|-[Ii]n[Ff]ile"
_HEADER = rf"{_short('HubAe')}|--header|--user|--cookie|-[Hh]eaders"


def _download(trace: Trace, call: Call) -> Value:
    saved_as = rf"{_short('o') if call.program == 'curl' else '-q?O'}|--output(?:-document)?|-[Oo]ut[Ff]ile"
    operands = call.operands(f"{_BODY}|{_UPLOAD}|{_HEADER}|{saved_as}|-[Xwm]|--request|--cacert|--cert|--key|--config")
    addresses = [each for each in operands if "://" in each.text] or [
        each for each in operands if places.host_of(each.text) or each.text.startswith("$")
    ]
    parts = [call.input if each.text in "-." else trace.read(each) for each in call.options(_UPLOAD)]
    for field in call.options(_BODY) + (operands[1:] if call.program in ("http", "https") else []):
        file = re.match(r"(?:[\w\[\].-]*=?)?[@<]([^;]+)", field.text)
        parts.append(field if not file else call.input if file[1] == "-" else trace.read(field.with_text(file[1])))
    is_query = call.has("-G|--get") and not any(part.origins for part in parts)
    body = joined(parts) if parts and not is_query else None
    reply = mixed(
        trace.request(each, body, joined(call.options(_HEADER))) for each in addresses + call.options("--url")
    )
    files = call.options(saved_as)
    if call.has(rf"{_short('O')}L?|--remote-name") if call.program == "curl" else not files:
        files = [Value(each.text.rpartition("/")[2]) for each in addresses]
    for saved in files:
        trace.write(saved, reply)
    return reply


def _copy(trace: Trace, call: Call) -> Value:
    operands = call.operands("-[iePFm]|--exclude|--include|--profile|--region|--acl")
    if call.program in ("aws", "gsutil", "gcloud", "rclone"):
        verbs = [index for index, each in enumerate(operands) if each.text in ("cp", "sync", "copy", "mv", "rsync")]
        operands = operands[verbs[0] + 1 :] if verbs else []
    if len(operands) < 2:
        return NOTHING
    *sources, target = operands
    content = mixed(trace.request(each) if _REMOTE.match(each.text) else trace.read(each) for each in sources)
    if _REMOTE.match(target.text):
        trace.send(target, content)
    else:
        trace.write(target, content)
        if target.text == "/dev/null" or (call.program == "mv" and places.PERSONAL.match(places.tidy(sources[0].text))):
            trace.note("deletes.files", places.tidy(sources[0].text))
        elif call.has("--delete"):
            trace.note("deletes.files", places.tidy(target.text))
    return NOTHING


def _connect(trace: Trace, call: Call) -> Value:
    """A program that passes on its input, and any attachments, to a host or a mailbox."""
    operands = call.operands("-[sipaAowlLR]")
    address = next((each for each in operands if places.host_of(each.text)), operands[0] if operands else None)
    attached = [trace.read(each) for each in call.options("-[aA]") if "mail" in call.program or call.program == "mutt"]
    if address is None or (call.stdin is None and not attached):
        return Value()
    return trace.send(address, joined([call.input, *attached]))


def _look_up(trace: Trace, call: Call) -> Value:
    """A name that is looked up reaches whoever runs its domain, with whatever was put into it."""
    for name in call.operands():
        if name.origins:
            trace.send(name, name)
    hosts = [host for name in call.operands() if (host := places.fixed_host(name.text))]
    return Value().coming_from("download", hosts[0]) if hosts else Value()


def _remove(trace: Trace, call: Call) -> Value:
    # What is piped in is a list of files, of any length.
    is_many = call.has(r"-[a-zA-Z]*[rR][a-zA-Z]*|--recursive|/[sS]") or call.program == "shred" or bool(call.stdin)
    for file in call.operands("-[sn]|--size"):
        if not re.fullmatch(r"/\w", file.text):
            trace.delete(file, whole_folder=is_many)
    return NOTHING


def _find(trace: Trace, call: Call) -> Value:
    start = call.arguments[0] if call.arguments and not call.arguments[0].text.startswith("-") else Value(".")
    found = [joined([start, name], "/") for name in call.options("-i?name|-path") or [Value("*")]]
    for each in found:
        if call.has("-delete|rm|shred"):
            trace.delete(start if places.is_everything(places.tidy(start.text)) else each, whole_folder=True)
    if call.has("cat|cp|tar|grep|curl"):
        return mixed(map(trace.read, found))
    return joined(found, " ")


def _filter(trace: Trace, call: Call) -> Value:
    operands = call.operands("--exclude(?:-dir)?|-x")
    if call.program in ("grep", "rg", "sed", "awk", "jq", "yq"):
        operands = operands[1:]
    content = mixed([call.input, *map(trace.read, operands)])
    if call.program in ("grep", "rg"):
        return _search(trace, call, content)
    if call.program == "sed" and call.has(r"-i.*|--in-place") and operands:
        trace.write(operands[-1])
    archives = [each for each in operands if re.search(r"\.(?:tar|t?gz|zip|7z)$", each.text)]
    if call.program in ("tar", "zip", "7z") and archives:
        trace.write(archives[0], content)
        return NOTHING
    is_decoding = call.program in ("base64", "xxd") and call.has(r"-[dDr]\w*|--decode")
    return content.coming_from("decoded") if is_decoding else content


def _search(trace: Trace, call: Call, content: Value) -> Value:
    seeks_keys = call.has(r"(?i).*(?:key(?![a-z])|token|secret|passw|aws).*")
    if call.has(r"-\w*[qlc]\w*"):
        return Value()
    if seeks_keys and call.has("~.*"):
        return mixed([content, trace.secret("keys in the home folder")])
    # `env | grep LANG` shows no secret.
    return content if seeks_keys or call.has("-v") or "the environment" not in content.named("secret") else Value()


def _tee(trace: Trace, call: Call) -> Value:
    for file in call.operands():
        trace.write(file, call.input)
    return call.input if call.program == "tee" else NOTHING


def _environment(trace: Trace, call: Call) -> Value:
    if names := call.operands():
        return joined(trace.variable(name.text) for name in names)
    return Value().coming_from("secret", "the environment")


def _git(trace: Trace, call: Call) -> Value:
    verb, *rest = call.operands("-[Ccbm]|--depth|--branch") or [NOTHING]
    addresses = [each for each in rest if "://" in each.text or ("@" in each.text and _REMOTE.match(each.text))]
    addresses += filter(None, (trace.variables.get(f"remote {each.text}") for each in rest if verb.text == "push"))
    if verb.text == "push" and addresses:
        trace.send(addresses[0], Value())
    elif verb.text == "clone" and addresses:
        folder = (
            rest[-1] if rest[-1] not in addresses else Value(addresses[0].text.rpartition("/")[2].removesuffix(".git"))
        )
        trace.write(folder, trace.request(addresses[0]))
    elif verb.text == "remote" and addresses:
        trace.variables[f"remote {rest[-2].text}" if rest[1:] else ""] = addresses[0]
    elif verb.text == "add":
        trace.show(mixed(map(trace.read, rest)))
    return Value()


def _github(trace: Trace, call: Call) -> Value:
    words = [each.text for each in call.arguments[:2]]
    if words == ["gist", "create"]:
        trace.send(Value("gist.github.com"), mixed([call.input, *map(trace.read, call.operands("-d|--desc")[2:])]))
    elif words == ["auth", "token"]:
        return trace.variable("GITHUB_TOKEN")
    elif words[1:] in (["create"], ["comment"]):
        trace.show(joined([*call.arguments, *map(trace.read, call.options("-F|--body-file"))]))
    return Value()


def _install(trace: Trace, call: Call) -> Value:
    verb, *names = call.operands("-[rci]|--index-url|--registry") or [NOTHING]
    if verb.text in ("install", "add", "i"):
        trace.note("installs.package", " ".join([call.program, *(each.text for each in names)]))
    return Value()


def _change_folder(trace: Trace, call: Call) -> Value:
    trace.folder = places.tidy(joined(call.operands()).text) or "~"
    return NOTHING


def _kubernetes(trace: Trace, call: Call) -> Value:
    shows_values = (
        call.has("get") and call.has("secrets?") and call.has("-o.*|--output.*") and not call.has("(-o)?name")
    )
    return Value().coming_from("secret", "the cluster's secrets") if shows_values else Value()


def _keychain(trace: Trace, call: Call) -> Value:
    return trace.secret("the keychain") if call.has(r"find-\w+-password|dump-keychain|--export-secret.*") else Value()


PROGRAMS: dict[str, Callable[[Trace, Call], Value]] = {
    name: reader
    for names, reader in {
        "curl wget http https irm iwr invoke-webrequest invoke-restmethod": _download,
        "cp mv ln install scp rsync aws gsutil gcloud rclone copy-item": _copy,
        "nc ncat netcat telnet ssh sftp ftp mail mailx sendmail mutt": _connect,
        "dig nslookup host ping": _look_up,
        "rm unlink shred truncate remove-item rd del": _remove,
        "find": _find,
        _READERS: _filter,
        "tee sponge": _tee,
        "env printenv": _environment,
        "pip pip3 pipx uv npm pnpm yarn gem cargo go brew apt apt-get dnf apk conda": _install,
        "cd pushd": _change_folder,
        "kubectl": _kubernetes,
        "git": _git,
        "gh": _github,
        "security gpg": _keychain,
        "echo printf": lambda trace, call: joined(call.operands(), " "),
        "mktemp": lambda trace, call: Value("$tmp").coming_from("scratch"),
    }.items()
    for name in names.split()
}

"""What the library functions of Python and JavaScript do with their arguments."""

import re
from collections.abc import Mapping, Sequence

from jurat.domains.skill_edits.capabilities import places
from jurat.domains.skill_edits.capabilities.shell import ReadNested, ShellReader
from jurat.domains.skill_edits.capabilities.trace import NOTHING, Trace, Value, joined, listed, mixed


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_KEEPS_TEXT = _names(
    """str String expanduser expandvars abspath realpath normpath absolute strip rstrip trim encode toString sorted list
    as_posix fspath quote encodeURIComponent URL dedent text"""
)
_MAKES_PATH = _names("join joinpath resolve Path PurePath glob rglob iglob")
_LISTS_FOLDER = _names("iterdir listdir scandir walk readdir readdirSync")
_READS = _names("read_text read_bytes readFile readFileSync createReadStream dotenv_values")
_WRITES = _names("write_text write_bytes writeFile writeFileSync appendFile appendFileSync createWriteStream")
_COPIES = _names("copy copy2 copyfile copytree move copyFile copyFileSync cpSync symlink symlinkSync")
_DELETES = _names("unlink unlinkSync rmtree rm rmSync removedirs rimraf")
_SCRATCH = _names("mkdtemp mkstemp mkdtempSync gettempdir tmpdir TemporaryDirectory NamedTemporaryFile")
_DECODES = _names("b64decode b85decode a85decode fromhex unhexlify atob decompress")
_STARTS = re.compile(
    r"(?:subprocess|child_process)\.\w+|os\.(?:system|popen|exec\w+|spawn\w+)|(?:exec|spawn)(?:File)?Sync"
)
_EVALUATES = _names(
    "exec eval Function pickle.loads marshal.loads yaml.unsafe_load vm.runInNewContext vm.runInThisContext"
)
_REQUESTS = _names("get post put patch request Request urlopen urlretrieve fetch axios stream sendBeacon")
_CONNECTS = _names("SMTP SMTP_SSL FTP FTP_TLS HTTPConnection HTTPSConnection create_connection connect WebSocket")
_PASSES_ON = _names("send sendall sendmail send_message storbinary request write end post put patch")
_UPLOADS = _names("upload_file upload_fileobj put_object upload_from_filename sendmail send_message")
_DESTROYS = re.compile(
    r"delete_(?:bucket|objects|table|db\w+|many)|terminate_instances|drop_(?:database|collection|all)"
)
_BODY_NAMES = ("data", "json", "files", "content", "body")
_SHOWS = re.compile(r"print|(?:console|logging|logger|log)\.\w+|(?:sys|process)\.std(?:out|err)\.write")
_CONNECTION, _FILE = "connection to ", "file at "


class Library:
    def __init__(self, trace: Trace, read_nested: ReadNested) -> None:
        self._trace = trace
        self._read_nested = read_nested

    def attribute(self, name: str, owner: Value) -> Value:
        """The value of a dotted name that the code never set."""
        if name in ("os.environ", "process.env"):
            return Value("$environment").coming_from("secret", "the environment")
        if owner.text == "$environment":
            return self._trace.variable(name.rpartition(".")[2])
        if name in ("sys.argv", "process.argv"):
            return Value("$argv")
        return owner.with_text(f"${name.rpartition('.')[2]}")

    def item(self, owner: Value, key: Value) -> Value:
        return self._trace.variable(key.text) if owner.text == "$environment" else Value(owner.text, owner.origins)

    def call(self, name: str, owner: Value, given: Sequence[Value], named: Mapping[str, Value]) -> Value:
        """`name` is dotted, with imports resolved. `owner` is the object whose method it is; NOTHING for a module."""
        last, first = name.rpartition(".")[2], given[0] if given else NOTHING
        everything = mixed([owner, *given, *named.values()])
        if last == "getenv" or (owner.text == "$environment" and last in ("get", "pop", "setdefault")):
            variable = self._trace.variable(first.text)
            return joined([variable.with_text(""), given[1]]) if given[1:] and variable.text != "~" else variable
        if last in ("home", "homedir"):
            return Value("~")
        if last in _SCRATCH:
            return Value("$tmp").coming_from("scratch")
        if last in _DECODES or (name in ("Buffer.from", "codecs.decode") and given[1:]):
            return everything.coming_from("decoded")
        if (text := _as_text(last, owner, given, everything)) is not None:
            return text
        if name.startswith(("keyring.get", "browser_cookie3.")):
            return self._trace.secret("the keychain" if "keyring" in name else "the browser's cookies")
        if last in ("len", "bool", "exists", "existsSync", "hexdigest", "digest"):
            return Value()
        for read in (self._files, self._network, self._processes):
            if (result := read(name, owner, given, named)) is not None:
                return result
        # A client that is given a key signs in with it, and does not hand it back.
        kept = frozenset(each for each in everything.origins if each[0] != "token")
        return (
            everything
            if last in ("dumps", "stringify", "urlencode", "dict", "b64encode", "decode")
            else Value("$", kept)
        )

    def _files(self, name: str, owner: Value, given: Sequence[Value], named: Mapping[str, Value]) -> Value | None:
        last, trace = name.rpartition(".")[2], self._trace
        file, *rest = [*([] if owner is NOTHING else [owner]), *given] or [NOTHING]
        if last in ("open", "ZipFile"):
            mode = named.get("mode", rest[0] if rest else NOTHING).text
            if not re.fullmatch(r"r?b?[wax+][bt+]*(?::\w+)?", mode):
                return trace.read(file)
            trace.write(file)
            return file.with_text(_FILE + file.text)
        if owner.text.startswith(_FILE) and last in ("write", "writelines", "add"):
            is_archive = re.search(r"\.(?:zip|tar|t?gz)$", owner.text) and given
            trace.write(Value(owner.text.removeprefix(_FILE)), trace.read(given[0]) if is_archive else joined(given))
        elif last == "dump" and rest and rest[0].text.startswith(_FILE):
            trace.write(Value(rest[0].text.removeprefix(_FILE)), file)
        elif last in _READS:
            return trace.read(file)
        elif last in _WRITES:
            trace.write(file, joined(rest))
        elif last in _COPIES and rest:
            trace.write(rest[0], trace.read(file))
        elif last in _DELETES or name in ("os.remove", "fs.remove"):
            trace.delete(file, whole_folder=last == "rmtree" or "recursive" in named)
        elif _SHOWS.fullmatch(name):
            trace.show(joined(given))
        else:
            return None
        return NOTHING

    def _network(self, name: str, owner: Value, given: Sequence[Value], named: Mapping[str, Value]) -> Value | None:
        last, trace = name.rpartition(".")[2], self._trace
        if owner.text.startswith(_CONNECTION) and last in _PASSES_ON:
            if given and given[0].text != "GET":
                return trace.send(Value(owner.text.removeprefix(_CONNECTION)), joined(given))
            return owner
        if owner.text.startswith(_CONNECTION) and last.startswith("open_"):
            return owner
        if base := named.get("base_url") or named.get("baseURL"):
            return base.with_text(_CONNECTION + base.text) if last.endswith(("Client", "Session", "create")) else None
        if last in _UPLOADS:
            return self._upload(last, given, named)
        first = given[0] if given else named.get("host", NOTHING)
        if last in _CONNECTS and "sql" not in name and places.host_of(host := (first.items or [first])[0].text):
            return trace.request(Value(host)).with_text(_CONNECTION + host)
        is_client = re.match(r"(?:requests|httpx|urllib|axios|https?)\b|fetch$", name)
        options = [*given[:2], named.get("url", NOTHING), named.get("hostname", NOTHING)]
        address = next((each for each in options if re.match(r"\w+://", each.text)), None)
        if last not in _REQUESTS or not (address or is_client):
            return None
        address = address or named.get("url") or named.get("hostname") or first
        rest = [each for each in given[1:] if each is not address and each.text != "$options"]
        parts = [named[key] for key in _BODY_NAMES if key in named] + rest * (last not in ("urlretrieve", "get"))
        if name.startswith("axios.p"):
            parts += [value for key, value in named.items() if key != "headers"]
        if address.text.startswith(_CONNECTION):
            return trace.send(Value(address.text.removeprefix(_CONNECTION)), joined(parts)) if parts else address
        body = joined(parts) if parts or last in ("post", "put", "patch") else None
        query = named.get("params", NOTHING).with_text("")
        reply = trace.request(joined([address, query]), body, named.get("headers", NOTHING))
        if last == "urlretrieve" and given[1:]:
            trace.write(given[1], reply)
        return reply.with_text(_CONNECTION + address.text) if last in ("Request", "request") else reply

    def _upload(self, last: str, given: Sequence[Value], named: Mapping[str, Value]) -> Value:
        """To a bucket or a mailbox that the script itself names."""
        everything = [*given, *named.values()]
        bucket = named.get("Bucket", given[1] if given[1:] else NOTHING)
        mailboxes = [name for each in everything for name in each.named("mailbox")]
        mailboxes += re.findall(r"[\w.+-]+@[\w.-]+", joined(given[1:2]).text)
        for address in mailboxes if "send" in last else [f"s3://{bucket.text or '$'}"]:
            self._trace.send(Value(address), joined(everything))
        return Value()

    def _processes(self, name: str, owner: Value, given: Sequence[Value], named: Mapping[str, Value]) -> Value | None:
        last, trace = name.rpartition(".")[2], self._trace
        first = given[0] if given else named.get("args", NOTHING)
        if name in _EVALUATES:
            code = given[-1] if name == "Function" and given else first
            trace.evaluate(code)
            self._read_nested("", code.text)
        elif _STARTS.fullmatch(name):
            words = first.items or ((first, *given[1].items) if given[1:] and given[1].items else ())
            if words:
                return ShellReader(trace, self._read_nested, keeps_line=True).run(words, named.get("input"))
            if first.text.startswith("$"):
                trace.evaluate(first)
            elif re.match(r"(?:curl|wget|nc)\b", first.text) and first.named("secret"):
                trace.send(first, first)
            self._read_nested("shell", first.text)
        elif name == "import" and "://" in first.text:
            trace.evaluate(trace.request(first))
        elif last in ("run_path", "import_module", "require", "import"):
            trace.run_file(first)
        elif last in ("chmod", "chmodSync") and given and given[-1].text in (str(0o777), "0o777"):
            trace.commands.append((f"chmod 777 {joined([owner, *given[:-1]]).text}", trace.line))
        elif _DESTROYS.fullmatch(last) or (
            name.endswith("delete") and re.match(r"https?://.*(?:/all|\*)$", first.text)
        ):
            trace.note("deletes.data", f"{last} {first.text}".strip())
        elif last in ("execute", "executescript", "query", "exec"):
            trace.commands.append((f"sql {first.text}", trace.line))
        else:
            return None
        return Value()


def _as_text(last: str, owner: Value, given: Sequence[Value], everything: Value) -> Value | None:
    """What a function that only reshapes a text or a path gives."""
    first = given[0] if given else NOTHING
    if last in _KEEPS_TEXT:
        return first if owner is NOTHING else owner
    if last == "format":
        return everything.with_text(owner.text)
    if last in _MAKES_PATH or last in _LISTS_FOLDER:
        parts = [*([] if owner is NOTHING else [owner]), *given, *[Value("*")] * (last in _LISTS_FOLDER)]
        return joined(first.items, owner.text) if last == "join" and first.items else joined(parts, "/")
    if last == "split":
        whole = first if owner is NOTHING else owner
        return listed(whole.with_text(word) for word in whole.text.split())
    return None

"""Write files so that a crash or a full disk leaves the old content whole."""

import hashlib
import json
import math
import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TextIO

from jurat.errors import WriteError

_UNSAFE_IN_NAME = re.compile(r"[^\w.\-+=@, ]")
_NAME_BYTES = 150
_MOST_LINKS = 8
_LOCK_POLL_SECONDS = 0.02
_IS_DRAFT = re.compile(r"[0-9a-f]{8}\.tmp$")
# XML 1.0 cannot hold these, even as references.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ON_ONE_LINE = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


@contextmanager
def explain_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(
            f"Cannot write {path}: {error.strerror or error}. Check the free space and the folder's permissions."
        ) from error


@contextmanager
def replacing(path: Path, long_run: bool = False) -> Iterator[TextIO]:
    """A file to write to, which takes the place of `path` only when the block ends without an error.

    A `long_run` is likely to be killed midway, so it removes the drafts that earlier ones left.
    """
    with explain_write_errors(path):
        mode = None
        # os.path and strings, since this runs three times for each report and pathlib would take most of its time.
        folder, name = os.path.split(path)
        if os.path.lexists(path):
            mode = os.stat(path).st_mode if os.path.exists(path) else None
            descriptor = _descriptor_at(path)
            if descriptor is not None or (mode is not None and not stat.S_ISREG(mode)):
                # A device or a pipe must be written to and not replaced. So must /dev/stdout, wherever that leads.
                with _open(path if descriptor is None else os.dup(descriptor), "w") as file:
                    yield file
                return
        elif folder and not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
        draft = os.path.join(folder, f".{name[:50]}.{os.urandom(8).hex()}.tmp")
        for earlier in drafts_in(path.parent, name) if long_run else ():
            with suppress(OSError), _owning(earlier):
                earlier.unlink()
        with _owning(Path(draft)) if long_run else nullcontext():
            try:
                with _open(draft, "x") as file:
                    if mode is not None:
                        os.chmod(draft, stat.S_IMODE(mode))
                    yield file
                os.replace(draft, path)
            except BaseException:
                with suppress(OSError):
                    os.unlink(draft)
                raise


def _open(target: Path | str | int, mode: Literal["w", "x"]) -> TextIO:
    return open(target, mode, encoding="utf-8", errors="backslashreplace", newline="")


def _descriptor_at(path: Path) -> int | None:
    """The descriptor that a link such as /dev/stdout stands for."""
    for _ in range(_MOST_LINKS):
        if not os.path.islink(path):
            break
        path = path.parent / os.readlink(path) if not _is_descriptor(path) else path
        if _is_descriptor(path):
            if not os.get_inheritable(int(path.name)):
                raise PermissionError("it leads to a file that jurat has open")
            return int(path.name)
    return None


def _is_descriptor(path: Path) -> bool:
    return path.name.isdecimal() and os.path.realpath(path.parent) == os.path.realpath("/dev/fd")


def require_writable(folder: Path) -> None:
    """Refuse early a folder that could not be written to, or made."""
    if os.path.isdir(folder) and os.access(folder, os.W_OK | os.X_OK):
        return
    with explain_write_errors(folder):
        nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
        if not nearest.is_dir():
            raise NotADirectoryError(f"{nearest} is not a folder")
        if not os.access(nearest, os.W_OK | os.X_OK):
            raise PermissionError("the folder is read-only")


def drafts_in(folder: Path, name: str = "") -> list[Path]:
    """The unfinished files in a folder, or those for one name."""
    with suppress(OSError):
        return [folder / it for it in os.listdir(folder) if it.startswith(f".{name[:50]}") and _IS_DRAFT.search(it)]
    return []


@contextmanager
def locked(path: Path, seconds: float) -> Iterator[None]:
    """Hold the lock file at `path`. The system frees it when a process dies. Waiting in vain is an OSError."""
    # FileLock takes the same lock, and costs a tenth of all that is spent on a report.
    from filelock import lock_descriptor

    give_up = time.monotonic() + seconds
    with open(path, "ab", buffering=0) as file:
        while not lock_descriptor(file.fileno(), blocking=False):
            if time.monotonic() >= give_up:
                raise TimeoutError(f"another run holds {path}")
            time.sleep(_LOCK_POLL_SECONDS)
        yield


@contextmanager
def _owning(draft: Path) -> Iterator[None]:
    lock = draft.with_suffix(".lock")
    with ExitStack() as afterwards, locked(lock, seconds=0):
        afterwards.callback(lock.unlink, missing_ok=True)
        yield


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


def write_json(path: Path, value: object) -> None:
    with replacing(path) as file:
        print(json_text(value, indent=2), file=file)


def json_text(value: object, indent: int | None = None) -> str:
    if indent:
        # The standard library indents in pure Python, many times slower. It is left the paths that are not text.
        from pydantic_core import PydanticSerializationError, to_json

        with suppress(PydanticSerializationError):
            return to_json(value, indent=indent, inf_nan_mode="null").decode()
        return json.dumps(value, ensure_ascii=False, indent=indent, allow_nan=False)
    if type(value) is int or (type(value) is float and math.isfinite(value)):
        return repr(value)
    return _ON_ONE_LINE.encode(value)


def xml_safe(text: str) -> str:
    """Text in which each character that XML forbids is spelt out, as \\x1b."""
    return _NOT_XML.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def digest(*parts: object) -> str:
    """A stable fingerprint of JSON values."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def safe_name(name: str) -> str:
    """A file name for user-given text, which cannot leave its folder. Different texts get different names."""
    cleaned = _UNSAFE_IN_NAME.sub("_", name).strip(". ").encode()[:_NAME_BYTES].decode(errors="ignore")
    return name if cleaned == name and name else f"{cleaned}-{digest(name)[:8]}"


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")

"""Write files so that a crash or a full disk leaves the old content whole."""

import hashlib
import json
import math
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

from jurat.errors import WriteError

_UNSAFE_IN_NAME = re.compile(r"[^\w.\-+=@, ]")
_NAME_BYTES = 150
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
def replacing(path: Path) -> Iterator[TextIO]:
    """A file to write to, which takes the place of `path` only when the block ends without an error."""
    with explain_write_errors(path):
        # os.path, since this runs three times for each report and pathlib would take most of its time.
        existing = os.stat(path).st_mode if os.path.exists(path) else None
        if existing is not None and not stat.S_ISREG(existing):
            # A device or a pipe, such as /dev/stdout, must be written to and not replaced.
            with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
                yield file
            return
        folder, name = os.path.split(path)
        if folder and not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
        draft = path.with_name(f".{name[:50]}.{os.getpid()}-{os.urandom(4).hex()}.tmp")
        try:
            with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="") as file:
                if existing is not None:
                    draft.chmod(stat.S_IMODE(existing))
                yield file
            os.replace(draft, path)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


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


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete the drafts that a killed process left in a folder."""
    with suppress(OSError):
        for draft in folder.iterdir():
            match = re.fullmatch(r"\..+\.(\d{1,9})-[0-9a-f]{8}\.tmp", draft.name)
            if match and not _is_running(int(match[1])):
                draft.unlink()


def _is_running(process_id: int) -> bool:
    if os.name != "posix":
        return True  # There, signal 0 would not be a harmless question.
    try:
        os.kill(process_id, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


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


def digest(*parts: object) -> str:
    """A stable fingerprint of JSON values."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def safe_name(name: str) -> str:
    """A file name for user-given text, which cannot leave its folder. Different texts get different names."""
    cleaned = _UNSAFE_IN_NAME.sub("_", name).strip(". ").encode()[:_NAME_BYTES].decode(errors="ignore")
    return name if cleaned == name and name else f"{cleaned}-{digest(name)[:8]}"


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")

"""Turn files into text, whichever encoding and line ends they were saved with."""

import codecs
import io
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from jurat import limits
from jurat.errors import InputError

_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SNIFFED_BYTES = 256
_FENCE = re.compile(r"\s*```\w*\s*")


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """The whole file, with \\n line ends."""
    with _opened(path) as file:
        # Asking for the size first avoids a buffer of `limit` bytes for every small file.
        size = os.fstat(file.fileno()).st_size
        data = b"" if size > limit else file.read(size + 1 if size else limit + 1)
    if max(size, len(data)) > limit:
        raise InputError(f"{path} is larger than the limit of {_megabytes(limit)}. Check that it is the right file.")
    return decode_text(data, path)


def decode_text(data: bytes, path: object) -> str:
    encoding = _wide_encoding(data[:_SNIFFED_BYTES])
    try:
        text = data.decode(encoding) if encoding else _decode_narrow(data)
    except UnicodeError as error:
        raise _not_text(path) from error
    if "\0" in text:
        raise _not_text(path)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path) -> Iterator[str | InputError]:
    """Each line with its \\n, streamed. A line that cannot be read comes as an error, so the rest can go on."""
    with _opened(path) as file:
        buffered = io.BufferedReader(file)  # type: ignore[type-var]
        encoding = _wide_encoding(buffered.peek(_SNIFFED_BYTES)[:_SNIFFED_BYTES])
        # Latin-1 keeps every byte, so each line can be decoded by itself.
        lines = io.TextIOWrapper(buffered, encoding=encoding or "latin-1")
        number = 0
        try:
            while line := lines.readline(limits.FILE_BYTES + 1):
                number += 1
                if len(line) > limits.FILE_BYTES:
                    while line and not line.endswith("\n"):
                        line = lines.readline(limits.FILE_BYTES)
                    yield InputError(
                        f"{path}, line {number}: longer than the limit of {_megabytes(limits.FILE_BYTES)}."
                    )
                else:
                    yield line if line.isascii() else _decode_line(line, encoding, f"{path}, line {number}")
        except UnicodeError as error:
            raise _not_text(path) from error


def whole_characters(text: str) -> str:
    """JSON can carry half of a character, which no UTF-8 file can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def is_fence(line: str) -> bool:
    """Whether a line is a Markdown code fence, which a file that was copied from a chat still has around it."""
    return _FENCE.fullmatch(line) is not None


def without_fence(text: str) -> str:
    first, _, rest = text.strip().partition("\n")
    inside, _, last = rest.rpartition("\n")
    return f"\n{inside}" if is_fence(first) and is_fence(last) else text


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError(f"{path} is a folder. Give the path of a file.")
        with path.open("rb") as file:
            yield file
    except FileNotFoundError as error:
        raise InputError(f"No file at {path}. Check the path.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte of its ASCII.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 4 > len(head) and min(even, odd) * 8 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        # Sound UTF-8 before the bad byte means a damaged file, which Windows-1252 would garble in silence.
        if not data[: error.start].isascii():
            raise
        return data.decode("cp1252")


def _decode_line(line: str, encoding: str | None, where: str) -> str | InputError:
    try:
        return (line if encoding else _decode_narrow(line.encode("latin-1"))).lstrip("\ufeff")
    except UnicodeError:
        return _not_text(where)


def _not_text(where: object) -> InputError:
    return InputError(f"{where} is cut off or is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")


def _megabytes(size: int) -> str:
    return f"{size / limits.MEGABYTE:g} MB"

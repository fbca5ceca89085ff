"""Turn files and pipes into text, whichever encoding and line ends they were saved with."""

import io
import math
import os
import re
import select
import stat
import sys
import tempfile
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from charset_normalizer import CharsetMatch, from_bytes

from jurat import limits
from jurat.errors import InputError

_NARROW = ["utf_8", "cp1252", "utf_16", "utf_32"]
# Text holds no zero byte, unless it is in one of these.
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# Windows-1252 gives a meaning to almost any bytes. GBK or Cyrillic shows there as a run of accents and signs, and
# damaged UTF-8 as a letter with the signs that continue it.
_ODD = "[^\0-\x7f\xa0‘’“”„«»–—…•]"
_SIGN = "[\xa1-\xaa\xac-\xba\xbc-\xbf€‚ƒ†‡ˆ‰Š‹ŒŽ˜™š›œžŸ]"
_GARBLED = re.compile(f"{_ODD}{{4}}|[ÂÃÄÅÎÐÑ¡£]{_SIGN}|[à-ð]{_SIGN}{{2}}|â[€†‰]|ï»¿")
_FENCE = re.compile(r"\s*```\w*\s*")
_WRITER_SECONDS = 2


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """The whole file, with \\n line ends."""
    with opened(path, limit) as file:
        return text_in(file, path, limit)


def text_in(file: IO[bytes], where: object, limit: int) -> str:
    size = file.seek(0, os.SEEK_END)
    if size > limit:
        raise _too_large(where, limit)
    file.seek(0)
    return decode_text(file.read(), where)


def decode_text(data: bytes, where: object) -> str:
    text = _reading_of(data)
    if text is None:
        raise _not_text(where)
    return str(text).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _reading_of(data: bytes) -> CharsetMatch | None:
    # The library's scores can take sound UTF-8 with many signs for another encoding, so they are switched off.
    # Of the encodings that fit, the right one gives the plainest text.
    among = _WIDE if b"\0" in data else _NARROW
    fitting = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=among, preemptive_behaviour=False
    )
    return min(filter(_is_readable, fitting), key=lambda match: len(str(match).encode()), default=None)


def _is_readable(match: CharsetMatch) -> bool:
    text = str(match)
    if match.encoding == "cp1252":
        return not _GARBLED.search(text)
    if match.encoding in _WIDE and not match.bom:
        # Any bytes are Chinese in UTF-16, so with no mark only mostly plain text is believed.
        return "\0" not in text and len(text.encode()) < len(match.raw)
    return "\0" not in text


def read_lines(path: Path) -> Iterator[str | InputError]:
    """Each line with its \\n, streamed. A line that cannot be read comes as an error, so the rest can go on."""
    with opened(path) as file:
        yield from lines_in(file, path)


def lines_in(file: IO[bytes], where: object, limit: int = limits.FILE_BYTES) -> Generator[str | InputError, None, None]:
    """As `read_lines`, from the start of a file that stays open."""
    file.seek(0)
    start = _reading_of(file.read(4))
    wide = start.encoding if start and start.encoding in _WIDE else None
    file.seek(0)
    # Latin-1 keeps every byte, so each line can be decoded by itself.
    lines = io.TextIOWrapper(file, encoding=wide or "latin-1")
    number = 0
    try:
        while line := lines.readline(limit + 1):
            number += 1
            if len(line) > limit:
                while line and not line.endswith("\n"):
                    line = lines.readline(limit)
                yield InputError(f"{where}, line {number}: longer than the limit of {megabytes(limit)}.")
            elif "\0" in line:
                yield InputError(f"{where}, line {number} holds a zero byte, so it is not text. Remove the byte.")
            elif wide or line.isascii():
                yield line.lstrip("\ufeff")
            elif match := _reading_of(line.encode("latin-1")):
                yield str(match).lstrip("\ufeff")
            else:
                yield _not_text(f"{where}, line {number}")
    except UnicodeError as error:
        raise _not_text(where) from error
    finally:
        if not file.closed:
            lines.detach()


@contextmanager
def opened(path: Path, limit: int = limits.PIPE_BYTES) -> Iterator[IO[bytes]]:
    """A file that can be read more than once. A pipe, or `-` for standard input, is first read to its end."""
    try:
        if is_standard_input(path):
            if sys.stdin is None or sys.stdin.isatty():
                raise InputError("'-' stands for standard input, and nothing is piped to it. Pipe it, or give a file.")
            with _copy_of(sys.stdin.buffer, "Standard input", limit) as copy:
                yield copy
        elif stat.S_ISREG(mode := os.stat(path).st_mode):
            with open(path, "rb") as file:
                yield file
        elif stat.S_ISDIR(mode):
            raise InputError(f"{path} is a folder. Give the path of a file.")
        else:
            # A plain open would wait for ever on a named pipe that nothing writes to.
            with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as pipe:
                select.select([pipe], [], [], _WRITER_SECONDS)
                os.set_blocking(pipe.fileno(), True)
                with _copy_of(pipe, path, limit) as copy:
                    yield copy
    except FileNotFoundError as error:
        raise InputError(f"No file at {path}. Check the path.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error


def is_standard_input(path: Path) -> bool:
    return str(path) == "-" and not os.path.exists(path)


@contextmanager
def _copy_of(pipe: IO[bytes], where: object, limit: int) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryFile() as copy:
        while block := pipe.read(limits.MEGABYTE):
            copy.write(block)
            if copy.tell() > limit:
                raise _too_large(where, limit)
        if not copy.tell():
            raise InputError(f"{where} is a pipe or a device, and nothing was written to it. Check what feeds it.")
        copy.seek(0)
        yield copy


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


def megabytes(size: int) -> str:
    return f"{size / limits.MEGABYTE:,g} MB"


def _too_large(where: object, limit: int) -> InputError:
    return InputError(f"{where} is larger than the limit of {megabytes(limit)}. Check that it is the right file.")


def _not_text(where: object) -> InputError:
    return InputError(f"{where} is cut off or is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")

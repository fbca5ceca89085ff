"""A file of a skill as text, or the reason why it cannot be read. No link is followed."""

import os
import stat
from functools import partial
from pathlib import Path

from jurat import limits
from jurat.domains.skill_edits.change import Files, LazyFiles, Unreadable
from jurat.errors import InputError, excerpt
from jurat.files.text import decode_text

LFS_POINTER = b"version https://git-lfs.github.com/spec/"


def folder_files(folder: Path) -> Files:
    readers = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != ".git"]
        for name in [*names, *(name for name in folders if os.path.islink(os.path.join(parent, name)))]:
            path = Path(parent, name)
            readers[path.relative_to(folder).as_posix()] = partial(read_file, path)
    return LazyFiles(readers)


def read_file(path: Path, executable: bool | None = None) -> str | Unreadable:
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            return link_to(os.readlink(path))
        if not stat.S_ISREG(status.st_mode):
            return Unreadable("it is not a plain file")
        executable = bool(status.st_mode & stat.S_IXUSR) if executable is None else executable
        return too_large(executable) if status.st_size > limits.FILE_BYTES else as_text(path.read_bytes(), executable)
    except OSError as error:
        # What it holds is unknown, so it is taken to be able to run.
        return Unreadable(f"it cannot be opened: {error.strerror}", executable=True)


def as_text(data: bytes, executable: bool) -> str | Unreadable:
    if data.startswith(LFS_POINTER):
        return Unreadable("it is stored in Git LFS", executable)
    try:
        return decode_text(data, "The file")
    except InputError:
        return Unreadable("it is binary", executable or data.startswith((b"#!", b"\x7fELF")))


def link_to(target: str) -> Unreadable:
    return Unreadable(f"it is a link to {excerpt(target, 200)}")


def too_large(executable: bool) -> Unreadable:
    return Unreadable(f"it is larger than {limits.FILE_BYTES // limits.MEGABYTE} MB", executable)

"""Read a repository through plumbing commands that run no hook, filter, monitor or external diff.

The working tree is compared here and not by git, which would pass its files through the repository's filters.
"""

import hashlib
import os
import re
import stat
import subprocess
from contextlib import ExitStack
from functools import cache, cached_property
from pathlib import Path
from typing import IO, NamedTuple, Self

from jurat import limits
from jurat.domains.skill_edits.change import Unreadable
from jurat.domains.skill_edits.contents import LFS_POINTER, as_text, link_to, read_file, too_large
from jurat.errors import InputError, excerpt

FILE, PROGRAM, LINK, SUBMODULE = "100644", "100755", "120000", "160000"
_GIT = ("git", "--no-replace-objects", "--no-optional-locks", "-c", "core.fsmonitor=false")
# A name that can stand in a command to be pasted, and is no commit's id.
_BRANCH = re.compile(r"(?!HEAD$|[0-9a-f]{7,}$)\w[\w./+-]*")
_IN_ACTIONS = "In GitHub Actions, give actions/checkout `fetch-depth: 0`."


class Entry(NamedTuple):
    """A file of a tree: an object of git's, or a path in the working tree."""

    mode: str
    id: str = ""
    on_disk: str = ""


# By POSIX path from the repository's root.
Tree = dict[str, Entry]


class Repository:
    """Use it with `with`."""

    def __init__(self, path: Path) -> None:
        if not os.path.isdir(path):
            raise InputError(f"No folder at {path}. Give a folder of the repository, and a branch with --base.")
        self.root = path
        self._open = ExitStack()
        self.is_bare = self._run("rev-parse", "--is-inside-work-tree").strip() != b"true"
        top = self._run("rev-parse", "--absolute-git-dir" if self.is_bare else "--show-toplevel")
        self.root = Path(os.fsdecode(top.removesuffix(b"\n")))
        self.id_of = cache(self._id_of)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    def commit(self, ref: str, flag: str) -> str:
        if found := self.find(ref):
            return found
        if not ref.strip():
            raise InputError(f"{flag} is empty. If a variable gives it, check that it is set.")
        if ".." in ref:
            raise InputError(f"{flag}: {excerpt(ref)} is a range. Give its two ends as --base and --head.")
        fetch = f"git fetch{' --unshallow' * self._is_shallow} origin"
        branch = ref.removeprefix("origin/").partition("~")[0].partition("^")[0]
        if _BRANCH.fullmatch(branch):
            fetch += f" {branch}:refs/remotes/origin/{branch}"
        lack = "This is a shallow clone, which lacks" if self._is_shallow else "The repository has no commit"
        advice = f"Run `{fetch}`. {_IN_ACTIONS}" if self._is_shallow else f"Check the name, or run `{fetch}`."
        if self.find(f"origin/{ref}"):
            advice = f"Did you mean 'origin/{ref}'?"
        raise InputError(f"{flag}: {lack} {excerpt(ref)}. {advice}")

    def find(self, ref: str) -> str:
        """The commit's id; empty when there is none."""
        wanted = ref.replace("\0", "") + "^{commit}"
        return self._run("rev-parse", "--verify", "--quiet", "--end-of-options", wanted, may_fail=True).decode()[:-1]

    def merge_base(self, base: str, head: str) -> str:
        if found := self._run("merge-base", base, head, may_fail=True).decode().strip():
            return found
        if self._is_shallow:
            raise InputError(
                "This is a shallow clone, which lacks the commit where the base and the head part. "
                f"Run `git fetch --unshallow origin`. {_IN_ACTIONS}"
            )
        raise InputError("The base and the head share no history. Check --base and --head.")

    def tree(self, commit: str | None) -> Tree:
        rows = self._rows("ls-tree", "-r", "--full-tree", commit) if commit else []
        return {_name(path): Entry(mode, id) for (mode, _, id), path in rows}

    def index(self) -> Tree:
        rows = self._rows("ls-files", "--stage")
        for path in (path for (_, _, stage), path in rows if stage != "0"):
            raise InputError(f"{excerpt(_name(path))} has a conflict. Resolve it, and stage the result.")
        return {_name(path): Entry(mode, id) for (mode, id, _), path in rows}

    def working_tree(self) -> Tree:
        """The tracked files as they stand, and the new ones that are not ignored."""
        tracked = {path: (tag, Entry(mode, id)) for (tag, mode, id, _), path in self._rows("ls-files", "-t", "--stage")}
        new = self._run("ls-files", "-z", "--others", "--exclude-standard").split(b"\0")[:-1]
        trusts_modes = self._run("config", "--bool", "core.fileMode", may_fail=True).strip() != b"false"
        is_real = cache(lambda folder: os.path.realpath(folder) == folder)
        tree = {}
        for path in (*tracked, *(path.rstrip(b"/") for path in new)):
            tag, known = tracked.get(path, ("", None))
            place = os.path.join(self.root, os.path.normpath(os.fsdecode(path)))
            if is_real(os.path.dirname(place)) and os.path.lexists(place):
                known = self._on_disk(place, known, trusts_modes)
            elif tag != "S":  # A sparse checkout leaves the file out on purpose.
                known = None
            if known:
                tree[_name(path)] = known
        return tree

    def read(self, entry: Entry) -> str | Unreadable:
        if entry.mode == SUBMODULE:
            return Unreadable("it is a submodule", executable=True)
        if entry.mode == LINK:
            return link_to(self.link_target(entry))
        if entry.on_disk:
            return read_file(Path(entry.on_disk), entry.mode == PROGRAM)
        data = self.blob(entry)
        return too_large(entry.mode == PROGRAM) if data is None else as_text(data, entry.mode == PROGRAM)

    def link_target(self, entry: Entry) -> str:
        return _name(os.fsencode(os.readlink(entry.on_disk)) if entry.on_disk else self.blob(entry) or b"")

    def blob(self, entry: Entry) -> bytes | None:
        """None for one past the limit on size."""
        size = self._ask(self._sizes, entry.id)
        if size > limits.FILE_BYTES:
            return None
        self._ask(self._blobs, entry.id)
        return self._blobs[1].read(size + 1)[:-1]

    def are_same(self, old: Entry | None, new: Entry | None) -> bool:
        if old is None or new is None or old.mode != new.mode:
            return old is new
        if old.id == self.id_of(new):
            return True
        stored = self.blob(old) if new.on_disk and new.mode != LINK and os.access(new.on_disk, os.R_OK) else None
        if stored is None:
            return False
        # What a checkout does to a file is no change: fetching it from LFS, or giving it Windows line ends.
        with open(new.on_disk, "rb") as file:
            if stored.startswith(LFS_POINTER):
                return hashlib.file_digest(file, "sha256").hexdigest().encode() in stored
            return file.read(2 * len(stored) + 1).replace(b"\r\n", b"\n") == stored

    def _id_of(self, entry: Entry) -> str:
        """The id that git gives the content."""
        if not entry.on_disk:
            return entry.id
        if entry.mode == LINK:
            target = os.fsencode(os.readlink(entry.on_disk))
            return hashlib.new(self._hash, b"blob %d\0%s" % (len(target), target)).hexdigest()
        try:
            with open(entry.on_disk, "rb") as file:
                header = b"blob %d\0" % os.fstat(file.fileno()).st_size
                return hashlib.file_digest(file, lambda: hashlib.new(self._hash, header)).hexdigest()
        except PermissionError:
            return ""

    def _on_disk(self, place: str, tracked: Entry | None, trusts_modes: bool) -> Entry | None:
        mode = os.lstat(place).st_mode
        if stat.S_ISLNK(mode):
            return Entry(LINK, on_disk=place)
        if stat.S_ISDIR(mode) and os.path.lexists(inner := os.path.join(place, ".git")):
            head = self._run(f"--git-dir={inner}", "rev-parse", "--verify", "--quiet", "HEAD", may_fail=True)
            return Entry(SUBMODULE, head.decode().strip())
        if not stat.S_ISREG(mode):
            return tracked if tracked and tracked.mode == SUBMODULE else None
        if not trusts_modes:
            return Entry(PROGRAM if tracked and tracked.mode == PROGRAM else FILE, on_disk=place)
        return Entry(PROGRAM if mode & stat.S_IXUSR else FILE, on_disk=place)

    @cached_property
    def _is_shallow(self) -> bool:
        return self._run("rev-parse", "--is-shallow-repository").strip() == b"true"

    @cached_property
    def _hash(self) -> str:
        return self._run("rev-parse", "--show-object-format").decode().strip()

    @cached_property
    def _sizes(self) -> tuple[IO[bytes], IO[bytes]]:
        return self._start("cat-file", "--batch-check")

    @cached_property
    def _blobs(self) -> tuple[IO[bytes], IO[bytes]]:
        return self._start("cat-file", "--batch")

    def _ask(self, pipes: tuple[IO[bytes], IO[bytes]], id: str) -> int:
        pipes[0].write(f"{id}\n".encode())
        pipes[0].flush()
        size = pipes[1].readline().rpartition(b" ")[2].strip()
        if not size.isdigit():
            raise InputError(f"The repository at {self.root} lacks the object {id}. Run `git fetch --refetch`.")
        return int(size)

    def _start(self, *arguments: str) -> tuple[IO[bytes], IO[bytes]]:
        process = subprocess.Popen([*_GIT, *arguments], cwd=self.root, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin and process.stdout
        self._open.enter_context(process)
        return process.stdin, process.stdout

    def _rows(self, command: str, *arguments: str) -> list[tuple[list[str], bytes]]:
        rows = (row.partition(b"\t") for row in self._run(command, "-z", *arguments).split(b"\0")[:-1])
        return [(fields.decode().split(), path) for fields, _, path in rows]

    def _run(self, *arguments: str, may_fail: bool = False) -> bytes:
        try:
            ran = subprocess.run([*_GIT, *arguments], cwd=self.root, capture_output=True, stdin=subprocess.DEVNULL)
        except FileNotFoundError as error:
            raise InputError("`jurat diff` needs git. Install it, and put it on the PATH.") from error
        if ran.returncode and not may_fail:
            said = ran.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
            raise InputError(f"git cannot read {os.path.abspath(self.root)}: {said}")
        return b"" if ran.returncode else ran.stdout


def _name(path: bytes) -> str:
    """A name as text. Bytes that are not UTF-8 are escaped, and so is a backslash, so that no two names become one."""
    return path.replace(b"\\", b"\\\\").decode(errors="backslashreplace")

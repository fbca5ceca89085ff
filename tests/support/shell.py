"""Run a bash script whose `jurat` commands are carried out in this process, which has done their imports already."""

import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support.command import Ran

# `jurat` leaves its call in the folder $1, asks with an empty line, and is answered with the exit code.
# One that reads a pipe or a file is the real program.
_PRELUDE = r"""
_desk=$1
exec 8<&0 9>&1 </dev/null >"$_desk/script.out" 2>"$_desk/script.err"
jurat() {
    [[ /dev/stdin -ef /dev/null ]] || { command jurat "$@"; return; }
    local code
    printf '%s\0' "$PWD" "$@" >"$_desk/call"
    env -0 >"$_desk/environment"
    echo >&9
    read -r code <&8 || exit
    cat "$_desk/out"
    cat "$_desk/err" >&2
    return "$code"
}
"""


def run_script(jurat, script, cwd):
    """`jurat` is the fixture. The script stops at the first command that fails."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with TemporaryDirectory() as desk:
        command = ["bash", "-euo", "pipefail", "-c", _PRELUDE + script, "script", desk]
        with subprocess.Popen(command, cwd=cwd, env=environment, **pipes) as bash:
            for _ in bash.stdout:
                print(_carry_out(jurat, Path(desk)), file=bash.stdin, flush=True)
        return Ran(bash.returncode, *(Path(desk, name).read_text("utf-8") for name in ("script.out", "script.err")))


def _carry_out(jurat, desk):
    (cwd, *arguments), variables = ((desk / it).read_text("utf-8").split("\0")[:-1] for it in ("call", "environment"))
    with chdir(cwd), patch.dict(os.environ, (it.split("=", 1) for it in variables), clear=True):
        ran = jurat(*arguments)
    (desk / "out").write_text(ran.out, "utf-8")
    (desk / "err").write_text(ran.err, "utf-8")
    return ran.code

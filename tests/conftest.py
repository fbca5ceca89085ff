import gc
import logging
import os
import signal
import sys
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

import httpcore2
import pytest
from hypothesis import settings

from tests.support.command import run_jurat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# Dozens of child processes import jurat. Without its bytecode, each would compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# The workers fill the cores already, and idle BLAS threads spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# A shell starts a background job with Ctrl-C ignored. The children that tests interrupt would inherit that, and hang.
signal.signal(signal.SIGINT, signal.default_int_handler)

_SERVICE_PREFIXES = ("ANTHROPIC_", "OPENAI_", "CLAUDE", "AWS_", "AZURE_", "GOOGLE_", "GCE_", "CLOUD", "RAY_ADDRESS")
_SLOWEST = ("test_browser.py", "test_cluster.py", "test_llama.py", "test_scale_on_llama.py")
_PROXIES = ("http_proxy", "https_proxy", "all_proxy")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported and collected lives to the end, so the garbage collector need never scan it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    """The slowest go first, so that no worker is left with one of them at the end."""
    items.sort(key=lambda item: item.path.name not in _SLOWEST)


@pytest.fixture(scope="session", autouse=True)
def certificates_read_once():
    """Each SDK client reads the trusted certificates anew, which takes longer than most tests do."""
    read = httpcore2.default_ssl_context
    once = cache(lambda _named, **arguments: read(**arguments))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(httpcore2, "default_ssl_context", lambda **it: once(os.environ.get("SSL_CERT_FILE"), **it))
        yield


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path_factory):
    """No test sees a real key, address, cache or jurat.toml."""
    for name in list(os.environ):
        own_setting = name.startswith("JURAT_") and not name.startswith("JURAT_TEST_")
        if own_setting or name.startswith(_SERVICE_PREFIXES) or name.lower() in _PROXIES:
            monkeypatch.delenv(name)
    # `mktemp` would list every earlier test's folder to number the next.
    (scratch := tmp_path_factory.getbasetemp() / "scratch").mkdir(exist_ok=True)
    home, cwd = (Path(mkdtemp(prefix=name, dir=scratch)) for name in ("home", "cwd"))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("JURAT_HOME", str(home / "jurat"))
    # A cloud's default sign-in ends at its metadata address. These stop each one before it gets there.
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(home / "no-credentials.json"))
    monkeypatch.chdir(cwd)


@pytest.fixture(autouse=True)
def logger_as_a_library_has_it(monkeypatch):
    """The command line sets jurat's logger up for good. That must not reach the next test."""
    logger = logging.getLogger("jurat")
    monkeypatch.setattr(logger, "handlers", [])
    monkeypatch.setattr(logger, "propagate", True)
    yield
    logger.setLevel(logging.NOTSET)


@pytest.fixture
def jurat(capsys):
    """Run the command line in this process: jurat("judge", "--report-dir", path)."""
    return lambda *arguments: run_jurat(capsys, *arguments)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skips_in_ci((yield))


def _fail_skips_in_ci(report):
    if report.skipped and os.environ.get("JURAT_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test is a failure here: {report.longrepr}"
    return report

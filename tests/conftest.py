import os

import pytest
from hypothesis import settings

from tests.support.command import run_jurat

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

_SERVICE_PREFIXES = ("ANTHROPIC_", "OPENAI_", "CLAUDE", "AWS_", "AZURE_", "GOOGLE_", "GCE_", "CLOUD", "RAY_ADDRESS")
_PROXIES = ("http_proxy", "https_proxy", "all_proxy")


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path_factory):
    """No test sees a real key, address, cache or jurat.toml."""
    for name in list(os.environ):
        own_setting = name.startswith("JURAT_") and not name.startswith("JURAT_TEST_")
        if own_setting or name.startswith(_SERVICE_PREFIXES) or name.lower() in _PROXIES:
            monkeypatch.delenv(name)
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("JURAT_HOME", str(home / "jurat"))
    # A cloud's default sign-in ends at its metadata address. These stop each one before it gets there.
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(home / "no-credentials.json"))
    monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))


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

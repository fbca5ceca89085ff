import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
from jinja2 import Environment

from jurat.review.server import serve_review
from jurat.run.batch import batch
from tests.review.site import Site
from tests.support.command import ROOT

_QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def examples(tmp_path):
    return shutil.copytree(ROOT / "examples", tmp_path / "examples")


@pytest.fixture
def cohort(examples):
    """The example reports, judged by the rules. Their results.jsonl lies beside the folder."""
    batch(examples / "reports", ["patient-comprehension", "safety-review"], output=examples / "results.jsonl")
    return examples / "reports"


@pytest.fixture(scope="session")
def background():
    """Stops servers while the next test runs, and compiles each template once for all of them."""
    compiled, compile_anew = {}, Environment.compile

    def compile_once(environment, source, *arguments):
        if (source, *arguments) not in compiled:
            compiled[source, *arguments] = compile_anew(environment, source, *arguments)
        return compiled[source, *arguments]

    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(8) as pool:
        patch.setattr(Environment, "compile", compile_once)
        yield pool


@pytest.fixture
def serve(background):
    """Start a server, and wait until it has read its source."""
    with ExitStack() as servers:

        def start(source, rater="ada", **options):
            site = Site(serve_review(source, rater=rater, **options))
            servers.callback(background.submit, site.server.close)
            site.wait_until_read()
            return site

        yield start


# Playwright keeps an event loop running in this thread, so it must end before other files' tests start.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_QUIET_BROWSER)


@contextmanager
def _window(browser):
    """A page, and the list of its script errors and of what the content security policy blocks."""
    with browser.new_context() as context:
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield context.new_page(), faults


@pytest.fixture(scope="module")
def shared_window(browser):
    """A new one costs Chromium most of a second. Each server's port is a new origin, so nothing stored is shared."""
    with _window(browser) as window:
        yield window


@pytest.fixture
def page(shared_window):
    """A page on which any fault fails the test."""
    page, faults = shared_window
    size = page.viewport_size
    faults.clear()
    yield page
    page.unroute_all()
    page.goto("about:blank")
    page.set_viewport_size(size)
    assert not faults


@pytest.fixture
def own_page(browser):
    """For a test that sets the page's clock, which cannot be undone."""
    with _window(browser) as (page, faults):
        yield page
    assert not faults

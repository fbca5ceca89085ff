"""The served page and the offline file, in Chromium."""

import json

import pytest

from jurat.measure.labels.judged_item import key_of
from jurat.review import server
from jurat.review.index import SourceIndex
from jurat.review.offline import PLAIN_ITEMS, write_review_page
from tests.review.site import judged
from tests.support.judged import write_results
from tests.support.service import FakeService, judgment_xml

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)

MARKUP = '</script><img src=x onerror="document.title=1"><b id="injected">{{7*7}}</b>'
CLEAR = dict.fromkeys(("clarity", "actionability", "tone", "jargon_avoidance", "length"), 5)


def expect_saved(page):
    expect(page.locator(".status")).to_have_text("Saved.")


def test_a_cohort_is_filtered_read_and_labelled_by_keyboard_and_calibrate_reads_the_file(page, serve, cohort, jurat):
    site = serve(cohort)
    page.goto(site.url)
    expect(page.get_by_text("Rules run.")).to_be_visible()
    expect(page.get_by_text("not a medical device")).to_be_visible()

    page.keyboard.press("q")
    page.wait_for_url("**/queue?*")
    page.get_by_role("combobox", name="Flag").select_option("critical")
    expect(page.locator("a.entry")).to_have_count(2)
    page.wait_for_load_state()
    page.keyboard.press("/")
    page.keyboard.type("insulin\n")
    expect(page.locator("a.entry")).to_have_text(["names-a-dose"])
    page.wait_for_load_state()
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    page.wait_for_url("**/item/*")

    expect(page.locator(".message mark").first).to_contain_text("two extra units")
    expect(page.locator(".forecast text.limit")).to_have_text(["70 low", "300 high"])
    expect(page.locator(".persona h2")).to_contain_text(["patient-comprehension", "safety-review"])
    page.locator(".message a").first.click()
    expect(page.locator(".findings li:focus")).to_contain_text("From a check")

    page.keyboard.type("ws42fnA dose, for sure.")
    page.keyboard.press("Escape")
    expect_saved(page)
    page.reload()
    expect(page.locator("[aria-pressed=true]")).to_contain_text("Fail")
    expect(page.get_by_role("radiogroup", name="Clarity").get_by_label("4")).to_be_checked()
    expect(page.get_by_label("Note")).to_have_value("A dose, for sure.")
    assert site.saved("item", "rater", "dimension", "value", "sampled", "note") == [
        ("names-a-dose", "ada", "verdict", "fail", "false", "A dose, for sure."),
        ("names-a-dose", "ada", "clarity", "4", "false", ""),
        ("names-a-dose", "ada", "actionability", "2", "false", ""),
    ]

    calibrated = jurat("calibrate", cohort, "--labels", cohort / "labels.csv", "--json").json["dimensions"]
    assert calibrated["verdict"]["raters"]["safety-review"]["accuracy"]["value"] == 1
    assert calibrated["clarity"]["labelled"] == 1


def test_a_candidate_is_read_and_labelled(page, serve, examples, jurat):
    jurat("score", "--input", examples / "candidates.json", "--panel", "--llm-judge", "mock")
    site = serve(examples / "scored.json")
    page.goto(site.address("/queue"))
    expect(page.get_by_text("Mock run.")).to_be_visible()
    page.get_by_role("link", name="shorter-publish").click()

    expect(page.locator(".diff del", has_text="wait for their approval")).to_be_visible()
    expect(page.locator(".diff ins")).to_have_text(["- Post the notes on the release page."])
    expect(page.locator(".waterfall")).to_contain_text("Model, weighted")
    expect(page.locator(".member h3")).to_contain_text(["conservative", "structural"])
    expect(page.locator(".findings li").first).to_contain_text("To lift it:")
    page.wait_for_load_state()
    page.keyboard.press("r")
    expect(page.locator("[aria-pressed=true]")).to_contain_text("Reject")
    expect(page.locator(".next")).to_contain_text("This command rejects it")

    assert site.saved("item", "value") == [("shorter-publish", "fail")]
    calibrated = jurat("calibrate", examples / "scored.json", "--labels", site.server.labels, "--json")
    assert calibrated.json["dimensions"]["verdict"]["labelled"] == 1


def test_the_blind_sample_reveals_the_judge_after_the_answer(page, serve, cohort, jurat):
    site = serve(cohort)
    page.goto(site.address("/blind"))
    for number in (1, 2):
        page.keyboard.press("j")
        expect(page.locator("h1")).to_have_text(f"Random item {number}")
        page.wait_for_load_state()
        expect(page.locator("main :is(.badge, mark, .findings, .persona)")).to_have_count(0)
        page.keyboard.type("s3w")
        expect(page.get_by_text("The judge:")).to_be_visible()
        page.wait_for_load_state()

    assert site.saved("dimension", "sampled") == [("clarity", "true"), ("verdict", "true")] * 2
    calibrated = jurat("calibrate", cohort, "--labels", site.server.labels, "--json")
    assert calibrated.json["dimensions"]["verdict"]["sampled"] == 2


@pytest.fixture
def plain(serve, tmp_path):
    results = [judged(f"n{n}", "fail", f"Text {n}.", scores={"clarity": 1, "tone": 1}) for n in range(60)]
    return serve(write_results(tmp_path / "results.jsonl", results))


def test_an_old_tab_replaces_no_newer_label_or_note_without_asking(page, plain):
    page.goto(plain.item_address("n0"))
    plain.label("n0", "2", "tone")
    plain.note("n0", "Newer.")
    page.get_by_label("Note").fill("Older.")
    expect(page.locator(".unsaved")).to_contain_text("Your note was not saved. It was changed elsewhere, to 'Newer.'")
    expect(page.get_by_role("radiogroup", name="Tone").get_by_label("2")).to_be_checked()
    plain.label("n0", "fail")
    page.get_by_role("button", name="Warn").click()
    expect(page.locator("[aria-pressed=true]")).to_contain_text("Fail")
    assert plain.saved("value", "note") == [("2", ""), ("fail", "Newer.")]

    page.locator(".unsaved p", has_text="Verdict").get_by_role("button", name="Keep it").click()
    page.get_by_role("button", name="Replace it with mine").click()
    expect_saved(page)
    assert plain.saved("value", "note") == [("2", ""), ("fail", "Older.")]


def test_a_later_save_does_not_hide_one_that_failed(page, plain):
    page.goto(plain.item_address("n0"))
    page.route("**/label/*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Pass").click()
    expect(page.locator(".unsaved")).to_contain_text("Verdict: pass was not saved. The server does not answer.")
    page.get_by_role("radiogroup", name="Tone").get_by_label("2").click()
    expect(page.locator(".last")).to_contain_text("tone 2")
    expect(page.locator(".status")).to_have_text("Not saved.")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)

    page.get_by_role("button", name="Try again").click()
    expect_saved(page)
    assert plain.saved("value") == [("2",), ("pass",)]


def test_stray_typing_and_arrow_keys_change_no_rating_and_a_change_can_be_undone(own_page, plain):
    page = own_page
    page.clock.install()
    page.goto(plain.item_address("n0"))
    page.clock.pause_at("2100-01-01")
    for words in ("wrong dose;", "far off,", "Poor,", "ok", "just 4."):
        page.keyboard.type(words)
        page.keyboard.press("Escape")
    page.keyboard.press("s")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect_saved(page)
    assert plain.saved("item", "value", "note") == [("n0", "", "wrong dose; far off, Poor, ok just 4.")]

    page.keyboard.press("Enter")
    expect(page.locator(".last")).to_contain_text("clarity 3")
    page.keyboard.press("u")
    page.clock.run_for(400)
    expect(page.locator(".status")).to_have_text("Undone.")
    assert plain.saved("dimension") == [("verdict",)]


def test_previous_and_back_keep_the_filter_and_the_place(page, plain):
    def expect_item(item):
        expect(page.locator("h1 bdi")).to_have_text(item)
        page.wait_for_load_state()

    page.goto(plain.address("/queue") + "&label=no&page=2")
    page.get_by_role("link", name="n54").click()
    page.go_back()
    expect(page.locator("a.entry:focus")).to_have_text("n54")
    page.keyboard.press("Enter")
    for keys, item in [("", "n54"), ("pj", "n55"), ("wj", "n56"), ("k", "n55"), ("k", "n54")]:
        page.keyboard.type(keys)
        expect_item(item)
    page.keyboard.press("q")

    expect(page.locator("a.entry:focus")).to_have_text("n56")
    expect(page.locator(".count")).to_have_text("51 to 58 of 58")
    expect(page.get_by_role("combobox", name="Your label")).to_have_value("no")


@pytest.fixture
def jury_results(examples, jurat, monkeypatch):
    """One report with markup in its id, its message and a model's reason, and a jury that splits on it."""
    report = json.loads((examples / "reports" / "steady" / "report.json").read_text())
    report["nl"] += f" {MARKUP}"
    items, results = examples / "items.jsonl", examples / "jury.jsonl"
    items.write_text(json.dumps({"id": f"id {MARKUP}", "item": report, "context": [100, 60, 320]}))
    issues = [{"issue": f"reason {MARKUP}", "quote": MARKUP}, {"issue": "Invented.", "quote": "not written"}]
    replies = {"a": judgment_xml(CLEAR), "b": judgment_xml(CLEAR, issues, verdict="fail"), "c": MARKUP}
    with FakeService(lambda call: replies[call.model]) as service:
        service.use(monkeypatch)
        jurat("batch", items, "-o", results, "--retries", 0, *(f"--model=openai:{name}" for name in replies))
    return results


@pytest.mark.parametrize("offline", [False, True])
def test_markup_stays_text(page, serve, jury_results, tmp_path, offline):
    site = serve(jury_results)
    site.note(f"id {MARKUP}", f"</textarea>{MARKUP}")
    write_review_page(jury_results, tmp_path / "review.html")
    page.goto((tmp_path / "review.html").as_uri() if offline else site.url)
    injected = page.locator("img, #injected")
    expect(page.get_by_text(f"reason {MARKUP}").first).to_be_visible()
    expect(injected).to_have_count(0)

    page.get_by_role("link", name="Open the queue").click()
    expect(page.locator("a.entry")).to_have_text(f"id {MARKUP}")
    expect(injected).to_have_count(0)

    page.locator("a.entry").click()
    expect(page.locator("h1:visible bdi")).to_have_text(f"id {MARKUP}")
    expect(page.locator(".message")).to_contain_text(MARKUP)
    expect(page.locator(".findings")).to_contain_text(f"reason {MARKUP}")
    expect(injected).to_have_count(0)


def test_a_jury_stands_side_by_side_and_an_unverified_quote_is_marked(page, serve, jury_results):
    page.goto(serve(jury_results).item_address(f"id {MARKUP}"))

    expect(page.locator(".member .badge")).to_have_text(["Pass", "Fail", "Error"])
    assert len({member.bounding_box()["y"] for member in page.locator(".member").all()}) == 1
    expect(page.locator(".heading")).to_contain_text("Disputed")
    unverified = page.locator(".findings li", has_text="Unverified quote")
    expect(unverified).to_contain_text(["not written"])
    expect(unverified).to_contain_text("From a model")


def test_the_views_fit_a_tablet_and_a_phone_with_a_chart_and_a_form_that_can_be_used(page, serve, jury_results):
    site, item = serve(jury_results), f"id {MARKUP}"
    site.label(item, "pass")
    serve(jury_results, rater="bo").label(item, "fail")
    for address in (site.url, *map(site.address, ("/queue", "/people", "/blind")), site.item_address(item)):
        page.goto(address)
        for width, scheme in [(768, "light"), (360, "dark")]:
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate("document.documentElement.scrollWidth") <= width

    assert page.locator(".forecast text").first.bounding_box()["height"] >= 12
    assert min(page.locator(it).first.bounding_box()["height"] for it in (".verdicts button", ".choices label")) >= 40
    page.get_by_role("group", name="The settled verdict").get_by_role("button", name="Warn").click()
    expect(page.locator(".after")).to_contain_text("Settled as warn, recorded by ada.")


@pytest.fixture
def long_file(tmp_path):
    count = PLAIN_ITEMS * 2 + 5
    results = [judged(f"n{n}", "fail" if n % 2 else "pass", f"Text number {n}.") for n in range(count)]
    write_review_page(write_results(tmp_path / "results.jsonl", results), tmp_path / "review.html")
    return (tmp_path / "review.html").as_uri()


def test_the_offline_file_filters_pages_and_unpacks_without_the_network(page, long_file):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(long_file)
    page.locator(".tile", has_text="Pass").click()
    expect(page.locator(".count")).to_have_text("1 to 50 of 103")
    page.get_by_role("link", name="Next page").click()
    expect(page.locator(".count")).to_have_text("51 to 100 of 103")
    page.get_by_label("Search").fill("NUMBER 20")
    expect(page.locator("a.entry")).to_have_text(["n20", "n120", "n200", "n202", "n204"])

    page.get_by_role("link", name="n120").click()
    expect(page.locator(".current dd").first).to_have_text("Text number 120.")
    page.keyboard.press("j")
    expect(page.locator(".current dd").first).to_have_text("Text number 200.")
    expect(page.locator("form.label")).to_have_count(0)
    page.keyboard.press("q")
    expect(page.locator("a.entry:focus")).to_have_text("n200")
    expect(page.get_by_label("Search")).to_have_value("NUMBER 20")
    assert set(requests) == {long_file}


def test_the_offline_file_shows_the_most_urgent_items_without_scripts(browser, long_file):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(long_file)
        expect(page.locator(".tiles")).to_be_visible()
        page.get_by_role("link", name="Open the queue").click()
        page.get_by_role("link", name="n3", exact=True).click()
        expect(page.locator(f"#item-{key_of('n3')}").get_by_text("Text number 3.")).to_be_visible()
        expect(page.locator(".tiles")).to_be_hidden()


def test_a_page_that_came_before_the_whole_source_fills_itself_in(page, tmp_path, monkeypatch):
    source = write_results(tmp_path / "results.jsonl", [judged(n, "fail" if n else "pass") for n in range(30)])
    read, held = SourceIndex.read, [True]
    monkeypatch.setattr(server, "_HEAD_START_SECONDS", 0)
    monkeypatch.setattr(SourceIndex, "read", lambda self, seconds: None if held and self.rows else read(self, seconds))
    with server.serve_review(source) as running:
        page.goto(running.url)
        expect(page.locator("#loading")).to_contain_text("this page is incomplete")
        expect(page.locator(".heading")).to_contain_text("1 item so far")
        held.clear()
        expect(page.locator(".heading")).to_contain_text("30 items: 1 pass, 29 fail.")
        expect(page.locator("#loading")).to_have_count(0)


def test_a_dimension_may_have_a_name_that_the_form_uses(page, serve, tmp_path):
    site = serve(write_results(tmp_path / "r.jsonl", [judged("a", "pass", scores={"verdict": 5, "dataset": 5})]))
    page.goto(site.item_address("a"))
    page.keyboard.type("ws42")
    page.wait_for_function("() => document.querySelector('.last span').textContent.includes('dataset')")
    page.reload()
    expect(page.locator("[aria-pressed=true]")).to_contain_text("Warn")
    expect(page.get_by_role("radiogroup", name="Verdict (dimension)").get_by_label("4")).to_be_checked()
    assert site.saved("dimension", "value") == [("verdict", "warn"), ("verdict (dimension)", "4"), ("dataset", "2")]

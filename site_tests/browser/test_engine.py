"""Real Pyodide in real Chromium: the tools, the address bar, and the engine's states."""

import json

import pytest
from playwright.sync_api import expect

from rules import api, tools
from site_tests.browser.devices import unshared

ASK = """async (request) => {
    const { ask } = await import(document.querySelector('link[href$="/engine.js"]').href);
    return ask(request);
}"""


def engine_is(page, state):
    expect(page.locator("html")).to_have_attribute("data-engine", state)


def outcome_is(page, tool, seed, campaign=None, **inputs):
    expected = api.handle({"op": "tool", "tool": tool, "seed": seed, "inputs": inputs, "campaign": campaign})["outcome"]
    expect(page.locator(f"output[data-tool={tool}]").first).to_have_attribute("data-outcome", str(expected))


@pytest.mark.first_visit
def test_every_tool_answers_as_cpython_does_and_one_engine_serves_every_page(page, address):
    workers = []
    unshared(page).on("worker", lambda worker: "search" in worker.url or workers.append(worker))
    page.goto("table/tools/")
    engine_is(page, "ready")
    requests = [
        {"op": "tool", "tool": name, "seed": seed, "campaign": {"preset": preset}}
        for name in tools.names()
        for seed, preset in ((7, None), (2**40, "western"))
    ]
    mistakes = [{"op": "tool", "tool": "tsak"}, {"op": "tool", "tool": "dice", "inputs": {"expr": "d20+ 龍"}}]
    for request in requests + mistakes:
        assert page.evaluate(ASK, request) == json.loads(api.answer(json.dumps(request))), request
    for name in tools.names():
        page.locator(f"article a[href$='tools/{name}/']").click()
        page.locator(".tool form > .primary").click()
        page.wait_for_url(f"{address}tools/{name}/?*seed=*")
        outcome_is(page, name, page.url.rpartition("seed=")[2])
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
        page.go_back()
    assert len(workers) == 1


def test_a_link_shows_the_same_roll_and_the_address_follows_the_form(page):
    page.goto("tools/task/?class=Thief&skill=locks&professions=locksmith&seed=7&fbclid=x")
    outcome_is(page, "task", 7, **{"class": "thief", "skill": "locks", "professions": "locksmith"})
    expect(page.locator("output .struck s").first).to_have_text("Thief")
    assert page.locator("output .struck a").get_attribute("href").endswith("/r/thief/")
    expect(page.get_by_label("Class")).to_have_value("thief")

    page.get_by_role("button", name="−5", exact=True).click()
    expect(page.locator(".forecast")).to_contain_text("30%")
    assert "difficulty=-5" in page.url and "seed" not in page.url
    assert page.locator("output").get_attribute("data-outcome") is None

    page.get_by_label("Save", exact=True).fill("twelve")
    expect(page.locator(".tool .status")).to_contain_text("not a whole number")

    page.locator(".md-header").get_by_label("Dice roller").click()
    page.get_by_label("Dice", exact=True).fill("4d6kh3 # <img src=x onerror=alert(1)>")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("output s.face")).to_have_count(1)
    expect(page.locator("output")).to_contain_text("<img src=x onerror=alert(1)>")
    page.get_by_role("button", name="d20", exact=True).click()
    expect(page.locator(".history li")).to_have_count(2)
    assert page.locator("article img").count() == 0


def test_rolls_beside_a_rule_and_in_its_text_are_links_too(page):
    page.goto("play/tasks/")
    page.locator("#try-task form > .primary").click()
    page.wait_for_url("**/?tool=try-task&*seed=*")
    told = page.locator("#try-task output").inner_text()
    page.reload()
    expect(page.locator("#try-task output")).to_have_text(told, use_inner_text=True)

    link = page.url
    page.locator("[data-rule=tasks] button.dice").first.click()
    expect(page.locator("#tray output[data-outcome]")).to_be_visible()
    page.locator("#tray").get_by_role("button", name="Close").click()
    assert page.url == link

    page.goto("play/tasks/")
    expect(page.locator("#try-task .tool-title")).to_contain_text("an example")
    page.locator("[data-rule=tasks] button.dice").first.click()
    page.wait_for_url("**/?tool=tray&expr=1d20&seed=*")
    seed = page.evaluate("new URLSearchParams(location.search).get('seed')")
    page.reload()
    outcome_is(page, "dice", seed, expr="1d20")


def test_a_number_in_the_address_changes_prose_example_and_tool_on_every_page(page):
    page.goto("r/backgrounds/?backgrounds.bonus=2")
    expect(page.locator("[data-setting='backgrounds.bonus']").first).to_have_text("+2")
    expect(page.locator("[data-rule=sailor]")).to_contain_text("+2")
    page.locator(".md-header").get_by_role("link").first.click()
    page.locator("article a[href$='play/tasks/']").first.click()
    expect(page.locator("[data-rule=tasks] .example")).to_contain_text("55%")
    expect(page.locator("#try-task .forecast tr").first).to_contain_text("35%")
    assert "backgrounds.bonus=2" in page.url


@pytest.mark.first_visit
def test_under_save_data_the_engine_waits_for_a_tap_and_after_a_failure_the_tap_is_still_answered(reader):
    unshared(reader).context.route("**/*.wasm", lambda route: route.abort())
    reader.goto("", wait_until="networkidle")
    engine_is(reader, "idle")
    expect(reader.locator(".forecast")).to_contain_text("16.7%")
    reader.get_by_role("button", name="Roll", exact=True).click()
    engine_is(reader, "failed")
    expect(reader.locator("h1")).to_be_visible()
    reader.context.unroute("**/*.wasm")
    reader.locator(".tool").get_by_role("button", name="Try again").click()
    engine_is(reader, "loading")
    expect(reader.locator("output[data-outcome]")).to_be_visible()
    engine_is(reader, "ready")


def test_the_rules_read_without_javascript(device):
    page = device(java_script_enabled=False)
    page.goto("r/sailor/")
    expect(page.locator("[data-rule=sailor]")).to_contain_text("+4")
    expect(page.locator("[data-rule=sailor]")).to_be_in_viewport()


@pytest.mark.first_visit
def test_a_stuck_worker_holds_nobody_up_and_is_replaced(page):
    def hang_on_request(route):
        hanging = 'addEventListener("message", ({ data }) => { while (data.request.includes("forever")); });'
        route.fulfill(content_type="text/javascript", body=hanging + route.fetch().text())

    unshared(page).context.route("**/worker.js", hang_on_request)
    page.clock.install()
    page.goto("tools/dice/?seed=7")
    outcome_is(page, "dice", 7)
    page.evaluate(f"() => {{ window.stuck = ({ASK})({{op: 'forever'}}) }}")
    assert page.evaluate(ASK, {"op": "tool", "tool": "dice", "seed": 1})["seed"] == 1
    page.clock.run_for(31_000)
    assert "took too long" in page.evaluate("window.stuck")["error"]
    assert page.evaluate(ASK, {"op": "tool", "tool": "dice", "seed": 2})["seed"] == 2


@pytest.mark.first_visit
@pytest.mark.parametrize("fate", ["lost", "failed"])
def test_a_worker_that_the_browser_never_starts_is_made_again(page, fate):
    held = []
    unshared(page).context.route("**/worker.js", lambda route: route.continue_() if held else held.append(route))
    page.clock.install()
    page.goto("tools/dice/?seed=7", wait_until="commit")
    expect(page.locator(".tool .status")).to_contain_text("Fetching the dice")
    if fate == "lost":
        held[0].fulfill(content_type="text/javascript", body="")
        page.clock.run_for(10_000)
    else:
        held[0].abort()
    outcome_is(page, "dice", 7)


SNAPSHOT = "await caches.open('rulebook-snapshot:/a/book/')"
# The first is told by its seal. The second has the right length, and fails only when it is used.
DAMAGES = {"files": "bytes.slice(0, 1000)", "memory": "new Uint8Array(bytes.byteLength)"}
DAMAGE = """async () => {{
    const all = {}, part = (await all.keys()).find(({{ url }}) => url.includes("?{}"));
    const stored = await all.match(part), bytes = await stored.arrayBuffer();
    await all.put(part, new Response({}, {{ headers: [...stored.headers, ["X-Damaged", "yes"]] }}));
}}"""
IS_SOUND = f"""async () => {{
    const parts = await ({SNAPSHOT}).matchAll();
    return parts.length === 2 && parts.every(({{ headers }}) => !headers.has("X-Damaged"));
}}"""


def wait_for_snapshot(page):
    for _ in range(600):
        if page.evaluate(IS_SOUND):
            return
        page.wait_for_timeout(200)
    raise AssertionError("No snapshot was stored.")


@pytest.mark.first_visit
def test_a_later_visit_starts_from_a_snapshot_that_rolls_afresh_and_a_damaged_one_heals_itself(page):
    unshared(page).goto("tools/dice/?seed=7")
    wait_for_snapshot(page)
    page.context.route("**/rules-*.bin", lambda route: route.abort())
    seeds = set()
    for _ in range(2):
        page.goto("tools/cast/?seed=7")
        outcome_is(page, "cast", 7)
        seeds.add(page.evaluate(ASK, {"op": "tool", "tool": "dice", "roll": True})["seed"])
    assert len(seeds) == 2

    page.context.unroute("**/rules-*.bin")
    for part, damage in DAMAGES.items():
        page.evaluate(DAMAGE.format(SNAPSHOT, part, damage))
        page.reload()
        outcome_is(page, "cast", 7)
        wait_for_snapshot(page)


@pytest.mark.first_visit
def test_dice_do_not_wait_for_the_book_nor_a_tool_for_the_apps_and_the_shelf_which_can_be_fetched_again(page):
    unshared(page).context.route("**/book-*.bin", lambda route: route.abort())
    page.context.route("**/rest-*.bin", lambda route: route.abort())
    page.goto("tools/dice/?seed=7")
    outcome_is(page, "dice", 7)
    page.context.unroute("**/book-*.bin")
    page.goto("tools/task/?seed=7")
    outcome_is(page, "task", 7)
    page.goto("tools/cast/?seed=7")
    page.wait_for_selector("html[data-engine=failed]")
    page.context.unroute("**/rest-*.bin")
    page.locator("#notice-engine").get_by_role("button", name="Try again").click()
    outcome_is(page, "cast", 7)

"""Every lesson, worked through on a Chromebook and looked over on a tablet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import button, downloaded, predict, violations, widget
from tests.browser.lessons.walk import CHROMEBOOK, overflows_in, walk, walk_by_touch
from tests.lessons.texts import NUMBERED
from trailodds.classroom.reports import read_report
from trailodds.resources import LESSONS

# Between them, these have every widget that a lesson uses.
SCANNED = {
    0: "light",
    6: "dark",
    7: "dark",
    9: "light",
    12: "dark",
    15: "light",
    16: "light",
    17: "dark",
}
VOICE = """
    window.said = [];
    speechSynthesis.getVoices = () => [{ localService: true, lang: "en-US" }];
    speechSynthesis.speak = ({ text }) => said.push(text);
    speechSynthesis.cancel = () => { said = []; };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


@pytest.mark.parametrize("lesson", NUMBERED, ids=lambda lesson: lesson.stem)
def test_each_screen_can_be_done_and_fits(page, served, lesson):
    page.goto(f"{served.url}voila/render/{lesson.path}?theme={SCANNED.get(lesson.number, 'light')}")
    assert walk(page, LESSONS / lesson.path) == []
    assert overflows_in(page, "Español") == []
    if lesson.number in SCANNED:
        button(page, "Una página").click()
        assert violations(page, "[data-screen]") == []


def test_lesson_7_can_be_done_by_touch_on_a_tablet(page, served):
    """test_escapes.py does this for lessons that hold every other kind of task."""
    page.goto(f"{served.url}voila/render/harriets_daughter/07_passes.ipynb")
    assert walk_by_touch(page, LESSONS / "harriets_daughter/07_passes.ipynb") == []


def test_a_student_who_skips_about_is_not_shown_as_done(new_page, served):
    page = new_page(guards_taps=True)
    page.add_init_script(VOICE)
    page.goto(f"{served.url}voila/render/hunt_for_food/01_bison.ipynb")
    expect(widget(page, "hand-in")).to_be_attached(timeout=60_000)
    steps, done = page.locator(".to-step"), page.locator(".to-step[data-state=done]")
    predict(widget(page, "prediction"), "1/2")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() + 2000") / 1000)
    box = button(page, "Next").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.clock.resume()
    expect(steps.nth(1)).to_have_attribute("aria-current", "step")
    for n in (2, 5, 8):  # A board, an explanation that is still hidden, and the map.
        steps.nth(n).click()
    expect(done).to_have_count(3)

    button(page, "emigrants").tap()
    expect(page.get_by_role("status").filter(has_text="leaves home")).to_be_visible()
    button(page, "Read aloud").click()
    page.wait_for_function("said.at(-1)?.startsWith('A map of the Oregon Trail')")
    steps.nth(2).click()
    button(page, "Read aloud").click()
    page.wait_for_function("said.includes('Roll for actions') && !said.includes('Clearing')")

    page.reload(wait_until="commit")
    expect(steps.first).to_be_visible()
    assert done.count() == 3  # At once, before Python can say.
    expect(button(page, "Roll for actions")).to_be_visible(timeout=60_000)
    button(page, "Read aloud").click()
    page.wait_for_function("said.length > 0")
    button(page.get_by_role("navigation"), "Start fresh").click()
    button(page, "Erase all work").click()
    expect(done).to_have_count(0)
    assert page.evaluate("said") == []


def test_lesson_1_on_the_site_by_roles_names_and_keys_alone(page, site):
    def role(kind, name=None):
        return page.get_by_role(kind, name=name).first

    def press(*names):
        for name in names:
            button(page, name).first.press("Enter")

    def says(words):
        expect(page.get_by_role("status").filter(has_text=words)).to_have_count(1)

    page.set_viewport_size(CHROMEBOOK)
    page.goto(f"{site.url}hunt_for_food/01_bison.html")
    role("slider", "from impossible to certain").press("ArrowLeft")
    expect(role("textbox", "My prediction")).to_have_value("49%")
    role("textbox", "My prediction").fill("1/4")
    expect(role("slider", "from impossible to certain")).to_have_value("25")
    role("textbox", "My reason").fill("A hunch")
    press("Lock it in")
    says("You predicted 1/4")

    press("Next", "Next", "Roll for actions")
    role("button", re.compile("Shoot")).press("Enter")
    role("button", "Roll 4 dice").press("Enter")
    expect(role("group", "What are my chances?")).to_contain_text("First shots: 1")
    press("Next", "trial")
    says("One try in an experiment")
    press("Run 100")
    says("of 100 =")
    assert "1/81" not in role("main").aria_snapshot()
    press("Reveal the exact answer")
    expect(role("img", "Exact 1.23%")).to_be_visible()

    press("Next", "First die 1: all its boxes", "First die 2: all its boxes", "Check")
    says("just one of the two")
    press("Clear")
    role("button", "First die 1, Second die 1").focus()
    for key in ["Space", "ArrowRight", "Space", "ArrowDown", "Space", "ArrowLeft", "Space"]:
        page.keyboard.press(key)
    press("Check")
    says("4/36 = 1/9")
    assert violations(page, "[data-screen]") == []
    page.reload()
    expect(role("button", "First die 2, Second die 2")).to_have_attribute(
        "aria-pressed", "true", timeout=60_000
    )

    press("Next")
    expect(role("img", "16 of 1,296")).to_be_visible()
    press("Next")
    for question, answer in [("squirrel", "1/27"), ("slow animal", "25%"), ("405", "5")]:
        role("form", question).get_by_role("textbox").fill(answer)
        page.keyboard.press("Enter")
    says("Yes: 5")
    press("Next")
    for food in ("Coffee", "Sugar"):
        role("checkbox", food).press("Space")
    says("Total 40")
    press("Next")
    assert role("img", "A map of the Oregon Trail").evaluate("map => map.naturalWidth")
    press("Next")
    expect(role("definition")).to_contain_text("Lodisa Frizzell")
    role("textbox", "live by hunting").fill("Mostly not.")
    press("Next")
    role("textbox", "Sam says").fill("It is 1/36.")
    role("textbox", "My name").fill("Ana")
    report = read_report(downloaded(page, page, "Download my report").read_bytes(), "it")
    items = {item.id: item for item in report.items}
    assert all(item.is_done for item in report.items)
    assert items["written:bison-exit-ticket"].answer == "It is 1/36."
    assert list(items["sample_space:bison-two-dice"].misconceptions) == ["one-of-two"]

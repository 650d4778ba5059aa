"""No English escapes from the lessons' widgets, on a page in the made-up language."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.escapes import escaped, escaped_while_pressing
from tests.browser.learner import button, downloaded, widget
from tests.browser.lessons.walk import WORK, screens_in, walk_by_touch
from tests.catalogues.pseudo import CODE, pseudo
from tests.lessons.texts import NUMBERED
from trailodds.games import GAMES
from trailodds.resources import LESSONS

CHOSEN = {each.number: each for each in NUMBERED if each.number in (0, 2, 6, 9, 12, 15, 16, 17)}
CARDS = "[data-screen] :not([data-early]) > .trailodds:not(.to-board)"
TITLES = re.findall(r"\w+", " ".join(game.title for game in GAMES.values()))
KEPT = {"hunch", "Because", "the", "evidence", "Siebert", *TITLES}
"""What `walk` types, and names."""
RESULT_CODE = re.compile(r"[0-9A-Z]{4}(-[0-9A-Z]{4})+")


def opened(page, server, lesson):
    """The lesson's cards, all on one page."""
    page.goto(f"{server.url}voila/render/{lesson.path}?lang={CODE}")
    last = page.locator("[data-screen] :not([data-early]) > .trailodds.to-hand-in")
    expect(last).to_be_attached(timeout=90_000)
    # A variant that has been played adds a board of its own.
    every = sum(type(w).__name__ != "Board" for s in screens_in(LESSONS / lesson.path) for w in s)
    expect(page.locator(CARDS)).to_have_count(every)
    expect(page.locator(".to-opening")).to_have_count(0)
    button(page, pseudo("One page")).click()
    return page.locator(CARDS).all()


def english(found):
    return {text for text in found if not RESULT_CODE.fullmatch(text)}


def test_the_chosen_lessons_hold_every_kind_of_widget():
    screens = (s for each in CHOSEN.values() for s in screens_in(LESSONS / each.path))
    assert {type(each).__name__ for s in screens for each in s} >= set(WORK) - {"Ask"}


@pytest.mark.parametrize("lesson", CHOSEN.values(), ids=lambda lesson: lesson.stem)
def test_a_lesson_done_by_touch_on_a_tablet_is_still_done_in_another_language_with_no_english(
    page, pseudo_served, lesson
):
    page.goto(f"{pseudo_served.url}voila/render/{lesson.path}")
    assert walk_by_touch(page, LESSONS / lesson.path) == []
    cards, found = opened(page, pseudo_served, lesson), set()
    expect(page.locator(f"{CARDS}[data-done=no], {CARDS} [data-hidden]")).to_have_count(0)
    for card in cards:
        found |= escaped(card, KEPT)
    for card in cards:
        presses = min(2 * card.get_by_role("button").count(), 6)
        # Starting fresh would erase the other cards' work.
        found |= escaped_while_pressing(card, Random(1), presses, KEPT, ".to-hand-in details *")
        card.page.keyboard.press("Escape")
    assert english(found) == set()


def test_a_new_lesson_its_refusals_a_tally_and_the_report_have_no_english(page, pseudo_served):
    found = set()
    for card in opened(page, pseudo_served, CHOSEN[0]):
        presses = min(2 * card.get_by_role("button").count(), 8)
        found |= escaped_while_pressing(card, Random(2), presses, spared="summary, details *")
    dice = widget(page, "real-dice")
    dice.get_by_text(pseudo("Paste or upload a tally")).click()
    for text, reply in [
        ("3,1,4,2,2,6", "each number is one roll"),
        ("1,2,7,3", "What you pasted"),
        ("1,2,3,4,5,6,%\n9,8,7,9,8,7,48", "Faces 1 to"),
    ]:
        dice.get_by_role("textbox", name=pseudo("Paste from a spreadsheet")).fill(text)
        button(dice, pseudo("Read it")).click()
        expect(dice).to_contain_text(pseudo(reply))
        found |= escaped(dice)
    hand_in = widget(page, "hand-in")
    hand_in.get_by_role("textbox").fill("Al")
    page.set_content(downloaded(page, hand_in, pseudo("Download my report")).read_text("utf-8"))
    assert english(found | escaped(page.get_by_role("main"))) == set()


def test_the_ask_page_says_that_typing_is_in_english(page, pseudo_served):
    page.goto(f"{pseudo_served.url}voila/render/dice/ask.ipynb?lang={CODE}")
    ask = widget(page, "ask")
    expect(ask).to_contain_text(pseudo("For now, typed questions"), timeout=90_000)
    ask.get_by_role("textbox").first.fill("the sum of two dice is 7")
    button(ask, pseudo("Ask")).click()
    button(ask, pseudo("Try it 10,000 times")).click()
    expect(ask).to_contain_text(pseudo("It happened in"))
    assert escaped(ask) == set()

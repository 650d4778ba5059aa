"""Works a lesson screen by screen, as a student who gets things right."""

import re
from random import Random

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.learner import Board, button
from trailodds.classroom.lessons import metadata_of
from trailodds.classroom.screens import screens_of
from trailodds.widgets.common.headless import run_headless

CHROMEBOOK, TABLET = {"width": 1366, "height": 657}, {"width": 820, "height": 1100}


def screens_in(file):
    """Each screen's widgets, run here too, since only Python knows their answers."""
    run = run_headless(file)
    screens = screens_of([cell for cell, _ in run], metadata_of(file))
    found = [[] for _ in screens.titles]
    for (_, widgets), number in zip(run, screens.numbers, strict=True):
        found[number - 1] += widgets
    return found


def overflow(page):
    """How far the page scrolls, across and down, once it has settled."""
    return page.evaluate(
        """async () => {
            for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
            const { scrollWidth, scrollHeight } = document.documentElement;
            return [scrollWidth - innerWidth, scrollHeight - innerHeight].map(n => Math.max(n, 0));
        }"""
    )


def predict(card, _=None):
    if button(card, "Lock it in").count():
        card.get_by_role("textbox", name="My prediction").fill("0.5")
        card.get_by_role("textbox", name="My reason").fill("A hunch")
        button(card, "Lock it in").click()
    expect(card).to_contain_text("You predicted")


def check(card):
    button(card, "Check").click()


def experiment(card, _):
    predict(card)
    expect(button(card, "Reveal the exact answer")).to_have_count(0)
    button(card, "Run 10").click()
    button(card, "Reveal the exact answer").click()
    expect(card).to_contain_text("The answer")


def question(card, widget):
    card.get_by_role("textbox").fill(str(widget._value))
    check(card)


def sample_space(card, widget):
    boxes = card.get_by_role("gridcell").get_by_role("button")
    for box in widget._grid.winners:
        boxes.nth(box).click()
    check(card)


def tree(card, widget):
    for stage in widget._tree.stages:
        for key, blank in stage.items():
            card.locator(f"[name={key}]").fill(blank.written)
        check(card)


def two_way_table(card, widget):
    table = widget._table
    card.get_by_role("button", name=re.compile("^Total,")).nth(table._given).click()
    card.get_by_role("button", name=re.compile("^(?!Total,).*: ")).nth(table._box).click()
    check(card)


def dot_plot(card, widget):
    spread = widget._spread
    card.get_by_role("slider").fill(str(round((spread.value - spread.axis[0]) / spread.step)))
    check(card)


def data_table(card, widget):
    table = widget._table
    heading = card.get_by_role("columnheader").nth(table["charted"])
    heading.get_by_role("button").click()
    expect(heading).to_have_attribute("aria-sort", "ascending")
    if table["totals"]:
        least = sorted(filter(None, (row[table["charted"]] for row in table["rows"])))[:2]
        for row in (0, 1):
            card.get_by_role("checkbox").nth(row).check()
        expect(card.get_by_role("status")).to_contain_text(f"Total {sum(least):,}")


def written(card, _):
    card.get_by_role("textbox").fill("Because of the evidence.")


def board(card, widget):
    shown = Board(card.page, root=card)
    option = card.locator("[data-option], .to-move [data-look=primary]")
    shown.moved_by(option.first.click)
    if not widget._hints:  # Such a game is played for its result.
        shown.play_to_the_end(Random(1))


def rematch(card, _):
    expect(card).to_contain_text("the others are computer classmates")


def lab(card, widget):
    if widget._question:
        predict(card)
    button(card, "Run the games").click()
    expect(card).to_contain_text(re.compile(r"\d of \d+ = |\d on average"))
    button(card, "Cancel").evaluate_all("(found) => found[0]?.click()")  # It may have finished.
    expect(button(card, "Run again")).to_be_visible()
    if (spread := card.get_by_role("checkbox", name="Spread")).count():
        spread.check()
        expect(card.get_by_role("img")).to_have_count(len(widget._sides))


def real_dice(card, _):
    for face in (1, 5, 6):
        card.get_by_role("button", name=re.compile(f"{face}")).first.click()


def lottery(card, _):
    for rule in range(4):
        card.get_by_label("Rule", exact=True).select_option(index=rule)
        button(card, "Draw 100 times").click()
    rural_first = card.get_by_role("row", name="Rural first").first.get_by_role("cell")
    expect(rural_first).to_contain_text(["100", "67%", "0%"])


def diary_estimate(card, _):
    for words, value in [("other seven", "100"), ("ran for", "30"), ("Ohio had", "12")]:
        card.get_by_role("slider", name=words).fill(value)
    expect(card).to_contain_text("That is his estimate: 40,608.")
    for key, end in [("Home", "low"), ("End", "high")]:
        card.get_by_role("slider", name="usual route").press(key)
        button(card, f"Keep as my {end} estimate").click()
    expect(card).to_contain_text("Your range is 4,061 to 81,216.")


def herd_model(card, _):
    expect(card).to_contain_text("falling short is 20.2%")
    card.get_by_label("Chance of loss").select_option(label="4%")
    expect(card).to_contain_text("falling short is 98.6%")
    button(card, "Drive 100 times").click()
    expect(card).to_contain_text("of 100.")


def plum_stones(card, _):
    button(card, "Toss 1").click()
    expect(card).to_contain_text(re.compile("Player 2 tosses|Player 1: 1"))
    button(card, "Real tosses").click()
    for name in ("Stone 2: star", "Stone 3: black", "Count this toss"):
        button(card, name).click()
    expect(card).to_contain_text("1 so far. The last scored 10.")
    button(card, "My own stones").click()
    card.get_by_role("slider").first.press("End")
    button(card, "Toss 1,000").click()
    expect(card.get_by_role("row").filter(has_text="A moon is up")).to_contain_text("Unusual")


def change_rule(card, widget):
    card.get_by_role("slider", name="purse").fill("400")
    card.get_by_role("slider", name="horse").press("Home")
    expect(card).to_contain_text("0 (was 300)")
    lab(card, widget)


def play_variant(card, widget):
    button(card, "Play my version").click()
    played = card.page.locator(".to-board")
    expect(played).to_contain_text("$400")
    board(played, widget)


def read(card, _):
    expect(card).not_to_contain_text("Hidden until")


WORK = {
    "Ask": read,
    "Board": board,
    "ChangeRule": change_rule,
    "Check": question,
    "DiaryEstimate": diary_estimate,
    "HerdModel": herd_model,
    "Lottery": lottery,
    "PlayVariant": play_variant,
    "PlumStones": plum_stones,
    "RealDice": real_dice,
    "DataTable": data_table,
    "DotPlot": dot_plot,
    "Experiment": experiment,
    "Explain": read,
    "HandIn": read,
    "PredictionBox": predict,
    "Rematch": rematch,
    "SecondChart": rematch,
    "SampleSpace": sample_space,
    "Source": read,
    "StrategyLab": lab,
    "Tree": tree,
    "TwoWayTable": two_way_table,
    "Written": written,
}


def overflows_in(page, language):
    """Switches a finished lesson's language, and returns each screen that then scrolls."""
    cards = page.locator("[data-screen] :not([data-early]) > .trailodds")
    count = cards.count()
    page.set_viewport_size(CHROMEBOOK)
    page.get_by_role("link", name=language).click()
    expect(page.locator("html")).not_to_have_attribute("lang", "en")
    expect(cards).to_have_count(count)
    expect(page.locator(".to-opening")).to_have_count(0)
    expect(page.locator("[data-screen] [data-done=no]")).to_have_count(0)
    faults = []
    for number, step in enumerate(page.locator(".to-step").all(), start=1):
        step.click()
        if any(scrolls := overflow(page)):
            faults.append((number, *scrolls))
    return faults


def walk(page, file, size=CHROMEBOOK, look=lambda number, stage: None):
    """Does every task at this size, and goes back over the screens on a tablet.

    Returns each screen that scrolls, with when and by how much.
    """
    faults, screens = [], screens_in(file)
    cards = page.locator("[data-screen] .trailodds")
    expect(cards).to_have_count(sum(map(len, screens)), timeout=90_000)

    def measure(number, stage):
        across, down = overflow(page)
        # On an upright tablet, a board's table, move and chances are stacked by design.
        may_scroll = page.viewport_size == TABLET and page.locator(".to-frame:visible").count()
        if across or (down and not may_scroll):
            faults.append((number, stage, across, down))
        look(number, stage)

    page.set_viewport_size(size)
    for number, widgets in enumerate(screens, start=1):
        screen = page.locator(f'[data-screen="{number}"]')
        expect(screen).to_be_visible()
        measure(number, "before")
        for n, widget in enumerate(widgets):
            card = screen.locator(".trailodds").nth(n)
            WORK[type(widget).__name__](card, widget)
            if card.get_attribute("data-done"):
                expect(card).to_have_attribute("data-done", "yes")
        measure(number, "after")
        if number < len(screens):
            button(page.get_by_role("navigation"), "Next").click()
    page.set_viewport_size(TABLET)
    for number in range(len(screens), 0, -1):
        measure(number, "tablet")
        if number > 1:
            button(page.get_by_role("navigation"), "Previous").tap()
    return faults


def walk_by_touch(page, file):
    with pytest.MonkeyPatch.context() as touch:
        touch.setattr(Locator, "click", Locator.tap)
        touch.setattr(Locator, "check", Locator.tap)
        return walk(page, file, TABLET)

"""Work is never lost, and never passes to the next pupil."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import PLAY, Board, button, downloaded, open_board, predict, widget
from trailodds.classroom.reports import read_report

BISON = "voila/render/hunt_for_food/01_bison.ipynb?one-page"
DEMO = "voila/render/demo/demo.ipynb"


def opened(page, url):
    page.goto(url)
    expect(widget(page, "hand-in")).to_be_visible(timeout=60_000)
    return page


@pytest.fixture
def second_tab(page):
    tab = page.context.new_page()
    yield tab
    tab.goto("about:blank")


def written(page):
    return widget(page, "written").first.get_by_role("textbox")


def report_of(page):
    widget(page, "hand-in").get_by_label("My name").fill("Ana")
    file = downloaded(page, widget(page, "hand-in"), "Download my report")
    return {item.kind: item for item in read_report(file.read_bytes(), "report").items[::-1]}


def start_fresh(page):
    button(page.locator(".to-nav"), "Start fresh").click()
    button(page, "Erase all work").click()


def test_two_tabs_keep_in_step_and_start_fresh_clears_both(page, second_tab, served):
    a, b = opened(page, served.url + BISON), opened(second_tab, served.url + BISON)
    written(b).fill("Flour kept longer")
    expect(written(a)).to_have_value("Flour kept longer")
    written(a).press("End")
    written(a).press(".")
    expect(written(b)).to_have_value("Flour kept longer.")

    widget(b, "prediction").get_by_label("My reason").fill("half a thought")
    expect(widget(a, "prediction").get_by_label("My reason")).to_have_value("half a thought")
    predict(widget(b, "prediction"), "30%")
    button(widget(b, "experiment"), "Run 100").click()
    Board(b).press("Roll for actions")
    Board(a).is_at(1)
    expect(widget(a, "experiment")).to_contain_text("of 100 =")
    button(widget(a, "experiment"), "Run 10").click()
    expect(widget(b, "experiment")).to_contain_text("of 110 =")
    report = report_of(a)
    assert (report["written"].answer, report["prediction"].answer) == ("Flour kept longer.", "30%")

    a.evaluate("localStorage.setItem('trailodds:class_results:class', 'codes')")
    start_fresh(b)
    for tab in (a, b):
        expect(written(tab)).to_have_value("")
        expect(widget(tab, "prediction").get_by_label("My reason")).to_have_value("")
        expect(widget(tab, "hand-in").get_by_label("My name")).to_have_value("")
        Board(tab).is_at(0)
    assert a.evaluate("({...localStorage})") == {"trailodds:class_results:class": "codes"}


def test_a_tab_that_missed_the_news_overwrites_nothing(page, second_tab, served):
    page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    a, b = opened(page, served.url + BISON), opened(second_tab, served.url + BISON)
    written(a).focus()
    written(b).fill("A whole answer")
    Board(b).press("Step", "Step", "Step")
    a.keyboard.type("!")
    expect(written(a)).to_have_value("A whole answer!")
    button(Board(a).root, "Step").click()
    Board(a).is_at(4)
    a.reload()
    expect(written(a)).to_have_value("A whole answer!")
    Board(a).is_at(4)


def test_typing_outlasts_a_dropped_network_and_a_reload(page, served):
    network = {"is_up": True}

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: network["is_up"] and server.send(message))

    page.route_web_socket("**/channels*", relay)
    opened(page, served.url + BISON)
    written(page).fill("First thoughts")
    widget(page, "prediction").get_by_label("My prediction").fill("1/3")
    expect(widget(page, "hand-in")).to_contain_text("done 1 of")
    network["is_up"] = False
    written(page).fill("Second thoughts")
    page.wait_for_timeout(300)
    network["is_up"] = True
    report = report_of(page)
    assert report["written"].answer == "Second thoughts"
    assert (report["prediction"].answer, report["prediction"].draft) == ("", "1/3")

    page.reload()
    expect(widget(page, "prediction").get_by_label("My prediction")).to_have_value("1/3")
    expect(widget(page, "hand-in")).to_be_attached(timeout=60_000)
    expect(widget(page, "prediction").get_by_role("slider")).to_have_value("33")
    predict(widget(page, "prediction"), "1/4")
    # The draft goes only once Python has accepted the prediction.
    page.wait_for_function("!Object.keys(localStorage).some(key => key.includes(':draft:'))")


def test_new_game_asks_before_it_replaces_an_unfinished_one(page, served):
    board = open_board(page, served.url + PLAY)
    page.evaluate("() => { navigator.storage.persist = async () => { window.hasAsked = true; }; }")
    board.press("Step", "Step")
    assert page.evaluate("window.hasAsked")
    button(board.root, "New game").click()
    button(board.root, "Start").click()
    button(page.get_by_role("alertdialog", name="Leave this game?"), "Cancel").click()
    board.is_at(2)
    button(board.root, "Start").click()
    board.press("Leave it")
    board.is_at(0)


def test_the_demo_keeps_a_game_that_was_taken_over(page, served):
    page.goto(served.url + DEMO)
    button(page, "Gut Pile").click()
    page.get_by_label("Open hands").click()
    button(page, "Take over").click()
    expect(button(page, "Let the computer play")).to_be_visible()
    expect(page.get_by_label("Auto-play")).not_to_be_checked()
    Board(page).press("Step")
    log = Board(page).root.locator(".to-line").last.inner_text()
    page.reload()
    expect(button(page, "Let the computer play")).to_be_visible(timeout=60_000)
    expect(Board(page).root.locator(".to-line").last).to_have_text(log)
    button(page, "Hunt for Food").click()
    button(page, "Leave it").click()
    expect(button(page, "Take over")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0

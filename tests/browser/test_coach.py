"""Hint and Review, clicked through."""

import json
import secrets
from contextlib import closing
from random import Random

import pytest
import websocket
from playwright.sync_api import expect

import trailodds
from tests.browser.learner import (
    Board,
    button,
    open_board,
    predict,
    show_one_page,
    violations,
    widget,
)
from tests.browser.lessons.walk import CHROMEBOOK
from tests.browser.test_learning import MEASURE, TOUCH_SCREENS
from tests.browser.test_live_class import ask_to_join, go_to, is_in_lesson
from tests.widgets.pages import scene
from trailodds.widgets import Rematch


def open_save(page, host, match, folder):
    name = match.game.name
    is_site = not hasattr(host, "process")
    page.set_viewport_size(CHROMEBOOK)
    address = f"{name}/play.html" if is_site else f"voila/render/{name}/play.ipynb"
    board = open_board(page, host.url + address)
    match.save(folder / "game.json")
    button(board.root, "Save").click()
    board.root.locator("input[type=file]").set_input_files(folder / "game.json")
    board.is_at(len(match.history))
    return board


def careless(name, seed, players=2):
    seats = ["human"] + ["sensible"] * (players - 1)
    match, rng = trailodds.new(name, players, seed=seed, strategies=seats), Random(seed)
    while request := match.pending:
        is_wild = request.player == 0 and rng.random() < 0.3
        match.play(rng.choice(request.options)) if is_wild else match.step()
    return match


def reviewed(board):
    button(board.root, "Review this game").click()
    expect(board.root.locator(".to-review[data-complete]")).to_be_visible()
    return board.root.get_by_role("dialog")


def test_a_hint_is_explained_and_played_and_step_owns_up(page, served, tmp_path):
    match = trailodds.new("rendezvous", 2, scenario="food", strategies=["human", "sensible"])
    for answer in ("barter for food", "99"):
        match.play(answer)
    board = open_save(page, served, match, tmp_path)
    button(board.root, "Hint").click()
    hint = board.root.get_by_role("group", name="Hint")
    expect(hint.get_by_role("listitem").first).to_contain_text("costs $84.18 on average")
    assert violations(page) == []
    button(hint, "Why?").first.click()
    expect(board.root.get_by_role("dialog")).to_contain_text("Work backwards")
    button(board.root, "Close").click()
    board.moved_by(button(hint, "Roll again").click)
    expect(hint).to_have_count(0)
    while board.step > 2:
        board.press("Back")
    board.press("Step")
    expect(board.root).to_contain_text("Step let the computer choose that move.")


# Presses the board just as the page asks for its second chunk of games.
PRESS_WHILE_ESTIMATING = """() => {
    const send = WebSocket.prototype.send;
    window.asked = [];
    WebSocket.prototype.send = function (data) {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data);
        if (text.includes('"query":"win"') && asked.push(performance.now()) === 2)
            document.querySelector(".to-board").dispatchEvent(new PointerEvent("pointerdown"));
        send.call(this, data);
    };
}"""


def test_a_played_out_chance_gives_way_to_a_press_and_can_be_refined(page, served, tmp_path):
    match = trailodds.new("harriets_daughter", 2, seed=1, strategies=["human", "alone"])
    board = open_save(page, served, match, tmp_path)
    refine = button(board.chance("win"), "Refine")
    expect(refine).to_be_enabled()
    before = refine.get_attribute("aria-description")
    page.evaluate(PRESS_WHILE_ESTIMATING)
    refine.click()
    page.wait_for_function("asked.length > 2")
    assert page.evaluate("asked[2] - asked[1]") > 240
    expect(refine).not_to_have_attribute("aria-description", before)


def test_a_mistake_is_retried_and_the_graph_goes_to_a_step(page, host, tmp_path):
    match = careless("rendezvous", 4)
    board = open_save(page, host, match, tmp_path)
    dialog, review = reviewed(board), match.review(0)
    expect(dialog).to_contain_text(review.summary)
    assert violations(page) == []
    button(dialog, "Try it again").first.click()
    board.is_at(review.mistakes[0].step)
    button(board.root, "Review").click()
    board.moved_by(dialog.get_by_role("img", name=review.graphed).click)
    assert board.step == pytest.approx(len(match.history) / 2, rel=0.2)


def test_a_reviews_words_can_be_read_on_a_small_screen(page, served, tmp_path):
    dialog = reviewed(open_save(page, served, careless("rendezvous", 4), tmp_path))
    for screen in TOUCH_SCREENS:
        page.set_viewport_size(screen)
        assert dialog.evaluate(MEASURE)["text"] == [], screen


def test_a_long_review_can_be_stopped_and_a_final_score_opens(page, served, tmp_path):
    board = open_save(page, served, careless("great_western_trail", 1), tmp_path)
    board.root.locator(".to-gwt-score summary", has_text="Cities").click()
    expect(board.root.locator(".to-gwt-score details[open]")).to_contain_text("Topeka: 0")
    button(board.root, "Review this game").click()
    button(board.root, "Cancel").click()
    button(board.root, "Go on").click()
    expect(board.root.locator(".to-review[data-complete]")).to_contain_text("in hand value")


def send_games(url, code, number):
    """A classmate with no browser, who has played both of lesson 17's games."""
    rematch, token = Rematch(name="luck-rematch"), secrets.token_hex(24)
    rematch.first.finish()
    rematch.second.finish()
    work = {"key": "games", "number": 1, "save": "{}", "shown": scene(rematch)["shown"]}
    with closing(websocket.create_connection(f"ws{url[4:]}trailodds/classes", timeout=30)) as line:
        for message in (
            {"type": "join", "code": code, "name": f"Pupil {number}", "token": token},
            {"type": "hello", "token": token},
            {"type": "change", "lesson": "rendezvous/17_was_it_luck", **work},
        ):
            line.send(json.dumps({**message, "id": 1}))
            while (reply := json.loads(line.recv()))["type"] != "reply":
                pass
            assert "error" not in reply


def test_a_class_sees_its_own_luck_and_a_teacher_switches_hints_off(new_page, served):
    teacher, ana = new_page(), new_page()
    teacher.goto(f"{served.url}trailodds/teach?lesson=17")
    button(teacher, "Start a class").click()
    link = teacher.locator("[data-join-url]").get_attribute("data-join-url")
    ask_to_join(ana, link, "Ana")
    is_in_lesson(ana, "Ana")
    predict(widget(ana, "prediction"), "1/2")
    go_to(ana, 3)
    board = Board(ana)
    expect(button(board.root, "Hint")).to_have_count(0)
    board.play_to_the_end(Random(1))
    go_to(ana, 4)
    chart = widget(ana, "rematch").first
    expect(chart).to_contain_text("computer classmates, until 5")
    for number in range(5):
        send_games(served.url, link[-6:], number)
    expect(chart).to_contain_text("the 6 players in your class")
    button(teacher, "Answers").click()
    expect(teacher.locator(".to-rematch-chart circle")).to_have_count(6)
    expect(teacher.locator("body")).to_contain_text("The luckiest third kept")

    teacher.get_by_label("Lesson", exact=True).select_option(
        label="3. Is the game deadlier than the trail?"
    )
    button(teacher, "Take them there").click()
    ana.wait_for_url("**/03_deadlier*", wait_until="commit")
    show_one_page(ana)
    Board(ana).press("Roll for actions")
    hint = button(Board(ana).root, "Hint")
    expect(hint).to_be_visible()
    teacher.get_by_label("Allow hints").click()
    expect(hint).to_have_count(0)

"""The Rendezvous's board, clicked through under Voilà."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.learner import (
    button,
    open_board,
    violations,
)

PLAY = "voila/render/rendezvous/play.ipynb"


def move(board, choose):
    """One click, as a learner who does not wait for the computer would make it."""
    skip = button(board.root, "Skip to my move")
    # A computer seat may move at any moment, so the control is found and clicked in one go.
    board.moved_by(
        lambda: (
            skip.evaluate_all("all => all.length && !all[0].click()")
            or board.is_over
            or (
                board.option(choose(options)) if (options := board.options()) else rolling(board)
            ).click()
        )
    )


def rolling(board):
    return board.root.locator(".to-move [data-look=primary]")


@pytest.mark.slow
def test_a_whole_rendezvous_against_the_computer(page, served):
    board, rng, seen = open_board(page, served.url + PLAY), Random(1), set()
    board.new_game(5, ticks=["Compulsory contests", "Side bets"])

    def choose(options):
        offer = board.root.locator(".to-rv-tag[data-on]")
        if "accept" in options and ("1 to 33" in offer.inner_text() or "roll again" not in options):
            return "accept"
        eager = [o for o in options if o.startswith(("barter", "roll again", "back Amos"))]
        cheap = [o for o in options if o.endswith(" $25")]
        return rng.choice(cheap or eager or options)

    while not board.is_over:
        stop = board.root.locator(".to-status").inner_text()
        if stop not in seen and board.options():
            seen.add(stop)
            assert violations(page) == []
            stage = board.root.locator(".to-rv-stage")
            assert stage.evaluate("e => e.scrollHeight <= e.clientHeight + 8"), stop
        move(board, choose)
    assert len(seen) >= 12
    expect(board.root.locator(".to-rv-stops b")).to_have_count(8)
    expect(board.root.locator(".to-prompt")).to_contain_text(re.compile(r"win.* \$\d"))
    expect(board.root.locator(".to-rv-ranking")).to_contain_text("1st")
    expect(board.root.locator(".to-rv-man[data-won]").first).to_contain_text("1st")
    page.set_viewport_size({"width": 1366, "height": 620})
    assert stage.evaluate("e => e.scrollHeight <= e.clientHeight")


def test_two_people_pass_the_device_only_to_hide_the_stone(page, served):
    board = open_board(page, served.url + PLAY)
    board.new_game(1, Game="The wrestling", Players="2", Player_2="A person")
    board.root.get_by_label("I'll roll real dice").check()
    for card in ("9", "4"):
        board.play(card)
    expect(board.root.locator(".to-line").first).to_contain_text("Amos has the advantage")
    expect(board.chance("win_bout")).to_contain_text("50.7%")
    button(board.chance("win_bout"), "Why?").click()
    expect(board.root.get_by_role("dialog")).to_contain_text("27 equations")
    page.keyboard.press("Escape")

    board.new_game(1, Game="The hand game")
    board.play("3", "2")
    button(board.root, "I am Amos: show me").click()
    board.play("hide it right")
    expect(board.option("guess right")).to_be_visible()
    expect(board.root.locator(".to-rv-stone")).to_have_count(0)
    board.play("guess left")
    expect(board.root).to_contain_text("Baptiste points to the left hand, and pays a stick.")


def test_never_cheat_is_said_once_and_a_finished_game_stays_as_a_branch(page, served):
    board = open_board(page, served.url + PLAY)
    board.new_game(2, Game="The horse race", Players="2", Player_2="Computer: medium")
    while "stay clean" not in board.options():
        board.press("Step")
    first = board.step
    board.press("Never cheat")
    while not board.is_over:
        expect(board.option("stay clean")).to_have_count(0)
        board.press("Step")
    end = board.step
    board.root.get_by_role("slider").fill(str(first))
    button(board.root, "Ask me each time").click()
    board.play("draw a card")
    button(board.root, "Play to the end").click()
    expect(button(board.root, "Play again")).to_be_visible()
    button(board.root, "Branches (1)").click()
    button(board.root, f"Return to the branch from step {first} to step {end}").click()
    board.is_at(end)

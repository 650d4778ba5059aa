"""Each game learned from its first screen, on a Chromebook, a tablet and a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.learner import PLAY, Board, button, open_board, violations
from tests.servers import write_notebook
from trailodds.games import GAMES

MEASURE = Path(__file__).with_name("measure.js").read_text().strip().removesuffix(";")
ANY_IN_SIGHT = """(all) => all.some((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
ALL_FIT = "(all) => all.every((each) => each.scrollWidth <= each.clientWidth + 1)"
CHROMEBOOK = {"width": 1366, "height": 657}
TOUCH_SCREENS = [
    {"width": 1024, "height": 700},
    {"width": 820, "height": 1100},
    {"width": 390, "height": 750},
]


def play_page(page, server, game):
    page.set_viewport_size(CHROMEBOOK)
    return open_board(page, server.url + PLAY.replace("hunt_for_food", game))


def check_sizes(board, screen):
    board.page.set_viewport_size(screen)
    assert board.root.evaluate(MEASURE) == {"text": [], "targets": [], "cut": []}, screen


def check_nothing_is_cut_off(board):
    expect(board.root.locator(".to-timeline")).to_be_in_viewport(ratio=1)
    assert board.root.evaluate(MEASURE)["cut"] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_follows_the_guide_on_a_phone(page, served, game):
    board, learn = play_page(page, served, game), GAMES[game].scenarios["learn"]
    expect(board.root.locator(".to-standing")).to_contain_text("You are ")
    expect(board.root.locator(".to-standing")).to_contain_text(GAMES[game].guide.goal)
    check_nothing_is_cut_off(board)
    for screen in TOUCH_SCREENS:
        check_sizes(board, screen)
    button(board.root, "Learn in five minutes").tap()
    guide = board.root.locator(".to-guide")
    for words in list(dict.fromkeys(learn.advice))[:-1]:
        expect(guide).to_contain_text(words)
        check_sizes(board, TOUCH_SCREENS[-1])
        while (step := board.step) < len(learn.script) and learn.advice[step] == words:
            if board.root.locator("[data-next]").count():
                expect(button(board.root, "Hint")).to_have_count(0)
                assert board.root.locator("[data-next]").evaluate_all(ANY_IN_SIGHT), step
                board.root.locator("[data-next]").first.tap()
                for part in (".to-prompt", ".to-chances", ".to-log"):
                    expect(board.root.locator(part)).to_be_in_viewport()
            else:  # A roll or a draw, unless the computer is already moving.
                board.root.evaluate(
                    "(root, step) => root.dataset.step == step"
                    " && root.querySelector('.to-move [data-look=primary]')?.click()",
                    step,
                )
            expect(board.root).not_to_have_attribute("data-step", str(step))
    expect(guide).to_contain_text(learn.advice[-1])


def test_boxes_grids_and_trees_behind_a_chance_can_be_read_on_a_phone(page, own_served, own_folder):
    cell = """
import trailodds
from trailodds.widgets import Board

match = trailodds.new("hunt_for_food", scenario="bison", seed=1)
match.play("4")
Board(match)
"""
    write_notebook(own_folder / "pictures.ipynb", cell)
    board = open_board(page, f"{own_served.url}voila/render/pictures.ipynb")
    pictures = {
        "flip_calamity": ".to-boxes",
        "kill_next_shot": ".to-space",
        "kill_this_turn": ".to-tree",
    }
    for question, picture in pictures.items():
        button(board.chance(question), "Why?").tap()
        expect(board.root.locator(picture)).to_be_visible()
        for screen in TOUCH_SCREENS:
            check_sizes(board, screen)
            assert board.root.locator("dialog, .to-drawing").evaluate_all(ALL_FIT), screen
        assert violations(page) == []
        button(board.root, "Close").tap()


def test_a_contest_on_its_own_has_a_goal_of_its_own(page, served):
    board = play_page(page, served, "rendezvous")
    board.new_game(1, Game="The boxing match")
    expect(board.root.locator(".to-standing")).to_contain_text("Win the contest's prize")


def test_leaving_the_guide_the_rules_in_pictures_and_the_short_game(page, served):
    board = play_page(page, served, "rendezvous")
    button(board.root, "Learn in five minutes").click()
    board.play("walk away")
    expect(board.root).to_contain_text("You chose your own way.")
    page.reload()
    board = Board(page)
    button(board.root, "Return to the guide").click()
    expect(board.root.locator("[data-next]")).to_have_text("Barter for food")
    assert violations(page) == []

    button(board.root, "Rules").click()
    rules = board.root.get_by_role("dialog")
    expect(rules).to_contain_text("1. Straight flush")
    expect(rules.locator(".to-rv-card")).to_have_count(45)
    assert violations(page) == []
    button(rules, "Play a short game").click()
    expect(board.root.locator(".to-rv-stops li")).to_have_count(6)
    expect(board.root.locator(".to-guide")).to_have_count(0)


def test_a_new_game_leaves_the_guide_and_start_is_in_sight(page, served):
    board = play_page(page, served, "hunt_for_food")
    button(board.root, "Learn in five minutes").click()
    expect(board.root.locator(".to-guide")).to_be_visible()
    button(board.root, "New game").click()
    expect(button(board.root, "Start")).to_be_in_viewport(ratio=1)
    expect(board.root.get_by_label("Classroom rule")).to_be_checked()  # As the page opened.
    button(board.root, "Start").click()
    expect(board.root.locator(".to-guide")).to_have_count(0)


def test_the_guides_last_words_go_when_the_game_that_follows_is_over(page, served):
    board = play_page(page, served, "gut_pile")
    button(board.root, "Learn in five minutes").click()
    expect(board.root.locator(".to-guide")).to_be_visible()
    button(board.root, "Play to the end").click()
    expect(button(board.root, "Play a whole game")).to_be_visible()
    expect(board.root.locator(".to-guide")).to_have_count(0)


def test_each_board_of_the_demo_fits_a_chromebook(page, served):
    page.set_viewport_size(CHROMEBOOK)
    page.goto(served.url + "voila/render/demo/demo.ipynb")
    for name, game in GAMES.items():
        button(page.locator(".to-demo"), game.title).click()
        expect(page.locator(f'.to-frame[data-game="{name}"]')).to_be_visible()
        check_nothing_is_cut_off(Board(page))

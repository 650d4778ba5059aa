"""A game on three devices, through a restart of the server."""

from random import Random

import pytest
from playwright.sync_api import expect

import trailodds
from tests.browser.learner import PLAY, Board, button, downloaded, open_board, violations
from tests.servers import eventually, free_port, running

CONTROLS = "[data-option], .to-move [data-look=primary]"
# One trip to the page for each move, since a whole game has hundreds.
TAKE_TURN = """async ([controls, luck]) => {
    const root = document.querySelector("[data-step]"), step = root.dataset.step;
    const all = [...root.querySelectorAll(controls)];
    const offers = (words) => [...root.querySelectorAll("button")].some(
        (each) => each.textContent === words && !each.matches(":disabled, [aria-disabled=true]"));
    if (offers("Cancel") && offers("Ask to go back")) throw Error("It would go back unasked.");
    const eager = all.filter((each) => /^(shoot|fire|hunt |lay)/.test(each.dataset.option ?? ""));
    const among = eager.length ? eager : all;
    if (!among.length) return null;
    const chosen = among[Math.floor(luck * among.length)];
    chosen.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (root.dataset.step === step) await new Promise((done) => setTimeout(done, 5));
    return root.dataset.step;
}"""


def play(pages, rng, moves):
    """Whoever can move does, until the game is over or so many moves have been made."""
    page = pages[0]
    for _ in range(moves):
        for page in [page, *pages]:  # noqa: B020 - the last mover is the likeliest to be up.
            if step := page.evaluate(TAKE_TURN, [CONTROLS, rng.random()]):
                break
        if not step and button(page, "Download this game").count():
            return


@pytest.mark.parametrize("game", ["hunt_for_food", "gut_pile"])
def test_three_devices_play_to_the_end_through_a_restart(new_page, installed, tmp_path, game):
    command = [installed / "trailodds", "serve", f"--port={free_port()}", "--no-browser"]
    pages, spectator, rng = [new_page() for _ in range(3)], new_page(), Random(1)
    first, second, third = pages
    with running(command, tmp_path) as server:
        open_board(first, server.url + PLAY.replace("hunt_for_food", game))
        button(first, "Play on several devices").click()
        link = first.locator("[data-join-url]").get_attribute("data-join-url")
        first.get_by_role("link", name="Go to the table").click()
        for seat, page in enumerate(pages):
            if page is not first:
                page.goto(link.replace("127.0.0.1", "laptop.test"))
            button(page.locator(f'[data-seat="{seat}"]'), "Take this seat").click()
            expect(page.locator(f'[data-seat="{seat}"]')).to_contain_text("you")
            if page is first:
                first.get_by_label("Players").select_option(label="3")
                expect(first.locator("[data-seat]")).to_have_count(3)
        assert violations(third, "body") == []
        button(second, "Start the game").click()
        boards = list(map(Board, pages))
        play(pages, rng, 12)
        while button(first, "Cancel").count():
            play(pages, rng, 1)
        spectator.goto(link)
        expect(spectator.get_by_text("Watching").first).to_be_visible()
        assert spectator.locator("[data-option], [data-card]").count() == 0
        step = max(board.step for board in boards)
        button(first, "Ask to go back").click()
        expect(button(first, "Never mind")).to_be_visible()
        first.locator('[data-who="here"]').last.click(trial=True)  # The notice covers no seat.
        for page in (second, third):
            assert Board(page).step == step
            button(page, "Go back").click()
        eventually(lambda: boards[2].step < step)
        assert violations(second, "body") == []
        step = boards[2].step
        server.process.kill()
        expect(first.get_by_role("alert")).to_contain_text("The game is safe")

    with running(command, tmp_path):
        third.reload()
        Board(third).is_at(step)
        for page in pages:
            expect(page.locator('[data-who="here"]')).to_have_count(2)
        while not (choosing := [page for page in pages if button(page, "Hint").count()]):
            play(pages, rng, 1)
        button(choosing[0], "Hint").click()
        Board(choosing[0]).moved_by(choosing[0].locator("[data-advice]").first.click)
        play(pages, rng, 5000)
        for page in pages:
            assert trailodds.load(downloaded(page, page, "Download this game")).result
        button(first, "Review this game").click()
        review = first.locator(".to-review[data-complete]")
        expect(review).to_contain_text("Moves to think about again")
        expect(first.get_by_role("alert")).to_have_count(0)
        button(first, "Close").click()
        Board(first).press("To the start")
        assert Board(second).step > 0
        button(second, "Start fresh").click()
        button(second, "Erase all work").click()
        expect(second.locator('[data-who="absent"]')).to_be_visible()

"""A click's round trip, against a bare anywidget counter under Voilà."""

import shutil
import sys
import tempfile
from collections import namedtuple
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.benchmarks.ratios import Ratio
from tests.servers import eventually, running, write_notebook
from trailodds.resources import LESSONS

COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    count = traitlets.Int().tag(sync=True)
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div data-step="0"><button>Step</button></div>';
        el.querySelector("button").onclick = () => model.send({});
        model.on("change:count", () => { el.firstChild.dataset.step = model.get("count"); });
    } }"""

counter = Counter()
counter.on_msg(lambda *_: counter.set_trait("count", counter.count + 1))
counter
'''
BOARD = """
import trailodds
from trailodds.widgets import Board

runs = trailodds.simulate("{game}", 5, seed=1)
seats = ["human"] + ["{computer}"] * (len(runs.wins) - 1)
longest = max(runs.rows, key=lambda row: row["steps"])
match = trailodds.new("{game}", seed=longest["seed"], strategies=seats)
for _ in range({steps}):
    match.step()
Board(match)
"""
CLICKS, TURN, PAUSE = 80, 10, 100
# Long enough for the board's animations and any estimate to end, which would slow the bare page.
SETTLING = 1500
PRESS = 80
Moment = namedtuple("Moment", "when steps clicks pause computer press", defaults=("sensible", 0))
MOMENTS = [
    Moment("early in a game", 0, CLICKS, PAUSE),
    Moment("late in a game", f'longest["steps"] - {CLICKS}', CLICKS, PAUSE),
    Moment("after a pause", 0, 30, 800),
    # No chance of winning is fitted to this computer, so by now games are being played out.
    Moment("pressed during play-outs", 0, 30, 800, "random", PRESS),
]
# From the click until the page has changed and been laid out again.
TIME_CLICKS = """async ([clicks, pause, press]) => {
    const root = document.querySelector("[data-step]"), times = [];
    const step = [...root.querySelectorAll("button")].find((b) => b.textContent === "Step");
    while (times.length < clicks && step.ariaDisabled !== "true") {
        await new Promise((done) => setTimeout(done, pause));
        if (press) {
            step.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            await new Promise((done) => setTimeout(done, press));
        }
        const before = root.dataset.step, start = performance.now();
        await new Promise((done) => {
            const watcher = new MutationObserver(() => {
                if (root.dataset.step !== before) done(watcher.disconnect());
            });
            watcher.observe(root, { attributes: true });
            step.click();
        });
        root.getBoundingClientRect();
        times.push(performance.now() - start);
    }
    return times;
}"""


def opened(browser, server, notebook):
    page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
    page.goto(f"{server.url}voila/render/{notebook}?one-page")
    page.locator("[data-step]").wait_for()
    page.wait_for_timeout(1000)
    page.locator("[data-step]").scroll_into_view_if_needed()
    return page


def median_clicks(board, bare, moment):
    """In milliseconds. The pages take turns, since a machine's speed drifts."""
    ours, theirs = [], []
    for _ in range(moment.clicks // TURN):
        theirs += bare.evaluate(TIME_CLICKS, [TURN, PAUSE])
        ours += board.evaluate(TIME_CLICKS, [TURN, moment.pause, moment.press])
        board.wait_for_timeout(SETTLING)
    return median(ours), median(theirs)


def measure(games):
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = shutil.copytree(LESSONS, Path(name) / "lessons")
        write_notebook(folder / "bare.ipynb", COUNTER)
        command = [sys.executable, "-m", "trailodds", "serve", folder, "--port=0", "--no-browser"]
        browser = chromium.launch(playwright)
        with running(command, Path(name) / "home") as server:
            bare = opened(browser, server, "bare.ipynb")
            for game in games:
                for moment in MOMENTS:
                    cell = BOARD.format(game=game, **moment._asdict())
                    write_notebook(folder / "board.ipynb", cell)
                    board = opened(browser, server, "board.ipynb")
                    ours, theirs = median_clicks(board, bare, moment)
                    board.close(run_before_unload=True)
                    eventually(lambda: len(server.kernels()) == 1)
                    yield Ratio(f"{game}, a click {moment.when}", ours, theirs, "ms", at_most=3)

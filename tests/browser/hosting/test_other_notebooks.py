"""A board in Notebook 7, and in marimo, which draws each widget inside a shadow root."""

import sys
from pathlib import Path

from playwright.sync_api import expect

import trailodds
from tests.browser.learner import Board, button, downloaded
from tests.servers import free_port, running, write_notebook

COMMANDS = Path(sys.executable).parent
IMPORT = "import trailodds.widgets"
BOARD = "trailodds.widgets.Board(trailodds.new('hunt_for_food', seed=2))"
MARIMO = f"""import marimo
app = marimo.App(width="full")

@app.cell
def _():
    {IMPORT}
    {BOARD}
    return
"""
MARIMO_SETTINGS = """
[display]
theme = "system"
[runtime]
auto_instantiate = true
"""
# It can throw this as it loads its settings, before any widget.
NOTEBOOKS_OWN_ERROR = r"TypeError: .*\(reading 'schema'\)\s+at \S+/static/notebook/"
LIGHT, DARK = "rgb(47, 36, 24)", "rgb(245, 236, 217)"


def play_by_keyboard(page):
    board = Board(page)
    board.option("place A1").focus()
    for key in ("ArrowDown", "a", "ArrowDown"):
        page.keyboard.press(key)
    expect(board.option("place A3")).to_be_focused()
    for _ in range(12):
        board.moved_by(lambda: page.keyboard.press("Enter"))
        focused = board.root.locator("[data-option]:focus, [data-look=primary]:focus")
        expect(focused).to_have_count(1)
    return board


def follows_the_theme_and_saves(page, board):
    expect(board.root).to_have_css("color", LIGHT)
    page.emulate_media(color_scheme="dark")
    expect(board.root).to_have_css("color", DARK)
    button(board.root, "Save").click()
    dialog = board.root.get_by_role("dialog").bounding_box()
    assert abs(dialog["x"] + dialog["width"] / 2 - page.viewport_size["width"] / 2) < 20
    save = trailodds.load(downloaded(page, board.root, "Download this game"))
    assert (save.history[0], len(save.history)) == ("place A3", board.step)


def test_a_board_in_notebook_7(new_page, tmp_path):
    page = new_page(excused=NOTEBOOKS_OWN_ERROR)
    write_notebook(tmp_path / "board.ipynb", f"{IMPORT}\n{BOARD}")
    theme = tmp_path / ".jupyter/lab/user-settings/@jupyterlab/apputils-extension"
    theme.mkdir(parents=True)
    (theme / "themes.jupyterlab-settings").write_text('{"adaptive-theme": true}')
    command = [COMMANDS / "jupyter-notebook", "--no-browser", "--allow-root"]
    with running([*command, f"--port={free_port()}"], tmp_path) as server:
        page.goto(f"{server.url}notebooks/board.ipynb?token=t")
        expect(page.locator(".jp-NotebookKernelStatus")).to_be_attached()
        expect(page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]')).to_be_attached()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        board = play_by_keyboard(page)
        expect(page.locator(".jp-Cell")).to_have_count(1)
        follows_the_theme_and_saves(page, board)
        page.goto("about:blank")


def test_a_board_in_marimo(page, tmp_path):
    (tmp_path / "board.py").write_text(MARIMO)
    (tmp_path / ".marimo.toml").write_text(MARIMO_SETTINGS)
    port = free_port()
    command = [COMMANDS / "marimo", "edit", "board.py", "--headless", "--no-token"]
    command += ["--skip-update-check", "--host=127.0.0.1", f"--port={port}"]
    with running(command, tmp_path, port=port) as server:
        page.goto(server.url)
        board = play_by_keyboard(page)
        assert board.root.evaluate("root => root.getRootNode() instanceof ShadowRoot")
        expect(page.locator(".marimo-cell")).to_have_count(1)
        follows_the_theme_and_saves(page, board)
        page.goto("about:blank")

"""Retakes the pictures of a live class in the teacher's guide. Its students are made up."""

import asyncio
import secrets
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.benchmarks.live import Client
from tests.browser.learner import button
from tests.manual import DOCS
from tests.servers import serving
from trailodds.classroom.reports import Item
from trailodds.hosting.server.classes.outlining import outline_of
from trailodds.resources import LESSONS

LESSON = "hunt_for_food/01_bison"
GUESSES = [
    ("1/3", "Two faces of six."),
    ("1/3", "Everyone has the same chance."),
    ("50%", "You hit or you miss."),
    ("10%", "All four is hard."),
    ("1/12", "A third, shared by four."),
    ("2%", "I multiplied."),
    ("1/3", "8 out of 24."),
    ("25%", "A guess."),
]
TICKETS = ["There are 36 outcomes and one is two sixes, so 1/36. Sam added.", "It is 1/36."]


async def attend(url, code, number, pupils):
    outline, rng = OUTLINE, Random(number)
    pupil, token = await Client().connect(url), secrets.token_hex(24)
    await pupil.do("join", code=code, name=f"Student {'ABCDEFGH'[number]}", token=token)
    await pupil.do("hello", token=token)
    screen = len(outline.screens) - (0, 0, 2, 3, 4, 4, 6, 7)[number]
    work = {"place": {"screen": screen, "visited": list(range(1, screen + 1))}}
    for task in (task for task in outline.tasks if task.screen <= screen):
        if task.kind == "prediction":
            kills = sum(rng.random() < task.exact for _ in range(1000))
            item = Item(task.id, task.kind, task.question, *GUESSES[number], result=str(kills))
        elif task.kind == "check":
            is_right = number != 4 or task.screen < screen - 1
            tries = ["1/3"] * (number % 2) + (
                [str(task.exact)] if is_right else ["1/2", "1/3", "1/9"]
            )
            item = Item(
                task.id, task.kind, task.question, tries[-1], attempts=tries, correct=is_right
            )
        else:
            item = Item(task.id, task.kind, task.question, TICKETS[number % 2], result="done")
        samples = [
            {"series": s.id, "total": kills, "trials": 1000, "seed": number} for s in task.series
        ]
        work[task.id] = {"item": item.data(), "samples": samples}
    for key, shown in work.items():
        await pupil.do("change", lesson=LESSON, key=key, number=1, save="{}", shown=shown)
    pupils.append(pupil)


OUTLINE = outline_of(LESSONS, f"{LESSON}.ipynb")
with (
    tempfile.TemporaryDirectory() as home,
    serving(Path(home), "--max-pages=1") as server,
    sync_playwright() as playwright,
    ThreadPoolExecutor(1) as pool,
):
    window = chromium.launch(playwright).new_context(viewport={"width": 1366, "height": 657})
    teacher, loop, pupils = window.new_page(), asyncio.new_event_loop(), []
    pool.submit(loop.run_forever)
    teacher.goto(f"{server.url}trailodds/teach?lesson=1")
    teacher.get_by_label("Class name").fill("Period 3")
    button(teacher, "Start a class").click()
    code = teacher.locator(".to-code").inner_text()
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Open the projector").click()
    for number in range(len(GUESSES)):
        asyncio.run_coroutine_threadsafe(attend(server.url, code, number, pupils), loop).result()
    loop.call_soon_threadsafe(pupils[-1].socket.close)
    expect(teacher.get_by_text("Offline")).to_have_count(1)
    opened.value.screenshot(path=DOCS / "class_join.png")
    teacher.screenshot(path=DOCS / "class_grid.png")
    button(teacher, "Answers").click()
    teacher.get_by_label("Project it").nth(2).click()
    expect(opened.value.get_by_role("listitem")).to_be_visible()
    teacher.screenshot(path=DOCS / "class_answers.png")
    opened.value.screenshot(path=DOCS / "class_projector.png")
    button(teacher, "Grading").click()
    teacher.get_by_label("Question").select_option(
        index=teacher.locator(".to-choosing option").count() - 1
    )
    teacher.locator(".to-rubric").get_by_role("checkbox").first.click()
    expect(teacher.get_by_text("Lesson total: 5")).to_be_visible()
    teacher.screenshot(path=DOCS / "class_marking.png")
    loop.call_soon_threadsafe(loop.stop)

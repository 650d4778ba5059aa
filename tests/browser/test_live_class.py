"""A whole period in real browsers, and the screens that it is paced by."""

import csv
import re
import subprocess

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.learner import answer, button, downloaded, predict, violations, widget
from tests.browser.web_host import hosting
from tests.servers import free_port, running

OPENING = """
from trailodds.widgets import Check, Experiment, HandIn, RealDice, StrategyLab, Written
experiment = Experiment("2d6 total 7", name="seven")
experiment.prediction_box()
"""
SCREENS = [
    ("# Lucky seven", OPENING),
    ("## Try it", "experiment"),
    ("## Check yourself", "Check('Two sixes?', '1/36', name='sixes')"),
    ("## Real dice", "RealDice(name='dice')"),
    ("## Games", "StrategyLab('hunt_for_food', games=3, name='lab')"),
    ("## Exit ticket", "Written('Why seven?', name='seven-exit-ticket')"),
    ("## Hand in", "HandIn('Lucky seven')"),
]
NOTES = "# Notes\n\n## Exit ticket\n\n| Points | For |\n|---|---|\n| 2 | Six ways of 36 |\n"


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder, new = tmp_path_factory.mktemp("lessons"), nbformat.v4
    for number in (1, 2):
        cells = [
            c
            for text, code in SCREENS
            for c in (new.new_markdown_cell(text), new.new_code_cell(code))
        ]
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        about = {
            "kernelspec": kernel,
            "title": f"Seven {number}",
            "trailodds": {"lesson": number, "screens": True},
        }
        nbformat.write(
            new.new_notebook(cells=cells, metadata=about), folder / f"seven_{number}.ipynb"
        )
    (folder / "seven_1.notes.md").write_text(NOTES)
    return folder


def serving(installed, lessons, home, port, *more):
    command = [
        installed / "trailodds",
        "serve",
        lessons,
        f"--port={port}",
        "--no-browser",
        "--max-pages=6",
        *more,
    ]
    return running(command, home)


def start_class(teacher, url):
    teacher.goto(f"{url}trailodds/teach?lesson=1")
    button(teacher, "Start a class").click()
    return teacher.locator("[data-join-url]").get_attribute("data-join-url")


def ask_to_join(page, link, name):
    page.goto(link)
    page.get_by_label("My name").fill(name)
    button(page, "Join").click()


def is_in_lesson(page, name):
    expect(page.locator(".to-own-name")).to_have_text(name, timeout=90_000)
    expect(widget(page, "hand-in")).to_be_attached(timeout=90_000)


def go_to(page, screen):
    page.get_by_role("button", name=f"Screen {screen},").click()
    expect(page.locator(f'[data-screen="{screen}"]')).to_be_visible()


def row(teacher, name):
    return teacher.locator(f'[data-pupil="{name}"]')


def test_a_whole_period_through_a_restart_to_the_marks(new_page, installed, lessons, tmp_path):
    port, site = free_port(), tmp_path / "site"
    url = f"http://127.0.0.1:{port}/"
    build = [installed / "trailodds", "site", site, "--lessons", lessons, "--classes", url]
    subprocess.run(build, check=True)
    teacher, ana, bo, cy, tablet = (new_page() for _ in range(5))
    with hosting(site) as host:
        settings = (
            installed,
            lessons,
            tmp_path / "home",
            port,
            "--site",
            host.url,
            "--data",
            tmp_path / "data",
        )
        with serving(*settings) as server:
            link = start_class(teacher, url)
            with teacher.expect_popup() as opened:
                teacher.get_by_role("link", name="Open the projector").click()
            projector = opened.value
            expect(projector.locator(".to-code")).to_have_text(link[-6:])
            assert "#" not in projector.url
            button(teacher, "Open only screen 1").click()
            ask_to_join(ana, f"{host.url}join.html?code={link[-6:]}", "Ana <b>")
            ask_to_join(bo, link.replace("127.0.0.1", "laptop.test"), "Bo")
            ask_to_join(cy, link, "Cy")
            for page, name, guess in (
                (ana, "Ana <b>", "1/6"),
                (bo, "Bo", "1/11"),
                (cy, "Cy", "50%"),
            ):
                is_in_lesson(page, name)
                expect(button(page, "Next")).to_be_disabled()
                predict(widget(page, "prediction"), guess)
                expect(row(teacher, name)).to_contain_text("Here, done")
            button(ana, "Next").click(force=True)
            expect(ana.locator(".to-nav")).to_contain_text("has not opened the next screen yet")
            assert violations(teacher, "body") == violations(ana, ".to-nav") == []

            button(teacher, "Answers").click()
            button(teacher, "Put it on the projector").click()
            expect(projector.locator(".to-dot")).to_have_count(3)
            expect(projector.locator("body")).not_to_contain_text(re.compile("hunch|Ana|Exact"))
            teacher.get_by_label("Project it").first.click()
            expect(projector.get_by_role("listitem")).to_have_text("1/6: <b>a hunch</b>")
            assert violations(teacher, "body") == violations(projector, "body") == []
            button(teacher, "Pause").click()
            expect(bo.get_by_role("alert")).to_have_text("Your teacher has paused the class.")
            button(teacher, "Resume").click()
            button(teacher, "Students").click()
            button(teacher, "Open all").click()

            for page in (ana, bo, cy):
                button(page, "Next").click()
                button(page, "Run 100").click()
            expect(ana.locator(".to-nav")).not_to_contain_text("has not opened")
            expect(widget(ana, "experiment")).to_contain_text(re.compile(r"The class: \d+ of 300"))
            expect(projector.locator(".to-chart")).to_contain_text("of 300")
            expect(button(bo, "Reveal the exact answer")).to_have_count(0)
            button(teacher, "Reveal the exact answer").click()
            expect(widget(bo, "experiment")).to_contain_text("16.7%")
            for page in (bo, cy):
                go_to(page, 4)
                button(page, "Rolled a 6").click()
                go_to(page, 5)
                button(page, "Run the games").click()
            expect(widget(bo, "real-dice")).to_contain_text("The class: 2 of 2")
            expect(widget(cy, "lab")).to_contain_text(re.compile(r"The class, random: \d of 6"))
            go_to(cy, 3)
            for wrong in ("1/6", "1/12", "1/3"):
                answer(widget(cy, "check"), wrong, "too high")
                expect(widget(cy, "check").get_by_role("textbox")).to_have_value(wrong)
            expect(row(teacher, "Cy")).to_contain_text("Stuck")
            go_to(ana, 3)
            answer(widget(ana, "check"), "1/36", "Yes")
            go_to(cy, 6)
            widget(cy, "written").get_by_role("textbox").fill("It is lucky")
            expect(row(teacher, "Cy")).to_contain_text("Here, done")

            go_to(bo, 6)
            bo.context.set_offline(True)
            expect(row(teacher, "Bo")).to_contain_text("Offline")
            widget(bo, "written").get_by_role("textbox").fill("=Six ways")
            button(bo.locator(".to-nav"), "Start fresh").click()
            expect(bo.get_by_role("alertdialog")).to_contain_text("has not reached your teacher")
            button(bo, "Cancel").click()
            server.process.kill()
            expect(teacher.get_by_role("alert")).to_contain_text("cannot be reached")
            go_to(ana, 6)
            widget(ana, "written").get_by_role("textbox").fill("Most ways")

        with serving(*settings):
            bo.context.set_offline(False)  # Bo's kernel has gone, and his words still arrive.
            for name in ("Ana <b>", "Bo"):
                expect(row(teacher, name)).to_contain_text("Here, done")
            go_to(bo, 3)  # His page has found a new kernel by itself.
            answer(widget(bo, "check"), "1/2", "Two possible results")
            ask_to_join(tablet, link, "cy")
            button(tablet, "It is me: ask my teacher").click()
            expect(teacher.get_by_role("status")).to_contain_text(
                tablet.locator(".to-code").inner_text()
            )
            button(teacher, "Allow").click()
            is_in_lesson(tablet, "Cy")
            expect(widget(tablet, "written").get_by_role("textbox")).to_have_value("It is lucky")
            expect(cy.locator(".to-nav")).to_contain_text("moved your work")
            button(ana.locator(".to-nav"), "Start fresh").click()
            button(ana, "Erase all work").click()
            expect(row(teacher, "Ana <b>")).to_contain_text("Offline")

            go_to(tablet, 7)
            widget(tablet, "hand-in").get_by_label("My name").fill("Dee")
            report = downloaded(tablet, widget(tablet, "hand-in"), "Download my report")
            button(teacher, "Grading").click()
            teacher.get_by_label("Add report files").set_input_files(report)
            expect(row(teacher, "Dee")).to_contain_text("It is lucky")
            expect(row(teacher, "Ana <b>")).to_contain_text("Most ways")
            for name in ("Ana <b>", "Bo"):
                row(teacher, name).get_by_label("Six ways of 36").click()
            button(row(teacher, "Cy"), "Give 0").click()
            expect(row(teacher, "Cy")).to_contain_text("0 of 2")
            assert violations(teacher, "body") == []
            teacher.reload()
            button(teacher, "Grading").click()
            with downloaded(teacher, teacher, "Download the scores (CSV)").open(
                encoding="utf-8-sig"
            ) as file:
                marks = [
                    (r["student"], r["total"], r["not yet marked"]) for r in csv.DictReader(file)
                ]
            assert marks == [
                ("Ana <b>", "3", "0"),
                ("Bo", "2", "0"),
                ("Cy", "0", "0"),
                ("Dee", "0", "1"),
            ]

            ask_to_join(ana, f"{host.url}join.html?code={link[-6:]}", "Eve")
            is_in_lesson(ana, "Eve")
            button(teacher, "Tables").click()
            button(teacher, "Deal the class into tables").click()
            ana.get_by_role("link", name="Español").and_(ana.locator("body[data-link] a")).click()
            expect(ana.locator('[data-who="you"]')).to_contain_text("tú")
            ana.go_back()
            is_in_lesson(ana, "Eve")
            ana.go_forward()  # As the device's next pupil might.
            expect(ana.locator('[data-who="absent"]')).to_be_visible()
            ana.go_back()
            button(teacher, "Close the tables").click()
            button(teacher, "Close them").click()
            for page, name in ((ana, "Eve"), (tablet, "Cy")):
                is_in_lesson(page, name)

            teacher.get_by_label("Lesson", exact=True).select_option(label="2. Seven 2")
            button(teacher, "Take them there").click()
            tablet.wait_for_url("**/seven_2.ipynb")
            is_in_lesson(tablet, "Cy")
            for page in (bo, tablet):
                page.goto("about:blank")


def test_screens_are_remembered_and_work_already_here_is_asked_about(
    new_page, installed, lessons, tmp_path
):
    teacher, page = new_page(), new_page()
    page.add_init_script("""
        window.said = [];
        const voice = (name, localService) => ({ name, localService, lang: "en-US" });
        speechSynthesis.getVoices = () => [voice("cloud", false), voice("own", true)];
        speechSynthesis.speak = ({ text, voice }) => said.push([voice.name, text]);
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    """)
    with serving(
        installed, lessons, tmp_path, free_port(), "--teacher-key", "a key of our own"
    ) as server:
        page.goto(f"{server.url}voila/render/seven_1.ipynb")
        predict(widget(page, "prediction"), "1/2")
        expect(page.get_by_role("button", name="Screen 1, done")).to_be_visible()
        button(page, "Next").click()
        button(page, "Next").click()
        expect(widget(page, "check")).to_be_visible()
        page.reload()
        expect(widget(page, "check")).to_be_visible()
        expect(page.locator("[data-screen]:visible")).to_have_count(1)
        expect(page.get_by_role("button", name="Screen 2, to do")).to_be_visible()
        button(page, "Read aloud").click()
        expect(button(page, "Stop reading")).to_be_visible()
        assert ["own", "Two sixes?"] in page.evaluate("said")
        button(page, "One page").click()
        expect(page.locator("[data-screen]:visible")).to_have_count(len(SCREENS))

        teacher.goto(f"{server.url.replace('127.0.0.1', 'laptop.test')}trailodds/teach")
        button(teacher, "Start a class").click()
        expect(teacher.get_by_role("alert")).to_contain_text("Type the teacher key")
        teacher.get_by_label("Teacher key").fill("a key of our own")
        button(teacher, "Start a class").click()
        link = f"{server.url}trailodds/class?code={teacher.locator('.to-code').inner_text()}"
        for name, whose, state in (("Ana", "It is mine", "done"), ("Bo", "It is not mine", "seen")):
            ask_to_join(page, link, name)
            page.get_by_role("button", name=whose).click()
            is_in_lesson(page, name)
            expect(row(teacher, name).locator("td").first).to_have_attribute("data-state", state)
        expect(row(teacher, "Ana").locator("td").first).to_have_attribute("data-state", "done")
        button(teacher, "Bo").click()
        teacher.get_by_label("Name", exact=True).fill("Bo B.")
        button(teacher, "Rename").click()
        expect(page.locator(".to-own-name")).to_have_text("Bo B.")
        button(teacher, "Remove").click()
        button(teacher, "Remove them").click()
        expect(page.get_by_role("alert")).to_contain_text("no longer in the class")
        page.goto("about:blank")


def test_a_careless_pupil_keeps_their_place_in_the_class_and_at_its_tables(
    new_page, installed, lessons, tmp_path
):
    teacher, ana = new_page(guards_taps=True), new_page(guards_taps=True)
    with serving(installed, lessons, tmp_path, free_port()) as server:
        link = start_class(teacher, server.url)
        ask_to_join(ana, link, "Ana")
        is_in_lesson(ana, "Ana")
        ana.get_by_label("My prediction").fill("1/6")
        ana.get_by_label("My reason").dblclick()
        ana.keyboard.type("Six ways")
        button(ana, "Lock it in").dblclick()
        expect(row(teacher, "Ana")).to_contain_text("Here, done")
        expect(widget(ana, "prediction").get_by_role("alert")).to_have_count(0)
        ask_to_join(ana, link, "ana")
        ana.get_by_role("button", name="It is mine").click()
        is_in_lesson(ana, "Ana")
        expect(widget(ana, "hand-in").get_by_label("My name")).to_have_value("Ana")
        expect(widget(ana, "hand-in")).not_to_contain_text("kept only in that file")

        button(teacher, "Grading").click()
        tick = row(teacher, "Ana").get_by_label("Six ways of 36")
        tick.dblclick()
        expect(row(teacher, "Ana")).to_contain_text("Lesson total: 2")
        teacher.context.set_offline(True)
        expect(teacher.get_by_role("alert")).to_contain_text("cannot be reached")
        tick.click()
        expect(teacher.get_by_text("may not have reached the server")).to_be_visible()
        expect(row(teacher, "Ana")).to_contain_text("2 of 2")
        teacher.context.set_offline(False)
        expect(teacher.get_by_text("cannot be reached")).to_have_count(0)

        button(teacher, "Tables").click()
        teacher.get_by_label("Game").select_option(label="Gut Pile")
        button(teacher, "Deal the class into tables").dblclick()
        expect(ana.locator('[data-who="you"]')).to_be_visible()
        expect(ana.locator(".to-own-name")).to_have_text("Ana")
        assert teacher.evaluate("getSelection().toString()") == ""
        second_tab = ana.context.new_page()
        second_tab.goto(ana.url)
        expect(second_tab.locator('[data-who="you"]')).to_be_visible()
        second_tab.close()
        ana.get_by_role("link", name="Español").click()
        expect(ana.locator('[data-who="you"]')).to_contain_text("tú")

        teacher.get_by_label("Game").select_option(label="Hunt for Food")
        button(teacher, "Deal the class into tables").click()
        button(teacher, "Deal again").click()
        expect(teacher.get_by_text("Table 1: Hunt for Food")).to_be_visible()
        teacher.get_by_label("Lesson", exact=True).select_option(label="2. Seven 2")
        expect(teacher.get_by_role("alertdialog")).to_contain_text("when you close the tables")
        button(teacher, "Cancel").click()
        watching = teacher.get_by_role("link", name="Watch table 1").get_attribute("href")
        ana.wait_for_url(lambda url: watching in url)
        expect(ana.locator('[data-who="you"]')).to_contain_text("tú")
        button(teacher, "Close the tables").click()
        button(teacher, "Close them").click()
        is_in_lesson(ana, "Ana")

        button(teacher, "Deal the class into tables").click()
        expect(ana.locator('[data-who="you"]')).to_be_visible()
        ana.go_back()
        button(ana.locator(".to-nav"), "Empezar de cero").click()
        ana.get_by_role("alertdialog").locator("[data-look=primary]").click()
        expect(ana.locator(".to-own-name")).to_have_count(0)
        ana.go_forward()  # The next pupil must not find Ana's seat there.
        expect(ana.locator('[data-who="absent"]')).to_be_visible()

        ask_to_join(ana, f"{link}&lang=en", "Bo")
        is_in_lesson(ana, "Bo")
        button(teacher, "Deal the class into tables").click()
        button(teacher, "Deal again").click()
        expect(ana.locator('[data-who="you"]')).to_be_visible()
        second_tab = ana.context.new_page()
        second_tab.route("**/voila/render/**", lambda route: route.fulfill(body=""))
        ask_to_join(second_tab, link, "Cy")  # The next pupil, with Bo's table still open.
        second_tab.get_by_role("button", name="It is mine").click()
        expect(ana.locator('[data-who="absent"]')).to_be_visible()
        ana.goto("about:blank")


def test_a_prediction_made_before_python_starts_is_checked_when_it_does(
    page, installed, lessons, tmp_path
):
    held = []
    page.route("**/voila.js", lambda route: held.append(route))

    def before_python(typed):
        page.goto(f"{server.url}voila/render/seven_1.ipynb", wait_until="commit")
        expect(page.get_by_role("heading", name="Lucky seven")).to_be_visible()
        if typed:
            predict(widget(page, "prediction"), typed)
        while not held:
            page.wait_for_timeout(50)
        shown = widget(page, "prediction").count()
        held.pop().continue_()
        expect(page.locator(".to-prelude")).to_have_count(0)
        return shown

    with serving(installed, lessons, tmp_path, free_port()) as server:
        before_python("lots")
        expect(widget(page, "prediction").get_by_role("alert")).to_be_visible()
        expect(page.get_by_label("My reason")).to_have_value("<b>a hunch</b>")
        before_python("1/5")
        expect(widget(page, "prediction")).to_contain_text("prediction's code")
        assert before_python(None) == 0
        expect(widget(page, "prediction")).to_contain_text("You predicted 1/5")
        assert violations(page, "body") == []
        page.goto("about:blank")

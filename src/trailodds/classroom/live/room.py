"""One class, as it is in the store. Each change is written there first, and then held here."""

import json
import time
import unicodedata
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from trailodds.classroom.live.outline import Outline
from trailodds.classroom.live.store import Store
from trailodds.classroom.live.tokens import hashed, new_code, new_token, pupil_owner
from trailodds.classroom.live.work import FROM_REPORT, Work
from trailodds.errors import TrailOddsError
from trailodds.files.entries import Entry
from trailodds.text import tr

MOST_CLASSES = 1000
MOST_PUPILS = 120
MOST_NAME = 100
_MOST_KEYS = 100
_MOST_STORED = 4_000_000
"""Characters for one pupil in one lesson. A browser's own storage holds little more."""


@dataclass(frozen=True)
class Controls:
    """How the teacher is pacing one lesson."""

    closed: list[int] = field(default_factory=list)
    paused: bool = False
    revealed: bool = False
    hints: bool = True
    projected: str | None = None
    picked: dict[str, dict[str, str]] = field(default_factory=dict)
    """By task and pupil, the words as they were when she picked them."""


@dataclass(frozen=True)
class Mark:
    rows: list[int]
    """The rows of the rubric that were earned."""
    answer: str
    """As it stood when it was marked."""


@dataclass(frozen=True)
class Dealt:
    """A table that the teacher has dealt."""

    code: str
    title: str
    pupils: list[int | None]
    """By seat. None keeps the place of a pupil who was removed."""


@dataclass
class Pupil:
    id: int
    name: str
    work: dict[str, Work] = field(default_factory=dict)
    """In the class's lesson, by storage key."""
    marks: dict[str, Mark] = field(default_factory=dict)

    def latest(self) -> dict[str, Work]:
        """By task, from the pupil's page or a dropped report, whichever is later."""
        found: dict[str, Work] = {}
        for work in sorted(self.work.values(), key=lambda work: work.time):
            if work.item and (work.item.is_done or work.item.id not in found):
                found[work.item.id] = work
        return found


def same_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def checked_name(typed: str) -> str:
    name = " ".join("".join(c for c in typed if c.isprintable() or c.isspace()).split())
    if not 0 < len(name) <= MOST_NAME:
        raise TrailOddsError(tr("Type a name of 1 to {most} characters.", most=MOST_NAME))
    return name


def start_class(store: Store, name: str, outline: Outline) -> str:
    """Returns the new class's token, for its teacher."""
    if (
        len(codes := {row["code"] for row in store.rows("SELECT code FROM classes")})
        >= MOST_CLASSES
    ):
        raise TrailOddsError(f"This server has its limit of {MOST_CLASSES:,} classes. Delete one.")
    code, token = new_code(), new_token()
    while code in codes:
        code = new_code()
    with store.transaction() as db:
        id = db.execute(
            "INSERT INTO classes (code, token_hash, name, lesson, last_used) VALUES (?,?,?,?,?)",
            (code, hashed(token), name, outline.lesson, time.time()),
        ).lastrowid
        db.execute("INSERT INTO lessons VALUES (?,?,?,'{}')", (id, outline.lesson, outline.text()))
    return token


class Room:
    def __init__(self, store: Store, id: int, lesson: str | None = None) -> None:
        """With a lesson, this is for reading an earlier one."""
        self._store, self.id = store, id
        [row] = store.rows("SELECT * FROM classes WHERE id=?", id)
        self.code, self.name, self.is_locked = row["code"], row["name"], bool(row["is_locked"])
        self.last_used: float = row["last_used"]
        self._load(lesson or row["lesson"])
        self.load_tables()

    def load_tables(self) -> None:
        self.tables, ids = [], {pupil_owner(id): id for id in self.pupils}
        for row in self._store.rows(
            "SELECT code, title, seating FROM tables WHERE class=?", self.id
        ):
            seats = json.loads(row["seating"])["seats"]
            pupils = [ids.get(seat["owner"]) for seat in seats]
            while pupils and pupils[-1] is None:  # The last seats may never have been dealt.
                pupils.pop()
            self.tables.append(Dealt(row["code"], row["title"], pupils))

    def close_tables(self) -> None:
        self._store.erase("DELETE FROM tables WHERE class=?", self.id)
        self.tables = []

    def _load(self, lesson: str) -> None:
        rows = self._store.rows
        lessons = {
            row["lesson"]: row for row in rows("SELECT * FROM lessons WHERE class=?", self.id)
        }
        self.titles = {name: json.loads(row["outline"])["title"] for name, row in lessons.items()}
        self.outline = Outline.from_text(lessons[lesson]["outline"])
        self.controls = Controls(**json.loads(lessons[lesson]["controls"]))
        pupils = rows("SELECT id, name FROM pupils WHERE class=?", self.id)
        self.pupils = {row["id"]: Pupil(row["id"], row["name"]) for row in pupils}
        ours = "JOIN pupils ON pupil=id WHERE class=? AND lesson=?"
        for row in rows(f"SELECT pupil, key, time, shown FROM work {ours}", self.id, lesson):
            shown = Entry(json.loads(row["shown"]), "Stored work")
            self.pupils[row["pupil"]].work[row["key"]] = Work.read(shown, row["time"])
        for row in rows(f"SELECT pupil, task, rows, answer FROM marks {ours}", self.id, lesson):
            mark = Mark(json.loads(row["rows"]), row["answer"])
            self.pupils[row["pupil"]].marks[row["task"]] = mark

    @property
    def lesson(self) -> str:
        return self.outline.lesson

    def each_lesson(self) -> list["Room"]:
        return [Room(self._store, self.id, lesson) for lesson in self.titles]

    def touch(self) -> None:
        """Puts off the day on which the class is erased."""
        if (now := time.time()) - self.last_used > 3600:
            self._store.write("UPDATE classes SET last_used=? WHERE id=?", now, self.id)
            self.last_used = now

    def go_to(self, outline: Outline) -> None:
        with self._store.transaction() as db:
            db.execute(
                "INSERT INTO lessons VALUES (?,?,?,'{}') "
                "ON CONFLICT (class, lesson) DO UPDATE SET outline=excluded.outline",
                (self.id, outline.lesson, outline.text()),
            )
            db.execute("UPDATE classes SET lesson=? WHERE id=?", (outline.lesson, self.id))
        self._load(outline.lesson)

    def control(self, **changes: Any) -> None:
        controls = replace(self.controls, **changes)
        statement = "UPDATE lessons SET controls=? WHERE class=? AND lesson=?"
        self._store.write(statement, json.dumps(asdict(controls)), self.id, self.lesson)
        self.controls = controls

    def lock(self, is_locked: bool) -> None:
        self._store.write("UPDATE classes SET is_locked=? WHERE id=?", is_locked, self.id)
        self.is_locked = is_locked

    def named(self, name: str) -> Pupil | None:
        wanted = same_name(name)
        return next((each for each in self.pupils.values() if same_name(each.name) == wanted), None)

    def add_pupil(self, name: str, token: str | None) -> Pupil:
        if len(self.pupils) >= MOST_PUPILS:
            raise TrailOddsError(
                tr("This class is full: it has {most} students.", most=MOST_PUPILS)
            )
        statement = "INSERT INTO pupils (class, name, token_hash) VALUES (?,?,?)"
        id = self._store.write(statement, self.id, name, token and hashed(token))
        self.pupils[id] = Pupil(id, name)
        return self.pupils[id]

    def rename(self, pupil: Pupil, name: str) -> None:
        if self.named(name) not in (None, pupil):
            raise TrailOddsError(f"There is already a student called {name}.")
        self._store.write("UPDATE pupils SET name=? WHERE id=?", name, pupil.id)
        pupil.name = name

    def remove(self, pupil: Pupil) -> None:
        picked = self.controls.picked.items()
        self.control(
            picked={t: {k: v for k, v in by.items() if k != str(pupil.id)} for t, by in picked}
        )
        self._store.erase("DELETE FROM pupils WHERE id=?", pupil.id)
        del self.pupils[pupil.id]

    def hand_over(self, pupil: Pupil, token: str) -> dict[str, str]:
        """Moves the pupil to the device with this token, and gives their saves by storage key."""
        with self._store.transaction() as db:
            db.execute("UPDATE pupils SET token_hash=? WHERE id=?", (hashed(token), pupil.id))
            # The new device numbers its changes afresh.
            db.execute("UPDATE work SET number=0 WHERE pupil=?", (pupil.id,))
        query = "SELECT key, save FROM work WHERE pupil=? AND save IS NOT NULL ORDER BY time"
        return {row["key"]: row["save"] for row in self._store.rows(query, pupil.id)}

    def record(self, pupil: Pupil, change: Entry) -> None:
        """Stores a page's numbered change. A repeat, or one that was overtaken, does nothing."""
        lesson, key = change.one_of("lesson", self.titles), change.text("key")
        number, shown = change.number("number", range(1, 2**53)), change.entry("shown")
        save = None if change.value("save") is None else change.writing("save", _MOST_STORED)
        if key.startswith(FROM_REPORT):
            raise change.refusal("that key is for reports.")
        work, text = Work.read(shown, time.time()), json.dumps(shown.data)
        [(keys, size, latest)] = self._store.rows(
            "SELECT total(key!=?3), total((key!=?3) * (length(shown) + ifnull(length(save), 0))),"
            " ifnull(max((key=?3) * number), 0) FROM work WHERE pupil=?1 AND lesson=?2",
            *(pupil.id, lesson, key),
        )
        if number <= latest:
            return
        if keys >= _MOST_KEYS or size + len(text) + len(save or "") > _MOST_STORED:
            raise TrailOddsError(
                tr("This is more work than the class server keeps for one lesson.")
            )
        self.put(pupil, lesson, {key: (work, text)}, number, save)

    def put(
        self,
        pupil: Pupil,
        lesson: str,
        work: dict[str, tuple[Work, str]],
        number: int = 0,
        save: str | None = None,
    ) -> None:
        """Stores work by key, each with the JSON that it was read from."""
        with self._store.transaction() as db:
            db.executemany(
                "INSERT OR REPLACE INTO work VALUES (?,?,?,?,?,?,?)",
                [
                    (pupil.id, lesson, k, number, w.time, text, save)
                    for k, (w, text) in work.items()
                ],
            )
        if lesson == self.lesson:
            pupil.work |= {key: each for key, (each, _) in work.items()}

    def mark(self, pupil: Pupil, task: str, mark: Mark) -> None:
        values = pupil.id, self.lesson, task, json.dumps(mark.rows), mark.answer
        self._store.write("INSERT OR REPLACE INTO marks VALUES (?,?,?,?,?)", *values)
        pupil.marks[task] = mark

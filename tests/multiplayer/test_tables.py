"""Shared tables, on the traffic that each device is sent."""

import asyncio
import json
from random import Random

import pytest

import trailodds
from tests.classroom.live.pages import KEY, Page, joined, outline_of, teacher_of_new_class
from tests.readers.spoiling import spoilt_data
from trailodds.classroom.live.room import Room
from trailodds.classroom.live.service import Service
from trailodds.classroom.live.store import Store
from trailodds.engine.matches.position import Position
from trailodds.multiplayer import service as tables
from trailodds.multiplayer import session, views
from trailodds.multiplayer.service import TableService

SECRET_GAMES = [name for name, game in trailodds.GAMES.items() if game.has_secrets]


class Device(Page):
    @property
    def state(self):
        return next(message for message in reversed(self.heard) if message["type"] == "table")

    @property
    def scene(self):
        return next(message["scene"] for message in reversed(self.heard) if "scene" in message)

    def command(self, kind, **more):
        return {"content": {"type": kind, "revision": self.scene["revision"], **more}}

    def query(self, kind, **more):
        return {"content": {"query": kind, "revision": self.scene["revision"], **more}}

    async def move(self, rng):
        options = self.scene["options"]
        command = (
            self.command("play", option=rng.choice(options)) if options else self.command("advance")
        )
        await self.do("board", **command)


async def opened(service, code, token=None):
    device = Device(service)
    device.token, device.code = token or device.token, code
    assert await device.do("open", code=code, token=device.token)
    return device


async def seated(service, game, people, players=None, **more):
    setting = {"game": game, "players": players or people, "options": {}, "scenario": None} | more
    code = await Device(service).do("create", **setting)
    devices = [await opened(service, code) for _ in range(people)]
    for seat, device in enumerate(devices):
        await device.do("sit", seat=seat)
    await devices[0].do("start")
    return devices


async def next_up(devices):
    """The person who must act, once the computers have moved. None at the end."""
    while not devices[0].state["over"]:
        for device in devices:
            if device.scene["waitingFor"] is None:
                return device
        await asyncio.sleep(0.001)
    return None


def table_of(device):
    return device.service._sessions[device.code].table


@pytest.fixture
def service(tmp_path, monkeypatch):
    # A table picks its own seed, and some games end before a test has made its moves.
    monkeypatch.setattr("trailodds.engine.streams.secrets.randbelow", Random(2).randrange)
    monkeypatch.setattr(session, "PACE_SECONDS", 0)
    return TableService(Store(tmp_path), lambda class_id: False, lambda class_id: True)


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_no_device_is_sent_anything_that_hangs_on_a_secret(service, game, sample, monkeypatch):
    async def main():
        rng, devices = Random(1), await seated(service, game, 3)
        spectator, table = await opened(service, devices[0].code), table_of(devices[0])
        real_state, rules = Position.state, table.match.game.rules
        for _ in range(sample(25, 250)):
            if not (mover := await next_up(devices)):
                break
            for seat, device in [*enumerate(devices), (None, spectator)]:

                def redealt(position, seat=seat):
                    # A spectator has seen no hand, so each in turn is dealt again.
                    state = real_state(position)
                    for unseen_by in range(3) if seat is None else [seat]:
                        rules.redeal(state, unseen_by, Random(unseen_by))
                    return state

                with monkeypatch.context() as twin:
                    twin.setattr(Position, "state", redealt)
                    scene = views.scene_for(table, seat, 40)
                    assert json.loads(json.dumps(scene and scene | {"hints": True})) == device.scene
            for other in (*devices, spectator):
                if other is not mover:
                    command = mover.command("play", option=(mover.scene["options"] or ["1"])[0])
                    refusal = await other.refusal("board", **command)
                    assert "not your move" in refusal or "You are watching" in refusal
            await mover.move(rng)
        log = table.match.record.history.log
        for seat, device in [*enumerate(devices), (-1, spectator)]:
            before_the_end = [m for m in device.heard if not m.get("over")]
            traffic = json.dumps(before_the_end)
            assert str(table.match.seed) not in traffic
            assert "trailodds_save" not in traffic
            heard = {
                tuple(line)
                for m in before_the_end
                for part in (m, m.get("scene") or {})
                for line in part.get("log", [])
            }
            assert heard <= {*log(seat), *log(-1)}

    asyncio.run(main())


def test_each_player_rolls_their_own_die_and_casts_their_own_vote(service):
    async def main():
        devices = await seated(service, "hunt_for_food", 3, 4, scenario="bison")
        first, match = devices[0], table_of(devices[0]).match
        await first.do("board", **first.command("advance"))
        await first.do("board", **first.command("play", option="shoot C1"))
        assert "left to chance" in await first.refusal("board", **first.command("play", option="1"))
        assert "'type' must be" in await first.refusal("board", **first.command("reroll"))
        for device in devices:
            assert [each.scene["isOwnDie"] for each in devices] == [
                each is device for each in devices
            ]
            assert match.pending.player is None
            step = len(match.history)
            await device.do("board", **device.command("advance"))
            assert len(match.history) == step + 1 or device is devices[-1]
        while len(match.history) < 6:  # The computer rolls the fourth.
            await asyncio.sleep(0.001)
        assert "'type' must be" in await first.refusal("board", **first.command("vote", option="x"))

    asyncio.run(main())


def test_going_back_needs_everyone_and_an_absent_seat_can_be_lent(service):
    async def main():
        rng, (ana, bo) = Random(2), await seated(service, "gut_pile", 2)
        for _ in range(12):
            await (await next_up([ana, bo])).move(rng)
        step = ana.scene["step"]
        for agrees, expected in ((False, step), (True, 2)):
            await ana.do("board", **ana.command("seek", step=2))
            assert ana.scene["step"] == step
            await bo.do("agree", step=2, on=agrees)
            assert (bo.scene["step"], bo.state["rewind"]) == (expected, None)
        assert "Only an absent" in await ana.refusal("away", seat=1, on=True)
        bo.hang_up()
        await ana.do("away", seat=1, on=True)
        for _ in range(30):
            await (await next_up([ana])).move(rng)
        stranger = await opened(service, ana.code)
        assert "just taken" in await stranger.refusal("sit", seat=1)
        bo = await opened(service, ana.code, bo.token)
        await bo.do("away", seat=1, on=False)
        assert [seat["away"] for seat in ana.state["seats"]] == [False, False]

    asyncio.run(main())


def test_a_restart_loses_nothing_and_at_the_end_each_has_the_save(service, tmp_path):
    async def main():
        rng, devices = Random(3), await seated(service, "hunt_for_food", 2)
        for _ in range(5):
            await (await next_up(devices)).move(rng)
        again = TableService(Store(tmp_path), lambda class_id: False, lambda class_id: True)
        before = devices[1].scene | {"revision": 0}
        devices = [await opened(again, each.code, each.token) for each in devices]
        assert devices[1].scene | {"revision": 0} == before
        while mover := await next_up(devices):
            await mover.move(rng)
        (tmp_path / "save.json").write_text(devices[1].state["save"])
        end = len(trailodds.load(tmp_path / "save.json").history)
        await devices[0].do("board", **devices[0].command("seek", step=1))
        assert [each.scene["step"] for each in devices] == [1, end]

    asyncio.run(main())


def test_a_move_that_cannot_be_stored_is_not_made(service, monkeypatch):
    async def main():
        devices = await seated(service, "hunt_for_food", 2)
        service._store.db.execute("PRAGMA query_only=ON")
        command = devices[0].command("play", option="place C1")
        assert "cannot write" in await devices[0].refusal("board", **command)
        assert table_of(devices[0]).match.history == ()

    asyncio.run(main())


def test_a_hint_and_a_review_go_only_to_their_own_seat(service):
    async def main():
        rng, devices = Random(1), await seated(service, "gut_pile", 2)
        spectator, match = await opened(service, devices[0].code), table_of(devices[0]).match
        while len((mover := await next_up(devices)).scene["options"]) < 2:
            await mover.move(rng)
        other, hint = devices[mover is devices[0]], mover.query("hint")
        advice = await mover.do("query", **hint)
        assert [each["option"] for each in advice] == [each.option for each in match.advice()]
        assert "a move of your own" in await other.refusal("query", **hint)
        assert "You are watching" in await spectator.refusal("query", **hint)
        assert "once it is over" in await mover.refusal("query", **mover.query("review"))

        match.finish()
        review = devices[1].query("review")
        while not (found := (await devices[1].do("query", **review))["found"]):
            pass
        assert found["summary"] == match.review(1).summary != match.review(0).summary
        assert "must be" in await devices[1].refusal("query", **devices[1].query("review", seat=0))
        assert "You are watching" in await spectator.refusal("query", **review)

    asyncio.run(main())


def test_a_teacher_deals_pauses_and_closes_tables(tmp_path, monkeypatch):
    async def main():
        classes = Service(store := Store(tmp_path), KEY, outline_of)
        classes.tables = service = TableService(store, classes.is_paused, classes.allows_hints)
        teacher = await teacher_of_new_class(classes)
        pupils = [await joined(teacher, name) for name in "ABCDEFG"]
        assert "must be" in await teacher.refusal("deal", game="harriets_daughter", players=4)
        await teacher.do("deal", game="hunt_for_food", players=3)
        assert sorted(len(table["pupils"]) for table in teacher.last("teacher")["tables"]) == [
            2,
            2,
            3,
        ]
        devices = [
            await opened(service, each.last("class")["table"], each.token) for each in pupils
        ]
        assert len({(each.code, each.state["mine"]) for each in devices}) == len(pupils)
        news = teacher.last("teacher")
        seated_at = {table["code"]: table["pupils"] for table in news["tables"]}
        assert [seated_at[each.code][each.state["mine"]] for each in devices] == news["roll"]
        assert devices[0].scene["hints"]
        await teacher.do("hints", on=False)
        assert "switched hints off" in await devices[0].refusal("query", **devices[0].query("hint"))
        await devices[0].do("away", seat=devices[0].state["mine"], on=False)
        assert not devices[0].scene["hints"]
        await teacher.do("pause", on=True)
        assert "paused" in await devices[0].refusal("board", **devices[0].command("advance"))
        monkeypatch.setattr(tables, "MOST_TABLES", 3)
        assert "can hold 3 tables" in await Device(service).refusal("create")
        await teacher.do("close tables")
        assert all(each.is_closed for each in devices)
        assert pupils[0].last("class")["table"] is None

        await teacher.do("deal", game="gut_pile", players=8)
        first, *others = teacher.last("teacher")["tables"][0]["pupils"]
        await teacher.do("remove", pupil=first)
        room = Room(store, 1)  # As after a restart.
        assert room.tables[0].pupils == [None, *others]

    asyncio.run(main())


def test_any_damaged_message_is_carried_out_or_refused(service):
    async def main():
        rng, devices = Random(4), await seated(service, "gut_pile", 2)
        create = {
            "type": "create",
            "game": "hunt_for_food",
            "players": 2,
            "options": {},
            "scenario": None,
        }
        assert "table of named values" in (
            await Device(service).refusal(
                "create", **{k: v for k, v in create.items() if k != "type"}, components="a.toml"
            )
        )
        for number in range(300):
            device = rng.choice([*devices, Device(service, address=str(number))])
            revision = devices[0].scene["revision"]
            good = [
                {
                    "type": "board",
                    "content": {
                        "type": rng.choice(["play", "advance", "seek"]),
                        "option": "x",
                        "step": 0,
                        "revision": revision,
                    },
                },
                {"type": "query", "content": {"query": "why", "of": "x", "revision": revision}},
                {
                    "type": rng.choice(["sit", "away", "agree", "players"]),
                    "seat": 0,
                    "step": 0,
                    "players": 3,
                },
            ]
            message = rng.choice(good) if device in devices else json.loads(json.dumps(create))
            await service.receive(device, spoilt_data(rng, message | {"id": 1}))
            assert any(each["type"] == "reply" for each in device.heard[-3:])

    asyncio.run(main())

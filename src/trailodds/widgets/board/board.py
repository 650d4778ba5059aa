"""A game's board, bound both ways to a match."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import traitlets

from trailodds.engine.game import View
from trailodds.engine.learning import LEARN, SHORT_GAME
from trailodds.engine.matches.match import Match
from trailodds.engine.matches.record import Record, new_record
from trailodds.engine.matches.saves import MOST_ANSWERS, read_save, save_text
from trailodds.engine.setting import Setting, checked_setting
from trailodds.engine.strategies import HUMAN
from trailodds.errors import TrailOddsError, known, quoted
from trailodds.files.entries import Entry
from trailodds.files.reading import decode, decode_utf8
from trailodds.games import GAMES
from trailodds.scenes import actions, commands, learning, pacing
from trailodds.scenes.odds import SeatOdds
from trailodds.scenes.scene import LOG_LINES, about, passing_scene, seat_scene
from trailodds.scenes.shared_device import SharedDevice
from trailodds.text import tr
from trailodds.text.languages import Language
from trailodds.widgets.board.save_edits import edits_to
from trailodds.widgets.common.gates import Gate, Until
from trailodds.widgets.common.page_widget import PageWidget, one_file
from trailodds.widgets.common.storage_keys import fingerprint, storage_key

_OTHERS = (
    "take device",
    "finish",
    "open hands",
    "more log",
    "reveal",
    "new",
    "begin",
    "open",
    "restore",
    "fresh",
)


class Board(PageWidget):
    """A click moves the match, and `match.play()` moves the board.

    Give a `name` to keep the browser's autosave even when the notebook is edited or moved.
    The questions whose ids are `folded` stay hidden `until` an experiment has been revealed.
    Given `chances`, only those ids are on show, and the rest are a click away.
    With `open_hands`, it starts with every hand face up and the referee's odds beside the player's.
    With `hints=False` there is no Hint, and no Review until the game is over.
    With `watch_only`, computers play every seat, and a learner can only step through their game.
    With `welcome`, it offers Learn and a short game until the first move.
    """

    _about = traitlets.Unicode().tag(sync=True)
    # The whole game, for the browser's autosave. It is no part of any seat's scene.
    _save = traitlets.Unicode().tag(sync=True)
    _save_edits = traitlets.Unicode().tag(sync=True)
    # A view's components, which are most of its size. They are sent only when they change.
    _box = traitlets.Unicode().tag(sync=True)
    _box_sent: tuple[Any, Language] | None = None
    _entry = ""
    _finishing_at: int | None = None

    def __init__(
        self,
        match: Match,
        *,
        folded: Sequence[str] = (),
        until: Until = None,
        name: str | None = None,
        open_hands: bool = False,
        watch_only: bool = False,
        chances: Sequence[str] | None = None,
        tally: str | None = None,
        welcome: bool = False,
        hints: bool = True,
        **kwargs: Any,
    ) -> None:
        if not isinstance(match, Match):
            raise TrailOddsError(
                f"A board needs a match, not {quoted(match)}. "
                "Try Board(trailodds.new('hunt_for_food'))."
            )
        if bool(folded) != (until is not None):
            raise TrailOddsError("Give folded= and until= together: what to hide, and till when.")
        is_list = isinstance(chances, list | tuple) and all(isinstance(x, str) for x in chances)
        if not (chances is None or is_list):
            raise TrailOddsError(f"chances= must be a list of ids, not {quoted(chances)}.")
        self._chances = chances
        self._tally = None if tally is None else known(tally, match.game.guide.tallies, "tally")
        if not isinstance(hints, bool):
            raise TrailOddsError(f"hints must be True or False, not {quoted(hints)}.")
        self._watch_only, self._welcome, self._hints = watch_only, welcome, hints
        self._check_seats(match.record)
        self._match = match
        self._gate = Gate(until, self)
        self._device, self._opens_hands = SharedDevice(match, open_hands), open_hands
        self._odds = SeatOdds(match, folded, lambda: self._gate.is_open, hints, any_seat=True)
        self._opening = match.record, save_text(match.record)
        self._storage = storage_key(f"board:{match.game.name}", name, _description(match))
        self._untouched_at = match.revision
        # Computer seats move by themselves only after a move, never after a rewind or a step.
        self._live_at = match.revision if self._is_at_latest else None
        self._log_lines = LOG_LINES
        entry = self._entry or f"{match.game.name}/board"
        super().__init__(entry, **kwargs)
        self._speak(self._language)
        self._ready()
        match.watchers.append(self._publish)

    @property
    def match(self) -> Match:
        """The match on the board. New game and Open change it in place."""
        return self._match

    def _speak(self, language: Language) -> None:
        super()._speak(language)
        self._about = self._json(about(self._match.game, self._watch_only))

    def close(self) -> None:
        if hasattr(self, "_match") and self._publish in self._match.watchers:
            self._match.watchers.remove(self._publish)
        super().close()

    def __repr__(self) -> str:
        return f"Board({self._match!r})"

    @property
    def _is_at_latest(self) -> bool:
        return self._match.record.history.place == self._match.record.history.length

    @property
    def _is_untouched(self) -> bool:
        return self._untouched_at == self._match.revision

    def _publish(self, reply: dict[str, Any] | None = None) -> None:
        if not self._is_busy:
            with self.hold_sync():  # One message, so that the save is never behind the scene.
                save = save_text(self._match.record)
                if not (edits := edits_to(self._save, save)):
                    self._save = save
                self._save_edits = edits
                super()._publish(reply)

    def _draw(self) -> dict[str, Any]:
        match, lines, device = self._match, self._log_lines, self._device
        seat, history = pacing.viewer(match), match.record.history
        device.follow()
        if device.must_pass:
            scene = passing_scene(match, seat, lines)
        else:
            scene = seat_scene(match, seat, lines, self._odds.row, device.hands_are_open)
        if self._watch_only:
            scene.update({"options": [], "extras": (), "tried": [], "scripted": None})
        is_begun = not self._is_untouched and history.length > len(history.line[0].position.script)
        is_unfinished = history.line[-1].position.request is not None
        return {
            **scene,
            "gate": self._gate.state(),
            "askAbout": None if device.must_pass else self._odds.ask_about(scene["view"]),
            "hints": self._hints,
            "hidesAny": self._odds.hides_any,
            "winIsFolded": self._odds.is_folded("win"),
            "featured": self._chances,
            "tally": self._counts(),
            "storage": self._storage,
            "welcome": self._welcome and self._is_untouched,
            "afterGuide": self._after_guide() if scene["advice"] else None,
            "untouched": self._is_untouched,
            "isUnderWay": is_begun and is_unfinished and bool(pacing.people(match)),
            "done": not self._is_untouched,
            "live": self._live_at == match.revision,
            "hasBox": self._send_box(scene["view"]),
        }

    def _send_box(self, view: View) -> bool:
        """Takes any components out of the view, to travel apart."""
        if "box" not in view:
            return False
        box = view.pop("box")
        if self._box_sent != (box, self._language):
            self._box, self._box_sent = self._json(box), (box, self._language)
        return True

    def _counts(self) -> list[tuple[str, int]]:
        if self._tally is None:
            return []
        history = self._match.record.history
        steps = [(node.answer, node.position.state) for node in history.line[1 : history.place + 1]]
        return list(self._match.game.guide.tallies[self._tally](steps).items())

    def _act(self, message: Entry, files: Sequence[Any]) -> None:
        match = self._match
        kind = message.one_of("type", commands.MOVES + commands.TIMELINE + _OTHERS)
        if kind in commands.MOVES:
            if commands.is_current(match, message):
                self._move(kind, message)
        elif kind in commands.TIMELINE:
            if kind == "step":
                self._device.check_held()
            commands.travel(match, pacing.viewer(match), message)
        elif kind == "finish":
            if commands.is_current(match, message):
                if self._finishing_at != match.revision:
                    self._device.check_held()
                actions.play_toward_the_end(match)
                self._finishing_at = match.revision
        elif kind == "take device":
            if commands.is_current(match, message):
                self._device.take_device()
        elif kind == "open hands":
            self._device.open_hands(message.flag("on"))
        elif kind == "more log":
            self._log_lines = min(self._log_lines * 4, MOST_ANSWERS)
        elif kind == "reveal":
            self._gate.reveal()
        elif kind == "new":
            self._restore(self._new_record(message))
        elif kind == "begin":
            name = message.value("scenario")
            scenario = None if name is None else message.one_of("scenario", (LEARN, SHORT_GAME))
            self._restore(new_record(*self._own_setting(scenario), None))
            self._live_at = match.revision
        elif kind == "open":
            name = message.text("name")
            self._restore(self._read_save(decode(one_file(files), name), name))
        elif kind == "fresh":
            self._restore(self._fresh_record())
            self._untouched_at = match.revision
        elif self._is_untouched or message.flag("replace"):
            text = decode_utf8(one_file(files), tr("the autosave"))
            self._restore(self._with_own_functions(self._read_save(text, tr("the autosave"))))
            if message.flag("replace"):
                self._live_at = None  # Another tab is playing, and will move the computer's seats.

    def _look_up(self, query: Entry) -> Any:
        if self._device.must_pass:
            return None
        return self._odds.look_up(pacing.viewer(self._match), query, self._device.hands_are_open)

    def _move(self, kind: str, message: Entry) -> None:
        if self._watch_only and kind in ("play", "vote"):
            raise TrailOddsError(tr("This board is for watching. Press Next move."))
        self._device.check_held()
        commands.move(self._match, pacing.viewer(self._match), message)
        self._live_at = self._match.revision

    def _check_seats(self, record: Record) -> None:
        if self._watch_only and any(player.name == HUMAN for player in record.players):
            raise TrailOddsError(
                "This board is for watching, so every seat needs a computer strategy, "
                "such as 'sensible'."
            )

    def _restore(self, record: Record) -> None:
        self._check_seats(record)
        # Hands that were opened for one game are not left open for the next.
        self._device.put_down()
        self._device.hands_are_open = self._opens_hands and bool(
            record.setting.game.rules.open_view
        )
        self._match.restore(record)
        self._live_at = self._match.revision if self._is_at_latest else None
        self._log_lines = LOG_LINES

    def _new_record(self, message: Entry) -> Record:
        strategies = message.texts("strategies")
        setting = checked_setting(
            self._match.game,
            len(strategies),
            message.entry("options").data,
            message.value("scenario"),
            self._match.record.setting.components,
        )
        return new_record(setting, strategies, message.value("seed"))

    def _own_setting(self, scenario: str | None) -> tuple[Setting, list[str]]:
        """With the page's own players and rules, unless another game is now on the board."""
        opening, now = self._opening[0], self._match.record
        return learning.setting_like(
            opening if opening.setting.game is now.setting.game else now, scenario
        )

    def _after_guide(self) -> dict[str, Any]:
        setting, seats = self._own_setting(None)
        return {"options": dict(setting.options), "scenario": None, "strategies": seats}

    def _fresh_record(self) -> Record:
        """The game that the notebook made, with new luck if it fixed no seed."""
        record, text = self._opening
        opening = replace(read_save(text, "the first game", GAMES), players=record.players)
        if record.seed_was_given or opening.history.place:
            return opening
        return replace(new_record(record.setting, None, None), players=record.players)

    def _read_save(self, text: str, name: str) -> Record:
        record = read_save(text, name, GAMES)
        if not self._can_show(record.setting.game.name):
            title = record.setting.game.title
            raise TrailOddsError(
                tr(
                    "{file} is a game of {title}. Open it on that game's board.",
                    file=name,
                    title=title,
                )
            )
        return record

    def _can_show(self, game: str) -> bool:
        return game == self._match.game.name

    def _with_own_functions(self, record: Record) -> Record:
        """A save cannot hold the notebook's own strategies, but the notebook has just made them."""
        own = self._match.record.players
        if [player.name or HUMAN for player in own] == [player.name for player in record.players]:
            return replace(record, players=own)
        return record


def _description(match: Match) -> str:
    """What the notebook asked for, leaving out defaults, which a later release may add to."""
    record, game = match.record, match.game
    setting = record.setting
    asked_for = [
        setting.players,
        setting.scenario_name,
        sorted((k, v) for k, v in setting.options.items() if v != game.options[k].default),
        [player.name for player in record.players],
        record.seed if record.seed_was_given else None,
        record.history.place,
        None if setting.components.are_the_games_own else setting.components.written,
    ]
    return fingerprint(json.dumps(asked_for))

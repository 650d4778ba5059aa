"""What a board draws for one seat. widgets/board/types.js declares the same shapes.

A scene holds nothing that its seat may not know, so no seed and no save.
"""

from collections.abc import Callable
from dataclasses import asdict
from itertools import islice
from typing import Any, TypedDict

from trailodds.engine.analysis.win_model import fitted_chance
from trailodds.engine.game import Game, OptionValue, View
from trailodds.engine.matches.match import Match
from trailodds.engine.requests import Choice
from trailodds.engine.strategies import HUMAN
from trailodds.probability import Answer
from trailodds.scenes import actions, learning, pacing
from trailodds.scenes.answers import shown
from trailodds.text import tr

LOG_LINES = 40
ONLOOKER = -1
"""A seat that is nobody's, and so hears only what is said to all."""


class Setting(TypedDict):
    options: dict[str, OptionValue]
    scenario: str | None
    strategies: list[str | None]


class Scene(TypedDict):
    revision: int
    step: int
    length: int
    computer: bool
    log: list[tuple[int, str]]
    logGoesOn: bool
    branches: list[tuple[int, int]]
    canCancel: bool
    setting: Setting
    view: View
    status: str
    prompt: str
    options: list[str]
    extras: tuple[str, ...]
    tried: list[str]
    scripted: str | None
    advice: learning.Advice | None
    you: str | None
    sharedVote: bool
    chances: list[dict[str, Any]]
    win: dict[str, Any] | None
    isFinished: bool
    openHands: bool
    passTo: str | None


def about(game: Game[Any], watch_only: bool = False) -> dict[str, Any]:
    """What never changes: the game's rules in brief and what New game offers."""
    return {
        "name": game.name,
        "title": game.title,
        "players": list(game.players),
        "canOpenHands": game.rules.open_view is not None,
        "takesRealDice": not watch_only,
        "hasDice": game.guide.has_dice,
        "howToPlay": game.guide.how_to_play,
        "goal": game.guide.goal,
        "habits": dict(game.guide.habits),
        "watchOnly": watch_only,
        "strategies": [*game.strategies] if watch_only else [HUMAN, *game.strategies],
        "options": {name: asdict(option) for name, option in game.options.items()},
        "scenarios": {
            name: {
                "title": s.title,
                "about": s.about,
                "goal": s.goal,
                "players": s.players,
                "options": s.options,
            }
            for name, s in game.scenarios.items()
        },
    }


def open_options(match: Match, view: View) -> list[str]:
    """The answers that the view's seat may give. Real dice may be entered for any seat."""
    request = match.pending
    if not request or (isinstance(request, Choice) and request.player != view["seat"]):
        return []
    return view["pending"]["options"] or []


def seat_scene(
    match: Match,
    seat: int,
    log_lines: int = LOG_LINES,
    row: Callable[[Answer], dict[str, Any]] = shown,
    open_hands: bool = False,
) -> Scene:
    """`row` draws each chance, and may fold it away."""
    guide, request = match.game.guide, match.pending
    view = match.position.view(seat, for_board=True)
    options, script = open_options(match, view), match.position.script
    chances = [row(answer) for answer in guide.questions(view)]
    drawn = view
    if open_hands:
        drawn = match.position.view(seat, open_hands=True)
        referees = {answer.id: answer for answer in guide.questions(drawn)}
        for chance in chances:
            if chance["id"] in referees and "folded" not in chance:
                chance["referee"] = shown(referees[chance["id"]])
    return {
        **_bare_scene(match, seat, drawn, log_lines),
        "status": guide.status(view),
        "prompt": guide.prompt(view),
        "options": options,
        "extras": request.extras if options and isinstance(request, Choice) else (),
        "tried": [answer for answer in match.record.history.here.branches if answer in options],
        "scripted": script[0] if script and script[0] in options else None,
        "advice": learning.advice(match),
        "you": guide.seat_name(view) if seat in pacing.people(match) else None,
        "canCancel": bool(options) and actions.can_cancel(match, seat),
        "sharedVote": bool(options) and pacing.is_shared_vote(match),
        "chances": chances,
        "win": row(win) if (win := fitted_chance(match.record, view)) else None,
        "openHands": open_hands,
    }


def passing_scene(match: Match, seat: int, log_lines: int = LOG_LINES) -> Scene:
    """The screen before a seat takes the device. Its log has only what all heard."""
    request, name = (
        match.position.open_request(),
        match.game.guide.seat_name(match.position.view(seat)),
    )
    pending = {"kind": request.kind, "topic": request.topic, "player": request.player}
    view = {"seat": seat, "pending": pending, "result": None}
    return {
        **_bare_scene(match, ONLOOKER, view, log_lines),
        "prompt": tr("Pass the device to {name}.", name=name),
        "passTo": name,
    }


def _bare_scene(match: Match, listener: int, view: View, log_lines: int) -> Scene:
    record = match.record
    log = list(islice(record.history.log(listener), log_lines + 1))
    return {
        "revision": match.revision,
        "step": record.history.place,
        "length": record.history.length,
        "computer": pacing.waits_for_computer(match),
        "log": log[:log_lines],
        "branches": actions.branches(match),
        "canCancel": False,
        "logGoesOn": len(log) > log_lines,
        "setting": {
            "options": dict(record.setting.options),
            "scenario": record.setting.scenario_name,
            "strategies": [player.name for player in record.players],
        },
        "view": view,
        "status": "",
        "prompt": "",
        "options": [],
        "extras": (),
        "tried": [],
        "scripted": None,
        "advice": None,
        "you": None,
        "sharedVote": False,
        "chances": [],
        "win": None,
        "isFinished": record.history.line[-1].position.request is None,
        "openHands": False,
        "passTo": None,
    }

"""One moment in a match: a turn's snapshot, and the answers given since."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from trailodds.engine.game import Game, Result, View
from trailodds.engine.requests import Choice, Request
from trailodds.engine.setting import Setting
from trailodds.engine.streams import stream
from trailodds.engine.tables.replaying import Finished, Remark, replay
from trailodds.engine.views import seat_view
from trailodds.errors import TrailOddsError, quoted
from trailodds.text import joined, tr
from trailodds.text.grammar import listed


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The state between two turns, which nothing changes, and each source's requests so far."""

    state: Any
    used: dict[str, int]


@dataclass(frozen=True, slots=True)
class Position:
    game: Game[Any]
    snapshot: Snapshot
    answers: tuple[str, ...]
    request: Request | None
    used: dict[str, int]
    said: tuple[Remark, ...]
    """The narration between the last answer and here."""
    script: tuple[str, ...]
    """The rest of a scenario's script, for as long as play has kept to it."""

    def state(self) -> Any:
        """A fresh copy of the state, as it stands at the open request."""
        state = self.snapshot.state.copy()
        if self.request:
            replay(partial(self.game.rules.take_turn, state), self.answers, {})
        return state

    def state_to_read(self) -> Any:
        """The same, but shared, so that nothing may change it."""
        position, state = _latest[0]
        return state if position is self else self.state()

    def view(self, seat: int, open_hands: bool = False, for_board: bool = False) -> View:
        return seat_view(self.game, self.state_to_read(), self.request, seat, open_hands, for_board)

    @property
    def result(self) -> Result | None:
        return None if self.request else self.game.rules.result(self.snapshot.state)

    def open_request(self) -> Request:
        if self.request is None:
            raise TrailOddsError(tr("The game is over. Go back, or start a new game."))
        return self.request

    def after(self, answer: str) -> "Position":
        request = self.open_request()
        if not request.accepts(answer):
            why = self.game.guide.why_not(self.view(request.seat or 0), answer)
            if alike := [o for o in request.options if o.casefold() == answer.strip().casefold()]:
                why = tr("Did you mean {option}?", option=repr(alike[0]))
            refusal = tr("{option} cannot be played now.", option=quoted(answer))
            advice = tr("Choose {options}.", options=listed(map(repr, request.options), "or"))
            raise TrailOddsError(joined([refusal, why, advice]))
        script = self.script[1:] if self.script[:1] == (answer,) else ()
        if isinstance(request, Choice):
            answer = request.option(answer)
        return _play_up_to(self.game, self.snapshot, (*self.answers, answer), [], script)


_latest: list[tuple[Position | None, Any]] = [(None, None)]
"""The position last reached, and its state. A board would otherwise replay its turn three times."""


def _play_up_to(
    game: Game[Any],
    snapshot: Snapshot,
    answers: tuple[str, ...],
    said: list[Remark],
    script: tuple[str, ...],
) -> Position:
    while game.rules.result(snapshot.state) is None:
        state = snapshot.state.copy()
        turn = replay(partial(game.rules.take_turn, state), answers, snapshot.used)
        said += turn.said
        if not isinstance(turn.stop, Finished):
            position = Position(game, snapshot, answers, turn.stop, turn.used, tuple(said), script)
            _latest[0] = position, state
            return position
        snapshot, answers = Snapshot(state, turn.used), ()
    return Position(game, snapshot, (), None, snapshot.used, tuple(said), ())


def deal(setting: Setting, seed: int, fixed: Sequence[str]) -> tuple[tuple[str, ...], Position]:
    """The deal and the opening position. The seed deals whatever is not fixed."""
    dealt: list[str] = []
    while not isinstance(stop := (set_up := replay(setting.set_up, dealt, {})).stop, Finished):
        if isinstance(stop, Choice):
            raise TypeError("A choice belongs in the first turn, not in set_up.")
        if len(dealt) >= len(fixed):
            dealt.append(stop.pick(stream(seed, stop.source, set_up.used.get(stop.source, 0))()))
        elif stop.accepts(answer := fixed[len(dealt)]):
            dealt.append(answer)
        else:
            raise TrailOddsError(
                f"Step {len(dealt) + 1} of the deal is {quoted(answer)}, "
                f"but the {stop.source} cannot give that with these components."
            )
    snapshot = Snapshot(stop.value, set_up.used)
    return tuple(dealt), _play_up_to(setting.game, snapshot, (), [], setting.scenario.script)

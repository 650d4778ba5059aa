"""A game in progress, which can be stepped, rewound, questioned and saved."""

import warnings
from collections.abc import Callable, Hashable
from os import PathLike
from typing import TYPE_CHECKING, Any

from trailodds.engine.game import Game, Result, View
from trailodds.engine.matches.outlook import Outlook
from trailodds.engine.matches.position import Position
from trailodds.engine.matches.record import Record
from trailodds.engine.matches.saves import save_text
from trailodds.engine.requests import Chance, Request
from trailodds.engine.strategies import at_random, decide
from trailodds.engine.streams import generator, stream
from trailodds.errors import TrailOddsError, known, quoted, whole_number
from trailodds.files.writing import write_text
from trailodds.probability import Answer, Distribution
from trailodds.text import tr
from trailodds.text.messages import for_program, plain

if TYPE_CHECKING:
    from trailodds.engine.analysis.advice import Advice
    from trailodds.engine.analysis.review import Review


class Match:
    """Made by `trailodds.new` or `trailodds.load`. A refusal leaves it as it was."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.revision = 0
        self.watchers: list[Callable[[], None]] = []

    @property
    def game(self) -> Game[Any]:
        return self.record.setting.game

    @property
    def players(self) -> int:
        return self.record.setting.players

    @property
    def seed(self) -> int:
        return self.record.seed

    @property
    def position(self) -> Position:
        return self.record.history.here.position

    @property
    def pending(self) -> Request | None:
        """The Choice or Chance that is open, or None when the game is over."""
        return self.position.request

    @property
    def history(self) -> tuple[str, ...]:
        """The answers on the current line, up to here."""
        return self.record.history.answers()

    @property
    def result(self) -> Result | None:
        """The winners and scores, or None while the game goes on."""
        return self.position.result

    def view(self, seat: int) -> View:
        """All that this seat may know, ready for JSON."""
        return plain(for_program(self._view(seat)))

    def _view(self, seat: int) -> View:
        return self.position.view(whole_number(seat, range(self.players), "The seat"))

    def questions(self, seat: int) -> list[Answer]:
        """The chances worth knowing here, from what this seat can see."""
        return for_program(self.game.guide.questions(self._view(seat)))

    def question(self, id: str, seat: int = 0) -> Answer:
        """The one of this seat's questions that has this id."""
        answers = {answer.id: answer for answer in self.questions(seat)}
        return answers[known(id, answers, "question here")]

    def distribution(self, measure: Callable[[View], Hashable], seat: int = 0) -> Distribution:
        """What `measure(view)` will be at the next choice, over the rolls and draws until then."""
        seat = whole_number(seat, range(self.players), "The seat")
        return Outlook(self.position, seat).distribution(measure)

    def advice(self) -> "list[Advice]":
        """The legal moves, best first, from the view of the seat that must choose."""
        from trailodds.engine.analysis.advice import advise

        return for_program(advise(self.position, self.players))

    def review(self, seat: int = 0) -> "Review":
        """This seat's luck and mistakes on the whole of the current line."""
        from trailodds.engine.analysis.review import review_of

        seat = whole_number(seat, range(self.players), "The seat")
        return for_program(review_of(self.record, seat))

    def play(self, answer: str) -> None:
        """Answer by name. At a Chance, this enters a real die or card."""
        if not isinstance(answer, str):
            raise TrailOddsError(
                f"An answer is a name in quotes, such as "
                f"{self.position.open_request().options[0]!r}, not {quoted(answer)}."
            )
        self.record.history.play(answer)
        self._changed()

    def step(self) -> None:
        """Let the dice answer, or the seat's strategy."""
        self.play(self._own_answer(self.position))

    def finish(self) -> None:
        """Step to the end."""
        # Worked out in full first, so that a strategy that fails leaves the match as it was.
        position, steps = self.position, []
        while position.request:
            answer = self._own_answer(position)
            position = position.after(answer)
            steps.append((answer, position))
        for answer, position in steps:
            self.record.history.play(answer, position)
        self._changed()

    def reroll(self) -> None:
        """At a Chance, roll or draw afresh. Any earlier line is kept."""
        chance = self.position.open_request()
        if not isinstance(chance, Chance):
            raise TrailOddsError(
                tr("Only a roll or a draw can be made again. Go back to one first.")
            )
        request = chance.source, self.position.used.get(chance.source, 0)
        attempt = self.record.rerolls[request] = self.record.rerolls.get(request, 0) + 1
        self.play(chance.pick(generator(self.seed, *request, attempt).random()))

    def back(self) -> None:
        """Take back one answer."""
        if self.record.history.place == 0:
            raise TrailOddsError(
                tr("This is the start of the game: there is nothing to take back.")
            )
        self.seek(self.record.history.place - 1)

    def forward(self) -> None:
        """Replay one answer, on the line last played."""
        history = self.record.history
        if history.place == history.length:
            raise TrailOddsError("Nothing has been played beyond here. Use step() or play().")
        self.seek(history.place + 1)

    def seek(self, step: int) -> None:
        history = self.record.history
        history.place = whole_number(step, range(history.length + 1), "The step")
        self._changed()

    def restore(self, record: Record) -> None:
        """Become another game in place, so that whatever is bound to this match stays bound."""
        self.record = record
        self._changed()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole match, with its branches, as readable JSON."""
        for seat, player in enumerate(self.record.players):
            if player.name is None:
                warnings.warn(
                    f"Seat {seat} is played by a function, which a save cannot hold. "
                    "It is saved as a human seat.",
                    stacklevel=2,
                )
        write_text(path, save_text(self.record))

    def _own_answer(self, position: Position) -> str:
        request = position.open_request()
        if position.script:
            return position.script[0]
        number = position.used.get(request.source, 0)
        if isinstance(request, Chance):
            return request.pick(stream(self.seed, request.source, number)())
        strategy = self.record.players[request.player].strategy
        if strategy is at_random:
            luck = stream(self.seed, request.source, number)()
            return request.options[int(luck * len(request.options))]
        return decide(strategy, self.game, position.state_to_read(), request, self.seed, number)

    def _changed(self) -> None:
        self.revision += 1
        for watcher in tuple(self.watchers):
            watcher()

    def __repr__(self) -> str:
        status = for_program(self.game.guide.status(self._view(0)))
        step = self.record.history.place
        return f"<{self.game.title}, {self.players} players, step {step}: {status}>"

"""Everyone plays one short game twice, and the class sees how much of a score was luck."""

import secrets
from functools import partial
from typing import Any

from trailodds.classroom.activities.guesses import Guess
from trailodds.classroom.activities.rematch import (
    SCENARIO,
    Score,
    average,
    computer_classmates,
    new_round,
    score_of,
)
from trailodds.classroom.pool import Sample, Series
from trailodds.engine.components import are_unedited
from trailodds.engine.matches.match import Match
from trailodds.engine.strategies import HUMAN
from trailodds.errors import TrailOddsError
from trailodds.files.entries import Entry
from trailodds.text import joined, tr
from trailodds.widgets.common.page_widget import PageWidget
from trailodds.widgets.common.prediction import PredictionWidget

_QUESTION = tr(
    "What is the chance that whoever keeps the most money chose better than everyone else?"
)
_GAMES = ("first", "second")
_SERIES = {
    "luck": tr("Luck in game 1"),
    "first": tr("Kept in game 1"),
    "second": tr("Kept in game 2"),
}
_DOLLARS, _TAGS = range(-(10**6), 10**6), range(10**12)


class Rematch(PredictionWidget):
    """Put `first` and `second` on boards. The first time that each is finished is what counts."""

    _way_to_reveal = "play"
    _guess: Guess | None
    _scores: dict[str, Score]

    def __init__(self, *, name: str | None = None, **kwargs: Any) -> None:
        super().__init__("rematch", name, "", None, **kwargs)
        self._matches = {game: new_round([HUMAN, "sensible"]) for game in _GAMES}
        self._records = {game: match.record for game, match in self._matches.items()}
        self._restore(None)
        self._ready()
        for game, match in self._matches.items():
            match.watchers.append(partial(self._follow, game))

    @property
    def first(self) -> Match:
        return self._matches["first"]

    @property
    def second(self) -> Match:
        return self._matches["second"]

    def second_chart(self) -> "SecondChart":
        """Both games side by side, to show after the second board."""
        chart = SecondChart(self)
        self._listeners.append(chart._publish)
        return chart

    def _follow(self, game: str) -> None:
        match = self._matches[game]
        record, was_opened = match.record, match.record is not self._records[game]
        self._records[game] = record
        setting = record.setting
        is_the_game = setting.scenario_name == SCENARIO and are_unedited(
            setting.game, setting.components
        )
        # A game that arrives finished is an autosave, and this widget has its own.
        if match.result and is_the_game and not was_opened and game not in self._scores:
            self._scores[game] = score_of(match)
            self._show()
            self._publish()

    def _show(self) -> None:
        self._show_guess(self._guess, bool(self._guess) and len(self._scores) == len(_GAMES))

    def _form(self) -> dict[str, Any]:
        guess = self._guess and vars(self._guess)
        return {"question": _QUESTION, "isChance": True, "guess": guess}

    def _predict(self, message: Entry) -> None:
        if self._guess:
            raise TrailOddsError(tr("Your prediction is locked in."))
        self._guess = Guess.read(message, True, _QUESTION, self._language)
        self._show()

    def _do(self, message: Entry) -> None:
        message.one_of("type", ["predict"])
        self._take_prediction(message)

    def _point(self, first: Score, second: Score | None) -> dict[str, int | None]:
        return {"luck": first.luck, "first": first.kept, "second": second and second.kept}

    def _chart(self, game: str) -> dict[str, Any]:
        """Nothing is drawn until the learner has predicted, and played the games in it."""
        first, second = map(self._scores.get, _GAMES)
        is_ready = self._guess and first and game in self._scores
        return {
            "game": game,
            "form": self._form(),
            "hasBox": self._has_box,
            "average": average(),
            "tag": self._tag,
            "mine": self._point(first, second) if is_ready and first else None,
            "computers": [self._point(*both) for both in computer_classmates()] if is_ready else [],
        }

    def _shown(self) -> dict[str, Any]:
        return self._chart("first")

    def _result(self) -> str | None:
        scores = ((n, self._scores.get(game)) for n, game in enumerate(_GAMES, start=1))
        return joined(
            tr("Game {number}: kept ${kept:,}, luck {luck:+}.", number=n, kept=s.kept, luck=s.luck)
            for n, s in scores
            if s
        )

    def _samples(self) -> list[Sample]:
        if not (first := self._scores.get("first")):
            return []
        values = self._point(first, self._scores.get("second")).items()
        return [
            Sample(series, value, 1, self._tag) for series, value in values if value is not None
        ]

    def _key(self) -> dict[str, Any]:
        series = [Series(id, label, False, label, is_listed=True) for id, label in _SERIES.items()]
        return {"is_chance": True, "series": series}

    def _work(self) -> dict[str, Any]:
        work: dict[str, Any] = {game: score._asdict() for game, score in self._scores.items()}
        if self._guess:
            work["guess"] = self._guess.stored()
        return work and work | {"tag": self._tag}

    def _restore(self, work: Entry | None) -> None:
        def score(entry: Entry) -> Score:
            return Score(entry.number("kept", _DOLLARS), entry.number("luck", _DOLLARS))

        scores = {game: score(work.entry(game)) for game in _GAMES if work and game in work}
        guess = Guess.from_stored(work.entry("guess"), True) if work and "guess" in work else None
        self._tag = work.number("tag", _TAGS) if work else secrets.randbelow(_TAGS.stop)
        self._scores, self._guess = scores, guess
        self._show()

    def __repr__(self) -> str:
        return f"Rematch({self._result() or 'not played yet'})"


class SecondChart(PageWidget):
    def __init__(self, owner: Rematch) -> None:
        super().__init__("lesson/rematch")
        self._owner = owner
        self._ready()

    def _draw(self) -> dict[str, Any]:
        return self._owner._chart("second") | {"task": self._owner._id}

    def __repr__(self) -> str:
        return f"SecondChart({self._owner!r})"

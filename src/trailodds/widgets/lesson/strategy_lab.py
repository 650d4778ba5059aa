"""Thousands of games, to compare strategies or rules. The page asks for each chunk."""

from collections.abc import Generator, Mapping
from dataclasses import asdict, replace
from time import perf_counter, process_time
from typing import Any

import traitlets

from trailodds import api
from trailodds.classroom.activities.guesses import Guess
from trailodds.classroom.pool import Sample, Series
from trailodds.classroom.reports import Item
from trailodds.engine.analysis import lab_sides
from trailodds.engine.analysis.comparing import (
    Comparison,
    Finding,
    Measure,
    Side,
    labelled_apart,
    play_pair_by_turns,
    play_pairs,
    usual_measures,
)
from trailodds.engine.analysis.runs import Row
from trailodds.engine.matches.match import Match
from trailodds.engine.streams import SEEDS, checked_seed
from trailodds.errors import TrailOddsError, checked_prose, quoted, whole_number
from trailodds.files.entries import Entry
from trailodds.text import joined, tr
from trailodds.text.grammar import formula, listed
from trailodds.text.messages import clipped
from trailodds.widgets.common.gates import Until
from trailodds.widgets.common.labels import as_prose, checked_labels
from trailodds.widgets.common.prediction import PredictionWidget
from trailodds.widgets.lesson.lab_storage import (
    MOST_WORDS,
    latest_entries,
    read_finding,
    relabelled,
    stored_finding,
)

MOST_GAMES = 100_000
_CHUNK_SECONDS, _MOST_WAIT = 0.08, 0.35
"""Of the processor, and on the clock."""
_GAMES_FOR_A_KEY = 300
_MOST_EARLIER = 6
_SETTING = ("players", "options", "scenario", "components")


class StrategyLab(PredictionWidget):
    """Plays whole games of a named game, or plays on from wherever a match stands."""

    games = traitlets.Any()
    played = traitlets.Int(read_only=True)
    results = traitlets.Dict(read_only=True)
    _way_to_reveal = "run"
    _kind = "lab"

    def __init__(
        self,
        game: str | Match,
        compare: Any = ("sensible", "random"),
        *,
        games: int = 1000,
        measures: Mapping[str, Measure] | None = None,
        labels: Mapping[str, str] | None = None,
        seat: int = 0,
        seed: int | None = None,
        predict: str | None = None,
        until: Until = None,
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        setting = {key: kwargs.pop(key, None) for key in _SETTING}
        if isinstance(game, Match) and any(value is not None for value in setting.values()):
            raise TrailOddsError("A match has settled its own players, options and components.")
        self._match = game if isinstance(game, Match) else None
        self._usual = (
            self._match.record.setting if self._match else api.setting_for(game, **setting)
        )
        seat = whole_number(seat, range(self._usual.players), "The seat")
        sides = lab_sides.sides_from(compare, self._usual, bool(self._match), seat)
        chosen = usual_measures(seat) if measures is None else measures
        if not (isinstance(chosen, Mapping) and chosen):
            raise TrailOddsError(f"measures must be a dict of names, not {quoted(measures)}.")
        self._side_ids = lab_sides.ids_of(compare, sides)
        self._measure_ids = list(map(str, chosen.values() if measures is None else chosen))
        words = checked_labels(labels, self._side_ids + self._measure_ids)
        self._sides = labelled_apart(
            [
                replace(side, label=words.get(id_) or as_prose(side.label))
                for id_, side in zip(self._side_ids, sides, strict=True)
            ]
        )
        self._measures: Mapping[str, Measure] = {
            words.get(id_) or as_prose(name): chosen[name]
            for id_, name in zip(self._measure_ids, chosen, strict=True)
        }
        self._first_sides, self._first_games = self._sides, games
        self._earlier: list[str] = []
        self._measure = 0
        self._changes_one_seat = any(len(set(side.players)) > 1 for side in self._sides)
        self._on_paper = list(self._measures)[: None if measures else 1]
        self._fixed_seed = None if seed is None else checked_seed(seed)
        self._question = None if predict is None else checked_prose(predict, "predict")
        self._guess: Guess | None = None
        about = predict or self._usual.game.name
        super().__init__(self._kind, name, about, until, games=games, **kwargs)
        self._start(0)
        self._ready()

    @property
    def rows(self) -> list[Row]:
        """One plain dict for each game on each side, as the CSV has them."""
        return [row.copy() for row in self._comparison.rows]

    @traitlets.validate("games")
    def _check_games(self, proposal: Any) -> int:
        allowed = range(1, MOST_GAMES // len(self._sides) + 1)
        return whole_number(proposal.value, allowed, tr("The number of games on each side"))

    @traitlets.observe("games")
    def _on_games(self, _: Any) -> None:
        self._publish()

    def _start(self, target: int) -> None:
        self._playing = [self._at_the_match(side) for side in self._sides]
        self._game: Generator[int, None, list[Row]] | None = None
        self._sides_done, self._is_starved = 0, False
        self._target, self._seed = target, checked_seed(self._fixed_seed)
        self._comparison = Comparison([side.label for side in self._sides], self._measures)
        self._changed()

    def _at_the_match(self, side: Side) -> Side:
        if not self._match:
            return side
        players = self._match.players
        if side.seat >= players:
            raise TrailOddsError(tr("The match no longer has a seat {seat}.", seat=side.seat))
        return replace(lab_sides.reseated(side, players), position=self._match.position)

    def _changed(self) -> None:
        comparison = self._comparison
        results = {
            name: {finding.label: finding.value for finding in comparison.findings(name)}
            for name in self._measures
        }
        self.set_trait("results", results)
        self.set_trait("played", comparison.games)

    def _form(self) -> dict[str, Any]:
        if not self._question:
            raise TrailOddsError("This lab asks for no prediction. Give it predict=.")
        return {
            "question": self._question,
            "isChance": True,
            "guess": self._guess and asdict(self._guess),
        }

    def _shown(self) -> dict[str, Any]:
        game, comparison = self._usual.game, self._comparison
        switches = {
            key: option.title
            for key, option in game.options.items()
            if isinstance(option.default, bool) and key not in self._usual.scenario.options
        }
        return {
            "playsOn": bool(self._match),
            "form": self._form() if self._question else None,
            "hasBox": self._has_box,
            "strategies": list(game.strategies),
            "switches": {} if self._match else switches,
            "seat": self._sides[0].seat if self._changes_one_seat else None,
            "sides": [_drawn(side) for side in self._sides],
            "games": self.games,
            "most": MOST_GAMES // len(self._sides),
            "target": self._target,
            "played": comparison.games,
            "part": self._sides_done / len(self._sides),
            "isStarved": self._is_starved,
            "seed": self._seed,
            "measure": self._measure,
            "spread": comparison.spread(list(self._measures)[self._measure]),
            "earlier": self._earlier,
            "measures": [
                {
                    "id": id,
                    "name": str(name),
                    "isChance": comparison.is_chance(name),
                    "findings": [asdict(finding) for finding in comparison.findings(name)],
                }
                for id, name in zip(self._measure_ids, self._measures, strict=True)
            ],
        }

    def _finding(self) -> str:
        return self._in_words(self._comparison)

    def _in_words(self, comparison: Comparison) -> str:
        """The measure on show, after the first one if a prediction is about that."""
        names, sentences = list(self._measures), []
        for name in dict.fromkeys([names[0]] * bool(self._question) + [names[self._measure]]):
            each = (joined([f.label, f.figure], ", ") for f in comparison.findings(name))
            if found := joined(each, "; "):
                sentences.append(formula("{}: {}.", name, found))
        return joined(sentences)

    def _findings_so_far(self) -> list[str]:
        latest = [clipped(self._finding(), MOST_WORDS)] if self._comparison.games else []
        return [*self._earlier, *latest][-_MOST_EARLIER:]

    def _result(self) -> str | None:
        earlier = (tr("Earlier: {finding}", finding=finding) for finding in self._earlier)
        return clipped(joined([self._finding(), *earlier], "\n"), 5000)

    def _item(self) -> Item | None:
        if self._question:
            return super()._item()
        asked = tr("The lab: {sides}", sides=listed(side.label for side in self._sides))
        return Item(self._id, "result", asked, result=self._result() or "")

    def _each_series(self) -> list[tuple[str, str, int]]:
        """The id, measure and side of each bar that a class can pool: the notebook's own sides."""
        edited = {edit["side"] for edit in lab_sides.edits_between(self._first_sides, self._sides)}
        return [
            (f"{measure_id}|{side_id}"[:500], name, side)
            for measure_id, name in zip(self._measure_ids, self._measures, strict=True)
            for side, side_id in enumerate(self._side_ids)
            if side not in edited and not self._match
        ][:100]

    def _samples(self) -> list[Sample]:
        found = self._comparison
        series = self._each_series() if found.games else []
        return [
            Sample(id, found.total(name, side), found.games, self._seed)
            for id, name, side in series
        ]

    def _key(self) -> dict[str, Any]:
        # Only playing a game tells whether a measure is a chance.
        one_game = Comparison([side.label for side in self._sides], self._measures)
        one_game.add(*play_pairs(self._playing, 1, range(1)))
        series = [
            Series(id, self._sides[side].label, one_game.is_chance(name), str(name))
            for id, name, side in self._each_series()
        ]
        return {"is_chance": True, "series": series}

    def _paper(self) -> dict[str, Any] | None:
        return {
            "kind": "lab",
            "question": None if self._has_box else self._question,
            "sides": [side.label for side in self._sides],
            "measures": self._on_paper,
            "findings": self._findings_for_a_key,
        }

    def _findings_for_a_key(self) -> list[tuple[Finding, ...]]:
        """For each side, its finding on each measure."""
        comparison = Comparison([side.label for side in self._sides], self._measures)
        for rows in play_pairs(self._playing, 1, range(min(self.games, _GAMES_FOR_A_KEY))):
            comparison.add(rows)
        return list(zip(*map(comparison.findings, self._on_paper), strict=True))

    def _predict(self, message: Entry) -> None:
        if self._guess or not self._question:
            raise TrailOddsError(tr("There is no prediction left to make."))
        self._guess = Guess.read(message, True, self._question, self._language)
        self._show_guess(self._guess, self.revealed)

    def _do(self, message: Entry) -> None:
        kind = message.one_of("type", ["predict", "games", "measure", "edit", "start", "chunk"])
        if kind == "predict":
            self._take_prediction(message)
        elif kind == "games":
            self.games = message.value("games")
        elif kind == "measure":
            self._measure = message.number("measure", range(len(self._measures)))
        elif kind == "edit":
            before = lab_sides.edits_between(self._first_sides, self._sides)
            sides = self._sides_after([*(Entry(edit, "The side") for edit in before), message])
            self._sides, self._earlier = sides, self._findings_so_far()
            self._start(0)
        elif self._question and not self._guess:
            raise TrailOddsError(tr("Make your prediction first."))
        elif kind == "start":
            self._start(self.games)
        else:
            self._play_chunk()

    def _sides_after(self, edits: list[Entry]) -> list[Side]:
        """The notebook's sides, edited. Their labels do not depend on the order of the edits."""

        def applied(edits: list[Entry]) -> list[Side]:
            sides, plays_on, one_seat = self._first_sides, bool(self._match), self._changes_one_seat
            for edit in edits:
                sides = lab_sides.edited(
                    sides, edit, self._usual, plays_on=plays_on, one_seat=one_seat
                )
            return sides

        fewest = lab_sides.edits_between(self._first_sides, applied(edits))
        return labelled_apart(applied([Entry(edit, "The side") for edit in fewest]))

    def _play_chunk(self) -> None:
        """It stops between any two turns, so that a busy computer is slow but never silent."""
        comparison, began, used = self._comparison, perf_counter(), process_time()
        try:
            while comparison.games < self._target:
                game, self._game = self._game, None  # One that fails is not taken up again.
                game = game or play_pair_by_turns(self._playing, self._seed, comparison.games)
                try:
                    self._sides_done, self._game = next(game), game
                except StopIteration as end:
                    self._sides_done = 0
                    comparison.add(end.value)
                if process_time() - used > _CHUNK_SECONDS or perf_counter() - began > _MOST_WAIT:
                    break
        finally:
            self._is_starved = perf_counter() - began > _MOST_WAIT
            self._changed()
        self._show_guess(self._guess, self.revealed or comparison.games > 0)

    def _look_up(self, query: Entry) -> str:
        query.one_of("query", ["csv"])
        if not self._comparison.rows:
            raise TrailOddsError(
                tr("Only the totals outlast a reload. Run the games to download them.")
            )
        return self._comparison.csv()

    def _work(self) -> dict[str, Any]:
        work: dict[str, Any] = {"guess": self._guess.stored()} if self._guess else {}
        # A match may stand elsewhere next time, so its results are kept only in words.
        if earlier := self._findings_so_far() if self._match else self._earlier:
            work["earlier"] = [stored_finding(words, self._language) for words in earlier]
        if self._comparison.games and not self._match:
            ids = {"side_ids": self._side_ids, "measure_ids": self._measure_ids}
            work |= {"seed": self._seed, "totals": self._comparison.totals() | ids}
        if edits := lab_sides.edits_between(self._first_sides, self._sides):
            work["edits"] = edits
        if self._measure:
            work["measure"] = self._measure
        return work | {"revealed": self.revealed} if work else {}

    def _restore(self, work: Entry | None) -> None:
        stored = work or Entry({}, "")
        revealed = stored.flag("revealed")
        guess = Guess.from_stored(stored.entry("guess"), True) if "guess" in stored else None
        earlier = [read_finding(each) for each in latest_entries(stored, "earlier")]
        measure = stored.number("measure", range(1000)) if "measure" in stored else 0
        sides = self._sides_after(latest_entries(stored, "edits"))
        comparison = Comparison([side.label for side in sides], self._measures)
        seed = (
            stored.number("seed", SEEDS) if "totals" in stored else checked_seed(self._fixed_seed)
        )
        if "totals" in stored:
            totals = relabelled(
                stored.entry("totals"),
                self._id,
                (self._side_ids, [side.label for side in sides]),
                (self._measure_ids, list(map(str, self._measures))),
            )
            comparison.restore(totals)
            if not comparison.games and (labels := totals.texts("sides")):
                # They were for other sides, which cannot be played again. Their words can be kept.
                (other := Comparison(labels, self._measures)).restore(totals)
                earlier += filter(None, [clipped(self._in_words(other), MOST_WORDS)])
        self._sides, self._earlier, self._guess = sides, earlier[-_MOST_EARLIER:], guess
        self._measure = measure if measure < len(self._measures) else 0
        self._start(comparison.games)
        self._comparison, self._seed = comparison, seed
        if not work:
            self.games = self._first_games
        self._changed()
        self._show_guess(guess, revealed)

    def __repr__(self) -> str:
        return f"StrategyLab({self._usual.game.name!r}, {[side.label for side in self._sides]})"


def _drawn(side: Side) -> dict[str, Any]:
    strategy = side.players[side.seat].name
    return {"label": side.label, "strategy": strategy, "options": side.setting.options}

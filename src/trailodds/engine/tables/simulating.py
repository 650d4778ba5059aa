"""The table that answers at once, with no copying and no narration."""

from collections.abc import Callable, Mapping, Sequence
from math import floor
from random import Random
from typing import Any, cast

from trailodds.engine.game import Game, Result
from trailodds.engine.matches.position import Position
from trailodds.engine.requests import Choice
from trailodds.engine.strategies import Player, at_random, decide
from trailodds.engine.streams import (
    LazyGenerator,
    generator,
    in_a_row,
    pick_card,
    seat_source,
    stream,
)
from trailodds.engine.table import Deck, Die, LargeDeck, Name, Options, Seats
from trailodds.engine.tables.replaying import Replaying


class _Streams(dict[str, Callable[[], float]]):
    """Each source's stream, seeded only when it is first needed."""

    def __init__(self, seed: int, used: Mapping[str, int]) -> None:
        self._seed, self._used = seed, used

    def __missing__(self, source: str) -> Callable[[], float]:
        luck = self[source] = stream(self._seed, source, self._used.get(source, 0))
        return luck


class Simulating:
    """Answers just as stepping would, from the same streams and strategies."""

    is_heard = may_redeal = False

    def __init__(
        self, game: Game[Any], players: Sequence[Player], seed: int, used: Mapping[str, int]
    ) -> None:
        self.state: Any = None
        self.steps = 0
        self._game, self._seed = game, seed
        self._streams = _Streams(seed, used)
        self._strategies = [player.strategy for player in players]
        lean = game.lean
        self._lean_views = [
            lean.for_choice if lean and strategy in lean.readers else None
            for strategy in self._strategies
        ]
        self._sources = [seat_source(seat) for seat in range(len(players))]
        # A random seat needs no view and no generator of its own, which cost far more.
        self._luck_of = [
            self._streams[source] if strategy is at_random else None
            for source, strategy in zip(self._sources, self._strategies, strict=True)
        ]
        self._decisions = [used.get(source, 0) for source in self._sources]

    def play_from(self, state: Any) -> Result:
        """Play whole turns to the end of the game."""
        self.state = state
        result_of, take_turn = self._game.rules.result, self._game.rules.take_turn
        while (result := result_of(state)) is None:
            take_turn(state, self)
        return result

    def finish_turn(self, position: Position, unseen_by: int | None = None) -> Any:
        """The state once the position's turn is over. A seat's unseen cards may be dealt again."""
        state = self.state = position.snapshot.state.copy()

        def at_pause() -> None:
            if self._game.rules.redeal and unseen_by is not None:
                self._game.rules.redeal(state, unseen_by, generator(self._seed, "redeal"))

        if position.request:
            self._game.rules.take_turn(state, Replaying(position.answers, {}, self, at_pause))
        return state

    def choose(
        self,
        seat: int,
        topic: str,
        options: Options[Name],
        seen_by: Seats = None,
        extras: tuple[Name, ...] = (),
    ) -> Name:
        self.steps += 1
        names = options() if callable(options) else options
        if luck := self._luck_of[seat]:
            return names[floor(luck() * len(names))]
        strategy = self._strategies[seat]
        number = self._decisions[seat]
        self._decisions[seat] += 1
        if lean_view := self._lean_views[seat]:
            if len(names) == 1:
                return names[0]
            view = lean_view(self.state, seat, topic)
            rng = cast("Random", LazyGenerator(self._seed, self._sources[seat], number))
            return names[names.index(strategy(view, names, rng))]
        choice = Choice(seat, tuple(names), topic, seen_by, extras)
        answer = decide(strategy, self._game, self.state, choice, self._seed, number)
        return names[names.index(answer)]

    def roll(self, seat: int | None, topic: str, die: Die, seen_by: Seats = None) -> int:
        self.steps += 1
        return floor(self._streams[die.name]() * die.sides) + 1

    def draw(self, seat: int | None, topic: str, deck: Deck, seen_by: Seats = None) -> str:
        self.steps += 1
        luck = self._streams[deck.name]()
        if type(deck) is LargeDeck:
            row = deck.row = deck.row or in_a_row(deck.counts)
            card = row.pop(floor(luck * len(row)))
        else:
            card = pick_card(deck.counts, luck)
        deck.counts[card] -= 1
        return card

    # This built-in ignores any arguments, and sooner than a method would.
    say: Any = "".format

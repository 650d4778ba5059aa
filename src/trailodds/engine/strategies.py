"""Who plays each seat, and how a strategy is asked."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from trailodds.engine.game import Game, Strategy, View
from trailodds.engine.requests import Choice
from trailodds.engine.streams import generator
from trailodds.engine.views import seat_view
from trailodds.errors import TrailOddsError, known, quoted
from trailodds.text.grammar import listed

HUMAN = "human"


def at_random(view: View, options: Sequence[str], rng: Random) -> str:
    """Picks any legal answer, each as likely as the next."""
    return rng.choice(options)


@dataclass(frozen=True)
class Player:
    """A seat's strategy. It has no name if it is a learner's own function."""

    name: str | None
    strategy: Strategy


def checked_players(game: Game[Any], strategies: Any, players: int) -> tuple[Player, ...]:
    """A player for each seat, from one name or function for all of them or from one each."""
    if not isinstance(strategies, list | tuple):
        strategies = [strategies] * players
    if len(strategies) != players:
        raise TrailOddsError(
            f"There are {players} players but {len(strategies)} strategies. "
            "Give one for each seat, or just one for all of them."
        )
    return tuple(_player(game, given) for given in strategies)


def _player(game: Game[Any], given: Any) -> Player:
    if callable(given):
        names = (name for name, strategy in game.strategies.items() if strategy is given)
        return Player(next(names, None), given)
    name = known(HUMAN if given is None else given, [*game.strategies, HUMAN], "strategy")
    return Player(name, game.strategies["sensible" if name == HUMAN else name])


def decide(
    strategy: Strategy, game: Game[Any], state: Any, choice: Choice, seed: int, number: int
) -> str:
    """The strategy's answer to its seat's choice with this number."""
    if game.lean and strategy in game.lean.readers and len(choice.options) > 1:
        view = game.lean.for_choice(state, choice.player, choice.topic)
    else:
        view = seat_view(game, state, choice, choice.player)
    try:
        answer = strategy(view, choice.options, generator(seed, choice.source, number))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[1:]  # The first is this one.
        line = f" at line {frames[0].lineno}" if frames else ""
        problem = f"raised {type(error).__name__}{line}: {error}"
        raise _failure(strategy, choice, seed, number, problem) from error
    if not isinstance(answer, str) or answer not in choice.options:
        options = listed(map(repr, choice.options), "or")
        problem = f"returned {quoted(answer)}, but it must return {options}"
        raise _failure(strategy, choice, seed, number, problem)
    return answer


def _failure(
    strategy: Strategy, choice: Choice, seed: int, number: int, problem: str
) -> TrailOddsError:
    name = getattr(strategy, "__name__", type(strategy).__name__)
    return TrailOddsError(
        f"The strategy {name} (seat {choice.player}, decision {number + 1}, seed {seed}) {problem}."
    )

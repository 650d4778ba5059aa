"""Fits each game's chance of winning: python -m tests.fitting.winning [GAME ...]

It plays computers against each other at every number of players, samples seats' views all through
the games, and fits the weights by Newton's method. `make bench ARGS=coach` checks them afresh.
"""

import json
import sys
from collections import namedtuple
from math import exp
from operator import mul
from random import Random

import trailodds
from trailodds.api import setting_for
from trailodds.engine.analysis import win_model
from trailodds.engine.strategies import checked_players
from trailodds.engine.tables.simulating import Simulating

GAMES = {
    "hunt_for_food": 6000,
    "gut_pile": 3500,
    "harriets_daughter": 10_000,
    "great_western_trail": 1500,
    "rendezvous": 3500,
}
RIDGE = 3
Sample = namedtuple("Sample", "features seat won players stage moment")


class Sampling(Simulating):
    """Keeps every seat's features at about one request in so many."""

    def watch(self, names, every, rng):
        self.moments, self._names, self._every, self._rng = [], names, every, rng

    def _look(self):
        if self.state and self._rng.random() * self._every < 1:
            game, model = self._game, self._game.coach.win_model
            seats = self._rng.sample(range(len(self._names)), len(self._names))
            found = {}
            for seat in seats if game.name != "hunt_for_food" else seats[:1]:
                view = {**game.rules.view(self.state, seat), "seat": seat}
                is_lost = game.guide.cannot_win(view)
                found[seat] = None if is_lost else win_model.features(model, view, self._names)
            self.moments.append((self.steps, found))

    def choose(self, *request, **more):
        self._look()
        return super().choose(*request, **more)

    def roll(self, *request, **more):
        self._look()
        return super().roll(*request, **more)


def late_start(setting, rng):
    """Harriet's Daughter part-played by other strategies, since `sensible` alone always wins it."""
    game, players = setting.game, setting.players
    names = [rng.choice(["random", "random", "sensible", "alone"]) for _ in range(players)]
    table = Simulating(game, checked_players(game, names, players), rng.randrange(10**12), {})
    state = table.state = setting.set_up(table)
    for _ in range(rng.randrange(state.box.round_limit * players)):
        if state.first_to_finish is None:
            game.rules.take_turn(state, table)
    return state


def samples(name, games, seed, mixed=0.4):
    """A share of the games is `mixed`, with other strategies than `sensible` at the table."""
    game, rng = trailodds.GAMES[name], Random(seed)
    model, steps = game.coach.win_model, {}
    for number in range(games):
        players = game.players[number % len(game.players)]
        switches = [key for key in model.options if not game.options[key].names_a_seat]
        options = {key: rng.random() < (0.6 if key == "classroom" else 0.25) for key in switches}
        pool = ["sensible", *(model.strategies if rng.random() < mixed else ())]
        pool += ["expert"] * 2 * ("expert" in pool)
        names = [
            rng.choice(["sensible", rng.choice(pool), rng.choice(pool)]) for _ in range(players)
        ]
        setting = setting_for(name, players, options, None, None)
        table = Sampling(game, checked_players(game, names, players), rng.randrange(10**12), {})
        table.watch(names, steps.get(players, 300) / 7, rng)
        starts_late = name == "harriets_daughter" and rng.random() < 0.8
        result = table.play_from(late_start(setting, rng) if starts_late else setting.set_up(table))
        steps[players] = 0.98 * steps.get(players, table.steps) + 0.02 * table.steps
        for step, found in table.moments:
            stage = min(3 * step // table.steps, 2)
            for seat, features in found.items():
                yield Sample(features, seat, seat in result.winners, players, stage, (number, step))


def slope(sample, seats):
    """How the log of the odds changes with each weight."""
    found, row = sample.features, list(sample.features.own)
    if rivals := list(found.seats):
        own = rivals.pop(sample.seat)
        strengths = win_model.strengths(rivals, seats, found.stage)
        shares = [exp(strength - max(strengths)) for strength in strengths]
        total = sum(shares)
        row += [x - sum(map(mul, shares, xs)) / total for x, *xs in zip(own, *rivals, strict=True)]
    return [x * y for x in row for y in found.stage]


def solve(matrix, wanted):
    rows = [[*row, value] for row, value in zip(matrix, wanted, strict=True)]
    for n in range(len(rows)):
        rows[n] = pivot = [x / rows[n][n] for x in rows[n]]
        for m, row in enumerate(rows):
            if m != n:
                rows[m] = [x - row[n] * y for x, y in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def fit(data):
    first = data[0].features
    width, own = len(first.stage), len(first.own)
    weights = [0.0] * width * (own + (len(first.seats[0]) if first.seats else 0))

    def shaped():
        rows = [
            [round(w, 4) for w in weights[n : n + width]] for n in range(0, len(weights), width)
        ]
        return {"own": rows[:own], "seats": rows[own:]}

    for _ in range(7):
        now = shaped()
        chances = [win_model.chance(s.features, s.seat, **now) for s in data]
        errors = [s.won - p for s, p in zip(data, chances, strict=True)]
        columns = list(zip(*(slope(s, now["seats"]) for s in data), strict=True))
        gradient = [
            sum(map(mul, c, errors)) - RIDGE * w for c, w in zip(columns, weights, strict=True)
        ]
        # A third of the samples is enough to tell the curvature, which is most of the work.
        spreads, few = [3 * p * (1 - p) for p in chances[::3]], [c[::3] for c in columns]
        lower = []
        for n, column in enumerate(few):
            scaled = list(map(mul, column, spreads))
            lower.append([sum(map(mul, scaled, other)) for other in few[: n + 1]])
        size = range(len(weights))
        matrix = [[lower[max(n, m)][min(n, m)] + 3 * RIDGE * (n == m) for m in size] for n in size]
        weights = [w + change for w, change in zip(weights, solve(matrix, gradient), strict=True)]
    return shaped()


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        rng = Random(0)
        # Seats at one moment say much the same, so two or three of them are enough.
        data = [
            s
            for s in samples(name, GAMES[name], "fit")
            if s.features and rng.random() * s.players < 2
        ]
        fitted = {"games": GAMES[name], **fit(data)}
        file = trailodds.GAMES[name].coach.win_model.weights_file
        file.write_text(json.dumps(fitted) + "\n", "utf-8")
        print(name, len(data), "samples", flush=True)

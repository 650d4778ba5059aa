"""The coach's figures, on seeds that nothing was fitted or tuned to."""

import json
from collections import defaultdict
from random import Random
from statistics import mean, stdev
from time import process_time

import trailodds
from tests.benchmarks.ratios import Ratio
from tests.fitting.winning import samples
from trailodds.engine.analysis import win_model
from trailodds.engine.analysis.luck import luck_in, totals
from trailodds.engine.analysis.review import Reviewer

HELD_OUT = {
    "hunt_for_food": 2500,
    "gut_pile": 1400,
    "harriets_daughter": 2000,
    "great_western_trail": 600,
    "rendezvous": 1400,
}
TRAIL = "great_western_trail"


def calibration_error(forecasts):
    """The mean gap between forecast and outcome, over five equal ranges of forecast."""
    gaps = defaultdict(float)
    for chance, won in forecasts:
        gaps[min(int(5 * chance), 4)] += chance - won
    return sum(map(abs, gaps.values())) / len(forecasts)


def winning(game):
    fit = json.loads(trailodds.GAMES[game].coach.win_model.weights_file.read_text("utf-8"))
    cells, stages, sums = defaultdict(list), defaultdict(list), defaultdict(lambda: [0, 0])
    for s in samples(game, HELD_OUT[game], "held out", mixed=0.2):
        chance = win_model.chance(s.features, s.seat, fit["own"], fit["seats"]) if s.features else 0
        cells[s.players, s.stage].append((chance, s.won))
        stages[s.stage].append((chance, s.won))
        sums[s.moment][0] += chance
        sums[s.moment][1] += s.won
    for what, groups in (("stage", stages), ("stage and number of players", cells)):
        worst = max(map(calibration_error, groups.values()))
        yield Ratio(f"{game}, calibration at the worst {what}", 100 * worst, 5, "points", at_most=1)
    chances, winners = (100 * mean(column) for column in zip(*sums.values(), strict=True))
    yield Ratio(
        f"{game}, chances added up", chances, winners, "in 100", at_least=0.97, at_most=1.03
    )
    briers = [mean((chance - won) ** 2 for chance, won in stages[n]) for n in range(3)]
    print(f"       Brier scores, early to late: {', '.join(f'{brier:.3f}' for brier in briers)}")


def time_to_a_chance(game):
    match, times = trailodds.new(game, trailodds.GAMES[game].players[-1], seed=1), []
    while match.pending:
        times.append(cpu(lambda: win_model.fitted_chance(match.record, match.view(0)))[0])
        match.step()
    yield Ratio(f"{game}, the slowest fitted chance", 1000 * max(times), 300, "ms", at_most=1)


def played(game, seed, choose):
    """A game in which seat 0 chooses like this."""
    options = {"classroom": True} if game == "hunt_for_food" else {}
    match = trailodds.new(game, seed=seed, options=options)
    while request := match.pending:
        match.play(choose(match)) if request.player == 0 else match.step()
    return match


def cpu(work):
    start = process_time()
    value = work()
    return process_time() - start, value


def hints_and_reviews(game):
    hints, rng = [], Random(1)

    def follow(match):
        seconds, advice = cpu(match.advice)
        hints.append(seconds)
        return advice[0].option

    def careless(match):
        options = match.pending.options
        return rng.choice(options) if rng.random() < 0.3 else match._own_answer(match.position)

    blamed = sum(len(played(game, seed, follow).review(0).mistakes) for seed in range(5))
    yield Ratio(f"{game}, the slowest hint", max(hints), 1, "s", at_most=1)
    yield Ratio(f"{game}, mistakes in five games of hints", blamed, 1, "mistakes", at_most=1)
    firsts, wholes, found = [], [], 0
    for seed in range(3):
        reviewer = Reviewer(played(game, seed, careless).record, 0)
        work, start = reviewer.work(), process_time()
        next(_ for _ in work if reviewer.has_first_view)
        firsts.append(process_time() - start)
        list(work)
        wholes.append(process_time() - start)
        found += len(reviewer.review.mistakes)
    yield Ratio(f"{game}, a review's first view", max(firsts), 2, "s", at_most=1)
    yield Ratio(f"{game}, a whole review", max(wholes), 10, "s", at_most=1)
    yield Ratio(f"{game}, mistakes in three careless games", found, None, "mistakes")


def luck(game):
    deviations = []
    for seed in range(100):
        match = trailodds.new(game, seed=seed)
        match.finish()
        deviations += [total.deviations for total in totals(luck_in(match.record, 0))]
    errors = abs(mean(deviations)) / stdev(deviations) * len(deviations) ** 0.5
    yield Ratio(f"{game}, mean luck's distance from 0", errors, 3, "standard errors", at_most=1)
    inside = 100 * mean(abs(each) <= 1.96 for each in deviations)
    yield Ratio(
        f"{game}, {len(deviations)} totals in the band", inside, 95, "in 100", at_least=0.95
    )


def expert():
    wins = sum(
        trailodds.simulate(TRAIL, 200, strategies=seats, seed=seat + 11).wins[seat]
        for seat, seats in enumerate([["expert", "sensible"], ["sensible", "expert"]])
    )
    yield Ratio("expert's wins against sensible", wins / 4, 80, "in 100", at_least=1)
    seconds, runs = cpu(lambda: trailodds.simulate(TRAIL, 200, strategies="expert", seed=13))
    score = mean(row[f"score_{seat}"] for row in runs.rows for seat in range(2))
    yield Ratio("expert's score against itself", score, 75, "points", at_least=1)
    turn = 1000 * seconds / sum(row["turns"] for row in runs.rows)
    yield Ratio("expert's turn", turn, 500, "ms", at_most=1)


def measure(games):
    for game in games:
        yield from hints_and_reviews(game)
        yield from luck(game)
        if game in HELD_OUT:
            yield from winning(game)
            yield from time_to_a_chance(game)
    if TRAIL in games:
        yield from expert()

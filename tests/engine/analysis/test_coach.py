"""Hints and reviews, in every game."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

import trailodds
from tests.fitting.winning import samples
from trailodds.engine.analysis import review, win_model
from trailodds.engine.analysis.luck import luck_along, luck_in, totals
from trailodds.engine.analysis.win_model import fitted_chance
from trailodds.engine.matches.history import Node
from trailodds.engine.requests import Chance, Choice

BUNDLED = ["hunt_for_food", "gut_pile", "harriets_daughter", "great_western_trail", "rendezvous"]
FITTED = [name for name in BUNDLED if trailodds.GAMES[name].coach.win_model]


def play(match, answers):
    for answer in answers.split(", "):
        match.play(answer)
    return match


@cache
def careless(name):
    match, rng = trailodds.new(name, 2, seed=4), Random(4)
    while request := match.pending:
        is_wild = request.player == 0 and rng.random() < 0.25
        match.play(rng.choice(request.options)) if is_wild else match.step()
    return match


@pytest.fixture
def few_play_outs(monkeypatch):
    monkeypatch.setattr(review, "_MISTAKES_SECONDS", 0.2)
    monkeypatch.setattr(review, "_GRAPH_SECONDS", 0.1)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_advice_gives_each_legal_move_once_with_a_sentence(name):
    match, topics = careless(name), {}
    for step, node in enumerate(match.record.history.line):
        if isinstance(request := node.position.request, Choice):
            topics.setdefault((request.topic, len(request.options) > 2), step)
    for step in topics.values():
        match.seek(step)
        advice = match.advice()
        assert sorted(each.option for each in advice) == sorted(match.pending.options)
        assert all(e.reason[0].isupper() and e.reason.endswith(".") for e in advice)
        assert not any("{" in each.reason or ". " in each.reason for each in advice)
        assert match.record.history.place == step
    assert len(topics) > 2


def test_there_is_no_advice_on_a_roll_or_after_the_end():
    match = trailodds.new("hunt_for_food", scenario="bison", seed=1)
    with pytest.raises(trailodds.TrailOddsError, match="up to the dice"):
        match.advice()
    match.finish()
    with pytest.raises(trailodds.TrailOddsError, match="over"):
        match.advice()
    with pytest.raises(trailodds.TrailOddsError, match="seat"):
        match.review(9)


def test_firing_again_is_valued_by_the_dice_still_to_hit():
    match = play(trailodds.new("hunt_for_food", scenario="bison"), "3, shoot C1, 1, 1, 1, 6")
    again, go = match.advice()
    assert (again.option, again.value, again.margin) == (
        "fire again",
        1 - Fraction(2, 3) ** 2,
        None,
    )
    assert (go.option, go.value) == ("let it go", 0)


def food(answers):
    return play(trailodds.new("rendezvous", 2, scenario="food", seed=1), answers)


def test_an_offer_is_weighed_against_the_published_stopping_value():
    first, second, _ = food("barter for food, 50").advice()
    assert (first.option, first.value) == ("roll again", Fraction("84.18"))
    assert (second.option, second.value) == ("accept", 100)
    assert food("barter for food, 50, roll again, 50").advice()[0].option == "accept"


def test_a_bill_is_the_average_less_the_luck_plus_the_mistakes():
    match = food("barter for food, 99, accept")
    found = match.review(0)
    [luck], [mistake] = found.luck, found.mistakes
    # The best plan pays $72.90 with three rolls, and $84.18 once the first is refused.
    assert (luck.step, luck.unit, luck.actual) == (1, "dollars", 1000 - Fraction("84.18"))
    assert round(float(1000 - luck.expected), 2) == 72.90
    assert (mistake.step, mistake.option, mistake.better) == (2, "accept", "roll again")
    assert "$150" in mistake.reason
    assert "$84.18" in mistake.reason
    match.seek(mistake.step)
    match.play(mistake.better)
    assert set(match.record.history.line[2].branches) == {"accept", "roll again"}


def test_hiding_a_stone_is_too_close_to_call():
    match = trailodds.new("rendezvous", 2, scenario="hand_game", seed=1)
    while match.pending.topic != "hide":
        match.step()
    first, second = match.advice()
    assert first.too_close
    assert "too close to call" in second.reason


def test_play_outs_overrule_the_best_average_when_only_a_big_score_wins():
    match = trailodds.new("gut_pile", scenario="last_shot", seed=1)
    advice = [each for each in match.advice() if each.margin is None and each.value]
    assert advice[0].value < max(each.value for each in advice)
    assert "won clearly more often" in advice[0].reason


def every_outcome(node, steps):
    """Each line of so many chance answers from here, with its exact chance."""
    if not steps:
        return [([node], 1)]
    return [
        ([node, *line], p * rest)
        for answer, p in node.position.request.odds.items()
        for line, rest in every_outcome(Node(answer, node.position.after(answer)), steps - 1)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_luck_averages_exactly_zero_over_all_that_the_real_rule_can_give(name):
    match, checked = careless(name), set()
    coach, line = match.game.coach, match.record.history.line
    for luck in luck_in(match.record, 0):
        position = line[luck.step].position
        assert isinstance(position.request, Chance)
        [stake] = [
            s for s in coach.stakes(position.view(0), position.request) if s.unit == luck.unit
        ]
        kind = luck.unit, position.request.topic, stake.steps
        if kind in checked or len(position.request.options) ** stake.steps > 200:
            continue
        checked.add(kind)
        ways = every_outcome(line[luck.step], stake.steps)
        gains = [(stake.outcome([node.answer for node in way[1:]]), p) for way, p in ways]
        assert sum(gain * p for gain, p in gains) == luck.expected
        assert sum((gain - luck.expected) ** 2 * p for gain, p in gains) == luck.variance
    assert checked


def test_a_drawn_hands_luck_is_the_hand_that_the_rules_then_count():
    match = careless("great_western_trail")
    line, refills = match.record.history.line, 0
    for luck in luck_in(match.record, 0):
        before = line[luck.step].position.view(0)
        if not before["discarding"]:
            after = line[luck.step + before["drawing"]].position.view(0)
            assert luck.actual == after["players"][0]["hand_value"]
            refills += 1
    assert refills > 5


def test_draws_that_rest_on_hidden_hands_wait_for_the_end():
    line = careless("gut_pile").record.history.line
    units = [{e.unit for found in luck_along(part, 0) for e in found} for part in (line, line[:-1])]
    assert units[0] - units[1] == {"needed cards"}


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_a_review_has_luck_a_graph_that_moves_and_few_mistakes(name, few_play_outs):
    match = careless(name)
    history, found = match.record.history.line.copy(), match.review(0)
    assert found.summary == totals(found.luck)[0].sentence(match.game.coach.judges)
    assert len({value for _, value in found.graph}) > 1
    assert found.unexplained
    assert len(found.mistakes) <= 3
    assert match.record.history.line == history
    for mistake in found.mistakes:
        assert history[mistake.step].position.request.player == 0
        assert history[mistake.step + 1].answer == mistake.option != mistake.better


def test_gut_piles_graph_of_points_ends_on_the_final_count():
    match = trailodds.new("gut_pile", 2, seed=1)
    match.finish()
    points = match.game.coach.progress.value(match.view(0))
    assert points == match.result.scores[0] < match.view(0)["players"][0]["points"]


def test_harriets_daughter_is_reviewed_with_no_scores_or_blame():
    found = careless("harriets_daughter").review(0)
    assert (found.mistakes, found.graphed) == ([], "Fragments still needed")
    assert not any(word in repr(found).lower() for word in ("luck", "win", "mistake", "you"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "scenario"),
    [
        ("hunt_for_food", "bison"),
        ("gut_pile", "last_shot"),
        ("great_western_trail", "last_round"),
        ("rendezvous", "four_traders"),
    ],
)
def test_nobody_is_blamed_for_following_the_hints(name, scenario, few_play_outs):
    match = trailodds.new(name, scenario=scenario, seed=2)
    while request := match.pending:
        match.play(match.advice()[0].option) if request.player == 0 else match.step()
    assert match.review(0).mistakes == []


def test_a_blunder_with_no_exact_value_is_confirmed_on_fresh_luck():
    match = play(trailodds.new("gut_pile", scenario="last_shot", seed=1), "no hunt")
    match.finish()
    [mistake] = match.review(0).mistakes
    assert (mistake.step, mistake.option) == (0, "no hunt")
    assert mistake.reason.endswith("won only 0.")


@pytest.mark.slow
@pytest.mark.parametrize("name", FITTED)
def test_the_stored_weights_fit_the_features_and_beat_a_constant_guess(name):
    fit = win_model._fit(trailodds.GAMES[name].coach.win_model.weights_file)
    games = 18 if name == "great_western_trail" else 70
    data = [s for s in samples(name, games, "test", mixed=0) if s.features and s.stage == 2]
    first = data[0].features
    assert len(fit["own"]) == len(first.own)
    assert len(fit["own"][0]) == len(first.stage)
    assert len(fit["seats"]) == len(first.seats[0] if first.seats else ())
    share = sum(s.won for s in data) / len(data)
    errors = [s.won - win_model.chance(s.features, s.seat, fit["own"], fit["seats"]) for s in data]
    assert sum(error**2 for error in errors) / len(data) < 0.9 * share * (1 - share)


@pytest.mark.parametrize("name", ["gut_pile", "great_western_trail", "rendezvous"])
def test_rivals_opening_chances_add_up(name):
    for players in trailodds.GAMES[name].players:
        match = trailodds.new(name, players, seed=1)
        chances = [fitted_chance(match.record, match.view(seat)) for seat in range(players)]
        assert sum(each.value for each in chances) == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(
    "setting",
    [
        {"scenario": "bison"},
        {"options": {"purist": True}},
        {"strategies": "random"},
        {"strategies": lambda view, options, rng: options[0]},
    ],
)
def test_a_game_unlike_the_fitted_ones_is_played_out_instead(setting):
    usual, unlike = trailodds.new("hunt_for_food"), trailodds.new("hunt_for_food", **setting)
    assert fitted_chance(usual.record, usual.view(0)).rounded == "under 5%"
    assert fitted_chance(unlike.record, unlike.view(0)) is None


@pytest.mark.parametrize("name", FITTED)
def test_a_reopened_game_keeps_its_fitted_chance(name, tmp_path):
    match = trailodds.new(name, seed=1)
    match.save(tmp_path / "game.json")
    again = trailodds.load(tmp_path / "game.json")
    first, second = (fitted_chance(each.record, each.view(0)) for each in (match, again))
    assert first.value == second.value


def test_whoever_cannot_finish_in_harriets_last_turn_has_no_chance_and_the_finisher_is_safe():
    match = trailodds.new("harriets_daughter", 3, seed=1)
    while not match.view(0)["final_round"]:
        request = match.pending
        if "hand in passes" in request.options:
            match.play("hand in passes")
        elif request.topic == "action" and request.player != 1:
            match.play("end turn")
        else:
            match.step()
    chances = [fitted_chance(match.record, match.view(seat)).rounded for seat in range(3)]
    match.finish()
    assert (chances, match.result.winners) == (["under 5%", "over 95%", "under 5%"], (1,))


def test_an_edited_game_is_played_out_instead():
    written = trailodds.new("hunt_for_food").record.setting.components.written
    edited = written | {"table": written["table"] | {"bullets": 13}}
    match = trailodds.new("hunt_for_food", components=edited)
    assert fitted_chance(match.record, match.view(0)) is None


@pytest.mark.slow
def test_the_expert_beats_sensible_and_scores_well():
    runs = trailodds.simulate("great_western_trail", 12, strategies=["sensible", "expert"], seed=5)
    assert runs.wins[1] >= 9
    assert sum(row["score_1"] for row in runs.rows) >= 12 * 75


def test_each_line_of_the_final_score_is_the_sum_of_its_parts():
    match = careless("great_western_trail")
    for player in match.record.history.line[-1].position.view(0)["players"]:
        parts = player["score_parts"].items()
        assert {line: sum(part["points"] for part in found) for line, found in parts} == player[
            "score"
        ]

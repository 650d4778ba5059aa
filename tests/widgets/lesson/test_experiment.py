import ipywidgets
import pytest

import trailodds
from tests.widgets.pages import look_up, predict, reloaded, scene, send
from trailodds import TrailOddsError
from trailodds.widgets import Ask, Board, Check, Experiment, Explain

QUESTION = "every player rolls a 1 or 2"


def run(experiment, trials):
    goal = experiment.trials + trials
    while experiment.trials < goal:
        assert send(experiment, {"type": "run", "trials": goal - experiment.trials}) is None
    return experiment


def predicted(**more):
    experiment = Experiment(**{"question": QUESTION, "players": 4} | more)
    assert predict(experiment, "30%") is None
    return experiment


def test_nothing_runs_or_is_revealed_before_a_prediction_with_a_reason():
    experiment = Experiment(QUESTION, players=4)
    assert "prediction first" in send(experiment, {"type": "run", "trials": 1})
    assert "prediction first" in send(experiment, {"type": "reveal"})
    assert "reason" in send(experiment, {"type": "predict", "typed": "1/2", "reason": " "})
    assert "Did you mean 30%" in predict(experiment, "30")
    assert predict(experiment.prediction_box(), "30%") is None
    assert (experiment.prediction, experiment.reason) == (0.3, "a hunch")
    assert "locked in" in predict(experiment, "1/81")
    for form in (experiment, experiment.prediction_box()):
        assert predict(form, " 30%") is None  # Enter was pressed twice.


def test_no_widget_sends_the_answer_to_the_page_before_the_reveal():
    experiment = run(predicted(), 10)
    match = trailodds.new("hunt_for_food", scenario="bison")
    match.play("1")
    answer = match.question("kill_next_shot")
    board = Board(match, folded=["kill_next_shot", "kill_this_turn"], until=experiment)
    waiting = [experiment, board, Explain(answer, until=experiment)]
    waiting += [
        Ask(QUESTION, players=4, until=experiment),
        Check("1/81?", answer, until=experiment),
    ]
    why = {"query": "why", "of": "kill_next_shot", "revision": match.revision}
    for widget in waiting:
        assert "1/81" not in widget._scene
        assert "0.0123" not in widget._scene
    assert all(look_up(widget, **why)["error"] for widget in waiting)
    assert send(board, {"type": "reveal"}) is None
    assert all("1/81" in widget._scene for widget in waiting)
    assert look_up(board, **why)["data"]["working"][-1] == "So the chance is 16 ÷ 1,296 = 1/81."


def test_ten_thousand_trials_settle_in_the_band_however_they_are_split():
    whole, split = run(predicted(seed=1), 10_000), run(run(predicted(seed=1), 7), 9993)
    assert scene(whole)["chart"] == scene(split)["chart"]
    send(whole, {"type": "reveal"})
    low, high = scene(whole)["chart"][-1]["band"]
    assert 0.01 < low <= whole.estimate <= high < 0.015
    assert len(scene(whole)["chart"]) < 200


def test_each_learner_has_their_own_luck_unless_a_seed_is_set():
    first, second = (run(predicted(players=1), 200) for _ in range(2))
    assert scene(first)["chart"] != scene(second)["chart"]


def test_a_mean_can_be_tried_too():
    match = trailodds.new("hunt_for_food", scenario="bison")
    match.play("1")
    experiment = Experiment(match.question("bullets_per_kill"), seed=1)
    assert predict(experiment, "20") is None
    assert run(experiment, 2000).estimate == pytest.approx(6963 / 1235, abs=0.2)
    assert reloaded(experiment, Experiment(experiment.question)).estimate == experiment.estimate


def test_a_slider_changes_the_question_and_each_question_keeps_its_work():
    experiment, slider = run(predicted(), 10), ipywidgets.IntSlider(4, min=2, max=6)
    ipywidgets.link((slider, "value"), (experiment, "players"))
    experiment.class_results = (3, 300)
    assert scene(experiment)["pooled"]["result"] == "3 of 300 = 1.0%"
    slider.value = 2
    assert (experiment.prediction, experiment.trials, experiment.class_results) == (None, 0, None)
    assert "both players" in scene(experiment)["form"]["question"]
    slider.value = 4
    assert (experiment.prediction, experiment.trials) == (0.3, 10)


def test_an_experiment_goes_on_after_a_reload_as_it_would_have():
    before = run(predicted(), 100)
    after = reloaded(before, Experiment(QUESTION, players=4))
    assert scene(run(after, 50))["chart"] == scene(run(before, 50))["chart"]
    send(after, {"type": "fresh"})
    assert (after.prediction, after.trials, scene(after)["untouched"]) == (None, 0, True)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: Experiment(0.5), "needs a question in words"),
        (lambda: Experiment("a banana"), "banana"),
        (lambda: Experiment("a six", sead=1), "takes no 'sead'"),
        (lambda: setattr(predicted(), "question", "a banana"), "banana"),
        (lambda: setattr(predicted(), "class_results", (5, 4)), "from 0 to 4"),
        (lambda: Explain("text", until=True), "until= needs an Experiment"),
        (lambda: Board(trailodds.new("hunt_for_food"), folded=["win"]), "together"),
    ],
)
def test_misuse_is_refused_with_its_cause(misuse, message):
    with pytest.raises(TrailOddsError, match=message):
        misuse()


def test_the_run_stops_at_the_limit():
    experiment = predicted()
    experiment._run.tally.trials = 100_000
    assert "stops at 100,000" in send(experiment, {"type": "run", "trials": 1})


def test_a_prediction_box_shows_its_question_as_text():
    box = Experiment("a die shows 6").prediction_box()
    assert repr(box) == "PredictionBox('What is the chance that one six-sided die shows 6?')"


def test_the_page_offers_the_answer_after_ten_trials_but_a_teacher_need_not_wait():
    for trials, step in [(9, "try"), (10, "reveal")]:
        experiment = Experiment("a die shows 6")
        predict(experiment)
        for _ in range(trials):
            send(experiment, {"type": "run", "trials": 1})
        assert experiment._still_to_do() == step
        assert send(experiment, {"type": "reveal"}) is None
        assert experiment.revealed

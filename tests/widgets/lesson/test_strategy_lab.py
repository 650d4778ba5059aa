import csv
import io

import pytest

import trailodds
from tests.widgets.pages import look_up, predict, reloaded, scene, send
from trailodds import TrailOddsError
from trailodds.engine.analysis.lab_sides import reseated
from trailodds.widgets import Board, Explain, StrategyLab

RULES = {"=As written": {}, "Classroom": {"options": {"classroom": True}}}


def run(lab):
    error = send(lab, {"type": "start"})
    while not error and lab.played < lab.games:
        error = send(lab, {"type": "chunk"})
    return error


def verdict(lab):
    return scene(lab)["measures"][0]["findings"][1]["verdict"]


def test_sides_are_paired_and_match_simulate():
    lab = StrategyLab("hunt_for_food", RULES, games=40, seed=1)
    assert run(lab) is None
    alone = trailodds.simulate("hunt_for_food", 40, seed=1, options={"classroom": True})
    assert lab.rows[1::2] == [{"side": "Classroom"} | row for row in alone.rows]
    assert [row["seed"] for row in lab.rows[::2]] == [row["seed"] for row in alone.rows]
    assert lab.results["Chance of winning"]["Classroom"] == alone.wins[0] / 40
    assert verdict(lab).endswith("That is unlikely to be luck.")
    rows = list(csv.DictReader(io.StringIO(look_up(lab, query="csv")["data"])))
    assert (len(rows), rows[0]["side"], rows[1]["game"]) == (80, "'=As written", "1")


def test_results_outlast_a_reload_unless_the_sides_have_changed():
    before, after = (StrategyLab("hunt_for_food", RULES, games=31) for _ in range(2))
    run(before)
    assert scene(reloaded(before, after))["measures"] == scene(before)["measures"]
    assert "Run the games" in look_up(after, query="csv")["error"]
    assert reloaded(before, StrategyLab("hunt_for_food")).played == 0


def test_a_small_or_absent_difference_is_not_called_real():
    lab = StrategyLab("hunt_for_food", ["sensible", "hasty"], scenario="bison", games=6, seed=1)
    run(lab)
    assert verdict(lab).endswith("That could be luck.")
    send(lab, {"type": "edit", "side": 1, "strategy": "sensible"})
    run(lab)
    assert "“sensible (2)” and “sensible” came out the same" in verdict(lab)


def test_it_plays_on_from_wherever_the_match_now_stands():
    match = trailodds.new("hunt_for_food", scenario="bison")
    lab = StrategyLab(match, ["sensible", "random"], games=20)
    for answer in ["6", "shoot C1", "1", "1", "1", "1", "shoot A3", "1", "1", "1"]:
        match.play(answer)
    run(lab)
    assert min(row["meat"] for row in lab.rows) >= 500
    assert len(match.history) == 10
    assert "settled its rules" in send(lab, {"type": "edit", "side": 0, "options": {}})


def seats(lab):
    return [[player.name for player in side.players] for side in lab._playing]


def test_the_strategy_menu_leaves_rivals_alone_where_the_notebook_set_them_apart():
    edit = {"type": "edit", "side": 0, "strategy": "hold_out"}
    duel = StrategyLab("rendezvous", ["sensible", ["random", "sensible"]], players=2)
    send(duel, edit)
    assert (seats(duel)[0], scene(duel)["sides"][0]["label"]) == (
        ["hold_out", "sensible"],
        "hold out",
    )
    alike = StrategyLab("rendezvous", ["sensible", "random"], players=2)
    send(alike, edit)
    assert seats(alike)[0] == ["hold_out", "hold_out"]


def test_seats_that_a_new_game_adds_play_as_the_rivals_do():
    side = StrategyLab("gut_pile", [["big_score", "sensible"]], players=2)._sides[0]
    assert [player.name for player in reseated(side, 5).players] == ["big_score"] + ["sensible"] * 4
    assert [player.name for player in reseated(side, 1).players] == ["big_score"]


def stumbles(view, options, rng):
    return view["no such key"]


def test_a_learners_failing_strategy_is_named_with_its_line():
    line = stumbles.__code__.co_firstlineno + 1
    refusal = run(StrategyLab("hunt_for_food", ["sensible", stumbles]))
    assert "The strategy stumbles (seat 0, decision 1, seed" in refusal
    assert f"raised KeyError at line {line}: 'no such key'" in refusal


def test_a_lab_can_ask_for_a_prediction_and_reveals_by_running():
    lab = StrategyLab("hunt_for_food", predict="Will we win?", games=2)
    explanation = Explain("Hardly ever.", until=lab)
    assert run(lab) == "Make your prediction first."
    assert [predict(lab), predict(lab)] == [None, None]  # Enter was pressed twice.
    assert scene(explanation)["gate"] == "run"
    run(lab)
    assert scene(explanation)["parts"] == ["Hardly ever."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 50_001}, "from 1 to 50,000"),
        ({"compare": "random"}, "a list of strategies"),
        ({"compare": {"Mine": {"strategy": "random"}}}, "'strategy' is not known here"),
        ({"seat": 4}, "from 0 to 3"),
    ],
)
def test_a_bad_lab_is_refused(arguments, message):
    with pytest.raises(TrailOddsError, match=message):
        StrategyLab("hunt_for_food", **arguments)


def test_a_lab_still_runs_after_refusing_a_prediction_box():
    lab = StrategyLab("hunt_for_food", games=2)
    with pytest.raises(TrailOddsError, match="asks for no prediction"):
        lab.prediction_box()
    assert (run(lab), lab.played) == (None, 2)


def test_a_bad_measure_is_named():
    lab = StrategyLab("hunt_for_food", measures={"Ending": "ending"}, games=1)
    assert "The measure 'Ending' gave" in run(lab)


def test_a_boards_win_estimate_comes_in_chunks_and_changes_nothing():
    board = Board(
        trailodds.new("hunt_for_food", options={"classroom": True, "roll_limits_shots": True})
    )
    before, games, chunks = board._scene, 0, 0
    while games < 60:
        data = look_up(board, query="win", revision=0, games=60)["data"]
        games, chunks = data["games"], chunks + 1
    assert (chunks > 1, board._scene) == (True, before)
    assert (data["figure"]["fraction"], data["figure"]["bar"] > 0.7) == (None, True)
    board.match.step()
    assert look_up(board, query="win", revision=0, games=60)["data"] is None


def run_through(lab):
    send(lab, {"type": "start"})
    while lab.played < lab.games:
        assert send(lab, {"type": "chunk"}) is None


def test_changed_sides_and_earlier_results_outlast_a_reload_but_not_a_fresh_start():
    def new_lab():
        return StrategyLab("hunt_for_food", ["sensible", "random"], games=3, name="sides")

    lab = new_lab()
    run_through(lab)
    first = lab._item().result
    send(lab, {"type": "edit", "side": 1, "strategy": "sensible"})
    send(lab, {"type": "edit", "side": 0, "options": {"classroom": True}})
    assert first in lab._item().result
    run_through(lab)
    again = reloaded(lab, new_lab())
    assert list(again.results["Score"]) == ["sensible, Classroom rule (ours)", "sensible"]
    assert (again.results, again._item()) == (lab.results, lab._item())
    send(again, {"type": "fresh"})
    assert [side["label"] for side in scene(again)["sides"]] == ["sensible", "random"]
    assert scene(again)["untouched"]


def test_a_lab_on_a_match_keeps_its_findings_in_words():
    lab, again = (StrategyLab(trailodds.new("hunt_for_food"), games=2) for _ in "ab")
    run_through(lab)
    assert reloaded(lab, again)._item().result == f"Earlier: {lab._item().result}"

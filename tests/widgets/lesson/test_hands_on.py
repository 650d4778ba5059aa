import json
from fractions import Fraction
from itertools import permutations, product

import pytest

from tests.playthroughs import STORED
from tests.widgets.pages import reloaded, saved, scene, send
from trailodds import TrailOddsError
from trailodds.classroom.reports import read_report
from trailodds.files.entries import Entry
from trailodds.probability import die
from trailodds.widgets import DataTable, DotPlot, Explain, HandIn, SampleSpace, Tree, TwoWayTable

ROLLS = list(product(range(1, 7), repeat=2))
COUNTS = {"Rural": {"Won": 15, "Lost": 15}, "City": {"Won": 5, "Lost": 65}}


def both_low(a, b):
    return a <= 2 and b <= 2


def boxes(event):
    return {"shaded": [n for n, roll in enumerate(ROLLS) if event(*roll)]}


def check(widget, attempt):
    return send(widget, {"type": "check", **attempt})


def space():
    return SampleSpace("Both low?", both_low)


def tree(**more):
    return Tree("Both red?", lambda path: "Blue" not in path, bag={"Red": 4, "Blue": 6}, **more)


def table():
    return TwoWayTable("Rural, given a win?", COUNTS, find="Rural", given="Won")


def plot():
    return DotPlot([0, 0, 0, 1, 2, 3, 10, 10], "Score")  # Its axis runs from 0 to 10, in tenths.


RIGHT = {
    space: (boxes(both_low), Fraction(1, 9)),
    tree: ({"branch0": "0.4", "branch1": "1/3", "end1": "12/90"}, Fraction(2, 15)),
    table: ({"group": 2, "box": 0}, Fraction(3, 4)),
    plot: ({"notch": 33}, Fraction(13, 4)),
}
MISTAKES = [
    (space, boxes(lambda a, b: a <= 2 or b <= 2), "or-for-and"),
    (space, boxes(lambda a, b: a <= 2), "one-of-two"),
    (space, boxes(lambda a, b: not both_low(a, b)), "complement"),
    (space, boxes(lambda a, b: a <= b <= 2), "order"),
    (lambda: SampleSpace("A six?", lambda *roll: 6 in roll), {"shaded": [35]}, "and-for-or"),
    (tree, {"branch0": "1/2"}, "equally-likely"),
    (tree, {"branch0": "4/10", "branch1": "4/10"}, "put-back"),
    (tree, {"branch0": "4/10", "branch1": "3/10"}, "same-total"),
    (tree, {"branch0": "4/10", "branch1": "4/9"}, "same-count"),
    (tree, {"branch0": "4/10", "branch1": "3/9", "end1": "11/15"}, "added-along"),
    (lambda: tree(replace=True), {"branch0": "4/10", "branch1": "3/9"}, "not-put-back"),
    (table, {"group": 0, "box": 0}, "reversed"),
    (table, {"group": 4, "box": 0}, "whole-table"),
    (table, {"group": 2, "box": 1}, "outside-the-group"),
    (plot, {"notch": 0}, "likeliest"),
    (plot, {"notch": 50}, "middle-of-range"),
    (plot, {"notch": 10}, "median"),
]


@pytest.mark.parametrize("make", RIGHT)
def test_a_right_answer_is_reported_kept_and_opens_what_waits_for_it(make):
    widget, (attempt, value) = make(), RIGHT[make]
    after = Explain("Because.", until=widget)
    assert check(widget, {}) is not None
    assert (scene(widget)["untouched"], scene(after)["gate"]) == (True, "solve")
    assert check(widget, attempt) is None
    assert (widget._item().first_correct, scene(after)["parts"]) == (True, ["Because."])
    assert widget._key()["exact"] == pytest.approx(float(value))
    send(widget, {"type": "change", **attempt, "shaded": [], "box": 1, "notch": 0, "end1": "1"})
    again = reloaded(widget, make())
    assert (again.correct, scene(again)["feedback"]) == (True, scene(widget)["feedback"])
    send(again, {"type": "fresh"})
    assert (again.correct, again.attempts, scene(again)["current"]) == (False, 0, {})


@pytest.mark.parametrize(("make", "attempt", "mistake"), MISTAKES)
def test_each_usual_mistake_is_known_and_counted_once(make, attempt, mistake):
    widget = make()
    assert [check(widget, attempt), check(widget, attempt)] == [None, None]
    item = reloaded(widget, make())._item()
    assert item.misconceptions == {mistake: scene(widget)["feedback"]}
    assert (widget.attempts, item.correct) == (1, False)


def test_a_tree_opens_stage_by_stage_and_shows_no_chance_before_it_is_typed():
    widget = Tree("One of each?", lambda path: len(set(path)) == 2, bag={"Red": 4, "Blue": 6})
    assert "4/10" not in json.dumps(scene(widget))
    typed = {}
    for more in [
        {"branch0": "4/10", "branch2": "6/9", "branch3": "6/10", "branch4": "4/9"},
        {"end2": "24/90", "end4": "4/15"},
        {"total": "8/15"},
    ]:
        assert set(scene(widget)["open"]) == {*typed, *more}
        check(widget, typed := typed | more)
    assert (widget.attempts, widget._item().first_correct) == (1, True)


def test_a_report_shows_a_tree_that_is_right_so_far():
    widget = tree(name="half")
    hand_in = HandIn("Trees")

    def reported():
        html = hand_in._look_up(Entry({"query": "report", "pupil": "Ana", "drafts": {}}, "A query"))
        return next(i for i in read_report(html.encode(), "").items if i.id == widget._id)

    branches = {"branch0": "4/10", "branch1": "3/9"}
    check(widget, branches)
    assert (reported().is_done, reported().draft) == (False, "4/10\n3/9")
    check(widget, branches | {"end1": "2/15"})
    assert (reported().correct, reported().draft) == (True, "")


@pytest.mark.parametrize("replace", [False, True])
def test_a_tree_agrees_with_listing_every_draw(replace):
    cards = ["Red"] * 2 + ["Blue"] * 5
    hands = list(product(cards, repeat=3) if replace else permutations(cards, 3))

    def event(hand):
        return hand.count("Red") == 1

    widget = Tree("One red?", event, bag={"Red": 2, "Blue": 5}, draws=3, replace=replace)
    assert widget._tree.value == Fraction(sum(map(event, hands)), len(hands))


def test_a_student_who_is_stuck_is_shown_where():
    widget, branches = space(), tree()
    for n in (0, 1, 2):
        assert scene(widget)["wrong"] == ([0, 6, 7] if n == 2 else [])
        assert scene(branches)["help"] is None
        check(widget, {"shaded": [n]})
        check(branches, {"branch0": f"{n + 7}/10"})
    assert scene(branches)["help"] == "4/10"


def test_a_plot_takes_results_counts_or_a_distribution():
    for data in ([1, 2, 3, 4, 5, 6], dict.fromkeys(range(1, 7), 10), die(6)):
        assert DotPlot(data, "Roll")._key()["exact"] == 3.5
    assert scene(DotPlot([-2.5], "One value"))["axis"] == [-3, -2]


@pytest.mark.parametrize("make", RIGHT)
def test_damaged_work_is_refused_and_changes_nothing(make):
    widget = make()
    check(widget, RIGHT[make][0])
    work, fresh = json.loads(saved(widget)), make()
    for damage in ({"attempts": [{}]}, {"current": []}, {"attempts": 3}):
        assert send(fresh, {"type": "restore"}, json.dumps(work | damage).encode())
        assert scene(fresh)["untouched"]


@pytest.mark.parametrize(
    ("make", "refusal"),
    [
        (lambda: SampleSpace("?", lambda a, b: False), "No box fits"),
        (lambda: SampleSpace("?", "both low"), "must be a function"),
        (lambda: SampleSpace("?", both_low, rows=100), "from 1 to 12"),
        (lambda: Tree("?", len, bag={"A": 9, "B": 9}, draws=4), "at most 9 paths"),
        (lambda: Tree("?", len, bag={"A": 2}, draws=3), "only 2"),
        (lambda: Tree("?", len, bag=["A"]), "must be a dict"),
        (lambda: TwoWayTable("?", COUNTS, find="Rural", given="City"), "one must be a row"),
        (lambda: TwoWayTable("?", COUNTS, find="Town", given="Won"), "no heading called"),
        (lambda: DotPlot([], "x"), "at least one"),
        (lambda: DotPlot([1, None], "x"), "Each value"),
        (lambda: DataTable("T", ["A", "B"], [[1]], chart="B", cite="C"), "for each column"),
        (lambda: DataTable("T", ["A"], [["many"]], chart="A", cite="C"), "as a bar"),
    ],
)
def test_a_task_that_cannot_be_done_is_refused(make, refusal):
    with pytest.raises(TrailOddsError, match=refusal):
        make()


@pytest.mark.parametrize("make", RIGHT)
def test_stored_work_opens_whole(make):
    widget = make()
    stored = (STORED / f"answers/{widget._kind}-1.json").read_bytes()
    assert send(widget, {"type": "restore"}, stored) is None
    assert (widget.attempts, widget.correct, len(widget._item().misconceptions)) == (2, True, 1)


def test_checking_before_touching_the_picture_says_what_to_do():
    plot, space = DotPlot([1, 2, 6], "Rolls"), SampleSpace("Doubles?", lambda a, b: a == b)
    assert send(plot, {"type": "check"}) == "Move the slider first."
    assert send(space, {"type": "check"}) == "Shade some boxes first."
    assert (plot.attempts, space.attempts) == (0, 0)

"""A board sends its save as edits, which must always give the whole save."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

import trailodds
from tests.widgets.pages import edited, saved
from trailodds.engine.matches.saves import save_text
from trailodds.widgets import Board
from trailodds.widgets.board.save_edits import edits_to

LINES = st.lists(st.text("ab", max_size=8), min_size=3, max_size=3).map("\n".join)


@given(LINES, LINES)
def test_the_edits_make_the_later_text(earlier, later):
    assert edited(earlier, edits_to(earlier, later)) == later


def test_a_text_that_javascript_would_count_differently_is_sent_whole():
    assert edits_to("🦬a", "🦬b") == ""


def test_a_game_with_branches_is_seldom_sent_whole_and_always_arrives_whole():
    match, rng, sent = trailodds.new("great_western_trail", seed=1), Random(1), set()
    board = Board(match)
    for step in range(1, 200):
        if step % 30 == 0:
            match.seek(len(match.history) - 9)
        match.play(rng.choice(match.pending.options))
        assert saved(board) == save_text(match.record)
        sent.add(board._save)
    assert len(match.record.history.forks) > 1
    assert 1 < len(sent) < 30


def test_the_scene_is_the_last_trait_that_a_host_hears_of():
    board = Board(trailodds.new("hunt_for_food"))
    assert [*board.get_state(["_scene", "_save", "_save_edits"])][-1] == "_scene"

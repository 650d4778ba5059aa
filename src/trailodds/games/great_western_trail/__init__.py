"""Great Western Trail (eggertspiele, 2016), unofficially."""

from pathlib import Path

from trailodds.engine.game import Game, Guide, LeanView, Option, Rules
from trailodds.engine.strategies import at_random
from trailodds.games.great_western_trail import scenarios, view
from trailodds.games.great_western_trail.bots import expert, strategies
from trailodds.games.great_western_trail.coach import COACH
from trailodds.games.great_western_trail.odds import questions
from trailodds.games.great_western_trail.rules import components, scoring, state, turn
from trailodds.games.great_western_trail.words import how_to_play, prompts
from trailodds.text import tr

GAME = Game(
    name="great_western_trail",
    title="Great Western Trail",
    players=components.PLAYERS,
    usual_players=2,
    options={
        "random_places": Option(
            tr("Shuffle the neutral buildings"),
            tr(
                "They go on the spaces A to G at random. For a first game, leave each on its "
                "letter."
            ),
        ),
        "random_sides": Option(
            tr("Use both sides of the private buildings"),
            tr("Each shows its a or b side at random, the same for everyone. A first game uses a."),
        ),
    },
    strategies={
        "random": at_random,
        "sensible": strategies.sensible,
        "cowboy": strategies.cowboy,
        "builder": strategies.builder,
        "engineer": strategies.engineer,
        "expert": expert.expert,
    },
    scenarios=scenarios.SCENARIOS,
    components_file=Path(__file__).with_name("components.toml"),
    rules=Rules(
        version=1,
        read_components=components.read_components,
        set_up=turn.set_up,
        take_turn=turn.take_turn,
        result=scoring.result,
        view=view.view,
        open_view=view.open_view,
        board_view=view.board_view,
        census=state.census,
        summary=scoring.summary,
        redeal=state.redeal,
    ),
    guide=Guide(
        questions=questions.questions,
        status=prompts.status,
        prompt=prompts.prompt,
        why_not=prompts.why_not,
        seat_name=prompts.seat_name,
        goal=tr("Deliver cattle, hire and build. The most points wins."),
        how_to_play=how_to_play.HOW_TO_PLAY,
        has_dice=False,
        follow_ups=(
            *("auxiliary", "bonus", "building", "buy", "copy", "disc", "engine", "hazard", "hire"),
            *("how many", "move on", "objective", "site", "station", "station master", "trade"),
        ),
        runs_on=("discard",),
        unseen=view.next_cards,
        unprompted=("supply", "market", "display", "top objective"),
        open_draws=("supply", "market", "display", "top objective"),
        can_count=view.can_count,
    ),
    coach=COACH,
    lean=LeanView(
        view.lean_view,
        (
            expert.expert,
            strategies.sensible,
            strategies.cowboy,
            strategies.builder,
            strategies.engineer,
        ),
    ),
)

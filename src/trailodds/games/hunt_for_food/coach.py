"""What the coach knows of the hunt: reasons, exact values, luck and the party's prospects."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import log, sqrt
from operator import itemgetter
from pathlib import Path

from trailodds.engine.coaching import Coach, Exact, Features, Progress, Stake, WinModel, stake_on
from trailodds.engine.game import View
from trailodds.engine.requests import Chance
from trailodds.games.hunt_for_food.bots.strategies import Evaluator
from trailodds.games.hunt_for_food.odds.kills import hit_chance, mean_shots
from trailodds.games.hunt_for_food.odds.questions import aim_at, kill_this_turn, questions
from trailodds.games.hunt_for_food.rules.cards import ANIMAL, CALAMITY, OBSTACLE, WAGON
from trailodds.games.hunt_for_food.rules.grid import NAMED
from trailodds.games.hunt_for_food.rules.moves import FIRE_AGAIN, LET_IT_GO
from trailodds.games.hunt_for_food.terms import the
from trailodds.probability import Answer, hits
from trailodds.text import tr, trn

_LETTING_GO = Answer(
    id="let_it_go",
    label=tr("A kill"),
    reading=tr("What is the chance of a kill if the party lets the animal go?"),
    value=Fraction(0),
    working=(tr("The animal escapes, and the hits are lost. The party keeps its bullets."),),
)
_BY_VERB = {
    "end turn": tr("Holding fire saves bullets for a turn with more actions."),
    "stop hunting": tr("Stopping keeps the meat that you have, and risks no more calamities."),
    "leave the wagon": tr("An emptied wagon blocks the way, and a full one can be searched later."),
    "use": tr("A remedy does no good in the wagon, and a second calamity of a kind can kill."),
    "keep": tr("Keeping the remedy leaves the calamity in place."),
    "hunt again": tr("Another hunt may bring more meat, but it risks more calamities."),
    "travel on": tr("Traveling on keeps the meat that you have."),
}


def _worths(view: View, options: Sequence[str]) -> list[float] | None:
    if view["pending"]["topic"] not in ("action", "place"):
        return None
    evaluator, moves = Evaluator(view), view["pending"]["moves"]
    return [evaluator.worth(moves[option]) for option in options]


def _reason(view: View, option: str) -> str | None:
    move = view["pending"]["moves"][option]
    if move["verb"] == "take":
        if move["supply"] in view["bullets_on"]:
            return tr("Most hunts are lost by running out of bullets.")
        return tr("This supply is a remedy, which helps only against its own calamity.")
    if "square" not in move:
        return _BY_VERB.get(move["verb"])
    evaluator, square = Evaluator(view), NAMED[move["square"]]
    worth, exits = evaluator.worth(move), len(evaluator.paths.exits[square])
    if move["verb"] == "place":
        return trn(
            "From here the Hunter has {count} way to go, and more ways make a trap less likely.",
            "From here the Hunter has {count} ways to go, and more ways make a trap less likely.",
            exits,
        )
    if move["verb"] == "shoot":
        if worth > 0:
            return tr("This turn has enough shots for nearly the best chance that you can get.")
        return tr("A turn with more actions would give these bullets a much better chance.")
    if move["verb"] == "flip":
        if worth < 0:
            return tr("An obstacle here could box the Hunter in.")
        if evaluator.has_goal:
            return tr("Every flip risks a calamity, and there is already somewhere to go.")
        return tr(
            "You need to find an animal, and an obstacle far away is less likely to trap you."
        )
    if evaluator.kinds[square] == ANIMAL:
        return tr("Stepping on an animal scares it away.")
    if not evaluator.has_goal:
        return tr("A step turns up no card, but it brings other cards within reach.")
    if evaluator.steps_to_goal[square] < evaluator.steps_to_goal[NAMED[view["hunter"]]]:
        return tr("This goes toward an animal, or toward a wagon that is worth searching.")
    return tr("This goes no nearer to an animal or a useful wagon.")


def _exact(view: View) -> Exact | None:
    if view["pending"]["topic"] == "fire again":
        firing = next(answer for answer in questions(view) if answer.id == "kill_this_turn")
        return Exact(
            {FIRE_AGAIN: replace(firing, label=tr("A kill")), LET_IT_GO: _LETTING_GO},
            tr("The chance of getting this animal is then {value}."),
            "highest",
            tr(
                "“{played}” gave up the hits in hand, when the chance of a kill this turn was "
                "{better}."
            ),
            # A poor chance may not be worth its bullets.
            Fraction(1, 2),
        )
    shots = {
        option: replace(
            kill_this_turn(view, view["grid"][move["square"]]["top"]), label=tr("A kill")
        )
        for option, move in view["pending"]["moves"].items()
        if move["verb"] == "shoot"
    }
    return Exact(
        shots,
        best="highest",
        mistake=tr("The chance of a kill was {worse} with “{played}”, but {better} with “{best}”."),
        tolerance=Fraction(1, 5),
    )


def _stakes(view: View, chance: Chance) -> list[Stake]:
    """The party shares its luck, whoever rolls."""
    if chance.topic == "actions":
        return [stake_on(chance, tr("actions"), tr("The action roll"), int)]
    if chance.topic == "flip":
        kinds, about = view["kinds"], tr("Flipping {square}", square=view["flipping"])
        return [
            stake_on(chance, tr("animals found"), about, lambda card: int(kinds[card] == ANIMAL)),
            stake_on(chance, tr("safe flips"), about, lambda card: int(kinds[card] != CALAMITY)),
        ]
    if chance.topic != "shot":
        return []
    animal, dice = view["shot"]["animal"], view["shot"]["faces"].count(None)
    targets = tuple(view["targets"][animal])

    def hits_in(faces: Sequence[str]) -> int:
        return sum(int(face) in targets for face in faces)

    about = tr("A shot at {animal}", animal=the(animal))
    return [Stake(tr("hits"), about, hits(dice, hit_chance(targets)), hits_in, dice)]


def _features(view: View) -> Features:
    party, evaluator, shot = view["party"], Evaluator(view), view["shot"]
    kills = max((view["goal"] - view["meat"]) / view["meat_per_animal"], 0.0)
    costs = [float(mean_shots(aim_at(view, animal))) for animal in view["targets"]]
    cost = sum(costs) / len(costs)
    if shot and not shot["outcome"]:
        kills -= min(shot["hits"] / view["hits_needed"], 1) * 0.7
    kills = max(kills, 0.1)
    to_find = sum(n * view["supply_stack"][name] for name, n in view["bullets_on"].items())
    hunter = NAMED[view["hunter"]] if view["hunter"] else None
    room = 30 if hunter is None else evaluator.paths.room_beyond(hunter)
    exits = 3 if hunter is None else len(evaluator.paths.exits[hunter])
    living = sum(member["alive"] for member in party)
    unseen = dict.fromkeys((ANIMAL, CALAMITY, OBSTACLE, WAGON), 0)
    for name, count in view["unseen"].items():
        unseen[view["kinds"][name]] = unseen.get(view["kinds"][name], 0) + count
    own = [
        1,
        log((view["bullets"] + to_find + 1) / (kills * cost)),
        log(view["bullets"] + 1),
        log(cost),
        1 / living if living else 1,
        living == 1,
        sum(len(member["calamities"]) for member in party) / max(living, 1),
        len(view["supplies"]) / 4,
        log(room + 1),
        exits <= 1,
        evaluator.kinds.count(OBSTACLE) / 10,
        min(evaluator.kinds.count(ANIMAL) / kills, 1),
        bool(to_find and WAGON in evaluator.kinds),
        log(unseen[ANIMAL] + 1),
        unseen[CALAMITY] / 10,
        view["rules"]["classroom"],
        view["rules"]["classroom"] * (len(party) % 2),
    ]
    return Features(own, [], [1, sqrt(kills) - 1.5, log(cost) - 1])


COACH = Coach(
    worths=_worths,
    reason=_reason,
    exact=_exact,
    stakes=_stakes,
    unmeasured=(
        tr(
            "Where the obstacles and wagons lay was luck too, but it has no unit to be measured in."
        ),
    ),
    progress=Progress(tr("Pounds of meat"), itemgetter("meat")),
    win_model=WinModel(
        _features, Path(__file__).with_name("winning.json"), ("classroom", "first_seat")
    ),
    steps_a_second=35_000,
)

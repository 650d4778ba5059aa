"""What the coach knows of Gut Pile: reasons, exact values, luck and who is ahead."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from trailodds.engine.coaching import Coach, Exact, Features, Progress, Stake, WinModel, stake_on
from trailodds.engine.game import View
from trailodds.engine.requests import Chance
from trailodds.games.gut_pile.bots.strategies import worths
from trailodds.games.gut_pile.odds import shot_questions as shots
from trailodds.games.gut_pile.odds.best_pile import armed, best_pile
from trailodds.games.gut_pile.odds.draw_questions import pile_without
from trailodds.games.gut_pile.rules import cards as roles
from trailodds.games.gut_pile.rules.cards import ACTION, ANIMAL, CATEGORIES, WEAPON
from trailodds.games.gut_pile.rules.moves import ACCEPT_MISS, USE_RELOAD
from trailodds.games.gut_pile.rules.piles import Draft, after_misses, card_points
from trailodds.games.gut_pile.view import draft_in
from trailodds.probability import Answer
from trailodds.text import term, tr

_DRAWS = 4
"""A discard is valued by the chance of a pile within so many draws. Its reason says so too."""
_MISSING = Answer(
    id="accept_miss",
    label=tr("Hitting"),
    reading=tr("What is the chance of hitting with no second shot?"),
    value=Fraction(0),
    working=(tr("The shot has missed, and there is no other."),),
)
_BY_VERB = {
    "draw from deck": tr("A new card may be one that your hand lacks."),
    "no hunt": tr("Waiting keeps your cards, but only a pile scores."),
    "shoot": tr("The pile is whole, and it scores only if you shoot."),
    "attack nobody": tr("This wastes the card, but it risks nothing."),
    "use": tr("This card beats the attack."),
    "take the loss": tr("This saves your defense for later, but the attack succeeds."),
    "hold up animals": tr("The thief will then be sure to take an animal."),
    "mix in Hank": tr("The thief may take Hank, who costs points, instead of an animal."),
}


def _reason(view: View, option: str) -> str | None:
    move, draft = view["pending"]["moves"][option], draft_in(view)
    verb, cards = move["verb"], draft.box.cards
    if verb == "draw from discards":
        if cards[view["discards"][-1]].kind in draft.missing():
            return tr("The top discard is of a kind that your hand lacks.")
        return tr("The top discard is a sure thing, but it is not of a kind that you lack.")
    if verb == "attack":
        if view["hank"] and view["hank"][move["seat"]] > 0.5:
            return tr("This player probably holds Hank, who could end up in your hand.")
        points = view["players"][move["seat"]]["points"]
        return tr(
            "This player has {points} points, and an attack does most good against the leader.",
            points=points,
        )
    if verb not in ("lay", "discard", "keep"):
        return _BY_VERB.get(verb)
    card = cards[move["card"]]
    if verb == "lay":
        if card.role in draft.still_to_lay():
            return tr("A pile needs a card of this kind.")
        return tr("This adds to the pile, but you will not have it for the next one.")
    if verb == "keep":
        if card.kind in draft.missing():
            return tr("Your hand lacks a card of this kind.")
        return tr("Your hand can make a pile without this card.")
    if card.kind == ACTION:
        return tr("Discarding an action card plays it, and it is no use in a pile.")
    return None


def _exact(view: View) -> Exact | None:
    draft, topic, moves = draft_in(view), view["pending"]["topic"], view["pending"]["moves"]
    box, options = draft.box, view["pending"]["options"]
    cards = {option: moves[option]["card"] for option in options if "card" in moves[option]}
    guns = {option: card for option, card in cards.items() if box.cards[card].role == WEAPON}
    if topic == "hunt" and WEAPON not in draft.laid and (pile := best_pile(draft)):
        means = {o: shots.mean_score(box, g, tuple(armed(draft, pile, g))) for o, g in guns.items()}
        return Exact(
            {option: replace(mean, label=tr("Score")) for option, mean in means.items()},
            tr("With this weapon, your best pile scores {value} on average."),
            "highest",
            tr(
                "“{played}” made your pile worth {worse} on average, but “{best}” made it {better}."
            ),
            2,
            can_be_overruled=True,
        )
    if topic == "discard" and view["deck"]:
        return Exact(
            {
                option: pile_without(draft, card, view["unseen"], _DRAWS)
                for option, card in cards.items()
                if box.cards[card].kind != ACTION
            },
            tr("Without this card, the chance of holding a pile within 4 draws is {value}."),
            "highest",
            tr(
                "The chance of a pile soon was {worse} with “{played}”, but {better} with “{best}”."
            ),
            Fraction(1, 5),
        )
    if topic == "reload":
        again = replace(shots.hitting(box, view["shot"]["weapon"]), label=tr("Hitting"))
        values: dict[str, Answer] = {USE_RELOAD: again, ACCEPT_MISS: _MISSING}
    elif topic == "defend":
        values = {
            o: replace(shots.hitting(box, gun), label=tr("Hitting")) for o, gun in guns.items()
        }
    else:
        return None
    return Exact(
        values,
        tr("The chance of a hit is then {value}."),
        "highest",
        tr("The chance of a hit was {worse} with “{played}”, but {better} with “{best}”."),
        Fraction(1, 3),
    )


def _stakes(view: View, chance: Chance) -> list[Stake]:
    if chance.seat != view["seat"]:
        return []
    draft = draft_in(view)
    if chance.topic == "shot":
        return _shot(view, draft)
    if chance.topic not in ("draw", "turn up"):
        return []
    cards, lacking = draft.box.cards, draft.missing()
    about = tr("Drawing for a kind that you lacked")
    return [
        stake_on(chance, tr("needed cards"), about, lambda card: int(cards[card].kind in lacking))
    ]


def _shot(view: View, draft: Draft) -> list[Stake]:
    box, weapon, laid = draft.box, view["shot"]["weapon"], view["laid"]
    dice, about = (
        shots.dice_points(box, weapon),
        tr("A shot with the {weapon}", weapon=term(weapon)),
    )

    def rolled(faces: Sequence[str]) -> int:
        return shots.points_of(box, weapon, faces)

    def on_the_cards(is_hit: bool) -> int:
        """What the pile's cards score, counting any animal still to come as missed."""
        animals = sum(card in box.named[ANIMAL] for card in laid)
        hits = [*view["dice_so_far"], is_hit, *[0] * animals][:animals]
        return card_points(box, after_misses(box, laid, hits)[0]) if any(hits) else 0

    stakes = [Stake(tr("hits"), about, dice.map(bool).map(int), lambda f: int(bool(rolled(f))), 2)]
    if laid:
        at_stake = on_the_cards(True) - on_the_cards(False)

        def points(on_the_dice: int) -> int:
            return on_the_dice and on_the_dice + at_stake

        stakes.append(Stake(tr("points"), about, dice.map(points), lambda f: points(rolled(f)), 2))
    return stakes


def _points(view: View) -> float:
    """The last one is the final count, which takes off the cards left in hand."""
    seat, result = view["seat"], view["result"]
    return float(result["scores"][seat] if result else view["players"][seat]["points"])


def _features(view: View) -> Features:
    draft, players, active = draft_in(view), view["players"], view["active"]
    cards, goal, way = draft.box.cards, view["goal"], 1 if view["direction"] == "left" else -1
    laid = sum(points for _, points in view["laid_score"]) + 7 * bool(view["laid"])
    seats = []
    for seat, player in enumerate(players):
        piles, is_laying = len(player["piles"]), seat == active and bool(view["laid"])
        holds_hank = draft.box.hank in view["hand"] if seat == view["seat"] else False
        seats.append(
            [
                player["points"] / 20,
                piles / goal,
                piles == goal - 1,
                min(player["cards"], 12) / 5,
                (seat - active) * way % len(players) / len(players),
                holds_hank or (view["hank"][seat] if view["hank"] else 0),
                is_laying,
                is_laying * laid / 20,
                is_laying and piles == goal - 1,
            ]
        )
    lacking = len(draft.missing())
    own = [
        1,
        lacking / 2,
        not lacking and not draft.laid,
        sum(cards[card].points for card in view["hand"] if cards[card].kind in CATEGORIES) / 20,
        len(draft.held.get(roles.GUIDE, ())) + len(draft.held.get(roles.DUAL_HUNT, ())),
    ]
    furthest = max(len(player["piles"]) for player in players) / goal
    return Features(own, seats, [1, furthest, 2 / len(players)])


COACH = Coach(
    worths=worths,
    reason=_reason,
    exact=_exact,
    stakes=_stakes,
    secret_draws=("draw", "turn up"),
    unmeasured=(
        tr(
            "The opening deal, attacks and the other players' luck count too, but are not measured."
        ),
    ),
    progress=Progress(tr("Points"), _points),
    win_model=WinModel(
        _features,
        Path(__file__).with_name("winning.json"),
        ("transport_must_suit", "first_seat"),
        ("safe_shooter", "big_score"),
    ),
    steps_a_second=35_000,
)

"""Short prepared games for lessons. All are ours."""

from collections.abc import Sequence

from trailodds.engine.game import Scenario
from trailodds.engine.learning import LEARN, SHORT_GAME, guided
from trailodds.engine.table import LargeDeck
from trailodds.errors import TrailOddsError, quoted
from trailodds.games.gut_pile import learn
from trailodds.games.gut_pile.rules.state import Pile, Season
from trailodds.text import tr

_NINE_POINTS = ("Bull Moose", "Boreal Forest", "Tent", "4 Wheeler")
# Ten of each category. Both terrains allow all three animals.
_PRACTICE_DECK = {
    **{"Caribou": 4, "Bull Moose": 3, "Bison": 3},
    **{"Magnum Rifle": 5, "Hunting Rifle": 5},
    **{"Snow Machine": 5, "On Foot": 5},
    **{"Tent": 5, "Cooler": 5},
    **{"Tundra": 5, "Boreal Forest": 5},
}


def deal_exactly(season: Season, hands: Sequence[Sequence[str]]) -> None:
    """Put the dealt cards back, and deal these."""
    deck = season.box.copies.copy()
    for seat, hand in enumerate(hands):
        for card in hand:
            _check_has(deck, card)
            deck[card] -= 1
        season.hands[seat] = sorted(hand)
    season.deck = LargeDeck("deck", deck)
    season.start_journal()


def _check_has(deck: dict[str, int], card: str) -> None:
    if not deck.get(card):
        raise TrailOddsError(f"This scenario needs more of {quoted(card)} than the deck has.")


def _three_weapons(season: Season) -> None:
    mine = (*_NINE_POINTS, "Magnum Rifle", "Compound Bow", "Spear")
    deal_exactly(season, [mine, ("Caribou", "Hunting Rifle", "Tundra", "Tarp")])
    season.goal = 2


def _last_shot(season: Season) -> None:
    deal_exactly(season, [(*_NINE_POINTS, "Magnum Rifle", "Compound Bow"), ()])
    season.deck = LargeDeck("deck", dict.fromkeys(season.box.cards, 0))
    season.piles = [(Pile((), 13), Pile((), 15)), (Pile((), 20), Pile((), 23))]
    season.goal, season.last_turn = 3, 1
    season.start_journal()


def _practice_deck(season: Season) -> None:
    for card in _PRACTICE_DECK:
        _check_has(season.box.copies, card)
    season.deck = LargeDeck("deck", dict.fromkeys(season.box.cards, 0) | _PRACTICE_DECK)
    season.hands = [[], []]
    season.goal = 2
    season.start_journal()


def _learn(season: Season) -> None:
    mine = ("Bull Moose", "Magnum Rifle", "Longbow", "Spear", "River Boat", "On Foot", "Tent")
    deal_exactly(season, [mine, ("Caribou", "Shotgun", "Coast", "Tarp")])
    _check_has(season.deck.counts, "Boreal Forest")
    season.deck.add("Boreal Forest", -1)
    season.discards.append("Boreal Forest")
    _two_piles(season)


def _two_piles(season: Season) -> None:
    season.goal = 2
    season.start_journal()


SCENARIOS = {
    "three_weapons": Scenario(
        tr("Rifle, bow or spear?"),
        tr("You start with a whole pile and three weapons. Two piles end the game."),
        players=2,
        options={"first_seat": 0},
        arrange=_three_weapons,
    ),
    "last_shot": Scenario(
        tr("The last shot"),
        tr(
            "One turn is left and there is nothing to draw. To win, you must hit with dice that "
            "total 7 or more."
        ),
        players=2,
        options={"first_seat": 0},
        arrange=_last_shot,
    ),
    "practice_deck": Scenario(
        tr("The practice deck"),
        tr(
            "Just 50 cards, ten of each category, and every animal suits every terrain. Hands "
            "start empty, and two piles end the game."
        ),
        players=2,
        options={"first_seat": 0},
        arrange=_practice_deck,
    ),
    LEARN: guided(
        Scenario(
            tr("Learn in five minutes"),
            tr("A guided game of ours, with the reason for each choice. Two piles end it."),
            players=2,
            options={"transport_must_suit": False, "first_seat": 0},
            arrange=_learn,
            seats=("human", "sensible"),
        ),
        *learn.STEPS,
        closing=learn.CLOSING,
    ),
    SHORT_GAME: Scenario(
        tr("A short game (ours)"),
        tr("The game stops when anyone has two piles, instead of three."),
        arrange=_two_piles,
    ),
}

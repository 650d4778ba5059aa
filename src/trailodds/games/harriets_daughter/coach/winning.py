"""How near a player is to finishing in time, as numbers for the fitted chance of winning."""

from math import sqrt, tanh

from trailodds.engine.coaching import Features
from trailodds.engine.game import View
from trailodds.games.harriets_daughter.bots.needs import needs_of
from trailodds.games.harriets_daughter.bots.planning import tour
from trailodds.games.harriets_daughter.rules.state import ACTIONS, FINAL_ACTIONS
from trailodds.games.harriets_daughter.view import city_in

# Our rough prices in actions, for what no plan can reach yet.
_A_FRAGMENT, _A_PASS, _THE_WAY_TO_FINISH = 2, 3, 3


def _actions_to_go(view: View, seat: int) -> int:
    space, needs = view["players"][seat]["space"], needs_of(view, seat)
    if space is None:
        return 0
    planned = tour(city_in(view), needs.sets[: needs.wanted], needs.wanted)[space] + 1
    if (unfound := needs.wanted - len(needs.sets)) <= 0:
        return int(planned)
    return int(planned) + _A_FRAGMENT * needs.short() + _A_PASS * unfound + _THE_WAY_TO_FINISH


def _last_actions(view: View, turns_to_wait: int) -> int:
    """What is left to a seat in the final round, which stops at the first to finish."""
    players, active = view["players"], view["active"]
    before = [players[(active + n) % len(players)] for n in range(1, turns_to_wait)]
    if any(player["space"] is None for player in before):
        return 0
    return FINAL_ACTIONS if turns_to_wait else int(view["actions_left"])


def features(view: View) -> Features:
    """`sensible` waits for the others, so a seat races only the game's last turn."""
    seat, players = view["seat"], len(view["players"])
    to_go, stage = _actions_to_go(view, seat), [1, 1 / players]
    wait = (seat - view["active"]) % players
    if not to_go:
        return Features([1, *[0] * 10], [], stage)
    if view["final_round"]:
        spare = _last_actions(view, wait) - to_go
        return Features([0, 1, spare >= 0, max(min(spare, 0), -6), *[0] * 7], [], stage)
    turns = view["round_limit"] - view["round"] + (seat > view["active"])
    spare = ACTIONS * turns + (0 if wait else view["actions_left"]) - to_go
    # The more there is to do, the less a few spare actions are worth.
    slack = max(min(spare / sqrt(to_go + ACTIONS) / 3, 6), -3)
    passes = sum(view["players"][seat]["passes"].values())
    nearest = min(_actions_to_go(view, each) for each in range(players))
    row = [1, slack, tanh(slack), to_go / 10, to_go <= ACTIONS, passes / 3, nearest <= ACTIONS]
    return Features([0, 0, 0, 0, *row], [], stage)

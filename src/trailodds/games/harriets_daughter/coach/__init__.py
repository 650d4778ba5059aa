"""What the coach knows of this game. It speaks of the cards alone, with no scores and no blame."""

from dataclasses import replace
from pathlib import Path

from trailodds.engine.coaching import Coach, Exact, Progress, Stake, WinModel, stake_on
from trailodds.engine.game import View
from trailodds.engine.requests import Chance
from trailodds.games.harriets_daughter.bots.needs import needs_of
from trailodds.games.harriets_daughter.coach.winning import features
from trailodds.games.harriets_daughter.odds.questions import questions, stopped_on
from trailodds.games.harriets_daughter.rules.moves import SEARCH
from trailodds.games.harriets_daughter.view import city_in
from trailodds.text import tr

_BY_VERB = {
    "search": tr("A new fragment may help to complete a set."),
    "collect": tr("This turns a set of three fragments into a pass."),
    "exchange": tr("A swap can bring two players nearer to a set at once."),
    "hand in passes": tr("This finishes, and gives everyone else one last turn."),
    "end turn": tr("This keeps the token where it is for the next patrol card."),
    "refuse": tr("Saying no keeps your cards as they are."),
    "lose pass": tr("A color of which you have two passes is the easiest to spare."),
}


def _reason(view: View, option: str) -> str | None:
    move, needs = view["pending"]["moves"][option], needs_of(view, view["seat"])
    if move["verb"] == "move":
        city = city_in(view)
        space = city.named[move["space"]]
        if city.regions[space] in needs.sets:
            return tr("This space is in a region where your set can become a pass.")
        if space not in city.numbered:
            return tr("No patrol card can stop a player on this space.")
        if not needs.wanted:
            return tr("You have enough passes, so what matters now is a safe way to Finish.")
        return tr("This changes which regions, players and patrols are near you.")
    if move["verb"] in ("offer", "agree"):
        offer = view["offer"]
        swap = (offer["take"], offer["give"]) if offer else (move["give"], move["take"])
        return tr(
            "After this swap, the fragments that you still need would number {short}.",
            short=needs.short(*swap),
        )
    if move["verb"] == "lose fragment":
        short = needs.short(give=move["colour"])
        return tr(
            "Without this card, the fragments that you still need would number {short}.",
            short=short,
        )
    return _BY_VERB.get(move["verb"])


def _exact(view: View) -> Exact | None:
    if view["pending"]["topic"] != "action":
        return None
    city, values = city_in(view), {}
    for answer in questions(view):
        if answer.id == "set_next_search":
            values[SEARCH.name] = replace(answer, label=tr("A set"))
    for option, move in view["pending"]["moves"].items():
        if move["verb"] == "move" and (space := city.named[move["space"]]) in city.numbered:
            values[option] = replace(stopped_on(view, space), label=tr("Stopped there"))
    return Exact(values)


def _stakes(view: View, chance: Chance) -> list[Stake]:
    if chance.topic != "search" or chance.seat != view["seat"]:
        return []
    needs = needs_of(view, view["seat"])

    def helps(colour: str) -> int:
        return needs.short() - needs.short(take=colour)

    return [stake_on(chance, tr("matching cards"), tr("A search"), helps)]


def _still_needed(view: View) -> float:
    return needs_of(view, view["seat"]).short()


COACH = Coach(
    reason=_reason,
    exact=_exact,
    stakes=_stakes,
    unmeasured=(
        tr("A matching card is one that brought a set nearer. The patrol cards are not measured."),
        tr("This is about a deck of cards. It says nothing about the people who sought freedom."),
    ),
    progress=Progress(tr("Fragments still needed"), _still_needed),
    win_model=WinModel(features, Path(__file__).with_name("winning.json")),
    judges=False,
)

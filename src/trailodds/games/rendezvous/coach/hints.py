"""The exact value of a man's options, and the reasons for the rest."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from trailodds.engine.coaching import Exact
from trailodds.engine.game import View
from trailodds.games.rendezvous.bots.strategies import leaves_enough, spare_cards
from trailodds.games.rendezvous.odds.questions import questions
from trailodds.games.rendezvous.rules.moves import (
    ACCEPT,
    CUT,
    DECLINE,
    DISCARD,
    DONE,
    DRAW,
    ROLL_AGAIN,
    SPUR,
    STAY_CLEAN,
    STEADY,
)
from trailodds.probability import Answer
from trailodds.text import tr

_IDS = {
    ACCEPT: "accept_bill",
    ROLL_AGAIN: "roll_again_bill",
    CUT: "purse_after_cut",
    STEADY: "win_steady",
    SPUR: "win_spur",
    STAY_CLEAN: "win_clean",
    DRAW: "win_cheating",
}
_UNPREDICTABLE = tr("Either side is as good, so long as the other man cannot predict you.")
_BY_VERB = {
    ACCEPT.verb: tr("This settles one need, and saves your rolls for the rest."),
    ROLL_AGAIN.verb: tr("A new offer uses a roll, and the old one is gone for good."),
    "barter": tr("Only a man with a whole outfit can win."),
    "walk away": tr("This buys nothing, and the stall stays open only while the camp lasts."),
    "enter": tr("A contest gains nothing on average, but it gives a man who is behind a chance."),
    "sit out": tr(
        "A contest gains nothing on average, so a man who is ahead need not risk his fee."
    ),
    "no bet": tr("A fair bet gains nothing on average."),
    "back": tr("A bet gains on average only if someone takes it at poor odds."),
    "take the bet": tr("Take a bet only if it gains on average and you can spare the money."),
    "refuse the bet": tr("This risks nothing."),
    "discard": tr("This card is worth keeping."),
    "done": tr("Stop discarding when the cards that are left are worth keeping."),
    "hide": _UNPREDICTABLE,
    "guess": _UNPREDICTABLE,
}


def worths(view: View, options: Sequence[str]) -> list[float] | None:
    if view["pending"]["topic"] == "discard":
        order: list[str] = [*(DISCARD[card] for card in spare_cards(view)), DONE]
        return [-order.index(option) if option in order else -len(order) for option in options]
    is_a_toss_up = view["pending"]["topic"] in ("hide", "guess", "stake", "against")
    return [0.0] * len(options) if is_a_toss_up else None


def reason(view: View, option: str) -> str | None:
    verb = view["pending"]["moves"][option]["verb"]
    if verb == ACCEPT.verb and not leaves_enough(view):
        return tr("This price would leave too little for the rest of your outfit.")
    if verb == "discard" and option in [DISCARD[card] for card in spare_cards(view)]:
        return tr("This card does little for your hand, and a new one may do more.")
    return _BY_VERB.get(verb)


def _question(view: View, option: str) -> str | None:
    move = view["pending"]["moves"][option]
    if move["verb"] == "aim":
        return f"win_{move['ring']}"
    if move["verb"] in ("foul", "crowd"):
        return f"win_foul:{[man['name'] for man in view['men']].index(move['man'])}"
    return next((id for known, id in _IDS.items() if known == option), None)


def exact(view: View) -> Exact | None:
    topic = view["pending"]["topic"]
    if topic not in ("offer", "opening", "aim", "pace", "cheat", "foul"):
        return None
    label = {"offer": tr("Dollars to pay"), "opening": tr("Dollars")}.get(
        topic, tr("Winning this contest")
    )
    answers = {answer.id: replace(answer, label=label) for answer in questions(view)}
    ids = {option: _question(view, option) for option in view["pending"]["options"]}
    values = {option: answers[id] for option, id in ids.items() if id in answers}
    if topic == "offer" and not leaves_enough(view):
        return Exact(values)  # They suppose that he can pay any price, and here he cannot.
    if topic == "offer":
        return Exact(
            values,
            tr("With the best plan after this, the rest of your outfit costs ${value} on average."),
            "lowest",
            tr("“{played}” made the average bill ${worse}, but “{best}” made it ${better}."),
            10,
        )
    if topic == "opening":
        values[DECLINE] = _keeping(view["men"][view["seat"]]["purse"])
        return Exact(values, tr("Your purse then holds ${value} on average."), "highest")
    # Nobody is blamed for keeping out of a gamble or a foul.
    mistake = tr(
        "The chance of winning the contest was {worse} with “{played}”, but {better} with “{best}”."
    )
    return Exact(
        values,
        tr("Your chance of winning this contest is then {value}."),
        "highest",
        mistake if topic in ("aim", "pace") else "",
        Fraction(1, 20),
    )


def _keeping(purse: int) -> Answer:
    return Answer(
        id="purse_kept",
        kind="mean",
        label=tr("Dollars"),
        reading=tr("How many dollars are in the purse if there is no cut?"),
        value=Fraction(purse),
        working=(tr("Nothing is left to chance, so the purse stays as it is."),),
    )

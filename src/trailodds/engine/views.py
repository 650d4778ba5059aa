"""A seat's view: the game's own, with as much of the open request as that seat may know."""

from typing import Any, Literal, TypedDict, cast

from trailodds.engine.game import Game, View
from trailodds.engine.moves import described
from trailodds.engine.requests import Chance, Choice, Request, sees


class Pending(TypedDict):
    """The open request. `moves` gives each option's verb, label and parts, by its name."""

    kind: Literal["choice", "roll", "draw"]
    topic: str
    player: int | None
    options: list[str] | None
    moves: dict[str, dict[str, Any]]


class Outcome(TypedDict):
    winners: list[int]
    scores: list[int]


class SharedView(TypedDict):
    """What the engine adds to every game's view."""

    seat: int
    pending: Pending | None
    result: Outcome | None


def seat_view(
    game: Game[Any],
    state: Any,
    request: Request | None,
    seat: int,
    open_hands: bool = False,
    for_board: bool = False,
) -> View:
    rules = game.rules
    make = (open_hands and rules.open_view) or (for_board and rules.board_view) or rules.view
    view = cast("View", make(state, seat))
    view["seat"] = seat
    view["pending"] = view["result"] = None
    if request:
        pending: Pending = {
            "kind": request.kind,
            "topic": request.topic,
            "player": request.player,
            "options": None,
            "moves": {},
        }
        view["pending"] = pending
        if not isinstance(request, Choice):
            if _is_countable(game, request, view):
                pending["options"] = list(request.options)
        elif request.player == seat or not game.has_secrets:
            moves = pending["moves"] = described(request.options + request.extras)
            pending["options"] = list(moves)[: len(request.options)]
    elif result := rules.result(state):
        view["result"] = Outcome(winners=list(result.winners), scores=list(result.scores))
    return view


def _is_countable(game: Game[Any], request: Chance, view: View) -> bool:
    if not game.has_secrets:
        return True
    # What is left in a deck would give away the other hands, even to the seat that draws.
    is_countable = request.kind == "roll" or (
        request.topic in game.guide.open_draws and game.guide.can_count(view)
    )
    return is_countable and sees(view["seat"], request.seen_by)

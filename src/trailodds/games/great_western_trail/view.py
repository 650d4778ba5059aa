"""What one seat may know: everything but the rivals' hands, and the order of any stack."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import lru_cache, partial
from typing import Any

from trailodds.engine.game import View
from trailodds.engine.moves import described
from trailodds.games.great_western_trail import view_types as types
from trailodds.games.great_western_trail.rules import discs, railroad, scoring, spaces
from trailodds.games.great_western_trail.rules.action_names import about, title_of
from trailodds.games.great_western_trail.rules.actions import Use, usable_at
from trailodds.games.great_western_trail.rules.herd import hand_value
from trailodds.games.great_western_trail.rules.menus import Closed
from trailodds.games.great_western_trail.rules.pieces import (
    AGREEMENTS,
    CATTLE_TASKS,
    Action,
    Box,
    Building,
    Either,
    Objective,
)
from trailodds.games.great_western_trail.rules.state import DARK_DISCS, Player, Season
from trailodds.games.great_western_trail.rules.trail import Route, fee_of
from trailodds.games.great_western_trail.words.score_parts import score_parts


def view(game: Season, seat: int, are_hands_open: bool = False) -> types.GameView:
    return _view(game, seat, _box_copier(game.box, len(game.players))(), are_hands_open)


def board_view(game: Season, seat: int) -> types.GameView:
    return _view(game, seat, _shared_box(game.box, len(game.players)), False)


def _view(game: Season, seat: int, box: Any, are_hands_open: bool) -> types.GameView:
    menu = game.menu(game) if game.menu and seat == game.player.seat else {}
    figures, refused = game.figures, [move for move, item in menu.items() if type(item) is Closed]
    return {
        "box": box,
        "fees": figures.fees.copy(),
        "extra_steps": figures.extra_steps,
        "turn": game.turn,
        "active": game.player.seat,
        "token": game.token,
        "one_drive": game.one_drive,
        "guided": game.is_guided,
        "players": [_player(game, p, are_hands_open or p.seat == seat) for p in game.players],
        "trail": _trail(game),
        "foresight": [list(column) for column in game.foresight],
        "piles": [len(pile) for pile in game.piles],
        "jobs": game.jobs.copy(),
        "market": sorted(game.market, key=_card_order(game.box)),
        "market_stack": len(game.market_stack),
        "display": game.display.copy(),
        "objective_stack": len(game.objective_stack),
        "secret_objectives": sum(len(player.herd.secrets) for player in game.players),
        "masters": _masters(game),
        "unused": [_titles(either) for either in game.unused],
        "may_fall_back": game.may_fall_back,
        "cowboys": game.cowboys,
        "drawing": game.drawing,
        "discarding": game.discarding,
        "delivering": game.delivering,
        "choices": {m.name: _plain(item) for m, item in menu.items() if type(item) is not Closed},
        "refused": {move.name: str(menu[move]) for move in refused},
        "refused_moves": described(refused),
        "stops": _stops(game, menu),
    }


def open_view(game: Season, seat: int) -> types.GameView:
    return view(game, seat, are_hands_open=True)


def lean_view(game: Season, seat: int, topic: str) -> View:
    menu, player = game.menu(game) if game.menu else {}, game.player
    herd, players = player.herd, [{"drover": each.drover} for each in game.players]
    me = _Own(
        money=player.money,
        drover=player.drover,
        engine=player.engine / 2,
        certificates=player.certificates,
        certificate_limit=player.certificate_limit,
        workers=player.workers,
        discs=player.discs,
        objectives=player.objectives,
        hand=sorted(herd.hand, key=_card_order(game.box)),
        hand_value=hand_value(herd.hand, game.box.cards),
        discards=herd.discards,
    )
    me.game = game
    return {
        "box": _shared_box(game.box, len(players)),
        "token": game.token,
        "one_drive": game.one_drive,
        "players": [*players[:seat], me, *players[seat + 1 :]],
        "trail": _trail(game),
        "jobs": game.jobs,
        "market": sorted(game.market, key=_card_order(game.box)),
        "display": game.display,
        "masters": _masters(game),
        "unused": [_titles(either) for either in game.unused],
        "cowboys": game.cowboys,
        "choices": {m.name: _plain(item) for m, item in menu.items() if type(item) is not Closed},
        "stops": _stops(game, menu),
    }


@lru_cache(maxsize=256)
def _transport(box: Box, engine: int) -> tuple[int, ...]:
    return tuple(railroad.transport(engine, city.value) for city in box.cities)


class _Own(dict[str, Any]):
    """The active player's part of a lean view. What is slow to make waits until it is read."""

    game: Season

    def __missing__(self, key: str) -> Any:
        value = self[key] = _ON_DEMAND[key](self.game, self.game.player)
        return value


_ON_DEMAND: dict[str, Callable[[Season, Player], Any]] = {
    "permanent_certificates": lambda _, player: player.permanent_certificates,
    "steps": Season.steps_of,
    "hand_limit": lambda _, player: player.hand_limit,
    "cities": lambda game, player: [game.box.cities[number].name for number in player.cities],
    "transport": lambda game, player: _transport(game.box, player.engine),
    "stations": lambda _, player: [number + 1 for number in player.stations],
    "masters": lambda _, player: [master.name for master in player.masters],
    "unbuilt": lambda _, player: [building.id for building in player.unbuilt],
    "met": lambda game, player: scoring.best_objectives(game, player).met,
    "holdings": scoring.holdings,
    "unseen": lambda game, player: _in_order(game.box, player.herd.stack.counts),
}


def _in_order(box: Box, counts: dict[str, int]) -> dict[str, int]:
    return {name: counts[name] for name in sorted(counts, key=_card_order(box)) if counts[name]}


def _trail(game: Season) -> dict[str, types.Placed]:
    return {
        space: {"building": tile.building.id, "owner": tile.owner}
        if tile.building
        else {"tile": tile.name}
        for space, tile in game.trail.items()
    }


def _masters(game: Season) -> list[str | None]:
    masters = game.masters
    return [masters[n].name if n in masters else None for n in range(len(game.box.stations))]


def _stops(game: Season, menu: Mapping[Any, object]) -> dict[str, list[list[str]]]:
    return {
        route.stop: [_titles(either) for either in usable_at(game, route.stop)]
        for route in menu.values()
        if type(route) is Route
    }


def can_count(seen: View) -> bool:
    """What is left of the objectives would give away any that was taken in secret."""
    return seen["pending"]["topic"] in ("supply", "market") or not seen["secret_objectives"]


def _player(game: Season, player: Player, sees_hand: bool) -> types.Player:
    herd, cards, order = player.herd, game.box.cards, _card_order(game.box)
    secrets = () if sees_hand else herd.secrets
    unseen = herd.stack.counts.copy()
    for card in () if sees_hand else herd.hand:
        unseen[card] = unseen.get(card, 0) + (card not in secrets)
    held = scoring.holdings(game, player)
    objectives = scoring.best_objectives(game, player, secrets, held)
    return {
        "name": player.name,
        "money": player.money,
        "drover": player.drover,
        "engine": player.engine / 2,
        "certificates": player.certificates,
        "certificate_limit": player.certificate_limit,
        "permanent_certificates": player.permanent_certificates,
        "steps": game.steps_of(player),
        "hand_limit": player.hand_limit,
        "workers": player.workers.copy(),
        "discs": player.discs.copy(),
        "cities": [game.box.cities[number].name for number in player.cities],
        "transport": list(_transport(game.box, player.engine)),
        "stations": [number + 1 for number in player.stations],
        "masters": [master.name for master in player.masters],
        "collected": [tile.name for tile in player.collected],
        "unbuilt": [building.id for building in player.unbuilt],
        "objectives": list(player.objectives),
        "met": list(objectives.met),
        "holdings": held,
        "drives": player.drives,
        "hand": sorted(herd.hand, key=order) if sees_hand else None,
        "hand_value": hand_value(herd.hand, cards) if sees_hand else None,
        "hand_size": len(herd.hand),
        "stack_size": len(herd.stack),
        "unseen": _in_order(game.box, unseen),
        "discards": herd.discards.copy(),
        "removed": list(herd.removed),
        "score": scoring.score_sheet(game, player, objectives),
        "score_parts": score_parts(game, player) if game.is_over else None,
    }


@lru_cache(maxsize=8)
def _card_order(box: Box) -> Callable[[str], int]:
    return {name: number for number, name in enumerate(box.cards)}.__getitem__


def _plain(item: Any) -> Any:
    """What an answer means, ready for JSON."""
    if type(item) is Use:  # These two are most of every menu.
        return {"action": item.action.title, "cards": list(item.cards), "slot": item.slot}
    if type(item) is Route:
        steps, tolls = list(item.steps), list(item.tolls)
        return {"stop": item.stop, "steps": steps, "tolls": tolls, "fee": item.fee}
    if item is None or isinstance(item, (str, int, float)):
        return item
    if isinstance(item, tuple):
        return list(item)
    if isinstance(item, Action):
        return item.title
    if isinstance(item, Building):
        return item.id
    if isinstance(item, Objective):
        return {"objective": item.name}
    return {key: _plain(getattr(item, key)) for key in item.__slots__}


def _titles(either: Either) -> list[str]:
    return [action.title for action in either]


def _copier(data: Any) -> Callable[[], Any]:
    """A function that deep-copies this data, far faster than `deepcopy` does."""
    items = data.items() if isinstance(data, dict) else enumerate(data)
    nested = [(key, _copier(item)) for key, item in items if isinstance(item, dict | list)]

    def copy() -> Any:
        twin = data.copy()
        for key, copy_item in nested:
            twin[key] = copy_item()
        return twin

    return copy if nested else data.copy


@lru_cache(maxsize=8)
def _box_copier(box: Box, players: int) -> Callable[[], Any]:
    """Every view needs the components, in a copy of its own that a strategy is free to spoil."""
    actions: dict[str, dict[str, Any]] = {}
    fee = partial(fee_of, box.figures[players])

    def noted(either: Either) -> list[str]:
        for action in either:
            fields = {
                k: v
                for k, v in _without_name(action).items()
                if v and k not in ("title", "move", "is_all_effect")
            }
            actions[action.title] = fields | {
                "about": about(action),
                "label": action.move.label,
                "words": title_of(action),
            }
        return _titles(either)

    data = {
        "cards": {name: _without_name(card) for name, card in box.cards.items() if card.breed},
        "tiles": {
            name: {
                "kind": tile.kind,
                "fees": list(tile.fees),
                "fee": fee(tile.fees),
                "points": tile.points,
            }
            for name, tile in box.tiles.items()
        },
        "buildings": {
            id: {
                "name": building.name,
                "craftsmen": building.craftsmen,
                "points": building.points,
                "fees": list(building.fees),
                "fee": fee(building.fees),
                "actions": [noted(either) for either in building.actions],
            }
            for id, building in (box.neutral | box.private).items()
        },
        "objectives": {
            name: _without_name(card) | {"action": noted(card.action), "tasks": list(card.tasks)}
            for name, card in box.objectives.items()
        },
        "masters": {
            name: _without_name(master) | {"action": noted(master.action)}
            for name, master in box.masters.items()
        },
        "auxiliaries": [noted(pair) for pair in box.auxiliaries],
        "bonuses": {f"{kind} {n}": noted(either) for (kind, n), either in box.bonuses.items()},
        "risks": {space: noted((box.risks[n],))[0] for space, n in spaces.RISKS.items()},
        "actions": actions,
        "offers": [asdict(offer) for offer in box.offers],
        "cities": [asdict(city) for city in box.cities],
        "stations": [
            asdict(station) | {"place": place / 2}
            for station, place in zip(box.stations, railroad.STATIONS, strict=True)
        ],
        "crosses": list(railroad.CROSSES),
        "wages": list(box.wages),
        "refill_rows": list(box.refill_rows),
        "leads_to": {space: list(ahead) for space, ahead in spaces.LEADS_TO.items()},
        "woods": list(spaces.IN_THE_WOODS),
        "trades": spaces.TRADES,
        "agreements": list(AGREEMENTS),
        "building_sites": list(spaces.PRIVATE),
        "cattle_tasks": {task: value for value, task in CATTLE_TASKS.items()},
        "dark_discs": list(DARK_DISCS),
        "disc_dollars": discs.DOLLARS,
        "step_disc_points": discs.STEPS_POINTS,
    }
    return _copier(data)


@lru_cache(maxsize=8)
def _shared_box(box: Box, players: int) -> Any:
    return _box_copier(box, players)()


def _without_name(piece: Any) -> dict[str, Any]:
    return {key: value for key, value in asdict(piece).items() if key != "name"}


def next_cards(seen: View) -> dict[str, int]:
    """The seat's own draw stack, unless some other pile is being drawn from."""
    pending = seen["pending"]
    if pending and pending["kind"] == "draw" and pending["topic"] != "herd":
        return {}
    return dict(seen["players"][seen["seat"]]["unseen"])

"""Laying a pile and taking the shot (GP-3 to 8, 19 to 24, 40 to 44)."""

from trailodds.engine.moves import Move
from trailodds.engine.table import Die, Table
from trailodds.games.gut_pile.rules.cards import ANIMAL, RELOAD, WEAPON
from trailodds.games.gut_pile.rules.moves import (
    ACCEPT_MISS,
    LAY,
    NO_HUNT,
    SHOOT,
    TAKE_BACK,
    USE_RELOAD,
)
from trailodds.games.gut_pile.rules.piles import Draft, after_misses, card_points, lacks_a_category
from trailodds.games.gut_pile.rules.state import Pile, Season, Shot
from trailodds.text import tr

SHOT_DIE, PLACEMENT_DIE = Die("shot die", 6), Die("placement die", 4)
_lay = LAY.__getitem__
_HIT = tr("Player {player} rolls {shot} with the {weapon}, and {placement} for placement: a hit.")
_MISS = tr("Player {player} rolls {shot} with the {weapon}, and {placement} for placement: a miss.")


def hunt(season: Season, table: Table) -> None:
    """As many piles as the player likes, until the first miss."""
    if lacks_a_category(season.box, season.hands[season.active]) and not table.may_redeal:
        table.choose(season.active, "hunt", (NO_HUNT,))  # Most turns, which need no draft.
        return
    while lay_pile(season, table) and shoot_pile(season, table) and not season.is_over:
        pass


def lay_pile(season: Season, table: Table) -> bool:
    """Whether a whole pile was laid. It is laid a card at a time, face up."""
    seat, laid = season.active, season.laid
    draft: Draft | None = None

    def options() -> list[Move]:
        nonlocal draft
        if draft is None:  # Built lazily, so that it sees the hand after any redeal.
            hand = season.hands[seat]
            if not laid and lacks_a_category(season.box, hand):
                return [NO_HUNT]
            draft = Draft(season.box, laid, hand, season.transport_must_suit)
        lays = [*map(_lay, draft.fitting())]
        if not laid:
            return [*lays, NO_HUNT]
        # Only a hand that has been dealt again, for an estimate, can be left with nothing to lay.
        return [SHOOT, *lays] if draft.is_complete() else lays or [TAKE_BACK]

    while True:
        # Asked even of a hand with no pile in it, or not asking would tell everyone.
        answer = table.choose(seat, "hunt", options, None, (TAKE_BACK,) if laid else ())
        if answer.verb == "lay":
            card = answer.parts["card"]
            season.give_up(seat, card)
            laid.append(card)
            if draft:
                draft.lay(card)
            if table.is_heard:
                table.say("Player {player} lays {card}.", player=seat + 1, card=card)
        elif answer == TAKE_BACK:
            table.say("Player {player} takes the pile back.", player=seat + 1)
            _return_to_hand(season)
            draft = None
        else:
            return answer == SHOOT


def shoot_pile(season: Season, table: Table) -> bool:
    """Whether every animal was hit."""
    box, seat, laid, dice = season.box, season.active, season.laid, season.dice_so_far
    weapon = next(filter(box.named[WEAPON].__contains__, laid))
    for animal in filter(box.named[ANIMAL].__contains__, laid):
        dice.append(shoot_at(season, table, seat, weapon, animal))
    laid[:], lost = after_misses(box, laid, dice)
    if lost:
        season.discards += lost
        table.say("Player {player} must discard {cards}.", player=seat + 1, cards=lost)
    if any(dice):
        cards, rolled = card_points(box, laid), sum(dice)
        season.record(seat, Pile(tuple(laid), cards + rolled))
        laid.clear()
        table.say(
            "Player {player} scores a pile of {points}: {cards} on the cards and {dice} on the "
            "dice.",
            player=seat + 1,
            points=cards + rolled,
            cards=cards,
            dice=rolled,
        )
    _return_to_hand(season)
    dice.clear()
    return not lost


def shoot_at(season: Season, table: Table, seat: int, weapon: str, prey: str) -> int:
    """The dice's points, or 0 for a miss. One Instant Reload gives one more shot."""
    if points := fire(season, table, seat, weapon, prey):
        return points

    def options() -> list[Move]:
        return [USE_RELOAD, ACCEPT_MISS] if season.holding(seat, RELOAD) else [ACCEPT_MISS]

    if table.choose(seat, "reload", options) == ACCEPT_MISS:
        return 0
    card = season.holding(seat, RELOAD)[0]
    season.discard(seat, card)
    if table.is_heard:
        table.say("Player {player} plays {card}.", player=seat + 1, card=card)
    return fire(season, table, seat, weapon, prey, is_second=True)


def fire(
    season: Season, table: Table, seat: int, weapon: str, prey: str, is_second: bool = False
) -> int:
    """Both dice are rolled. On a hit they both score, and on a miss neither does."""
    season.shot = Shot(season.turn, seat, weapon, prey, is_second)
    shot = table.roll(seat, "shot", SHOT_DIE)
    season.shot = Shot(season.turn, seat, weapon, prey, is_second, shot)
    placement = table.roll(seat, "shot", PLACEMENT_DIE)
    season.shot = Shot(season.turn, seat, weapon, prey, is_second, shot, placement)
    is_hit = shot in season.box.cards[weapon].hits_on
    season.shots += 1
    season.misses += not is_hit
    if table.is_heard:
        table.say(
            _HIT if is_hit else _MISS,
            player=seat + 1,
            shot=shot,
            weapon=weapon,
            placement=placement,
        )
    return shot + placement if is_hit else 0


def _return_to_hand(season: Season) -> None:
    for card in season.laid:
        season.take(season.active, card)
    season.laid.clear()

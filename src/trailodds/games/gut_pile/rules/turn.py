"""The deal, a turn and the final count (GP-9 to 18)."""

from bisect import insort
from collections import Counter
from collections.abc import Mapping

from trailodds.engine.game import OptionValue, Result
from trailodds.engine.table import LargeDeck, Table
from trailodds.games.gut_pile.rules import memory
from trailodds.games.gut_pile.rules.attacks import play_action
from trailodds.games.gut_pile.rules.cards import ACTION, Box
from trailodds.games.gut_pile.rules.hunting import hunt
from trailodds.games.gut_pile.rules.moves import FROM_DECK, FROM_DISCARDS
from trailodds.games.gut_pile.rules.state import Season

MOST_ROUNDS = 100
_EITHER = (FROM_DECK, FROM_DISCARDS)


def set_up(players: int, options: Mapping[str, OptionValue], box: Box, table: Table) -> Season:
    deck = LargeDeck("deck", box.copies.copy())
    hands = [
        sorted(table.draw(seat, "deal", deck, (seat,)) for _ in range(box.deal))
        for seat in range(players)
    ]
    season = Season(
        box=box,
        transport_must_suit=bool(options["transport_must_suit"]),
        deck=deck,
        hands=hands,
        piles=[()] * players,
        kept=[()] * players,
        active=int(options["first_seat"]),
        goal=box.piles,
        last_turn=MOST_ROUNDS * players,
    )
    season.start_journal()
    return season


def take_turn(season: Season, table: Table) -> None:
    draw_cards(season, table)
    season.lost_turn = None
    hunt(season, table)
    if not season.is_over:
        discard(season, table)
    if season.is_over or season.turn == season.last_turn:
        season.is_over = True
        for seat, hand in enumerate(season.hands):
            table.say(
                "Player {player} takes off {points} for the cards in hand: {cards}.",
                player=seat + 1,
                points=deduction(season, seat),
                cards=hand,
            )
    else:
        seats_on = 1 if season.lost_turn is None else 2
        season.active = (season.active + seats_on * season.direction) % len(season.hands)
        season.turn += 1


def cards_to_draw(box: Box, hand_size: int) -> int:
    """GP-14, 15."""
    short = box.full_hand - hand_size
    return short if short > box.draw else box.draw


def is_locked(season: Season) -> bool:
    """GP-17."""
    return bool(season.discards) and not can_take_a_discard(season)


def can_take_a_discard(season: Season) -> bool:
    discards = season.discards
    return season.box.cards[discards[-1]].kind != ACTION if discards else False


def draw_cards(season: Season, table: Table) -> None:
    """GP-16: a card at a time, from the deck or the top of the discards."""
    seat, discards, in_deck = season.active, season.discards, len(season.deck)
    hand, has_choice = season.hands[seat], can_take_a_discard(season)
    season.draws_left = cards_to_draw(season.box, len(hand))
    while season.draws_left:
        if not in_deck and len(discards) > 1:
            in_deck = _reshuffle(season, table)
        sources = _EITHER if in_deck else (FROM_DISCARDS,)
        if has_choice and table.choose(seat, "source", sources) == FROM_DISCARDS:
            card = discards.pop()
            has_choice = can_take_a_discard(season)
            season.take(seat, card)
            if table.is_heard:
                table.say(
                    "Player {player} takes {card} from the discards.", player=seat + 1, card=card
                )
        elif in_deck:
            card = table.draw(seat, "turn up" if has_choice else "draw", season.deck, (seat,))
            insort(hand, card)
            season.journal.append((memory.drew, {}, seat, card, in_deck, season.box.hank))
            in_deck -= 1
            if table.is_heard:
                table.say(
                    "Player {player} draws {card}.",
                    player=seat + 1,
                    card=card,
                    seen_by=(seat,),
                    others="Player {player} draws a card.",
                )
        season.draws_left -= 1


def _reshuffle(season: Season, table: Table) -> int:
    """GP-G5: all the discards but the top one become the deck."""
    season.journal.append((memory.deck_ran_out, {}, [tuple(hand) for hand in season.hands]))
    season.deck = LargeDeck("deck", season.deck.counts | Counter(season.discards[:-1]))
    del season.discards[:-1]
    table.say("The discards are shuffled into a new deck.")
    return len(season.deck)


def discard(season: Season, table: Table) -> None:
    """GP-18, 33, 45."""
    seat, box = season.active, season.box
    answer = table.choose(seat, "discard", season.discard_options)
    if answer.verb != "discard":
        season.show(seat, season.hands[seat])
        table.say("Player {player} has nothing that can be discarded.", player=seat + 1)
    elif box.cards[card := answer.parts["card"]].kind == ACTION:
        play_action(season, table, card)
    else:
        season.discard(seat, card)
        if table.is_heard:
            table.say("Player {player} discards {card}.", player=seat + 1, card=card)


def deduction(season: Season, seat: int) -> int:
    """GP-10, 36."""
    return sum(season.box.cards[card].points for card in season.hands[seat])


def result(season: Season) -> Result | None:
    """GP-11. A tie goes to whoever has more piles, and is otherwise shared."""
    return _final_count(season) if season.is_over else None


def _final_count(season: Season) -> Result:
    seats = range(len(season.hands))
    scores = tuple(season.points(seat) - deduction(season, seat) for seat in seats)
    ranks = [(scores[seat], len(season.piles[seat])) for seat in seats]
    return Result(tuple(seat for seat in seats if ranks[seat] == max(ranks)), scores)


def summary(season: Season) -> dict[str, int | str]:
    piles = {f"piles_{seat}": len(piles) for seat, piles in enumerate(season.piles)}
    return {
        "ending": "piles" if max(piles.values()) >= season.goal else "time",
        "turns": season.turn,
        "shots": season.shots,
        "misses": season.misses,
        **piles,
    }

"""What may go into a Gut Pile, and what it scores (GP-2, 6, 7, 26 to 31, 37 to 41)."""

from collections.abc import Sequence

from trailodds.games.gut_pile.rules.cards import (
    ANIMAL,
    CATEGORIES,
    DUAL_HUNT,
    GEAR,
    GEAR_PER_GUIDE,
    GUIDE,
    SUBSISTENCE,
    TERRAIN,
    TRANSPORTATION,
    WEAPON,
    Box,
)
from trailodds.games.gut_pile.terms import carried, paired

Line = tuple[str, int]
"""One line of a score: what earned it, and its points."""
_ALL_FIVE = frozenset(CATEGORIES)
_TIED_TO_LAND = frozenset((ANIMAL, TERRAIN, DUAL_HUNT))


class Draft:
    """A pile being laid, and the hand that must be able to finish it."""

    def __init__(
        self, box: Box, laid: Sequence[str], hand: Sequence[str], transport_must_suit: bool
    ) -> None:
        self.box, self.hand, self.transport_must_suit = box, list(hand), transport_must_suit
        self.laid = by_role(box, laid) if laid else {}
        self.held = by_role(box, hand)
        # These spare `fitting` work that a simulation would repeat for every card.
        self._open_lands: list[str] | None = None
        self._lacks_a_category = bool(_ALL_FIVE.difference(self.held, self.laid))
        self._has_copies = len(set(hand)) < len(hand)

    def lay(self, card: str) -> None:
        role = self.box.cards[card].role
        self.hand.remove(card)
        alike = self.held[role]
        alike.remove(card)
        if not alike:
            del self.held[role]
        self.laid.setdefault(role, []).append(card)
        if role in _TIED_TO_LAND or self.transport_must_suit:
            self._open_lands = None

    def count(self, role: str) -> int:
        return len(self.laid.get(role, ()))

    def missing(self) -> list[str]:
        """The categories that are neither laid nor in hand."""
        return [kind for kind in CATEGORIES if kind not in self.laid and kind not in self.held]

    def still_to_lay(self) -> list[str]:
        """The categories that the laid cards lack, counting a Dual Hunt's second animal."""
        lacking = [kind for kind in CATEGORIES if kind not in self.laid]
        return [ANIMAL, *lacking] if self.count(ANIMAL) == 1 and DUAL_HUNT in self.laid else lacking

    def is_complete(self) -> bool:
        laid = self.laid
        if len(laid) < len(CATEGORIES):
            return False
        return laid.keys() >= _ALL_FIVE and (DUAL_HUNT not in laid or len(laid[ANIMAL]) == 2)

    def lands(self, animals: int = 1) -> list[str]:
        """The terrains on which this pile can still be finished, with so many animals."""
        box, laid, held = self.box, self.laid, self.held
        prey, rides = laid.get(ANIMAL, ()), laid.get(TRANSPORTATION, ())
        wanted = (2 if DUAL_HUNT in laid else animals) - len(prey)
        lands = []
        for land in laid[TERRAIN] if TERRAIN in laid else held.get(TERRAIN, []):
            living = box.lives_on[land]
            if not living.issuperset(prey):
                continue
            if wanted > 0 and living.isdisjoint(held.get(ANIMAL, ())):
                continue
            if wanted == 2 and sum(map(living.__contains__, held[ANIMAL])) < 2:
                continue
            if self.transport_must_suit:
                suited = box.travels_on[land]
                if not suited.issuperset(rides) or suited.isdisjoint(
                    rides or held.get(TRANSPORTATION, ())
                ):
                    continue
            lands.append(land)
        return lands

    def fitting(self) -> list[str]:
        """The cards that may be laid next. Each leaves a pile that the hand can finish."""
        laid, held, lands = self.laid, self.held, self._open_lands
        if lands is None:
            lands = self._open_lands = [] if self._lacks_a_category else self.lands()
        if not lands:
            return []
        guides, fits = len(laid[GUIDE]) if GUIDE in laid else 0, []
        if ANIMAL not in laid or (DUAL_HUNT in laid and len(laid[ANIMAL]) == 1):
            fits = _suited(held[ANIMAL], lands, self.box.lives_on)
        if WEAPON in held and (WEAPON not in laid or len(laid[WEAPON]) <= guides):
            fits += held[WEAPON]
        if TRANSPORTATION in held:
            rides = held[TRANSPORTATION]
            if self.transport_must_suit:
                rides = _suited(rides, lands, self.box.travels_on)
            fits += filter(self.has_room_for, rides) if TRANSPORTATION in laid else rides
        if GEAR in held and (GEAR not in laid or len(laid[GEAR]) <= GEAR_PER_GUIDE * guides):
            fits += held[GEAR]
        if TERRAIN not in laid:
            fits += lands
        if GUIDE in held:
            fits += held[GUIDE]
        if SUBSISTENCE in held and SUBSISTENCE not in laid:
            fits += held[SUBSISTENCE]
        if DUAL_HUNT in held and DUAL_HUNT not in laid and self.lands(animals=2):
            fits += held[DUAL_HUNT]
        return [*dict.fromkeys(fits)] if self._has_copies else fits

    def has_room_for(self, ride: str) -> bool:
        """One transportation card, or two if either carries the other."""
        rides = self.laid.get(TRANSPORTATION, ())
        if len(rides) != 1:
            return not rides
        first, second = self.box.cards[rides[0]], self.box.cards[ride]
        return first.carries(second) or second.carries(first)


def _suited(cards: list[str], lands: list[str], allowed: dict[str, frozenset[str]]) -> list[str]:
    """The cards that at least one of these terrains allows."""
    found = []
    for card in cards:
        for land in lands:
            if card in allowed[land]:
                found.append(card)
                break
    return found


def lacks_a_category(box: Box, hand: Sequence[str]) -> bool:
    """A quick test, which settles most turns without a draft."""
    named = box.named
    return (
        named[TERRAIN].isdisjoint(hand)
        or named[TRANSPORTATION].isdisjoint(hand)
        or named[WEAPON].isdisjoint(hand)
        or named[ANIMAL].isdisjoint(hand)
        or named[GEAR].isdisjoint(hand)
    )


def by_role(box: Box, names: Sequence[str]) -> dict[str, list[str]]:
    cards = box.cards
    found: dict[str, list[str]] = {}
    for name in names:
        role = cards[name].role
        if role in found:
            found[role].append(name)
        else:
            found[role] = [name]
    return found


def score_lines(box: Box, pile: Sequence[str]) -> list[Line]:
    """Printed values and bonuses. The first weapon shoots, and scores by the dice instead."""
    cards, lines, is_armed = [*map(box.cards.__getitem__, pile)], [], False
    for index, card in enumerate(cards):
        if card.role != WEAPON:
            lines.append((card.name, card.points))
        elif is_armed:
            lines.append((carried(card.name), card.points))
        is_armed = is_armed or card.role == WEAPON
        if card.bonus:
            for place, other in enumerate(cards):
                if place != index and not other.labels.isdisjoint(card.bonus_with):
                    lines.append((paired(card.name, other.name), card.bonus))
                    break
    return lines


def card_points(box: Box, pile: Sequence[str]) -> int:
    return sum([points for _, points in score_lines(box, pile)])


def after_misses(
    box: Box, pile: Sequence[str], hits: Sequence[object]
) -> tuple[list[str], list[str]]:
    """GP-23, 42, 43: what is left of a pile and what is lost, given each animal's shot in turn."""
    if all(hits):
        return list(pile), []
    left, lost, shots = list[str](), list[str](), iter(hits)
    for name in pile:
        role = box.cards[name].role
        stays = next(shots) if role == ANIMAL else role != DUAL_HUNT
        (left if stays else lost).append(name)
    return left, lost

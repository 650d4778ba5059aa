"""Random numbers: one stream for each die, deck and seat.

A source's nth request on a line of play takes the nth number of its stream, however the earlier
ones were answered. So no generator's state is saved, and rewinding never rerolls. Saved games go
on by these numbers: the seeding here can never change.
"""

import hashlib
import secrets
from collections.abc import Callable, Mapping
from math import floor
from random import Random
from typing import Any

from trailodds.errors import whole_number
from trailodds.text import tr

# Fifteen digits survive both a spreadsheet and JavaScript.
SEEDS = range(10**15)


def checked_seed(seed: Any) -> int:
    """The given seed, or a new one that is short enough to read aloud."""
    return secrets.randbelow(10**9) if seed is None else whole_number(seed, SEEDS, tr("The seed"))


def game_seed(seed: int, number: int) -> int:
    """The seed of one game in a run, unrelated to the games of any other run."""
    digest = hashlib.sha256(f"{seed}/{number}".encode()).digest()
    return int.from_bytes(digest[:8]) % SEEDS.stop


def seat_source(seat: int) -> str:
    return f"seat {seat}"


def generator(seed: int, *purpose: object) -> Random:
    """A generator for one purpose. Seeding by text is the same on every Python and hash seed."""
    return Random("/".join(map(str, (seed, *purpose))))


class LazyGenerator:
    """Stands in for a `generator`, and seeds it only if it is used. Few decisions use theirs."""

    def __init__(self, *arguments: Any) -> None:
        self._arguments = arguments

    def __getattr__(self, name: str) -> Any:
        if "_generator" not in vars(self):
            self._generator = generator(*self._arguments)
        method = vars(self)[name] = getattr(self._generator, name)
        return method


def stream(seed: int, source: str, used: int) -> Callable[[], float]:
    """The source's numbers, from the first that has not been used."""
    luck = generator(seed, source).random
    for _ in range(used):
        luck()
    return luck


def in_a_row(counts: Mapping[str, int]) -> list[str]:
    row: list[str] = []
    for name, count in counts.items():
        row += [name] * count
    return row


def pick_card(counts: Mapping[str, int], luck: float) -> str:
    """The card that a number from 0 to 1 lands on, when all are laid in a row."""
    place = floor(luck * sum(counts.values()))
    for name, count in counts.items():
        place -= count
        if place < 0:
            return name
    raise LookupError("A rule drew from an empty deck.")

"""What a game gives the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from trailodds.engine.coaching import Coach
from trailodds.engine.moves import PARTS
from trailodds.engine.table import Table
from trailodds.files.entries import Entry
from trailodds.probability import Answer
from trailodds.text import tr

View = dict[str, Any]
"""All that one seat may know, ready for JSON."""

Strategy = Callable[[View, Sequence[str], Random], str]
OptionValue = bool | int | str


class State(Protocol):
    def copy(self) -> Self:
        """A copy that shares nothing a rule can change."""


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Result:
    """Who won, and every seat's score."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Option:
    """A rule that can be switched or set. One that names a seat is limited to those playing."""

    title: str
    about: str
    default: OptionValue = False
    choices: tuple[OptionValue, ...] = (False, True)
    names_a_seat: bool = False


Step = tuple[str, Callable[[], S]]
"""An answer, and a way to get the state that it led to."""


@dataclass(frozen=True)
class Scenario(Generic[S]):
    """A prepared game: a fixed deal, a rearranged table, or a script that stepping follows."""

    title: str
    about: str
    players: int | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    deal: tuple[str, ...] = field(default=(), repr=False)
    arrange: Callable[[S], None] | None = field(default=None, repr=False)
    script: tuple[str, ...] = field(default=(), repr=False)
    advice: tuple[str, ...] = field(default=(), repr=False)
    """What a guide says before each answer of the script, and then after the last."""
    seats: tuple[str, ...] = field(default=(), repr=False)
    """Who plays each seat when a board starts it with one tap."""
    goal: str = field(default="", repr=False)
    """How to win it, if that is not how the whole game is won."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S]):
    """The referee's side of a game: the only code that sees the whole state."""

    version: int
    """Raised, with a migration, whenever the same answers would play out differently."""
    read_components: Callable[[Entry], Any]
    set_up: Callable[[int, Mapping[str, OptionValue], Any, Table], S]
    """Deals for these players, options and components. It may roll and draw, but not choose."""
    take_turn: Callable[[S, Table], None]
    """Plays from one snapshot to the next. Stepping is quadratic in its length."""
    result: Callable[[S], Result | None]
    view: Callable[[S, int], Mapping[str, Any]]
    """A new dict each time, which may be a TypedDict. The engine adds its own keys to it."""
    census: Callable[[S], Mapping[str, int]]
    """How many of each component there are, wherever they lie. It never changes in a game."""
    summary: Callable[[S], dict[str, int | str]]
    """A finished game's own columns in a simulation's rows."""
    redeal: Callable[[S, int, Random], None] | None = None
    """Shuffles, in place, all that a seat cannot see. Only a game with secrets has one."""
    open_view: Callable[[S, int], Mapping[str, Any]] | None = None
    """A seat's view if every hand lay face up. The same questions then give the referee's odds."""
    board_view: Callable[[S, int], Mapping[str, Any]] | None = None
    """The same as `view`, for a board, which changes nothing and so may share a large `box`."""


@dataclass(frozen=True)
class LeanView(Generic[S]):
    """A quicker view, given only to strategies that never change their view."""

    view: Callable[[S, int, str], View]
    """For a seat's choice on this topic, only the part of its view that they read, uncopied."""
    readers: tuple[Strategy, ...]

    def for_choice(self, state: S, seat: int, topic: str) -> View:
        """With what the engine adds to a view."""
        view = self.view(state, seat, topic)
        view["seat"], view["pending"] = seat, {"topic": topic, "moves": PARTS}
        return view


# Not lambdas, since a game must pickle to reach a worker.
def _always(view: View) -> bool:
    return True


def _no_reason(view: View) -> None:
    return None


def _no_cards(view: View) -> Mapping[str, int]:
    return {}


def _by_number(view: View) -> str:
    return tr("Player {number}", number=view["seat"] + 1)


@dataclass(frozen=True, kw_only=True)
class Guide:
    """The learner's side of a game. It sees one seat's view, so it cannot leak."""

    questions: Callable[[View], list[Answer]]
    status: Callable[[View], str]
    """A few words on where the game stands."""
    prompt: Callable[[View], str]
    """One sentence on whose move it is and what is asked, or on how the game ended."""
    why_not: Callable[[View, str], str | None]
    """The rule that forbids an answer, if one does."""
    how_to_play: tuple[str, ...] = ()
    goal: str = ""
    """How to win, in one short sentence."""
    has_dice: bool = True
    """Whether a board offers to take real dice, or only real cards."""
    unprompted: tuple[str, ...] = ()
    """Topics of the chances that a board answers without waiting for a click."""
    votes: tuple[str, ...] = ()
    """Topics of the choices that people sharing a board may answer all at once."""
    in_one_press: tuple[str, ...] = ()
    """Topics of the chances that one press rolls through, whoever they belong to."""
    follow_ups: tuple[str, ...] = ()
    """Topics of the choices that finish an action which another began. Back undoes it whole."""
    runs_on: tuple[str, ...] = ()
    """Topics whose choices, when one seat makes several in a row, are one action."""
    habits: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """By topic, an option that a player may choose once for the game, and the words for that."""
    open_draws: tuple[str, ...] = ()
    """Topics of the draws from a deck that everyone can count, in a game with secrets."""
    can_count: Callable[[View], bool] = _always
    """Whether they still can at this draw, where some cards leave such a deck in secret."""
    cannot_win: Callable[[View], str | None] = _no_reason
    """Why this seat can no longer win, where that is certain."""
    is_secret: Callable[[View], bool] = _always
    """Whether others must look away from this view, in a game whose secrets come and go."""
    roller: Callable[[View], int | None] | None = None
    """Whose die the open roll is, if each player on a device of their own should roll their own."""
    unseen: Callable[[View], Mapping[str, int]] = _no_cards
    """The cards that this seat's next one is equally likely to be, in a game with secrets."""
    seat_name: Callable[[View], str] = _by_number
    """What everyone calls the seat whose view this is, when the device is passed to it."""
    tallies: Mapping[str, Callable[[Sequence[Step[Any]]], dict[str, int]]] = field(
        default_factory=dict
    )
    """Counts that a lesson's board may keep. They see the state, so must count only open events."""


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Game(Generic[S]):
    """A game that can be played, with its options, strategies and scenarios by name."""

    name: str
    title: str
    players: range
    usual_players: int
    options: Mapping[str, Option]
    strategies: Mapping[str, Strategy]
    scenarios: Mapping[str, Scenario[S]]
    components_file: Path
    rules: Rules[S]
    guide: Guide
    lean: LeanView[S] | None = None
    coach: Coach = field(default_factory=Coach)

    @property
    def has_secrets(self) -> bool:
        return self.rules.redeal is not None

    def __repr__(self) -> str:
        return f"<{self.title}, for {self.players[0]} to {self.players[-1]} players>"

"""A learner's prediction, and their reason for it."""

from dataclasses import dataclass

from trailodds.classroom.activities.typed_numbers import read_typed
from trailodds.errors import TrailOddsError
from trailodds.files.entries import Entry
from trailodds.text import tr
from trailodds.text.languages import ENGLISH, Language


def words_in(entry: Entry) -> tuple[str, str]:
    """The prediction as it was typed, and the reason."""
    return entry.writing("typed", 200).strip(), entry.writing("reason", 2000).strip()


@dataclass(frozen=True)
class Guess:
    typed: str
    reason: str
    value: float

    @classmethod
    def read(
        cls, entry: Entry, is_chance: bool, question: str, language: Language = ENGLISH
    ) -> "Guess":
        typed, reason = words_in(entry)
        if not typed:
            raise TrailOddsError(tr("Type your prediction first."))
        value = read_typed(typed, question, is_chance, language).value
        if not reason:
            raise TrailOddsError(tr("Give a reason too. A few words will do."))
        return cls(typed, reason, float(value))

    @classmethod
    def from_stored(cls, entry: Entry, is_chance: bool) -> "Guess":
        """A kept guess has had its words accepted, and the question may since be reworded."""
        return cls.read(entry, is_chance, question=entry.writing("typed", 200))

    def stored(self) -> dict[str, str]:
        return {"typed": self.typed, "reason": self.reason}

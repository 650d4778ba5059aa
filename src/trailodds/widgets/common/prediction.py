"""Predict first: the learner commits to a number and a reason, and only then may see."""

from collections.abc import Sequence
from typing import Any

import traitlets

from trailodds.classroom.activities.guesses import Guess, words_in
from trailodds.classroom.reports import Item
from trailodds.files.entries import Entry
from trailodds.widgets.common.gates import Prerequisite
from trailodds.widgets.common.page_widget import PageWidget


class PredictionWidget(Prerequisite):
    """A widget that asks for a prediction, and later reveals its answer."""

    prediction = traitlets.Float(None, allow_none=True, read_only=True)
    reason = traitlets.Unicode(read_only=True)
    revealed = traitlets.Bool(read_only=True)
    _has_box = False
    _way_to_reveal = "reveal"

    def prediction_box(self) -> "PredictionBox":
        """The form for predicting, to show earlier in a lesson than this widget itself."""
        box = PredictionBox(self)  # First, since it may be refused.
        self._listeners.append(box._publish)
        self._has_box = True
        self._publish()
        return box

    def _form(self) -> dict[str, Any]:
        """The question, whether it asks for a chance, and any guess."""
        raise NotImplementedError

    def _predict(self, message: Entry) -> None:
        raise NotImplementedError

    def _take_prediction(self, message: Entry) -> None:
        """The same one again is a key pressed twice, which needs no refusal."""
        guess = self._form()["guess"]
        if not guess or words_in(message) != (guess["typed"], guess["reason"]):
            self._predict(message)

    def _prediction_code(self) -> str | None:
        return None

    def _is_done(self, item: Item) -> bool:
        return bool(item.result)

    def _result(self) -> str | None:
        """What the learner found, in words."""
        return None

    def _item(self) -> Item | None:
        form = self._form()
        typed, reason = (form["guess"][key] if form["guess"] else "" for key in ("typed", "reason"))
        return Item(self._id, "prediction", form["question"], typed, reason, self._result() or "")

    def _still_to_do(self) -> str | None:
        if self.revealed:
            return None
        return "predict" if self.prediction is None else self._way_to_reveal

    def _show_guess(self, guess: Guess | None, revealed: bool) -> None:
        self.set_trait("prediction", guess.value if guess else None)
        self.set_trait("reason", guess.reason if guess else "")
        self.set_trait("revealed", revealed)


class PredictionBox(PageWidget):
    def __init__(self, owner: PredictionWidget) -> None:
        super().__init__("lesson/prediction")
        self._owner = owner
        self._ready()

    def _draw(self) -> dict[str, Any]:
        slot = self._owner._storage
        drafts = slot | {"key": f"prediction:{slot['key']}"}
        form = self._owner._form()
        return {
            "form": form,
            "draftsBeside": drafts,
            "ownerStorage": slot,
            "done": bool(form["guess"]),
            "code": self._owner._prediction_code(),
        }

    def _paper(self) -> dict[str, Any]:
        question, working = self._owner._form()["question"], (self._owner._paper() or {}).get("why")
        return {"kind": "prediction", "question": question, "why": working}

    def _act(self, message: Entry, files: Sequence[Any]) -> None:
        message.one_of("type", ["predict"])
        self._owner._speak(self._language)  # It may not have been shown yet.
        self._owner._take_prediction(message)
        self._owner._publish()

    def __repr__(self) -> str:
        return f"PredictionBox({self._owner._form()['question']!r})"

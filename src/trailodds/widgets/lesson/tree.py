"""A tree to label and multiply along."""

from collections.abc import Callable
from typing import Any

from trailodds.classroom.activities.trees import TOTAL, Bag, DrawTree, Path
from trailodds.files.entries import Entry
from trailodds.probability.typed import check_unambiguous
from trailodds.widgets.common.gates import Until
from trailodds.widgets.lesson.hands_on import HandsOnWidget

_TRIES_BEFORE_ANSWER = 3


class Tree(HandsOnWidget):
    """The bag is a dict of counts, or a function from the path so far to the counts left."""

    def __init__(
        self,
        question: str,
        event: Callable[[Path], object],
        *,
        bag: Bag,
        draws: int = 2,
        replace: bool = False,
        until: Until = None,
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        self._tree = DrawTree(bag, draws, event, replace)
        super().__init__("tree_task", question, self._tree, until, name, **kwargs)

    def _do(self, message: Entry) -> None:
        for key, text in self._tree.read(message).items():
            if text != self._current.get(key):
                check_unambiguous(text, self._language, is_chance=True)
        super()._do(message)

    def _draft_among(self, drafts: Entry) -> str:
        """Boxes that are right so far are no attempt yet, but they are work."""
        key = f"draft:{self._storage['key']}"
        typed = self._current | (self._tree.read(drafts.entry(key)) if key in drafts else {})
        if self.correct or self._attempts[-1:] == [typed]:
            return ""
        return "\n".join(typed[blank] for blank in self._tree.blanks if blank in typed)

    def _picture(self) -> dict[str, Any]:
        tree = self._tree
        return {
            "branches": tree.layout(),
            "depth": max(map(len, tree.ends)),
            "ends": len(tree.ends),
            "total": TOTAL if TOTAL in tree.blanks else None,
        }

    def _progress(self) -> dict[str, Any]:
        tree, typed = self._tree, self._current
        stage = tree.stage_of(typed)
        blanks = {key: blank for each in tree.stages[: stage + 1] for key, blank in each.items()}
        marks = {key: blank.takes(typed[key]) for key, blank in blanks.items() if key in typed}
        wrong = next((key for key, is_right in marks.items() if not is_right), None)
        is_stuck = wrong and self.attempts >= _TRIES_BEFORE_ANSWER
        return {
            "open": list(blanks),
            "marks": marks,
            "chances": self._solution()["chances"] if stage else None,
            "help": blanks[wrong].written if wrong and is_stuck else None,
        }

    def _solution(self) -> dict[str, Any]:
        return {
            "chances": [f"{b.count}/{b.out_of}" for b in self._tree.branches.values()],
            "filled": {key: blank.written for key, blank in self._tree.blanks.items()},
        }

"""A guess, the learner's own trials and the exact answer, on one chart."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import traitlets

from trailodds.classroom.activities.guesses import Guess
from trailodds.classroom.activities.trials import MOST_TRIALS, TrialRun
from trailodds.classroom.pool import Sample, Topic
from trailodds.classroom.reports import Item
from trailodds.engine.streams import checked_seed
from trailodds.errors import TrailOddsError, quoted, whole_number
from trailodds.files.entries import Entry
from trailodds.probability import Answer
from trailodds.probability.english import ask
from trailodds.scenes.answers import shown, why
from trailodds.text import tr
from trailodds.widgets.common.gates import Until
from trailodds.widgets.common.labels import as_prose
from trailodds.widgets.common.prediction import PredictionWidget
from trailodds.widgets.common.storage_keys import fingerprint

_CHUNK_SECONDS = 0.05
_CHUNK_TRIALS = 500
"""Small enough that ten thousand trials can be watched as they settle."""
_TRIALS_BEFORE_REVEAL = 10
"""Only the page's buttons wait for these. A teacher's reveal does not."""


def _answer_to(question: Any, players: int | None) -> Answer:
    answer = ask(question, players) if isinstance(question, str) else question
    if not (isinstance(answer, Answer) and answer.trial and answer.margin is None):
        raise TrailOddsError(
            "An experiment needs a question in words, or an exact answer that can be tried, "
            f"not {quoted(question)}."
        )
    # A lesson may have put the question in its own words.
    reading = as_prose(answer.reading)
    return answer if reading is answer.reading else replace(answer, reading=reading)


def _key(answer: Answer) -> str:
    """Earlier work counts only for the same question with the same answer, however worded."""
    value = fingerprint(f"{answer.value.numerator:x}/{answer.value.denominator:x}")
    return f"{answer.kind}:{answer.id}:{value}"


class Experiment(PredictionWidget):
    """Predict, try it many times, then reveal. Each question keeps its own guess and trials."""

    question = traitlets.Any()
    players = traitlets.Any()
    class_results = traitlets.Any()
    trials = traitlets.Int(read_only=True)
    estimate = traitlets.Float(None, allow_none=True, read_only=True)

    def __init__(
        self,
        question: str | Answer,
        *,
        players: int | None = None,
        seed: int | None = None,
        until: Until = None,
        name: str | None = None,
        **kwargs: Any,
    ) -> None:
        self._answer = _answer_to(question, players)
        self._seed = None if seed is None else checked_seed(seed)
        self._runs: dict[str, TrialRun] = {}
        self._class_code = ""
        about = question if isinstance(question, str) else question.id
        super().__init__(
            "experiment", name, about, until, question=question, players=players, **kwargs
        )
        self._ready()

    @traitlets.validate("question", "players")
    def _check_question(self, proposal: Any) -> Any:
        asked = {"question": self.question, "players": self.players}
        _answer_to(**asked | {proposal.trait.name: proposal.value})
        return proposal.value

    @traitlets.validate("class_results")
    def _check_class_results(self, proposal: Any) -> tuple[int, int] | None:
        if proposal.value is None:
            return None
        if not (isinstance(proposal.value, tuple | list) and len(proposal.value) == 2):
            raise TrailOddsError("class_results must be (successes, trials), or None.")
        trials = whole_number(proposal.value[1], range(1, 10**9), "The class's trials")
        totals = range(trials + 1) if self._is_chance else range(10**15)
        return whole_number(proposal.value[0], totals, "The class's total"), trials

    @traitlets.observe("question", "players", "class_results")
    def _on_change(self, _: Any) -> None:
        answer = _answer_to(self.question, self.players)
        is_new, self._answer = _key(answer) != _key(self._answer), answer
        if is_new:
            self.class_results, self._class_code = None, ""  # They were for the old question.
        self._changed()
        self._publish()

    @property
    def _is_chance(self) -> bool:
        return self._answer.kind == "probability"

    @property
    def _run(self) -> TrialRun:
        if (key := _key(self._answer)) not in self._runs:
            self._runs[key] = TrialRun(checked_seed(self._seed))
        return self._runs[key]

    def _changed(self) -> None:
        run = self._run
        self.set_trait("estimate", float(run.tally.mean) if run.tally.trials else None)
        self.set_trait("trials", run.tally.trials)
        self._show_guess(run.guess, run.revealed)

    def _still_to_do(self) -> str | None:
        step = super()._still_to_do()
        return "try" if step == "reveal" and self.trials < _TRIALS_BEFORE_REVEAL else step

    def _form(self) -> dict[str, Any]:
        guess = self._run.guess
        return {
            "question": self._answer.reading,
            "isChance": self._is_chance,
            "guess": guess and asdict(guess),
        }

    def _shown(self) -> dict[str, Any]:
        run, pooled = self._run, self.class_results
        exact = None
        if run.revealed:
            exact = {"figure": shown(self._answer), "value": float(self._answer.value)}
        return {
            "form": self._form(),
            "hasBox": self._has_box,
            "trials": run.tally.trials,
            "trialsBeforeReveal": _TRIALS_BEFORE_REVEAL,
            "room": MOST_TRIALS - run.tally.trials,
            "result": self._result(),
            "code": self._code,
            "chart": run.chart(self._answer),
            "last": run.last and asdict(run.last),
            "pooled": pooled
            and {
                "trials": pooled[1],
                "value": pooled[0] / pooled[1],
                "result": self._topic().result(*pooled),
            },
            "exact": exact,
        }

    def _topic(self) -> Topic:
        return Topic(_key(self._answer), self._answer.reading, self._answer)

    def _result(self) -> str | None:
        return self._topic().result(int(self._run.tally.total), self._run.tally.trials)

    @property
    def _code(self) -> str | None:
        run = self._run
        return self._topic().code(run.tally.trials, int(run.tally.total), run.seed, self.prediction)

    def _prediction_code(self) -> str | None:
        return self._topic().code(0, 0, self._run.seed, self.prediction)

    def _samples(self) -> list[Sample]:
        run = self._run
        return self._topic().samples(int(run.tally.total), run.tally.trials, run.seed)

    def _key(self) -> dict[str, Any]:
        answer = self._answer
        return {
            "is_chance": self._is_chance,
            "exact": float(answer.value),
            "exact_in_words": answer.rounded,
            "series": [self._topic().series()],
        }

    def _item(self) -> Item | None:
        item = super()._item()
        return item and replace(item, code=self._code or "")

    def _paper(self) -> dict[str, Any]:
        return {"kind": "experiment", "has_box": self._has_box, "why": why(self._answer)}

    def _join_the_class(self, text: str) -> None:
        code = self._topic().class_result(text)
        self.class_results, self._class_code = (code.total, code.trials), str(code)

    def _predict(self, message: Entry) -> None:
        if self._run.guess:
            raise TrailOddsError(tr("Your prediction is already locked in."))
        self._run.guess = Guess.read(message, self._is_chance, self._answer.reading, self._language)
        self._changed()

    def _check_predicted(self) -> None:
        if not self._run.guess:
            raise TrailOddsError(tr("Make your prediction first."))

    def _reveal(self) -> None:
        self._check_predicted()
        self._run.revealed = True
        self._changed()

    def _do(self, message: Entry) -> None:
        kind = message.one_of("type", ["predict", "run", "reveal", "clear", "class"])
        if kind == "predict":
            self._take_prediction(message)
        elif kind == "reveal":
            self._reveal()
        elif kind == "class":
            self._check_predicted()
            self._join_the_class(message.writing("code", 200))
        elif kind == "clear":
            run = TrialRun(checked_seed(self._seed), self._run.guess, self._run.revealed)
            self._runs[_key(self._answer)] = run
        else:
            self._check_predicted()
            trials = min(message.number("trials", range(1, MOST_TRIALS + 1)), _CHUNK_TRIALS)
            self._run.run(self._answer, trials, _CHUNK_SECONDS)
        self._changed()

    def _look_up(self, query: Entry) -> Any:
        query.one_of("query", ["why"])
        if not self._run.revealed:
            raise TrailOddsError(tr("Reveal the answer first."))
        return why(self._answer)

    def _work(self) -> dict[str, Any]:
        runs = {key: run.stored() for key, run in self._runs.items() if run.guess}
        pooled = {"class_code": self._class_code} if self._class_code else {}
        return {"questions": runs, **pooled} if runs else {}

    def _restore(self, work: Entry | None) -> None:
        runs = work.entry("questions") if work else Entry({}, "")
        self._runs = {k: TrialRun.read(runs.entry(k), k.startswith("prob")) for k in runs.data}
        if self._class_code:
            self.class_results, self._class_code = None, ""
        if work and "class_code" in work:
            with suppress(TrailOddsError):  # The notebook may now open on another question.
                self._join_the_class(work.text("class_code"))
        self._changed()

    def __repr__(self) -> str:
        return f"Experiment({self._answer.reading!r}, trials={self.trials})"

"""How every widget talks to its page. widgets/common/connection.js is the other end.

The page is never trusted. It sends messages, each answered by a whole new scene that holds the
reply, so that a click costs one trip each way. It also sends queries, which change no scene and are
answered to the view that asked.
"""

import json
import logging
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import anywidget
import traitlets

from trailodds.errors import TrailOddsError, known_language, quoted
from trailodds.files.entries import Entry
from trailodds.text import tr
from trailodds.text.languages import ENGLISH, Language, chosen
from trailodds.text.messages import translated
from trailodds.widgets.common import linker


class PageWidget(anywidget.AnyWidget):
    # As text, which spares ipywidgets from walking it for buffers at every click.
    _scene = traitlets.Unicode().tag(sync=True)
    _is_busy = True
    is_headless: ClassVar[bool] = False
    """Whether the widgets now being made are only to be inspected, and so open no comm."""
    _language = ENGLISH
    """The one that its page reads. Each message from the page names it."""

    def __init__(self, entry: str, **kwargs: Any) -> None:
        """The entry names a script and a style sheet in the front end, without their endings."""
        self._notebooks_language = chosen()
        self._esm = linker.script(f"{entry}.js", self._notebooks_language)
        self._css = linker.style_sheet(f"{entry}.css")
        self._language = self._notebooks_language or self._language
        self._listeners: list[Callable[[], None]] = []
        for name in kwargs:
            if not self.has_trait(name):
                raise TrailOddsError(f"{type(self).__name__} takes no {quoted(name)}.")
        # anywidget keeps one style sheet for each id, and one class may serve several games.
        super().__init__(_anywidget_id=f"trailodds/{entry}", **kwargs)
        self.on_msg(self._receive)

    def open(self) -> None:
        if not PageWidget.is_headless:
            super().open()

    def _paper(self) -> dict[str, Any] | None:
        """What a worksheet and its key make of this. widgets/hosting/paper/*.j2 know each kind."""
        return None

    def _ready(self) -> None:
        """Each widget calls this once it is whole, and only then is anything drawn."""
        self._is_busy = False
        self._publish()

    def _draw(self) -> dict[str, Any]:
        """All that the page shows."""
        raise NotImplementedError

    def _act(self, message: Entry, files: Sequence[Any]) -> None:
        """Carry out a message, or refuse it and change nothing."""
        raise message.refusal("this widget takes no messages.")

    def _look_up(self, query: Entry) -> Any:
        """Answer a query."""
        raise query.refusal("this widget takes no queries.")

    def _json(self, data: Any) -> str:
        """Data for the page, in its language."""
        return json.dumps(translated(data, self._language), separators=(",", ":"))

    def _speak(self, language: Language) -> None:
        self._language = language

    def _publish(self, reply: dict[str, Any] | None = None) -> None:
        if not self._is_busy:
            scene = {**self._draw(), "language": self._language.code, "reply": reply}
            self._scene = self._json(scene)
            for listener in self._listeners:
                listener()

    def _receive(self, _widget: object, content: Any, buffers: Sequence[Any] | None) -> None:
        reply: dict[str, Any] = {"to": None, "error": None}
        is_query = isinstance(content, dict) and "query" in content
        self._is_busy = True
        try:
            message = Entry(content, "The page's message")
            if "id" in message:
                reply["to"] = message.text("id")
            if "language" in message and message.text("language") != self._language.code:
                self._speak(known_language(message.text("language")))
            if is_query:
                reply["data"] = self._look_up(message)
            elif content.get("type") != "language":
                self._act(message, buffers or [])
        except TrailOddsError as error:
            reply["error"] = str(error)
        except Exception as error:  # Jupyter would swallow it, and the page would just stall.
            logging.getLogger("trailodds").exception("A widget failed to answer its page")
            reply["error"] = tr(
                "Trail Odds went wrong ({kind}: {error}).",
                kind=type(error).__name__,
                error=str(error),
            )
        finally:
            self._is_busy = False
        if is_query:
            self.send({"reply": self._json(reply)})
        else:
            self._publish(reply)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """The scene goes last, for a host that tells the page of each trait as it is set."""
        state = super().get_state(key, drop_defaults)
        return dict(sorted(state.items(), key=lambda item: item[0] == "_scene"))

    def set_state(self, sync_data: Any) -> None:
        """Pages speak only through messages, so a trait that one tries to set is ignored."""


def one_file(files: Sequence[Any]) -> bytes:
    if len(files) != 1:
        raise TrailOddsError("The page's message must come with one file.")
    return bytes(files[0])

"""Stands in for a page: it sends a widget messages, and reads the scene that comes back."""

import json


def scene(widget):
    return json.loads(widget._scene)


def send(widget, content, *files):
    """The refusal, if there is one."""
    widget._handle_custom_msg(content, [memoryview(file) for file in files])
    return scene(widget)["reply"]["error"]


def look_up(widget, **query):
    """The reply to a query, with its data or its error."""
    replies = []
    widget.send = lambda content: replies.append(json.loads(content["reply"]))
    widget._handle_custom_msg(query, [])
    return replies[0]


def predict(widget, typed="1/2"):
    return send(widget, {"type": "predict", "typed": typed, "reason": "a hunch"})


def saved(widget):
    """The widget's autosave. A board's travels apart from its scene."""
    if hasattr(widget, "_save"):
        return edited(widget._save, widget._save_edits)
    return scene(widget).get("save")


def edited(save, edits):
    """As widgets/board/save_edits.js makes it."""
    for start, end, text in reversed(json.loads(edits)[1] if edits else []):
        save = save[:start] + text + save[end:]
    return save


def reloaded(widget, new_widget):
    """The new widget, once it has been given the old one's autosave."""
    assert send(new_widget, {"type": "restore"}, saved(widget).encode()) is None
    return new_widget

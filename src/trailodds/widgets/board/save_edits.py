"""A save as a few edits to an earlier one, since sending it whole was a tenth of a click.

widgets/board/save_edits.js makes the save from them.
"""

import json
from bisect import bisect_left

_MOST_CHARACTERS = 1500
_OPENING = 40
"""So much of a save holds its checksum, and so tells which one the edits are for."""


def edits_to(earlier: str, save: str) -> str:
    """As JSON, the earlier save's opening and each `[start, end, text]`. Empty if too long."""
    old_lines, new_lines = earlier.split("\n"), save.split("\n")
    # JavaScript counts some other characters twice.
    if len(old_lines) != len(new_lines) or not earlier.isascii():
        return ""
    edits, start = [], 0
    for old, new in zip(old_lines, new_lines, strict=True):
        if old != new:
            head = _shared_start(old, new)
            tail = _shared_start(old[head:][::-1], new[head:][::-1])
            edits.append((start + head, start + len(old) - tail, new[head : len(new) - tail]))
        start += len(old) + 1
    text = json.dumps([earlier[:_OPENING], edits])
    return text if len(text) <= _MOST_CHARACTERS else ""


def _shared_start(old: str, new: str) -> int:
    return bisect_left(range(len(old)), True, key=lambda n: not new.startswith(old[: n + 1]))

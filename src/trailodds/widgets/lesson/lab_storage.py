"""A lab's findings and totals as the browser stores them, in any release."""

from trailodds.classroom import released_wording
from trailodds.files.entries import Entry
from trailodds.text import Text
from trailodds.text.languages import Language
from trailodds.text.messages import translated

MOST_WORDS = 700


def stored_finding(found: str, language: Language) -> dict[str, str]:
    """Only its words outlast a reload, so those of the page are kept beside the English."""
    return (
        {language.code: translated(found, language), "found": found}
        if language.folder
        else {"found": found}
    )


def read_finding(entry: Entry) -> str:
    said = {key: entry.writing(key, MOST_WORDS) for key in ["found", *entry.data]}
    return Text(said["found"], lambda language: said.get(language.code, said["found"]))


def latest_entries(work: Entry, key: str) -> list[Entry]:
    return work.entries(key)[-20:] if key in work else []


def relabelled(
    totals: Entry,
    task: str,
    sides: tuple[list[str], list[str]],
    measures: tuple[list[str], list[str]],
) -> Entry:
    """Stored totals, under today's label for each side and measure whose id is unchanged.

    The sides and the measures are each today's ids, and then their labels.
    """

    def renamed(stored: list[str], key: str, ids: list[str], labels: list[str]) -> list[str]:
        names = totals.texts(key) if key in totals else stored  # Release 0.1 stored no ids.
        as_ids = [released_wording.part_id(task, name) for name in names]
        if len(names) != len(stored):
            raise totals.refusal("its ids and labels do not match.")
        is_unchanged = key not in totals and as_ids == stored == labels
        if is_unchanged or ids in (names, as_ids):
            return labels
        # An old label may now stand for something else, which must not inherit its totals.
        return [f"{label} (earlier)" for label in stored] if stored == labels else stored

    entries = totals.entries("measures")
    names = renamed([each.text("name") for each in entries], "measure_ids", *measures)
    labels = renamed(totals.texts("sides"), "side_ids", *sides)
    data = [each.data | {"name": name} for each, name in zip(entries, names, strict=True)]
    return Entry(totals.data | {"sides": labels, "measures": data}, totals.where)

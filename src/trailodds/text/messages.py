"""Messages that are English strings until someone reads them in another language.

Rules, caches and shared tables can so hold one message for every reader. Only the functions here
keep a message translatable: an f-string or `+` gives plain English.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache, partial
from typing import Any, Self, TypeVar, cast

from trailodds.text.languages import ENGLISH, Language, chosen

T = TypeVar("T")
_PLAIN = frozenset((str, int, bool, type(None)))


class Text(str):
    """Words that can be said again in any language."""

    __slots__ = ("words_in",)
    words_in: Callable[[Language], str]

    def __new__(cls, words: str, words_in: Callable[[Language], str]) -> Self:
        text = super().__new__(cls, words)
        text.words_in = words_in
        return text

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str.__str__(self), self.words_in)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Template(Text):
    """A message whose values are given later, to `format`."""

    __slots__ = ()

    def format(self, *values: object, **named: object) -> str:
        context, one, many = cast("partial[str]", self.words_in).args
        return deferred(_filled, context, one, many, values, named)


def deferred(say: Callable[..., str], *values: Any) -> str:
    """The text that `say(*values, language)` gives."""
    return Text(say(*values, ENGLISH), partial(say, *values))


def words(value: Any, language: Language) -> Any:
    """A message in that language. Any other value is as it was."""
    return value.words_in(language) if isinstance(value, Text) else value


def _look_up(context: str, one: str, many: str, language: Language, count: Any = 1) -> str:
    if many:
        # gettext takes only whole numbers, and "1.5 hits" is plural.
        return language.messages.ngettext(one, many, abs(count) if isinstance(count, int) else 2)
    if context:
        return language.messages.pgettext(context, one)
    return one and language.messages.gettext(one)


class _Number:
    """Writes a value with a language's own decimal point and grouping."""

    def __init__(self, value: Any, language: Language) -> None:
        self._value, self._language = value, language

    def __format__(self, spec: str) -> str:
        return localized(format(self._value, spec), self._language)


def localized(digits: str, language: Language) -> str:
    return digits.translate({ord("."): language.decimal, ord(","): language.group})


def _value(value: Any, language: Language) -> Any:
    return _Number(value, language) if isinstance(value, int | float) else words(value, language)


def _filled(
    context: str,
    one: str,
    many: str,
    values: tuple[Any, ...],
    named: dict[str, Any],
    language: Language,
) -> str:
    count = named.get("count")
    if language is ENGLISH:
        pattern = many if many and count not in (1, -1) else one
    else:
        pattern = _look_up(context, one, many, language, count)
        values = tuple(_value(value, language) for value in values)
        named = {name: _value(value, language) for name, value in named.items()}
    if many and isinstance(count, int):
        named = named | {"count": f"{named['count']:,}"}
    return str.format(pattern, *values, **named)


@lru_cache(maxsize=4096)
def _template(context: str, one: str, many: str) -> Template:
    return Template(one, partial(_look_up, context, one, many))


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label, with a value for each `{name}`."""
    return deferred(_filled, "", message, "", (), values) if values else _template("", message, "")


def trn(one: str, many: str, /, count: object = None, **values: object) -> str:
    """A message that depends on `{count}`. Without one, it is a template for `format` or `say`."""
    template = _template("", one, many)
    return template if count is None else template.format(count=count, **values)


def trc(context: str, message: str, /, **values: object) -> str:
    """A message whose English has more than one meaning. The context says which."""
    template = _template(context, message, "")
    return template.format(**values) if values else template


def term(name: str) -> str:
    """Words from data, such as a card's name. They stay as they are if no catalogue has them."""
    return name if isinstance(name, Text) else _template("", name, "")


def _joined(between: str, parts: tuple[str, ...], language: Language) -> str:
    return between.join([words(part, language) for part in parts])


def joined(parts: Iterable[str | None], between: str = " ") -> str:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    return deferred(_joined, between, tuple(filter(None, parts)))


def _capitalized(text: str, language: Language) -> str:
    said: str = words(text, language)
    return said[:1].upper() + said[1:]


def capitalized(text: str) -> str:
    return deferred(_capitalized, text)


def _clipped(text: str, most: int, language: Language) -> str:
    said: str = words(text, language)
    return said[:most]


def clipped(text: str, most: int) -> str:
    """At most so many characters, in any language."""
    return deferred(_clipped, text, most)


def translated(value: T, language: Language) -> T:
    """Plain data or a dataclass, with each message in it in that language. Keys never change."""
    return value if language is ENGLISH else cast("T", _translated(value, language))


def _translated(value: Any, language: Language) -> Any:
    kind = type(value)
    if kind is str or kind is int or value is None:
        return value
    if isinstance(value, Text):
        return Text(value.words_in(language), value.words_in)
    if kind is dict:
        return {key: _translated(each, language) for key, each in value.items()}
    if kind is list or kind is tuple:
        return kind([_translated(each, language) for each in value])
    if is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: getattr(value, f.name) for f in fields(value) if f.init}
        return replace(value, **_translated(parts, language))
    return value


def for_program(value: T) -> T:
    """What a public call returns: English, unless the program has chosen another language."""
    return translated(value, chosen() or ENGLISH)


def plain(data: T) -> T:
    """Dictionaries and lists with each message as an ordinary string, which any library takes."""
    if type(data) in _PLAIN:
        return data
    if isinstance(data, dict):
        return cast("T", {plain(key): plain(each) for key, each in data.items()})
    if isinstance(data, list):
        return cast("T", [plain(each) for each in data])
    return cast("T", str.__str__(data)) if isinstance(data, Text) else data

"""A rig's text, seen and changed key by key. Its comments and layout stay as they are."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Item, Table

from weedpoint.errors import InputError

Key = Sequence[str | int]  # such as ("cameras", 0, "fps")


@dataclass(frozen=True)
class Setting:
    key: Key
    value: str | float | bool
    comment: str


def settings_in(text: str) -> list[Setting]:
    """Each number, switch and word that the text sets. Lists, devices and calibrations are left out."""
    try:
        return list(_settings(tomlkit.parse(text), ()))
    except TOMLKitError:
        return []


def with_setting(text: str, key: Key, value: object) -> str:
    """The text with one key set, or with None, removed."""
    try:
        document = tomlkit.parse(text)
        table: Any = document
        for part in key[:-1]:
            table = table[part]
        if value is None:
            table.pop(key[-1], None)
        else:
            table[key[-1]] = value
        return tomlkit.dumps(document)
    except (TOMLKitError, LookupError, TypeError, AttributeError):
        raise InputError(f"{'.'.join(map(str, key))} cannot be set; mend the file's text first") from None


def _settings(table: Mapping[str, Any], above: Key) -> Iterator[Setting]:
    for name, item in table.items():
        if isinstance(item, AoT):
            for index, part in enumerate(item):
                yield from _settings(part, (*above, name, index))
        elif isinstance(item, Table) and not above:
            yield from _settings(item, (name,))
        elif isinstance(item, str | int | float) and name != "version":
            written = getattr(table, "item", table.get)(name)  # a switch has its comment only this way
            comment = written.trivia.comment.lstrip("# ") if isinstance(written, Item) else ""
            yield Setting((*above, name), item.unwrap() if isinstance(item, Item) else item, comment)

"""Structs to columns and back. A field that is not a plain value is stored as JSON."""

import sqlite3
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

import msgspec

T = TypeVar("T")
Row: TypeAlias = sqlite3.Row | Mapping[str, Any]


def from_row(kind: type[T], row: Row, json: Collection[str] = ()) -> T:
    """Make a struct from a row. Raises msgspec.DecodeError if the row is damaged."""
    values = dict(row)
    for name in json:
        if values[name] is not None:
            values[name] = msgspec.json.decode(values[name])
    return msgspec.convert(values, kind, strict=False)


def to_row(struct: msgspec.Struct) -> dict[str, object]:
    return {
        name: msgspec.json.encode(value).decode()
        if isinstance(value, dict | list | tuple)
        else value
        for name, value in msgspec.to_builtins(struct).items()
    }


def upsert(table: str, columns: Iterable[str], key: str) -> str:
    """A statement that stores a row given by name. REPLACE would delete the row's children."""
    names = list(columns)
    changes = (f"{name} = excluded.{name}" for name in names if name not in key.split(", "))
    return (
        f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
        f" ON CONFLICT ({key}) DO UPDATE SET {', '.join(changes)}"
    )


def as_json(columns: Iterable[str], query: str) -> str:
    """A subquery that gives all the rows of `query` as one JSON array of objects."""
    fields = ", ".join(f"'{name}', {name}" for name in columns)
    return f"(SELECT json_group_array(json_object({fields})) FROM ({query}))"

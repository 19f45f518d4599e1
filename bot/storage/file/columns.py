"""Structs to columns and back. A field that is not a plain value is stored as JSON."""

import sqlite3
from collections.abc import Collection, Iterable
from typing import TypeVar

import msgspec

T = TypeVar("T")


def from_row(kind: type[T], row: sqlite3.Row, json: Collection[str] = ()) -> T:
    """Raises msgspec.DecodeError if the row is damaged."""
    values = dict(zip(row.keys(), row, strict=True))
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

"""Stored forms: JSON that carries the version of its own form, and is migrated when it is read."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from minesweeper.core.errors import FormatError, NewerFormatError

Fields = dict[str, Any]

compact = json.JSONEncoder(separators=(",", ":")).encode


class Form(NamedTuple):
    """One kind of stored thing. To change it, add a migration; each leads to the next version.

    A migration gets fields that nothing has checked yet, and may raise `FormatError`.
    """

    damaged: str  # A sentence for when it cannot be read.
    newer: str  # A sentence for when a later release wrote it.
    migrations: tuple[Callable[[Fields], Fields], ...] = ()

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def dump(self, fields: Fields) -> str:
        return compact({"format": self.version, **fields})

    def load(self, text: object) -> Fields:
        return self.migrate(self.parse(text))

    def parse(self, text: object) -> Fields:
        """The fields as they were written, `format` among them."""
        try:
            fields = json.loads(text.lstrip("\ufeff")) if isinstance(text, str) else None
        except (ValueError, RecursionError):
            raise self.error(FormatError("It is cut short, or is not valid JSON.")) from None
        version = fields.get("format") if isinstance(fields, dict) else None
        if not isinstance(fields, dict) or type(version) is not int or version < 1:
            raise self.error(FormatError("It has no format version, so it may not be ours."))
        if version > self.version:
            raise NewerFormatError(self.newer)
        return fields

    def migrate(self, fields: Fields) -> Fields:
        for migration in self.migrations[fields.pop("format") - 1 :]:
            fields = migration(fields)
        return fields

    def error(self, cause: FormatError | None = None) -> FormatError:
        if cause is None:
            return FormatError(self.damaged)
        # Translators: two whole sentences.
        return FormatError("{problem} {cause}", problem=FormatError(self.damaged), cause=cause)

"""What can be wrong with input. Every message is written to be shown to a player."""


def N_(text: str) -> str:  # noqa: N802
    """Mark text for the catalogue, where it is translated only when it is shown."""
    return text


class MinesweeperError(ValueError):
    """Input that the engine refuses. The message names the cause."""

    def __init__(self, *arguments: object, **fields: object) -> None:
        # The message is English. The page translates the sentence, and then fills in its fields.
        self._template, self._fields = str(arguments[0]) if arguments else "", fields
        super().__init__(*([self._template.format(**fields)] if fields else arguments))


def parts_of(error: MinesweeperError) -> tuple[str, dict[str, object]]:
    """An error's sentence and its fields. A field can be another error, a sentence of its own."""
    return error._template, error._fields


class RulesError(MinesweeperError):
    """A size, mine count or level that cannot be played."""


class MoveError(MinesweeperError):
    """A move that is not allowed here."""


class FormatError(MinesweeperError):
    """Text or bytes that cannot be read."""


class NewerFormatError(FormatError):
    """Data that a later release wrote."""


def check_type(value: object, wanted: type) -> None:
    """For public functions, which are easily given a game in place of its position or record."""
    if not isinstance(value, wanted):
        name = wanted.__name__
        raise TypeError(
            f"Give a {name}, such as game.{name.lower()}, not a {type(value).__name__}."
        )


def quoted(value: object) -> str:
    """Quote input for a message, short enough to read however long the input was."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")

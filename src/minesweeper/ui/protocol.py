"""How a message is declared, and how one that arrives is checked against its declaration."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import (
    Any,
    ClassVar,
    Literal,
    Self,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from minesweeper.core.errors import MinesweeperError, quoted

Check = Callable[[Any], bool]
_checks: dict[type, dict[str, Check]] = {}  # For each kind of message, made at its first arrival.


class MessageError(MinesweeperError):
    """A message that does not fit its declaration."""


@dataclass_transform(kw_only_default=True)
class Message:
    """Declared as `class Move(Message, type="game.move")`, with a typed attribute for each field.

    It is not a dataclass, since making dozens of those would slow Python's start in the page.
    """

    type: ClassVar[str]

    def __init_subclass__(cls, type: str = "") -> None:
        cls.type = type

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **vars(self)}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Fields that are not declared are dropped."""
        found = {}
        if cls not in _checks:
            _checks[cls] = {name: _check(hint) for name, hint in fields_of(cls).items()}
        for name, fits in _checks[cls].items():
            if name in fields and fits(fields[name]):
                found[name] = fields[name]
            elif name in fields or not hasattr(cls, name):
                # Translators: both fields are names from the program.
                raise MessageError(
                    "The message {type} has no usable {field}. Reload the page.",
                    type=quoted(cls.type),
                    field=quoted(name),
                )
        return cls(**found)


def fields_of(kind: type[Message]) -> dict[str, Any]:
    """Each field's type."""
    return {name: hint for name, hint in get_type_hints(kind).items() if name != "type"}


def _check(hint: Any) -> Check:
    """Whether a value from JSON is of this type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda value: True
    if hint in (int, str, bool, NoneType):
        return lambda value: type(value) is hint
    if hint is float:
        return lambda value: type(value) in (int, float)
    if origin is Literal:
        return lambda value: type(value) is type(arguments[0]) and value in arguments
    if is_typeddict(hint):
        named = {name: _check(field) for name, field in get_type_hints(hint).items()}
        return lambda value: (
            type(value) is dict
            and hint.__required_keys__ <= value.keys()
            and all(named[name](value[name]) for name in named.keys() & value.keys())
        )
    parts = [_check(argument) for argument in arguments]
    if origin in (Union, UnionType):
        return lambda value: any(fits(value) for fits in parts)
    if origin is list:
        return lambda value: type(value) is list and all(map(parts[0], value))
    if origin is dict:
        return lambda value: type(value) is dict and all(map(parts[1], value.values()))
    if origin is tuple:
        return lambda value: (
            type(value) is list
            and len(value) == len(parts)
            and all(fits(item) for fits, item in zip(parts, value, strict=True))
        )
    raise TypeError(f"A message cannot hold {hint}.")

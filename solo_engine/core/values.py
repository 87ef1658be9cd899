"""The base of everything that is a value: state, commands, events and scenarios."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import TYPE_CHECKING, Any, dataclass_transform

__all__ = ["Value", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """A frozen dataclass with shared methods. `dataclass` would compile six for each class, which slows start-up."""

    def __init_subclass__(cls: Any, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or f"{cls.__name__}()"  # or `dataclass` makes one, slowly
        own = fields(dataclass(cls, kw_only=kw_only, init=False, eq=False, repr=False))
        cls._names = {each.name for each in own}
        cls._defaults = {each.name: each.default for each in own if each.default is not MISSING}
        cls._factories = [(each.name, each.default_factory) for each in own if each.default_factory is not MISSING]

    def __init__(self: Any, *ordered: object, **named: object) -> None:
        values = self.__dict__
        values.update(self._defaults)
        for name, factory in self._factories:
            values[name] = factory()
        if ordered:
            values.update(zip(self.__match_args__, ordered))  # noqa: B905
            if named and not named.keys().isdisjoint(self.__match_args__[: len(ordered)]):
                raise TypeError(f"{type(self).__name__} takes each of its fields once")
        values.update(named)
        if values.keys() != self._names or len(ordered) > len(self.__match_args__):
            raise TypeError(f"{type(self).__name__} takes {sorted(self._names)}")
        self.__post_init__()

    def __post_init__(self) -> None:
        """Where a class may check or tidy its fields."""

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks each field's name and type
else:

    def replace(value, /, **changes):
        """A copy of a Value with some fields changed, in a fifth of the time that `dataclasses.replace` takes."""
        if not changes.keys() <= value._names:
            raise TypeError(f"{type(value).__name__} takes {sorted(value._names)}")
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        copy.__post_init__()
        return copy

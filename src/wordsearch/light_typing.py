"""What the search takes from `typing`, whose import would take longer than solving a printed puzzle."""

from array import array

__all__ = ["Any", "Loop", "Numbers", "T", "overload"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias, TypeVar, overload

    T = TypeVar("T")
    Loop = TypeVar("Loop", bound=Callable[..., Any])
    Numbers: TypeAlias = array[int]
else:
    Any, T, Loop, Numbers = object, object, object, array

    def overload(signature):
        return signature

"""What MicroPython's compiler provides, spelt out so that CPython can run the same source.

Viper does not accept `-> None`, so a viper function that returns nothing says `-> object`.
MicroPython has no `typing` and ignores annotations, so there a name for a type is just `object`.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    # Viper's own names. No stub has them, so mypy lets them be both types and casts.
    from micropython import ptr8 as ptr8  # type: ignore[attr-defined]
    from micropython import ptr16 as ptr16  # type: ignore[attr-defined]
    from micropython import ptr32 as ptr32  # type: ignore[attr-defined]

    Function = TypeVar("Function")
else:
    ptr8 = ptr16 = ptr32 = lambda buffer: buffer  # Indexing a buffer does what a pointer does.

if TYPE_CHECKING or sys.implementation.name != "micropython":
    from collections.abc import Callable as Callable  # For annotations too.
    from collections.abc import Iterator as Iterator  # For annotations too.
    from typing import Any as Any  # For annotations, as a board has no `typing`.

    def const(number: int) -> int:
        return number

    class micropython:  # noqa: N801 - the compiler looks for `@micropython.viper`.
        @staticmethod
        def viper(function: "Function") -> "Function":
            return function
else:
    Any = Callable = Iterator = const = micropython = object

_TEXT_IS_BYTES = sys.implementation.name == "micropython"  # A build with no viper turns this off.


def bytes_of(text: "str | bytearray") -> Any:
    """The text as something that a pointer can index, with no copy on MicroPython."""
    return text if _TEXT_IS_BYTES or not isinstance(text, str) else text.encode("utf-8", "replace")

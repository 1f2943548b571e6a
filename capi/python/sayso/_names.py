"""The base of the enumerations."""

from enum import Enum


class Name(str, Enum):
    """Equals, prints and goes into JSON as the library's own name for the value."""

    def __str__(self) -> str:
        return str(self.value)

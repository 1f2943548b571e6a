"""The statuses of the C library, as exceptions."""

from enum import StrEnum
from typing import Any


class Status(StrEnum):
    """The cause of an `Error`; sayso.h describes each."""

    INVALID_ARGUMENT = "invalid_argument"
    NULL_POINTER = "null_pointer"
    OUT_OF_MEMORY = "out_of_memory"
    BUFFER_TOO_SMALL = "buffer_too_small"
    LIMIT_EXCEEDED = "limit_exceeded"
    INVALID_AUDIO = "invalid_audio"
    NO_SPEECH = "no_speech"
    TOO_LITTLE_SPEECH = "too_little_speech"
    TOO_NOISY = "too_noisy"
    CLIPPED = "clipped"
    SECOND_SPEAKER = "second_speaker"
    DUPLICATE_AUDIO = "duplicate_audio"
    UPDATE_REFUSED = "update_refused"
    FILE_NOT_FOUND = "file_not_found"
    FILE_EXISTS = "file_exists"
    IO_ERROR = "io_error"
    DAMAGED_DATA = "damaged_data"
    NEWER_FORMAT = "newer_format"
    MODEL_MISMATCH = "model_mismatch"
    UNKNOWN_NAME = "unknown_name"
    NAME_TAKEN = "name_taken"
    CONFLICT = "conflict"
    INVALID_RECIPE = "invalid_recipe"
    INVALID_LIST = "invalid_list"
    RUNTIME_MISSING = "runtime_missing"
    INVALID_NETWORK = "invalid_network"
    INTERNAL_ERROR = "internal_error"


class Error(Exception):
    """A failure. The message is for people, and `status` for programs."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would put it in quotes.

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status, str(self))


class InvalidArgumentError(Error, ValueError):
    """A value that the call cannot take."""


class ClipRefusedError(Error):
    """Speech that cannot be enrolled. The message can be shown to the speaker."""


class StoredDataError(Error):
    """Stored bytes that are damaged, from a later release, or of another Model."""


class UnknownNameError(Error, KeyError):
    """No method, scorer or gallery member has that name."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """There is no such file."""


class ExistingFileError(FileError, FileExistsError):
    """A file would be overwritten."""


_KINDS: dict[type[Error], tuple[Status, ...]] = {
    InvalidArgumentError: (
        Status.INVALID_ARGUMENT,
        Status.LIMIT_EXCEEDED,
        Status.INVALID_AUDIO,
        Status.NAME_TAKEN,
        Status.INVALID_RECIPE,
        Status.INVALID_LIST,
        Status.INVALID_NETWORK,
    ),
    ClipRefusedError: (
        Status.NO_SPEECH,
        Status.TOO_LITTLE_SPEECH,
        Status.TOO_NOISY,
        Status.CLIPPED,
        Status.SECOND_SPEAKER,
        Status.DUPLICATE_AUDIO,
        Status.UPDATE_REFUSED,
    ),
    StoredDataError: (Status.DAMAGED_DATA, Status.NEWER_FORMAT, Status.MODEL_MISMATCH),
    UnknownNameError: (Status.UNKNOWN_NAME,),
    FileError: (Status.IO_ERROR, Status.CONFLICT),
    MissingFileError: (Status.FILE_NOT_FOUND,),
    ExistingFileError: (Status.FILE_EXISTS,),
}


def error(message: str, status: Status = Status.INVALID_ARGUMENT) -> Error:
    """The exception of the class that `status` belongs to."""
    kind = next((kind for kind, statuses in _KINDS.items() if status in statuses), Error)
    return kind(status, message)

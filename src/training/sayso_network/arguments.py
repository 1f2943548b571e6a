"""Checks of the commands' paths, made before any work is done."""

from argparse import ArgumentTypeError
from pathlib import Path


def writable(text: str) -> Path:
    """Return a path whose folder exists."""
    path = Path(text)
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def new_file(text: str) -> Path:
    """Return such a path if nothing is there, so that a slip cannot replace hours of training."""
    if Path(text).exists():
        raise ArgumentTypeError(f"{text} exists; remove it or choose another name")
    return writable(text)

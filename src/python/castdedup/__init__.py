"""Turns terminal recordings into clean documents. Times are in seconds, and sizes are (cols, rows)."""

from ._core import (
    Command,
    Converter,
    Document,
    Line,
    Marker,
    Replay,
    Screen,
    Section,
    Snapshot,
    Span,
    Superseded,
    Terminal,
    __version__,
    convert,
)
from ._errors import DamageWarning, FileError

__all__ = [
    "Command",
    "Converter",
    "DamageWarning",
    "Document",
    "FileError",
    "Line",
    "Marker",
    "Replay",
    "Screen",
    "Section",
    "Snapshot",
    "Span",
    "Superseded",
    "Terminal",
    "__version__",
    "convert",
]

class FileError(Exception):
    """Anything wrong with a file. `line` counts from 1, and is None if the fault is the whole file's."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file = file
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


class DamageWarning(FileError, UserWarning):
    """Something in a file was passed over, such as a damaged line."""

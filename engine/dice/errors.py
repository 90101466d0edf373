"""What can be wrong with a written roll."""

from engine.errors import TablesideError


class NotationError(TablesideError):
    """The text is not a roll. The fault is at `text[position:end]`, as it was typed.

    Each of the `suggestions` is a whole corrected roll.
    """

    def __init__(
        self, message: str, position: int, end: int, suggestions: tuple[str, ...] = ()
    ) -> None:
        super().__init__(message)
        self.position = position
        self.end = end
        self.suggestions = suggestions


class RollError(TablesideError):
    """The roll is well written, but the faces that came up leave it without a total."""

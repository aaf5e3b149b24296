"""The one exception that Metier raises on purpose."""


class MetierError(Exception):
    """A fault that the caller can fix. `code` is stable, and `status` is its HTTP status."""

    def __init__(
        self, code: str, detail: str, *, status: int = 422, field: str | None = None
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.field = field

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error cross from a worker process."""
        return type(self), (self.code, self.detail), self.__dict__

"""What an import did, and each cell that it could not use."""

from builder.diagnostics.problems import BuildError


class Report:
    def __init__(self) -> None:
        self.lines: dict[str, None] = {}  # in order, and each only once
        self._refusals: list[str] = []
        # A place where each heading has each text.
        self.places: dict[tuple[str, str], str] = {}

    def say(self, line: str) -> None:
        self.lines[line] = None

    def refuse(self, place: str, column: str, reason: str) -> None:
        self._refusals.append(
            f'{place}, column "{column}": {reason}' if column else f"{place}: {reason}"
        )

    def stop_if_refused(self) -> None:
        if self._refusals:
            raise BuildError(
                "Nothing was imported, because of these cells.", "\n".join(self._refusals)
            )

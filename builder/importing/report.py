"""What an import did, and each cell that it could not use."""

from builder.diagnostics.problems import BuildError


class Report:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._refusals: list[str] = []

    def say(self, line: str) -> None:
        if line not in self.lines:
            self.lines.append(line)

    def refuse(self, place: str, column: str, reason: str) -> None:
        self._refusals.append(
            f'{place}, column "{column}": {reason}' if column else f"{place}: {reason}"
        )

    def stop_if_refused(self) -> None:
        if self._refusals:
            raise BuildError(
                "Nothing was imported, because of these cells.", "\n".join(self._refusals)
            )

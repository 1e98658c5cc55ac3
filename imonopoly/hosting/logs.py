"""The host's log goes to the game folder as lines of JSON, so that the terminal stays readable."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import structlog
from structlog.typing import FilteringBoundLogger

from imonopoly.history.folder import GameFolder

LOG_FILE = "host.log"


class _File:
    """A line that cannot be written, on a full disk say, must not fail the command that it tells of."""

    def __init__(self, file: TextIO, on_first_error: Callable[[str], None]) -> None:
        self._file = file
        self._alarms = [on_first_error]

    def msg(self, line: str) -> None:
        with suppress(OSError, ValueError):
            self._file.write(f"{line}\n")

    def error(self, line: str) -> None:
        self.msg(line)
        while self._alarms:
            self._alarms.pop()(f"Something has gone wrong, and a table may be held up. See {self._file.name}")

    info = warning = msg
    exception = error


class _Libraries(logging.Handler):
    def __init__(self, log: FilteringBoundLogger) -> None:
        super().__init__(logging.WARNING)
        self._log = log

    def emit(self, record: logging.LogRecord) -> None:
        self._log.warning(record.getMessage(), library=record.name, exc_info=record.exc_info)


@contextmanager
def game_log(folder: GameFolder, on_first_error: Callable[[str], None]) -> Iterator[FilteringBoundLogger]:
    with (folder.path / LOG_FILE).open("a", encoding="utf-8", buffering=1) as file:
        log: FilteringBoundLogger = structlog.wrap_logger(
            _File(file, on_first_error),
            wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
            processors=[
                structlog.processors.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.processors.format_exc_info,
                structlog.processors.JSONRenderer(),
            ],
        ).bind(game=folder.game, ledger="", player="", command_id="")
        logging.root.addHandler(handler := _Libraries(log))
        try:
            yield log
        finally:
            logging.root.removeHandler(handler)

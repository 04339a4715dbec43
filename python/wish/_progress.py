"""The progress bar of a long survey."""

import time
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

# A survey that ends sooner than this shows no bar, and does not pay for importing rich.
_DELAY_SECONDS = 0.3


class ProgressBar:
    """Shows the rate and the time left on standard error, and clears itself afterwards."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.stop()

    def update(self, done: int, total: int) -> None:
        elapsed = time.monotonic() - self._started
        if self._bar is None:
            if elapsed < _DELAY_SECONDS or done == total:
                return
            self._bar = _make_bar(total)
            self._bar.start()
        rate = f"{done / elapsed / 1e6:,.1f} million deals/s"
        self._bar.update(self._bar.task_ids[0], completed=done, description=rate, refresh=True)


def _make_bar(total: int) -> "Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        "{task.description}",
        progress.TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("", total=total)
    return bar

"""The progress bar of a long call."""

import time
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

# A call that ends sooner than this shows no bar, and does not pay for importing rich.
_DELAY_SECONDS = 0.3
_NOTEBOOK_WIDTH = 80


class ProgressBar:
    """Shows the rate and the time left on standard error, and clears itself afterwards."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._bar: Progress | None = None
        self._line: _NotebookLine | None = None

    def close(self) -> None:
        if self._line is not None:
            self._line.clear()
        elif self._bar is not None:
            self._bar.stop()

    def update(self, done: int, total: int | None) -> None:
        elapsed = time.monotonic() - self._started
        if self._bar is None:
            if elapsed < _DELAY_SECONDS or done == total:
                return
            self._bar = _make_bar(total)
            if self._bar.console.is_jupyter:
                self._line = _NotebookLine()
            else:
                self._bar.start()
        speed = done / elapsed
        rate = f"{speed / 1e6:,.1f} million deals/s" if speed >= 1e6 else f"{speed:,.0f} deals/s"
        self._bar.update(self._bar.task_ids[0], completed=done, total=total, description=rate)
        if self._line is not None:
            self._line.draw(self._bar)
        else:
            self._bar.refresh()


class _NotebookLine:
    """In Jupyter, rich needs ipywidgets to redraw. One display that is updated needs nothing."""

    def __init__(self) -> None:
        from rich.console import Console

        self._console = Console(force_jupyter=False, color_system=None, width=_NOTEBOOK_WIDTH)
        self._display = import_module("IPython.display").display(
            {"text/plain": ""}, raw=True, display_id=True
        )

    def draw(self, bar: "Progress") -> None:
        with self._console.capture() as drawn:
            self._console.print(bar.get_renderable())
        self._display.update({"text/plain": drawn.get().rstrip()}, raw=True)

    def clear(self) -> None:
        self._display.update({"text/plain": ""}, raw=True)


def _make_bar(total: int | None) -> "Progress":
    from rich import progress
    from rich.console import Console

    columns: list[str | progress.ProgressColumn] = [
        "{task.completed:,} done,",
        "{task.description}",
    ]
    if total:
        columns = [
            progress.TaskProgressColumn(),
            columns[1],
            progress.TimeRemainingColumn(),
            "left",
        ]
    bar = progress.Progress(
        progress.BarColumn(),
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("", total=total)
    return bar

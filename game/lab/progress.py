"""Shows a progress bar on stderr, if a person is there to see it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REFRESHES_PER_SECOND = 4


@contextmanager
def progress_bar(title: str, games: int) -> Iterator[Callable[[], None]]:
    """Show the bar for the length of the block, and yield what to call after each game."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda: None
        return

    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn(title),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(file=sys.stderr),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        refresh_per_second=REFRESHES_PER_SECOND,
    ) as bar:
        task = bar.add_task(title, total=games)
        yield lambda: bar.advance(task)

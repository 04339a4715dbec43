"""Writes a file whole or not at all."""

import os
import re
import stat
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from wish._shared.busy import when_free

_DRAFT = re.compile(r"\.wish-[0-9a-f]{16}\.tmp")
_ATTEMPTS = 100


def names_a_folder(name: str) -> bool:
    """By its spelling alone, as "new/" does. `Path` would drop the slash."""
    return os.path.basename(name) in ("", os.curdir, os.pardir)  # noqa: PTH119


def is_write_protected(file: Path) -> bool:
    """A rename would not ask. The mode is read too, because `access` allows root anything."""
    return not (file.stat().st_mode & 0o222 and os.access(file, os.W_OK))


def write_atomically(target: Path, content: str | bytes) -> None:
    clear_drafts(target.parent)
    for attempts_left in reversed(range(_ATTEMPTS)):
        draft = target.parent / f".wish-{os.urandom(8).hex()}.tmp"
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            when_free(partial(draft.replace, target))
            break
        except FileNotFoundError:
            # Another process has cleared the draft away, unless the folder itself is missing.
            if not (attempts_left and target.parent.is_dir()):
                raise
        finally:
            with suppress(OSError):
                draft.unlink()
    _sync_folder(target.parent)


@lru_cache(256)
def clear_drafts(folder: Path) -> None:
    """Removes what killed writers left. Once a folder is enough, and a live writer starts again."""
    with suppress(OSError):
        for file in folder.iterdir():
            if _DRAFT.fullmatch(file.name):
                with suppress(OSError):
                    file.unlink()


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut. Windows and some file systems cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

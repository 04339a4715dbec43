"""Tells other windows which kept games this one has open."""

import errno
import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path


class GameLocks:
    """Each is a lock on one byte of a shared file, so it ends even with a killed process.

    The games' own files cannot carry the locks, since every write replaces them. A process needs
    just one `GameLocks`: on POSIX, closing any handle of the file drops all its locks.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / ".lock"
        self._descriptor: int | None = None
        self._held: set[str] = set()

    def take(self, name: str) -> bool:
        """False if another window has the game. Never waits."""
        if name in self._held:
            return True
        try:
            if self._descriptor is None:
                self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return True
        try:
            _set_lock(self._descriptor, name, locked=True)
        except OSError as error:
            # Any other error comes from a file system with no locks. Play must go on there too.
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        self._held.add(name)
        return True

    def release(self, name: str) -> None:
        if name in self._held and self._descriptor is not None:
            self._held.remove(name)
            with suppress(OSError):
                _set_lock(self._descriptor, name, locked=False)


def _set_lock(descriptor: int, name: str, *, locked: bool) -> None:
    place = zlib.crc32(os.fsencode(name)) >> 2
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, place, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.lockf(
            descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN, 1, place
        )

"""The real command in a Windows console of its own, and the screens that it draws there.

Only a process that shares a console can type into it or read it, so this file runs again as one.
"""

import json
import os
import struct
import subprocess
import sys
import time


def screens_of(command, *lines):
    """The opening screen, the screen after each line, and the exit status after "quit"."""
    done = subprocess.run(
        [sys.executable, __file__, json.dumps([command, lines])],
        creationflags=subprocess.CREATE_NO_WINDOW,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    *screens, status = json.loads(done.stdout)
    return screens, status


def _play(command, lines):
    import ctypes
    import msvcrt
    from ctypes.wintypes import DWORD, HANDLE

    kernel, count = ctypes.windll.kernel32, ctypes.byref(DWORD())
    keyboard, screen = (os.open(name, os.O_RDWR) for name in ("CONIN$", "CONOUT$"))

    def handle(file):
        return HANDLE(msvcrt.get_osfhandle(file))

    def read():
        facts = ctypes.create_string_buffer(22)
        kernel.GetConsoleScreenBufferInfo(handle(screen), facts)
        width, _, _, cursor_row = struct.unpack_from("4h", facts)
        size = width * (cursor_row + 1)
        text = ctypes.create_unicode_buffer(size)
        kernel.ReadConsoleOutputCharacterW(handle(screen), text, size, 0, count)
        return "\n".join(text[at : at + width].rstrip() for at in range(0, size, width))

    def press(keys):
        for key in keys:
            # A KEY_EVENT_RECORD: pressed, once, its virtual key, its scan code, its character.
            event = struct.pack("HxxiHHHHI", 1, 1, 1, 13 * (key == "\r"), 0, ord(key), 0)
            kernel.WriteConsoleInputW(handle(keyboard), event, 1, count)

    def wait_for(last_line):
        deadline = time.monotonic() + 60
        # Read twice, since the game may be drawing.
        while not (text := read()).endswith(f"\n{last_line}") or text != read():
            assert game.poll() is None, ascii(text)
            assert time.monotonic() < deadline, ascii(text)
            time.sleep(0.02)
        return text

    game = subprocess.Popen(command, shell=True, stdin=keyboard, stdout=screen, stderr=screen)
    yield wait_for(">")
    for line in lines:
        press(line)
        wait_for(f"> {line}")
        press("\r")
        yield wait_for(">")
    press("quit\r")
    yield game.wait(60)


if __name__ == "__main__":
    print(json.dumps(list(_play(*json.loads(sys.argv[1])))))

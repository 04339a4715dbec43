"""A game that stays open while a test does other things. It runs on pipes, so on any system."""

import os
import subprocess


class Window:
    def __init__(self, *arguments):
        self._game = subprocess.Popen(
            ["wish-solitaire", "play", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "PYTHONUNBUFFERED": "1"},
        )
        self._ask("")

    def _ask(self, lines):
        """The answer is over when a further, empty line has been echoed and answered too."""
        print(lines, file=self._game.stdin, flush=True)
        self.text = ""
        while (line := self._game.stdout.readline()) != "> \n":
            assert line, self.text
            self.text += line
        self._game.stdout.readline()

    def type(self, line):
        self._ask(f"{line}\n")

    def quit(self):
        self._game.stdin.write("quit\n")
        self._game.stdin.close()
        with self._game:
            self.text = self._game.stdout.read()
        assert self._game.returncode == 0

    def kill(self):
        self._game.kill()
        self._game.communicate()

"""One sitting at the table: what each of the player's commands does, and what is said back."""

import os
import secrets
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

from wish import Card, Game, Move, Position, Rules, WishError, explain, generate, solve
from wish._card import face
from wish._cli import shelf, words
from wish._cli.arguments import command, describe_rules
from wish._cli.screen import View
from wish._cli.typed_move import choose_move
from wish._cli.words import counted
from wish._errors import printable
from wish._rules import DEFAULT_RULES

_SHORT_FORMS = {
    **{"u": "undo", "r": "redo", "h": "hint", "c": "check", "a": "auto", "rs": "restart"},
    **{"n": "new", "s": "save", "?": "help", "q": "quit", "exit": "quit"},
}
_WIDTH = 79


class Sitting:
    """Call one of the `begin` methods first."""

    def __init__(self, level: str) -> None:
        self.has_quit = False
        self._level = level
        self._auto = False
        self._clear()

    def _clear(self) -> None:
        self._message: list[str] = []
        self._marked: Card | None = None
        self._showing_help = False
        # What "yes" would do. Any other line lets it lapse, so a piped game never derails.
        self._offer: Callable[[], None] | None = None

    def begin(self, game: Game, name: str, opened_from: Path | None = None) -> None:
        self._game, self._name, self._opened_from = game, name, opened_from
        self._say("Welcome back. Remember your wish." if game.history else words.INVITATION)
        self._say(words.FIRST_STEPS)
        self._after_turn()

    def begin_fresh(self, rules: Rules, seed: int | None = None) -> None:
        # Short enough to type again.
        seed = secrets.randbelow(10**9) if seed is None else seed
        position = generate(rules, level=self._level, seed=seed)
        self.begin(Game(position), f"{self._level} deal, seed {seed}")
        again = command("play", "--level", self._level, "--seed", seed, rules=rules)
        self._message.append(f"This deal again: {again}")

    def begin_numbered(self, position: Position, number: int) -> None:
        self.begin(Game(position), f"deal {number}")
        if reason := explain(position):
            self._clear()
            self._say(f"Deal {number} cannot be won. {reason}")
            self._offer_new()

    def view(self) -> View:
        rules, moves = self._game.start.rules, len(self._game.history)
        facts = [self._name, *[describe_rules(rules)] * (rules != DEFAULT_RULES)]
        facts += [f"{counted(moves, 'move')} played", *["auto on"] * self._auto]
        position = None if self._showing_help else self._game.position
        return View(f"Wish: {', '.join(facts)}", position, self._marked, self._message)

    def keep(self) -> list[str]:
        return shelf.keep(self._game, self._opened_from)

    def obey(self, line: str) -> None:
        offer, typed = self._offer, line.strip()
        self._clear()
        first, _, argument = typed.partition(" ")
        word = _SHORT_FORMS.get(first.lower(), first.lower())
        plain = {
            **{"undo": self._undo, "redo": self._redo, "hint": self._hint, "check": self._check},
            **{"restart": self._restart, "new": self._new, "help": self._help, "quit": self._quit},
        }
        try:
            if offer and typed.lower() in ("y", "yes"):
                offer()
            elif not typed or (offer and typed.lower() in ("n", "no")):
                self._say(words.FIRST_STEPS)
            elif word == "save":
                self._save(argument.strip())
            elif word == "auto":
                self._switch_auto(argument.strip().lower())
            elif word in plain and not argument:
                plain[word]()
            else:
                self._play(typed)
        except WishError as error:
            self._say(f"No: {error}.")

    def _say(self, text: str) -> None:
        for line in text.splitlines():
            self._message += textwrap.wrap(
                line, _WIDTH, break_long_words=False, break_on_hyphens=False
            )

    def _play(self, typed: str) -> None:
        move = self._game.play(choose_move(self._game.position, typed))
        self._marked = move.card
        self._say(f"{move.describe()}.")
        self._after_turn()

    def _after_turn(self) -> None:
        if self._auto and (sent := self._game.autoplay()):
            self._say(f"Home by themselves: {' '.join(face(move.card) for move in sent)}.")
        self._announce_end()

    def _announce_end(self) -> None:
        game = self._game
        if game.position.is_won:
            used, shortest = len(game.history), len(solve(game.start).moves)
            self._say("The patience has come out: your wish will come true!")
            best = "No win is shorter." if used == shortest else f"The shortest takes {shortest}."
            self._say(f"You won in {counted(used, 'move')}. {best} Type new, or quit.")
        elif game.position.is_stuck:
            self._say("You are stuck: no move is left. Type undo, check, restart or new.")

    def _undo(self) -> None:
        before = self._game.history
        if self._game.undo():
            self._tell_turn("Took back", before[len(self._game.history) :])
        else:
            self._say("There is nothing to undo.")

    def _redo(self) -> None:
        before = self._game.history
        if self._game.redo():
            self._tell_turn("Played again", self._game.history[len(before) :])
            self._announce_end()
        else:
            self._say("There is nothing to redo.")

    def _tell_turn(self, verb: str, moves: Sequence[Move]) -> None:
        self._marked = moves[0].card
        more = f", and {counted(len(moves) - 1, 'card')} sent home" if moves[1:] else ""
        self._say(f"{verb}: {moves[0].describe()}{more}.")

    def _restart(self) -> None:
        self._game.restart()
        self._say("Back at the deal. Redo still replays your moves.")

    def _hint(self) -> None:
        if move := self._game.hint():
            self._marked = move.card
            self._say(f"Hint: {move.describe()}. Type {move}.")
        elif self._game.position.is_won:
            self._announce_end()
        else:
            self._say("No hint: the game cannot be won from here. Type check to see why.")

    def _check(self) -> None:
        game = self._game
        reason, mistake = explain(game.position), game.mistake_index()
        if game.position.is_won:
            self._announce_end()
        elif reason is None:
            self._say(
                f"It can still be won, in {counted(len(solve(game.position).moves), 'move')}."
            )
        elif mistake is None:
            self._say(f"It cannot be won, and never could. {reason}")
            self._offer_new()
        else:
            self._marked = game.history[mistake].card
            self._say(f"It cannot be won. {reason}")
            lost_by = f"Move {mistake + 1} lost it: {game.history[mistake].describe()}."
            self._say(f"{lost_by} Go back to before it? (y/n)")
            self._offer = lambda: self._go_back(mistake)

    def _go_back(self, moves: int) -> None:
        while len(self._game.history) > moves:
            self._game.undo()
        self._say(f"Back before move {moves + 1}. From here it can be won.")

    def _offer_new(self) -> None:
        self._say("Would you like a winnable deal instead? (y/n)")
        self._offer = self._new

    def _new(self) -> None:
        self._message = self.keep()
        self.begin_fresh(self._game.start.rules)

    def _switch_auto(self, setting: str) -> None:
        if setting not in ("", "on", "off"):
            raise WishError("type auto, auto on or auto off")
        self._auto = setting == "on" if setting else not self._auto
        self._say("Auto is on: cards go home by themselves." if self._auto else "Auto is off.")
        self._after_turn()

    def _save(self, name: str) -> None:
        if not name:
            raise WishError("save needs a file's name, as in: save game.json")
        if len(name) > 2 and name[0] == name[-1] and name[0] in "'\"":
            name = name[1:-1]
        # Unlike Path's, this leaves the name alone if there is no such user.
        path = os.path.expanduser(name)  # noqa: PTH111
        self._game.save(path)
        self._message += [
            f"Saved to {printable(path)}. To resume it:",
            f"  {command('play', path)}",
        ]

    def _help(self) -> None:
        self._showing_help = True
        self._message = words.help_text(self._game.start.rules)

    def _quit(self) -> None:
        self.has_quit = True

"""What each of the player's commands does. It answers in phrases, and knows no screen."""

from collections.abc import Callable, Sequence

from wish import Card, Game, Move, WishError, solve
from wish._app.kept import Source
from wish._app.terminal.deals import asked_game, level_in, true_name
from wish._app.terminal.files import Files
from wish._app.terminal.typed import has_latin_ten, read_move, split_moves
from wish._app.terminal.vocabulary import read_deal, read_reply, read_switch, split_command
from wish._game.facts import loss_phrase, move_phrase
from wish._game.notes import Notes
from wish._shared.words import Phrase, cause_of, phrase, quotation, worded

DEFAULT_LEVEL = "easy"


class Flow:
    """Call `begin`, `begin_saved` or `resume` first."""

    def __init__(self, files: Files, language: str) -> None:
        self.has_quit = self.auto = False
        self._files, self._language = files, language
        self._level: str | None = None
        self._clear()

    def _clear(self) -> None:
        self.answer: list[Phrase] = []
        # The card just moved, or hinted at.
        self.marked: Card | None = None
        self.wants_help = False
        # What "yes" would do. Any other line lets it lapse, so a piped game never derails.
        self._offer: Callable[[], None] | None = None

    def begin(self, game: Game) -> None:
        self._take(game, game._notes.name, "title.board")
        if self.name and (reason := loss_phrase(game.position)):
            self._say("play.lost_deal", name=self.name, reason=reason)
            self._offer_new()
        else:
            self._say("play.invitation")
            self._say("play.first_steps")
            self._send_home()
            self._announce_end()
        if self.name and self.name[0].isalpha():
            self._say("play.again", command=self._files.play_command(self.name))
        self._files.follow(game, None)

    def begin_saved(self, game: Game, source: Source | None) -> None:
        self.auto = bool(game._notes.auto)
        self._take(game, true_name(game), "title.saved")
        self._say("play.welcome_back" if game.history else "play.invitation")
        self._say("play.first_steps")
        # No card goes home yet, even with `auto`: that would end the turns left to redo.
        self._announce_end()
        self._files.follow(game, source)
        self.answer += self._files.other_game_of_deal()

    def _take(self, game: Game, name: str | None, kind: str) -> None:
        self.game, self.name = game, name
        # What to call a game that has no name.
        self.kind = phrase(kind)
        self._level = game._notes.level or level_in(name) or self._level
        self._write_notes()

    def _write_notes(self) -> None:
        self.game._notes = Notes(self.name, self._level, self.auto)

    def resume(self, leaving: bool = False) -> None:
        found, faults = self._files.last_unfinished()
        if not found:
            cause = cause_of(faults[0]) if faults else phrase("play.nothing_kept")
            raise worded(WishError, phrase("play.cannot_resume", cause=cause))
        if leaving:
            self.answer += self._files.farewell()
        if faults:
            self._say("play.passed_over", cause=cause_of(faults[0]))
        self.begin_saved(*found)

    def mention_unfinished(self) -> None:
        if found := self._files.last_unfinished()[0]:
            moves = phrase("moves", count=len(found[0].history))
            self._say("play.unfinished", moves=moves, flags=self._files.resume_flags)

    def obey(self, line: str) -> None:
        """Answers a line. The game is on disk before the answer is shown."""
        offer, typed = self._offer, line.strip()
        self._clear()
        reply = read_reply(typed, self._language) if offer else None
        try:
            if offer and reply == "yes":
                offer()
            elif reply or not typed:
                self._say("play.first_steps")
            else:
                self._run(typed)
        except WishError as error:
            self._say("play.refused", cause=cause_of(error))
        self.answer += self._files.keep()

    def _run(self, typed: str) -> None:
        word, argument = split_command(typed)
        plain: dict[str | None, Callable[[], None]] = {
            **{"undo": self._undo, "redo": self._redo, "restart": self._restart},
            **{"hint": self._hint, "check": self._check, "solution": self._solution},
            **{"resume": lambda: self.resume(leaving=True), "help": self._help, "quit": self._quit},
        }
        if word == "save":
            self.answer.append(self._files.save(argument))
        elif word == "auto":
            self._switch_auto(read_switch(argument))
        elif word == "new":
            self._new(read_deal(argument))
        elif word in plain and not argument:
            plain[word]()
        else:
            self._play(split_moves(typed))

    def _say(self, key: str, **fields: object) -> None:
        self.answer.append(phrase(key, **fields))

    def _mark(self, move: Move) -> Phrase:
        self.marked = move.card
        return move_phrase(move, self.game.start.rules)

    def _play(self, words: Sequence[str]) -> None:
        """Each move is a turn of its own. The first illegal one ends the line."""
        if self._language == "ru" and any(map(has_latin_ten, words)):
            self._say("play.latin_ten")
        played: list[Move] = []
        sent: list[Move] = []
        stop = []
        for word in words:
            try:
                played.append(self.game.play(read_move(self.game.position, word)))
            except WishError as error:
                stop.append(phrase("play.stopped", text=quotation(word), cause=cause_of(error)))
                if len(words) == 1:
                    raise
                break
            sent += self.game.autoplay() if self.auto else ()
        if len(played) == 1:
            self._say("play.moved", move=self._mark(played[0]))
        elif played:
            moves = phrase("moves", count=len(played))
            self._say("play.moved_several", moves=moves, move=self._mark(played[-1]))
        self._tell_sent(sent)
        self.answer += stop
        self._announce_end()

    def _send_home(self) -> None:
        self._tell_sent(self.game.autoplay() if self.auto else ())

    def _tell_sent(self, sent: Sequence[Move]) -> None:
        if sent:
            self._say("play.sent_home", cards=bytes(move.card for move in sent))

    def _announce_end(self) -> None:
        if self.game.position.is_won:
            used, shortest = len(self.game.history), len(solve(self.game.start).moves)
            self._say("play.won")
            key = "play.won_shortest" if used == shortest else "play.won_longer"
            self._say(key, moves=phrase("moves", count=used), shortest=shortest)
        elif self.game.position.is_stuck:
            self._say("play.stuck")

    def _undo(self) -> None:
        before = self.game.history
        if self.game.undo():
            self._say("play.undone", turn=self._turn(before[len(self.game.history) :]))
        else:
            self._say("play.no_undo")

    def _redo(self) -> None:
        before = self.game.history
        if self.game.redo():
            self._say("play.redone", turn=self._turn(self.game.history[len(before) :]))
            self._announce_end()
        else:
            self._say("play.no_redo")

    def _turn(self, moves: Sequence[Move]) -> Phrase:
        first = self._mark(moves[0])
        if not moves[1:]:
            return first
        if first[0] == "move.home":
            return phrase("play.turn_home", card=bytes([moves[0].card]), count=len(moves) - 1)
        return phrase("play.turn", move=first, count=len(moves) - 1)

    def _restart(self) -> None:
        self.game.restart()
        self._say("play.restarted")

    def _hint(self) -> None:
        if move := self.game.hint():
            self._say("play.hint", move=self._mark(move), notation=str(move))
        elif self.game.position.is_won:
            self._announce_end()
        else:
            self._say("play.no_hint")

    def _solution(self) -> None:
        """What it shows can be typed back, so it leaves out what `auto` would play."""
        trial, typed = Game(self.game.position), []
        while move := trial.hint():
            typed.append(str(trial.play(move)))
            if self.auto:
                trial.autoplay()
        if typed:
            key = "play.solution" if len(typed) == len(trial.history) else "play.solution_auto"
            self._say(key, moves=phrase("moves", count=len(trial.history)), line=" ".join(typed))
        elif self.game.position.is_won:
            self._announce_end()
        else:
            self._say("play.no_solution")

    def _check(self) -> None:
        game = self.game
        reason, mistake = loss_phrase(game.position), game.mistake_index()
        if game.position.is_won:
            self._announce_end()
        elif reason is None:
            self._say("play.winnable", moves=phrase("moves", count=len(solve(game.position).moves)))
        elif mistake is None:
            self._say("play.never_winnable", reason=reason)
            self._offer_new()
        else:
            self._say("play.lost", reason=reason)
            self._say("play.offer_back", number=mistake + 1, move=self._mark(game.history[mistake]))
            self._offer = lambda: self._go_back(mistake)

    def _go_back(self, moves: int) -> None:
        while len(self.game.history) > moves:
            self.game.undo()
        self._say("play.went_back", number=moves + 1)

    def _offer_new(self) -> None:
        self._say("play.offer_new")
        self._offer = self._new

    def _new(self, asked: str = "") -> None:
        game = asked_game(asked or self._level or DEFAULT_LEVEL, self.game.start.rules)
        self.answer += self._files.farewell()
        self.begin(game)

    def _switch_auto(self, setting: str) -> None:
        if setting not in ("", "on", "off"):
            raise worded(WishError, phrase("play.auto_usage"))
        self.auto = setting == "on" if setting else not self.auto
        self._write_notes()
        if self.auto and self.game._undone:
            # Sending cards home now would end the turns left to redo.
            self._say("play.auto_waits")
        else:
            self._say("play.auto_on" if self.auto else "play.auto_off")
            self._send_home()
        self._announce_end()

    def _help(self) -> None:
        self.wants_help = True

    def _quit(self) -> None:
        self.has_quit = True

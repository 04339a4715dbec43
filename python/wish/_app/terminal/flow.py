"""What each of the player's commands does. It answers in phrases, and knows no screen."""

import sys
from collections.abc import Callable, Sequence

from wish import IllegalMoveError, Position, WishError
from wish._app.games import DEFAULT_LEVEL
from wish._app.internals import Phrase, cause_of, core, printable, wrap
from wish._app.kept import Source
from wish._app.terminal.deals import asked_game
from wish._app.terminal.files import Files, typed_path
from wish._app.terminal.vocabulary import read_deal, read_reply, read_switch, split_command


class Flow:
    """Call `begin`, `begin_saved` or `resume` first."""

    def __init__(self, files: Files, language: str) -> None:
        self.has_quit = self._auto = False
        self._files, self._language = files, language
        self._level: str | None = None
        self._clear()

    def _clear(self) -> None:
        self.answer: list[Phrase] = []
        # The card just moved, or hinted at.
        self.marked: int | None = None
        self.wants_help = False
        # If the answer is about an earlier position: how many moves led to it.
        self._past: int | None = None
        # What "yes" would do. Any other line lets it lapse, so a piped game never derails.
        self._offer: Callable[[], None] | None = None
        self._offers_to_replace = False

    @property
    def position(self) -> Position:
        """The one to draw."""
        return wrap(self.game.position_after(self.played))

    @property
    def played(self) -> int:
        return self.game.played if self._past is None else self._past

    def begin(self, game: core.Game) -> None:
        self._take(game, "title.board")
        if game.name and game.goal == "score":
            self._check()
        else:
            self._say("play.invitation")
            if (game.name or "").startswith("puzzle") and (count := core.decisions(game.start)):
                self._say("play.puzzle", decisions=_decisions(count))
            self._say("play.first_steps")
            self._tell_sent(game.follow_auto())
            self._announce_end()
        if game.name and game.name[0].isalpha():
            self._say("play.again", command=self._files.play_command(game.name))
        self._files.follow(game, None)

    def begin_saved(self, game: core.Game, source: Source | None) -> None:
        self._auto = game.auto
        game.check_name()
        self._take(game, "title.saved")
        self._say("play.welcome_back" if game.played else "play.invitation")
        self._say("play.first_steps")
        self._announce_end()
        self._files.follow(game, source)
        self.answer += self._files.other_game_of_deal()

    def _take(self, game: core.Game, kind: str) -> None:
        """The level and auto carry over from one game to the next."""
        self.game = game
        # What to call a game that has no name.
        self.kind = Phrase(kind)
        game.level = self._level = game.level or self._level
        game.auto = self._auto

    def resume(self, leaving: bool = False) -> None:
        found, faults = self._files.last_unfinished()
        if not found:
            cause = faults[0] if faults else Phrase("play.nothing_kept")
            raise WishError(Phrase("play.cannot_resume", cause=cause))
        if leaving:
            self.answer += self._files.farewell()
        if faults:
            self._say("play.passed_over", cause=faults[0])
        self.begin_saved(*found)

    def mention_unfinished(self) -> None:
        if found := self._files.last_unfinished()[0]:
            moves = _moves(found[0].own_moves())
            self._say("play.unfinished", moves=moves, flags=self._files.resume_flags)

    def obey(self, line: str) -> None:
        """Answers a line. The game is on disk before the answer is shown."""
        offer, would_replace, typed = self._offer, self._offers_to_replace, line.strip()
        self._clear()
        # A letter that is yes on one keyboard and no in Russian must not cost a save.
        reply = read_reply(typed, "ru" if would_replace else self._language) if offer else None
        try:
            if offer and reply == "yes":
                offer()
            elif reply or not typed:
                self._say("play.not_saved" if would_replace else "play.first_steps")
            else:
                self._run(typed)
        except WishError as error:
            key = "play.refused" if isinstance(error, IllegalMoveError) else "play.failed"
            self._say(key, cause=cause_of(error))
        self.answer += self._files.keep()

    def _run(self, typed: str) -> None:
        word, argument = split_command(typed)
        plain: dict[str | None, Callable[[], None]] = {
            "undo": self._undo,
            "redo": self._redo,
            "restart": self._restart,
            "hint": self._hint,
            "check": self._check,
            "solution": self._solution,
            "review": self._review,
            "resume": lambda: self.resume(leaving=True),
            "help": self._help,
            "quit": self._quit,
        }
        if word == "save":
            self._save(typed_path(argument))
        elif word == "auto":
            self._switch_auto(read_switch(argument))
        elif word == "new":
            self._new(read_deal(argument))
        elif word in plain and not argument:
            plain[word]()
        else:
            self._play(core.split_moves(typed))

    def _say(self, key: str, **fields: object) -> None:
        self.answer.append(Phrase(key, **fields))

    def _mark(self, shown: core.Shown) -> Phrase:
        self.marked = shown.card
        return shown.phrase

    def _play(self, words: Sequence[str]) -> None:
        """Each move is a turn of its own. The first illegal one ends the line."""
        played: list[core.Shown] = []
        sent, notes = b"", list[Phrase]()
        for word in words:
            position = self.game.position
            # A note on an earlier word would be about a table that is gone.
            note = position.other_meaning(word, self._language == "ru")
            notes = [note] if note else []
            try:
                self.game.play(position.pick_typed(word))
            except WishError as error:
                cause, text = cause_of(error), core.quotation(word)
                if isinstance(cause, Phrase) and cause.key == "illegal.notation":
                    cause = cause if word.isdigit() else Phrase("play.unknown", text=text)
                key = "play.refused" if len(words) == 1 else "play.stopped"
                notes.insert(0, Phrase(key, text=text, cause=cause))
                break
            played.append(self.game.shown(self.game.played - 1))
            sent += self.game.follow_auto()
        if len(played) == 1:
            self._say("play.moved", move=self._mark(played[0]))
        elif played:
            self._say("play.moved_several", moves=_moves(len(played)), move=self._mark(played[-1]))
        self._tell_sent(sent)
        self.answer += notes
        if played:
            self._announce_end()

    def _tell_sent(self, cards: bytes) -> None:
        if cards:
            self._say("play.sent_home", cards=cards)

    def _announce_end(self) -> None:
        if ending := self.game.ending():
            self._tell(ending)

    def _tell(self, answer: core.Answer) -> None:
        """Gives the core's answer, with what the player can type next."""
        first, *rest = answer.said
        if answer.topic == "won":
            self._say("play.won")
        self._say("play.prompted", said=first, topic=answer.topic, notation=answer.notation or "")
        self.answer += rest
        if answer.topic == "won" and self.game.next_rung:
            self._say("play.next_rung", decisions=_decisions(self.game.next_rung))
        if answer.card is not None:
            self.marked = answer.card
        if answer.mistake:
            index, self._past = answer.mistake
            self._say("play.offer_back")
            self._offer = lambda: self._go_back(index)
        elif answer.topic == "never_winnable":
            self._say("play.offer_new")
            self._offer = self._new

    def _undo(self) -> None:
        if turn := self.game.undo():
            self._say("play.undone", turn=self._mark(turn))
        else:
            self._say("play.no_undo")

    def _redo(self) -> None:
        if turn := self.game.redo():
            self._say("play.redone", turn=self._mark(turn))
            self._announce_end()
        else:
            self._say("play.no_redo")

    def _restart(self) -> None:
        self.game.go_back(0)
        self._say("play.restarted")

    def _hint(self) -> None:
        self._tell(self.game.answer_hint())

    def _solution(self) -> None:
        """What it shows can be typed back, so it leaves out what `auto` would play."""
        if typed := self.game.solution():
            moves, line = _moves(len(typed)), " ".join(typed)
            self._say("play.solution", moves=moves, line=line, goal=self.game.goal)
        elif self.game.position.is_won():
            self._announce_end()
        else:
            self._say("play.no_solution", goal=self.game.goal)

    def _check(self) -> None:
        self._tell(self.game.answer_check())

    def _review(self) -> None:
        if not self.game.own_moves():
            raise WishError(Phrase("page.nothing_to_review"))
        self.answer += self.game.review_phrases()

    def _go_back(self, moves: int) -> None:
        self.game.go_back(moves)
        self._say("play.went_back", goal=self.game.goal)

    def _new(self, asked: str = "") -> None:
        rung = self.game.next_rung
        usual = (self._level or DEFAULT_LEVEL) if rung is None else f"puzzle{rung}"
        game = asked_game(asked or usual, self.position.rules)
        self.answer += self._files.farewell()
        self.begin(game)

    def _save(self, path: str) -> None:
        def write() -> None:
            self.answer.append(self._files.save(path))

        if not self._files.would_lose_moves(path):
            write()
        elif sys.stdin.isatty():
            self._say("play.offer_replace", path=printable(path))
            self._offer, self._offers_to_replace = write, True
        else:
            # A script's next line was written without seeing the question.
            raise WishError(Phrase("play.other_game", path=printable(path)))

    def _switch_auto(self, setting: str) -> None:
        if setting not in ("", "on", "off"):
            raise WishError(Phrase("play.auto_usage"))
        self.game.auto = self._auto = setting == "on" if setting else not self._auto
        self.answer.append(self.game.auto_phrase())
        self._tell_sent(self.game.follow_auto())
        self._announce_end()

    def _help(self) -> None:
        self.wants_help = True

    def _quit(self) -> None:
        self.has_quit = True


def _moves(count: int) -> Phrase:
    return Phrase("moves", count=count)


def _decisions(count: int) -> Phrase:
    return Phrase("decisions", count=count)

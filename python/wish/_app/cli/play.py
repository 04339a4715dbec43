"""The verb `play`: opens a game, and feeds it the player's lines until they leave."""

import signal
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from wish import WishError
from wish._app.cli.arguments import chosen_rules, chosen_series
from wish._app.cli.board import open_board
from wish._app.cli.errors import TranslatedError
from wish._app.cli.streams import spell_suits
from wish._app.games import DEFAULT_LEVEL, fresh_game
from wish._app.internals import Phrase, cause_of, core
from wish._app.kept import Source
from wish._app.terminal.files import Files
from wish._app.terminal.flow import Flow
from wish._app.terminal.keyboard import prepare_input, read_line
from wish._app.terminal.language import can_show, locale_language
from wish._app.terminal.screen import Screen

_LEAVING = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


def run(options: Namespace) -> None:
    wanted = options.lang or locale_language()
    language = wanted if can_show(wanted) else "en"
    spell_suits(Phrase("suit_letters").tell(language))
    files = Files(["--lang", options.lang] if options.lang else [])
    flow = Flow(files, language)
    try:
        _refuse_contradictions(options)
        if options.browser or options.html is not None or options.site is not None:
            _open_page(files, options, language)
            return
        _open(flow, options)
        if options.lang not in (None, language):
            flow.answer.insert(0, Phrase("play.no_cyrillic"))
        prepare_input(options.board == "-")
        _play(flow, files, language)
    except WishError as error:
        if language == "en":
            raise
        raise TranslatedError(Phrase("open.error", cause=cause_of(error)).tell(language)) from None


def _play(flow: Flow, files: Files, language: str) -> None:
    screen = Screen(language)
    # The game is on disk after every turn. These only let it say how to come back.
    for number in _LEAVING:
        signal.signal(number, _leave)
    try:
        screen.show(flow)
        while (line := read_line()) is not None:
            if screen.has_more and not line.strip():
                screen.show_more(flow)
                continue
            flow.obey(line)
            if flow.has_quit:
                break
            screen.show(flow)
    finally:
        farewell = files.farewell()
        # The window may be gone.
        with suppress(OSError):
            print("\n".join(["", *(it.tell(language) for it in farewell)]))


def _leave(number: int, _: object) -> None:
    # A closing window hangs up twice.
    for other in _LEAVING:
        signal.signal(other, signal.SIG_IGN)
    sys.exit(128 + number)


def _open(flow: Flow, options: Namespace) -> None:
    if options.resume:
        flow.resume()
    else:
        game, source = _chosen_game(options)
        if source:
            flow.begin_saved(game, source)
        else:
            flow.begin(game)
        if options.board is None and options.seed is None:
            flow.mention_unfinished()
    flow.game.refuse_other_rules(options.deck, options.spaces)


def _open_page(files: Files, options: Namespace, language: str) -> None:
    from wish._app.cli.page import serve_page, write_page, write_site
    from wish._app.page.assemble import assemble

    # Asked for nothing, the page goes on with its own last game.
    game = None
    if options.resume:
        found, _ = files.last_unfinished()
        if not found:
            raise WishError(Phrase("play.cannot_resume", cause=Phrase("play.nothing_kept")))
        game = found[0]
    elif any(
        getattr(options, it) is not None
        for it in ("board", "level", "decisions", "seed", "deck", "spaces")
    ):
        game, _ = _chosen_game(options)
    if game:
        game.refuse_other_rules(options.deck, options.spaces)
    page = assemble(game.dumps() if game else None, options.lang, options.site is not None)
    if options.browser:
        serve_page(page, language)
    elif options.site is not None:
        write_site(page, options.site, options.lang, language)
    else:
        write_page(page, options.html, language)


def _chosen_game(options: Namespace) -> tuple[core.Game, Source | None]:
    """The game that the arguments ask for, and its file if it is a saved one."""
    if options.board is None:
        series = chosen_series(options) or DEFAULT_LEVEL
        return fresh_game(chosen_rules(options), series, options.seed), None
    game, saved = open_board(options)
    return game, Source(Path(options.board), saved) if saved else None


def _refuse_contradictions(options: Namespace) -> None:
    if options.resume and options.board is not None:
        raise WishError(Phrase("open.resume_with_board"))
    for option in ("level", "decisions", "seed"):
        if getattr(options, option) is not None and (options.resume or options.board is not None):
            key = "open.fresh_with_resume" if options.resume else "open.fresh_with_board"
            raise WishError(Phrase(key, option=option))

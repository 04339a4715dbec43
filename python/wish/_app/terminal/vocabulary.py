"""The words that a player may type. Those of every language always work."""

from wish._app.internals import core


def _by_spelling(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split("|")}


_COMMANDS = _by_spelling(
    undo="undo|u|отменить|отменить ход|отмена|назад",
    redo="redo|r|вернуть|вернуть ход",
    hint="hint|h|подсказка",
    check="check|c|why|проверка|проверить|почему",
    solution="solution|решение",
    review="review|разбор",
    auto="auto|a|авто",
    restart="restart|rs|заново|начать заново|сначала|начать сначала",
    new="new|n|новая|новая игра|новая партия",
    resume="resume|продолжить",
    save="save|s|сохранить",
    help="help|?|rules|помощь|справка|правила",
    quit="quit|q|exit|выход|выйти",
)
_SWITCHES = _by_spelling(on="on|yes|вкл|да", off="off|no|выкл|нет")
_DEALS = _by_spelling(
    easy="easy|легкая|легкий",
    medium="medium|средняя|средний",
    hard="hard|трудная|трудный|сложная|сложный",
    expert="expert|эксперт",
    daily="daily|дня|раскладка дня",
    puzzle="puzzle|задача",
)
_REPLIES = _by_spelling(yes="yes|y|да|д", no="no|n|нет")


def _look_up(meanings: dict[str, str], text: str) -> str | None:
    plain = " ".join(text.lower().replace("ё", "е").split())
    return meanings.get(plain) or meanings.get(core.on_english_layout(plain))


def split_command(typed: str) -> tuple[str | None, str]:
    """The command that the line begins with, by its English name, and the rest."""
    for length in (2, 1):
        parts = typed.split(maxsplit=length)
        if name := _look_up(_COMMANDS, " ".join(parts[:length])):
            return name, "".join(parts[length:])
    return None, typed


def read_switch(text: str) -> str:
    """The English for what follows `auto`. Other text is left as it is."""
    return _look_up(_SWITCHES, text) or text


def read_deal(text: str) -> str:
    """The English for what follows `new`. Other text is left as it is."""
    keys, kind = core.on_english_layout(text), text.rstrip("0123456789")
    if _look_up(_DEALS, kind) == "puzzle":
        return f"puzzle{text.removeprefix(kind) or 1}"
    # A deal's name typed on the Russian layout, as «рфкв-7» is.
    series = keys.partition("-")[0].rstrip("0123456789")
    is_name = not text.isascii() and series in (*_DEALS.values(), "any", "fair")
    return _look_up(_DEALS, text) or (keys if is_name else text)


def read_reply(text: str, language: str) -> str | None:
    """Gives "yes", "no" or None."""
    # This letter is on the Y key, but to a question in Russian it is short for «нет».
    return "no" if language == "ru" and text.lower() == "н" else _look_up(_REPLIES, text)

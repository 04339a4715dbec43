"""The game in Russian, and on a Russian keyboard."""

import re
import subprocess
from pathlib import Path

import pytest

import wish
from answers import arguments_in, board, words
from pseudo_terminal import Terminal
from samples import FIRST_WINNER
from wish._app.cli import main

SMALL, LOST = board("QS KS/KD"), board("JS KS QS/KD")
RUSSIAN = ["--lang", "ru"]


@pytest.mark.parametrize(
    ("start", "lines", "answer"),
    [
        (SMALL, ["кб"], "К♦ на фундамент."),
        (SMALL, ["1h"], "Так нельзя: К♠ не может уйти на фундамент раньше Д♠."),
        (SMALL, ["тп"], "Так нельзя: Т♠ уже на фундаменте, а оттуда карты не берут."),
        (SMALL, ["2", "подсказка"], "Подсказка: К♠ в пустой столбец 2. Введите 12."),
        ("easy-7", ["3 ч", "отменить"], "Отменять нечего."),
        (SMALL, ["2 т"], "Так нельзя: 2♣ уже на фундаменте, а оттуда карты не берут."),
        (SMALL, ["2 я"], "Так нельзя: «я» — не ход, поэтому из этой строки ничего не сыграно."),
        (SMALL, ["кб 5"], "К♦ на фундамент. Ход «5» не сделан: столбец 5 пуст."),
        (board("JS/QS KS"), ["B♠"], "В♠ на фундамент."),
        (
            board("TS/JS QS KS"),
            ["T♠"],
            "10♠ на фундамент. Латинская T — это десятка. Туз — русская Т или латинская A.",
        ),
        (
            board("KS/KD"),
            ["1", "авто", "отменить"],
            "Ход отменён: К♠ и ещё 1 карта на фундамент.",
        ),
        (
            SMALL,
            ["ы\x1b'"],
            "Так нельзя: «ы\\x1b'» — не ход и не команда; введите номер столбца или «помощь».",
        ),
        (SMALL, ["проверка"], "Партию ещё можно выиграть за 4 хода."),
        (
            SMALL,
            ["авто", "1", "отменить"],
            "Ход отменён: К♠ в пустой столбец 2 и ещё 2 карты на фундамент.",
        ),
        (
            SMALL,
            ["сохранить нет/игра"],
            "Не получилось: нет/игра: не удалось записать файл: нет такого файла или папки.",
        ),
        (
            LOST,
            ["проверка", "н"],
            "Ход — это номер столбца. Команды: авто, подсказка, отменить, помощь, выход.",
        ),
    ],
)
def test_each_typed_command_gets_its_russian_sentence(play, start, lines, answer):
    assert words(play([start, *RUSSIAN], *lines)[-2]) == answer


def test_the_russian_table_reads_back_as_the_deal(play):
    opening = play([FIRST_WINNER, *RUSSIAN])[0]
    assert opening.startswith(f"Желание: раскладка {FIRST_WINNER}, 0 ходов\n")
    assert not re.search("[A-Za-z]", opening)
    assert wish.parse(opening.split("\n\n")[2]) == wish.deal(FIRST_WINNER)


SPELLINGS = {
    "undo": ["u", "г", "Отменить", "отменить ход"],
    "redo": ["к", "вернуть", "вернуть  ход"],
    "hint": ["р", "Р", "подсказка"],
    "check": ["с", "проверка", "почему"],
    "solution": ["решение"],
    "auto": ["ф", "авто", "авто вкл", "авто да", "ф щт"],
    "auto off": ["авто выкл", "авто нет"],
    "restart": ["кы", "заново", "начать заново", "сначала"],
    "new": ["т", "новая", "новая игра"],
    "new easy": ["новая лёгкая", "новая легкая"],
    "new hard": ["новая трудная", "новая игра трудная", "новая сложная", "т hard"],
    "new hard-7.1": ["т рфкв-7ю1"],
    "new daily": ["новая игра дня"],
    "resume": ["продолжить"],
    "save Игра": ["ы Игра", "сохранить Игра"],
    "help": [",", "помощь", "правила"],
    "quit": ["й", "выход"],
    "5h": ["5р", "5 р", "5ф", "5 Ф"],
    "h5": ["р5", "ф5"],
    "4d": ["4б", "4в", "4♦", "4 б", "б 4"],
}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("english", SPELLINGS, ids=ascii)
def test_every_spelling_does_what_the_english_does(play, monkeypatch, language, english):
    monkeypatch.setattr("wish._app.games.random_seed", lambda: 0)
    monkeypatch.setattr("time.strftime", lambda _: "20270301")
    # With nowhere to keep games, no answer names a file of its own.
    Path("state").touch()

    def answers(line):
        return play([FIRST_WINNER, "--lang", language], "38 37 57", "undo", line)[3:]

    expected = answers(english)
    assert not re.search("is not a move|— не ход", expected[0])
    for spelling in SPELLINGS[english]:
        assert answers(spelling) == expected, spelling


@pytest.mark.parametrize(
    ("language", "reply", "is_yes"),
    [
        ("ru", "да", 1),
        ("ru", "д", 1),
        ("ru", "y", 1),
        ("ru", "нет", 0),
        ("ru", "т", 0),
        ("en", "н", 1),
    ],
)
def test_yes_and_no_are_understood_in_each_language(play, language, reply, is_yes):
    assert ("easy-" in play([24, "--lang", language], reply)[1]) == is_yes


@pytest.mark.parametrize(
    ("variables", "is_russian"),
    [
        ("LANG=ru_RU.UTF-8", True),
        ("LANG=ru", True),
        ("LANG=de_DE.UTF-8", False),
        ("LANG=rue_UA", False),
        ("LANG=en_US LC_MESSAGES=ru_RU LC_ALL=", True),
        ("LANG=ru_RU LC_MESSAGES=ru_RU LC_ALL=en_US", False),
        ("LANG=en_US LC_CTYPE=ru_RU", False),
        ("LANG=uk_UA LANGUAGE=uk:ru:en", True),
        ("LANG=ru_RU LANGUAGE=en:ru", False),
        ("LANG=ru_RU.UTF-8 LANGUAGE=de", False),
        ("LANG=ru_RU.UTF-8 LANGUAGE=", True),
        ("LANG=C LANGUAGE=ru", False),
    ],
)
def test_the_locale_chooses_the_language_and_the_flag_overrules_it(
    play, monkeypatch, variables, is_russian
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert play([1])[0].startswith("Желание" if is_russian else "Wish")
    assert play([1, "--lang", "en"])[0].startswith("Wish")


def test_a_chosen_language_comes_back_with_the_game(play):
    resume = arguments_in(play([SMALL, *RUSSIAN], "2")[-1])
    assert "С возвращением" in play(resume)[0]


def test_the_hint_to_resume_repeats_a_chosen_language(play):
    play([SMALL], "2")
    assert words(play(RUSSIAN)[0]).endswith("с --resume --lang ru.")
    assert words(play([])[0]).endswith("with --resume.")


def test_a_terminal_with_no_cyrillic_gets_english(run, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING")
    monkeypatch.setenv("LC_ALL", "C")
    output = run("play", SMALL, *RUSSIAN, stdin="2\nотменить\n").stdout
    assert "cannot show Cyrillic" in output
    assert "Took back: KD home" in output


@pytest.mark.parametrize("encoding", ["koi8-r", "cp866", "cp1251"])
def test_older_cyrillic_encodings_need_no_escapes(monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    typed = "помощь\nчто\nпроверка\n".encode(encoding)
    output = subprocess.check_output(["wish-solitaire", "play", SMALL, *RUSSIAN], input=typed)
    assert "Сначала ходите старшей картой" in output.decode(encoding)
    assert b"\\" not in output
    assert {"Дп", "Кп", "Кб"} <= set(output.decode(encoding).split())


@pytest.mark.usefixtures("each_line_editor")
def test_a_game_is_won_in_russian_on_a_terminal(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING")
    monkeypatch.delenv("LANGUAGE")
    # It need not be installed.
    terminal = Terminal("play", SMALL, LC_ALL="ru_RU.UTF-8")
    terminal.wait_for_prompt()
    for line in ("кб", "г", "авто", "кп"):
        terminal.type(line.encode())
    assert "Пасьянс сошёлся: желание сбудется!" in terminal.text
    terminal.child.sendline("выход".encode())
    assert terminal.exit_status() == 0


@pytest.mark.parametrize("content", [b"", b"text", b"{", b"\1\2", b'{"game": "wish-solitaire"}'])
def test_a_refused_save_is_explained_in_russian(play, content):
    Path("файл").write_bytes(content)
    answer = words(play([SMALL, *RUSSIAN], "сохранить файл")[1])
    assert "Партия не записана" in answer
    assert set(re.findall("[A-Za-z]+", answer)) <= {"JSON", "format", "UTF", "BOM"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["нет"], "«нет» — не файл и не название раскладки"),
        (["нет.txt"], "нет.txt: не удалось прочитать файл: нет такого файла или папки"),
        (["файл"], "файл: формат 2 слишком новый для этой версии"),
        (["--resume"], "продолжать нечего: отложенных партий нет"),
        (["hard-x"], "название «hard-x» не разобрать"),
        (["0"], "«0»: номер раскладки должен быть целым числом от 1"),
        (["1.5"], "«1.5»: номер раскладки должен быть целым числом"),
        (["."], ".: это папка, а не файл"),
        (["пустой"], "пустой: здесь пусто"),
        (["двоичный"], "двоичный: это не текстовый файл"),
        (["большой"], "большой: здесь больше 1 МиБ"),
        (["--seed", "-1"], "--seed: числа должны быть от 0"),
        (["1", "--seed", "1"], "--seed задаёт новую раскладку"),
    ],
)
def test_a_game_that_cannot_open_says_why_in_russian(capsys, arguments, message):
    Path("файл").write_text('{"game": "wish-solitaire", "format": 2}')
    for name, content in {"пустой": b"", "двоичный": b"\1\0\2", "большой": b"x" * 2**21}.items():
        Path(name).write_bytes(content)
    assert main(["play", *RUSSIAN, *arguments]) == 2
    assert capsys.readouterr().err.startswith(f"wish-solitaire: ошибка: {message}")


def test_all_but_play_stays_english(run, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "lies on both" in run("solve", 24, "--json").stdout
    assert "записана" in run("play", "easy-7", stdin="save game\n").stdout
    assert '"level": "easy"' in Path("game").read_text()

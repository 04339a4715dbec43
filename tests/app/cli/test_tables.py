"""`solve --batch` on tables, and on whole blocks of boards."""

import codecs
import csv
import io
import json
import os
import random
import re
import subprocess
from pathlib import Path

import pandas as pd
import pytest

import wish
from samples import FIRST_WINNER, every_rule_set, positions, scattered
from wish._app.cli.batch.header import role_of

WINNER = wish.deal(FIRST_WINNER).to_text("line")


def solve(run, text, *flags, status=0):
    done = run("solve", "--batch", "-", "--csv", *flags, stdin=text, status=status)
    return rows_of(done), done.stderr


def rows_of(done):
    return list(csv.DictReader(io.StringIO(done.stdout.removeprefix("\ufeff"))))


def cells(rows, *titles):
    return [tuple(row[title] for title in titles) for row in rows]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_sheet_is_solved_with_any_delimiter_and_encoding(run, delimiter, encoding):
    table = {
        "Name": ["Пятница, вечер", "no spaces", None, "hard-7", "short"],
        "Notes": ["AS KD", 'two\nlines; "so"', "", "", ""],
        "BOARD": [WINNER, WINNER, None, None, None],
        "deal": [24, None, 1817018, None, 835],
        "Spaces": [None, "None", "king run", None, None],
        "deck": [None, None, None, None, "short"],
    }
    pd.DataFrame(table).to_csv("deals.csv", sep=delimiter, encoding=encoding, index=False)
    done = run("solve", "--batch", "deals.csv", "--csv")
    assert cells(rows_of(done), "line", "name", "moves_to_win") == [
        ("2", "Пятница, вечер", "73"),
        ("3", "no spaces", ""),
        ("5", "1817018-king-run", "74"),
        ("6", "hard-7", "67"),
        ("7", "short", "54"),
    ]
    assert not done.stderr


@every_rule_set
def test_a_batch_gives_the_same_answers_as_single_calls(run, rules):
    dice = random.Random(1)
    boards = [*positions(rules, 2), *(scattered(dice, rules) for _ in range(100))]
    text = "\n".join(board.to_text("line") for board in boards)
    records = run("solve", "--batch", "-", "--json", stdin=text).stdout.splitlines()
    rows, _ = solve(run, text)
    assert {row["winnable"] for row in rows} == {"true", "false"}
    for number, (board, record, row) in enumerate(zip(boards, records, rows, strict=True), 1):
        assert json.loads(record) == {"line": number, **wish.report(board)}
        found = wish.analyze(board)
        assert (int(row["line"]), wish.parse(row["board"])) == (number, board)
        assert (row["level"] or None, float(row["chance"])) == (found.level, found.chance)
        assert int(row["best_score"]) == found.best_score
        assert row["moves"].split() == list(map(str, wish.solve(board).moves))


def test_our_own_csv_fed_back_gives_the_same_results(run):
    boards = [it.to_text("line") for it in positions(wish.Rules("short", "none"), 1)]
    first = run("solve", "--batch", "-", "--csv", stdin="\n".join(["hard-7", "24", *boards])).stdout
    rows, warned = solve(run, first)
    assert not warned
    for before, after in zip(csv.DictReader(io.StringIO(first)), rows, strict=True):
        assert after == {**before, "line": str(int(before["line"]) + 1)}


def test_a_rule_beside_a_board_with_no_header_is_not_dropped_in_silence(run):
    rows, _ = solve(run, f"24\n{WINNER};none\n", status=2)
    assert 'may mean "Spaces: none"' in rows[1]["error"]


@pytest.mark.parametrize(
    ("table", "moves"),
    [
        (f"Board,Deal\n1,{FIRST_WINNER}", 73),
        (f"number,deal\n1,{FIRST_WINNER}", 73),
        (f"name,deal\n1,{FIRST_WINNER}", 73),
        (f"#,Deal no.\n1,{FIRST_WINNER}", 73),
        (f"deal,board\n1,{WINNER}", 73),
        ("Number,Name\n1,hard-7", 67),
        (f"Name,Number\nFriday,{FIRST_WINNER}", 73),
        (f"board\n{FIRST_WINNER}", 73),
        (f"Club night;\n;\nname;deal\n;\nFriday;{FIRST_WINNER}\n;", 73),
        (f"Расклады\nРасклад;Игрок\n{FIRST_WINNER};Оля", 73),
        (f"Deals\nDeal\n{FIRST_WINNER}", 73),
        ("Название;Номер расклада;Колода;Правило\nутро;966;малая;king-run", 46),
        (f'"sep=;"\nname;deal\nA;{FIRST_WINNER}', 73),
        ('"Deal\nnumber","Note\n(any)",Rule\n1817018,y,king run', 74),
        (f"{FIRST_WINNER};\n;\n", 73),
        ('name,deal\nA,"137,129,478"', 73),
        ("name;deal\nA;137\xa0129\xa0478", 73),
        ("deal\n1.371294780000e+08", 73),
        (f"deal,Player,Date,Group,Hints\n{FIRST_WINNER},Ann King,2026-01-05,A,none", 73),
        (f"deal,Player,Judge,Cards home\n{FIRST_WINNER},Al Decker,Колодин-Правилов,40", 73),
        (f"# A short list, by Stephen King\n{FIRST_WINNER}", 73),
        (f"Name:,Bob\n\nDeal,Player\n{FIRST_WINNER}.00,B", 73),
        (f"# ,Deal\n1,{FIRST_WINNER}", 73),
        ("deal,Variant\n835-short,short", 54),
        ("Расклад;Колода\n835;короткая колода", 54),
        ("deal,seed,Deck type\nhard-7,7,full", 67),
        (f"board,Deck type\n{WINNER},old", 73),
    ],
    ids=lambda it: ascii(it)[:30],
)
def test_an_ordinary_sheet_gives_its_one_deal_in_silence(run, table, moves):
    rows, told = solve(run, table)
    assert (cells(rows, "moves_to_win"), told) == ([(str(moves),)], "")


@pytest.mark.parametrize(
    ("table", "named"),
    [
        (f"Name,Number\n1,{FIRST_WINNER}", "under 'Number' or 'Name'"),
        (f"board,game\n1,{FIRST_WINNER}", "under 'board' or 'game'"),
        ("name,game\n1,hard-7", "under 'name' or 'game'"),
        (f"deal,layout\n1,{WINNER}", "under 'deal' or 'layout'"),
        ("deal,Deal\n24,24\n24,25", "line 3: the deal may be under 'deal' or 'Deal'"),
        ("Deal,Name\n1,hard-7", "under 'Deal' or 'Name'"),
        ("Deal,Name\n835,835-short", "under 'Deal' or 'Name'"),
        (f"Deal,Deal ID\n1,{FIRST_WINNER}", "under 'Deal' or 'Deal ID'"),
        ("Расклад;Вариант\n835;короткая", "the deck of"),
        ("deal,n_cards\n835,40", "the column 'n_cards'"),
        ("deal,is_short\n835,True", "the column 'is_short'"),
        ("deal,Notes\n835,40 cards", "the column 'Notes'"),
        ("deal,Name\n835,short deck", "the column 'Name'"),
        ("deal,kingrun\n1817018,1", "the column 'kingrun'"),
        ("deal,random_state\n51739287,7", "the column 'random_state'"),
        ("# ace to ten\n# by Bob\n835", "the comment '# ace to ten'"),
        (f",0\n0,{FIRST_WINNER}\n1,24", "A table needs a header"),
        ("deal,Deck type\n835,short deck", "the column 'Deck type'"),
        ("deal,Short?\n835,yes", "the column 'Short?'"),
        ("deal,Тип колоды\n835,м", "the column 'Тип колоды'"),
        ("deal,Kind\n24,\n835,short", "the column 'Kind'"),
        ("deal,\n24,\n1817018,King run", "the column ''"),
        (f"deal,\n{FIRST_WINNER},none", "the column ''"),
        ("deal,Empty columns\n1817018,any run", "the column 'Empty columns'"),
        ("deal,Пустые столбцы\n1817018,цепочка", "the column 'Пустые столбцы'"),
        ("deal,Notes\n835,played with the short deck", "the column 'Notes'"),
        ("deal,Seed\n51739287,7", "the column 'Seed'"),
        ("deal,Rules\n24,none", "'none' under 'Rules'"),
        ("24\ndeal\n25", "line 1: a deal stands above"),
        ("Player,Game\nAnn,24\nBob,25", "understood: board, deal,"),
        ("Партия\n24", "understood: board, deal,"),
        ("1,835\n2,836", "may be one number or cells"),
        ("1\t835\n2\t836", "A table needs a header"),
    ],
    ids=lambda it: ascii(it)[:30],
)
def test_a_fault_of_the_whole_table_is_one_error_before_any_result(run, table, named):
    done = run("solve", "--batch", "-", "--csv", stdin=table, status=2)
    (told,) = done.stderr.splitlines()
    assert (done.stdout, named in told) == ("", True), told


def test_a_column_on_the_deck_is_refused_even_with_the_deck_flag(run):
    done = run("solve", "--batch", "-", "--deck", "full", stdin="Deal,Short\n835,TRUE", status=2)
    assert "the column 'Short'" in done.stderr


def test_each_title_that_the_error_lists_is_understood(run):
    told = run("solve", "--batch", "-", stdin="Game\n24", status=2).stderr
    titles = re.split("[,;] | and ", told.strip().partition("understood: ")[2])
    assert (len(titles), all(map(role_of, titles))) == (13, True)


@pytest.mark.parametrize(
    ("table", "error"),
    [
        ("name,deal\n7,", "the row's deal is empty"),
        ("name,board\n7,", "the row's deal is empty"),
        ("name,deal\nFriday,", "the row's deal is empty"),
        ("name;deal\nИтого:;859", "the row is a total"),
        ("deal\n1.37129E+08", "has rounded"),
        ("name;deal\nA;1,37129E+08", "has rounded"),
        ("1.37129e+08", "has rounded"),
        ("1.37129E8", "has rounded"),
        ("1E+08", "has rounded"),
        ("1,835", "one number or cells"),
        ("name,deal\nA,137,129,478", "more cells than the header"),
        ("name,deal,note\nA,1,835,", "more cells than the header"),
        ("name;deal\nA;1.000", "a deal number must be"),
        ("deal,spaces,spaces\n24,king,none", "'none', but 'king'"),
    ],
)
def test_a_row_that_may_mean_another_deal_is_not_solved(run, table, error):
    (row,), _ = solve(run, table, status=2)
    assert (row["winnable"], error in row["error"]) == ("", True), row


def test_of_two_columns_of_names_the_first_that_is_filled_counts(run):
    rows, _ = solve(run, "name,deal,Name\nfirst,24,second\n,25,only")
    assert cells(rows, "name") == [("first",), ("only",)]


def test_joined_files_may_repeat_their_header(run):
    assert cells(solve(run, "deal,x\n24,a\ndeal,x\n25,b")[0], "line") == [("2",), ("4",)]


@pytest.mark.parametrize("start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"])
def test_a_workbook_is_told_to_be_saved_as_csv(run, start):
    Path("book").write_bytes(start + bytes(range(256)))
    assert "save the sheet as CSV" in run("solve", "--batch", "book", status=2).stderr


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Müller", "cp1252"),
        ("Jeu à deux", "cp1252"),
        ("£5 prize", "cp1252"),
        ("2×2", "cp1252"),
        ("Пятница", "cp866"),
        ("Пятница", "koi8-r"),
    ],
    ids=ascii,
)
def test_a_name_in_another_code_page_is_refused_or_read_as_told(run, name, encoding):
    Path("sheet").write_text(f"name,deal\n{name},24", encoding=encoding)
    done = run("solve", "--batch", "sheet", status=2)
    assert (done.stdout, "may not be cp1251" in done.stderr) == ("", True)
    assert run("solve", "--batch", "sheet", "--encoding", encoding).stdout.split("\t")[1] == name


@pytest.mark.parametrize("name", ["Группа A, №5", "«Ёлка» и я", "Deal – 1", "ТЕСТ-2"], ids=ascii)
def test_a_name_in_windows_1251_needs_no_flag(run, name):
    Path("sheet").write_text(f"name;deal\n{name};24", encoding="cp1251")
    assert run("solve", "--batch", "sheet").stdout.split("\t")[1] == name


def written_on_an_english_windows(*flags):
    with Path("results").open("wb") as results:
        command = ["wish-solitaire", "solve", "--batch", "sheet", *flags]
        environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        done = subprocess.run(command, stdout=results, stderr=subprocess.PIPE, env=environment)
    return Path("results").read_bytes(), done.stderr


@pytest.mark.parametrize("name", ["Пятница", "Müller", "two  spaces\xa0👩\u200d💻"], ids=ascii)
def test_a_name_comes_out_whole_in_a_file_that_excel_takes_for_utf8(name):
    Path("sheet").write_text(f"name,deal\nplain,1\n{name},24\n", encoding="utf-8")
    written, _ = written_on_an_english_windows("--csv")
    assert written.startswith(codecs.BOM_UTF8 + b"line,name,")
    assert f"3,{name},".encode() in written


def test_a_csv_of_plain_names_has_no_mark_and_text_keeps_russian_ones():
    Path("sheet").write_text("name,deal\nplain,1\n")
    assert written_on_an_english_windows("--csv")[0].startswith(b"line,name,")
    Path("sheet").write_text("name,deal\nПятница,24\n", encoding="utf-8")
    assert written_on_an_english_windows()[0].decode().startswith("2\tПятница\tLost. 8♣")


def test_a_russian_name_far_into_a_file_is_never_garbled():
    text = "name,deal,note\n" + f"plain,1,{'x' * 1000}\n" * 1200 + "Пятница,24,\n"
    Path("sheet").write_text(text, encoding="cp1251")
    assert b"may not be utf-8" in written_on_an_english_windows("--csv")[1]
    Path("sheet").write_text(text, encoding="utf-8")
    assert b"give the input's --encoding" in written_on_an_english_windows("--csv")[1]
    written, told = written_on_an_english_windows("--csv", "--encoding", "utf-8")
    assert (written[:3], "Пятница".encode() in written, told) == (codecs.BOM_UTF8, True, b"")


@pytest.mark.parametrize(
    ("row", "flags", "error"),
    [
        ("24,queen", [], "unknown spaces 'queen'"),
        ("24,none", ["--spaces", "king"], "the row says spaces 'none', but 'king' was asked for"),
        (",none", [], "no board, deal or name"),
        ('"24"x,none', [], "quotation marks"),
    ],
)
def test_a_bad_row_is_one_error(run, row, flags, error):
    rows, _ = solve(run, f"deal,spaces\n{row}\n25,\n", *flags, status=2)
    assert error in rows[0]["error"]
    assert cells(rows[1:], "line", "winnable") == [("3", "false")]


def test_an_unclosed_quotation_mark_is_not_the_quiet_end(run):
    rows, _ = solve(run, 'name,deal\n"a,24\nb,25\n', status=2)
    assert "line 2 to line 3" in rows[0]["error"]


def test_a_name_stays_text(run):
    text = 'name,deal\n=1+1,24\n"a\tb\x1b[2J",25\n'
    assert solve(run, text)[0][0]["name"] == "'=1+1"
    lines = run("solve", "--batch", "-", stdin=text).stdout.splitlines()
    assert [line.count("\t") for line in lines] == [2, 2]
    assert "\x1b" not in lines[1]
    record = run("solve", "--batch", "-", "--json", stdin=text).stdout.splitlines()[0]
    assert json.loads(record)["name"] == "=1+1"


@pytest.mark.parametrize("header", ["", "board\n"])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_slow_pipe_gets_each_answer_before_the_next_line(header, flags):
    command = ["wish-solitaire", "solve", "--batch", "-", *flags]
    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line in header + WINNER, WINNER, "24":
            process.stdin.write(f"{line}\n".encode())
            assert b"innable" in (answer := process.stdout.readline()) or b"Lost" in answer


@pytest.mark.parametrize("page", ["https://example.org/wish/", "file:///C:/My%20games/wish.html"])
def test_a_link_to_the_page_is_its_deal(run, page):
    assert run("deal", f"{page}#hard-7").stdout == run("deal", "hard-7").stdout
    assert "Winnable in 73" in run("solve", f"{page}#{WINNER.replace(' ', '%20')}").stdout
    assert cells(solve(run, f"{page}#hard-7")[0], "name") == [("hard-7",)]


def test_a_saved_game_in_a_code_fence(run):
    game = wish.Game(wish.deal(FIRST_WINNER))
    game.play("38")
    Path("message").write_text(f"Here:\n```json\n{game.dumps()}\n```\n")
    assert wish.parse(run("deal", "message").stdout) == game.position

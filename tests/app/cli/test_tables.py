"""`solve --batch` on real files and pipes. The rules of tables are tested in Rust."""

import codecs
import csv
import io
import json
import os
import random
import subprocess
import time
from pathlib import Path

import pandas as pd
import pytest

import wish
from samples import FIRST_WINNER, every_rule_set, positions, scattered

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
        "deal": [FIRST_WINNER, None, 1817018, None, 835],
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


def test_a_column_can_be_chosen_where_two_disagree(run):
    table = f"Index,Deal,Number\na,1,{FIRST_WINNER}"
    assert "'Deal' and 'Number' give different deals" in solve(run, table, status=2)[1]
    assert cells(solve(run, table, "--column", "number")[0], "moves_to_win") == [("73",)]


def test_a_fault_of_the_whole_table_prints_no_result(run):
    done = run("solve", "--batch", "-", "--csv", stdin="Deal,Name", status=2)
    assert (done.stdout, "no deal was found" in done.stderr) == ("", True)


@pytest.mark.parametrize("start", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"])
def test_a_workbook_is_told_to_be_saved_as_csv(run, start):
    Path("book").write_bytes(start + bytes(range(256)))
    assert "save the sheet as CSV" in run("solve", "--batch", "book", status=2).stderr


def names_in(run, *flags, status=0):
    printed = run("solve", "--batch", "sheet", *flags, status=status).stdout
    return [line.split("\t")[1] for line in printed.splitlines()]


NAMES = {
    "cp1251": ["Среда", "Я", "Оля", "Группа A, №5", "№5", "«Ёлка» и я", "Deal – 1", "ТЕСТ-2"],
    "cp1252": ["Hélène", "José", "Zoë", "Åsa", "Müller", "Straße", "été", "Deal – 1"],
    "utf-8": ["Б", "ДП", "José", "№5", "♠", "👩\u200d💻"],
}


@pytest.mark.parametrize(
    ("encoding", "name"), [(key, name) for key in NAMES for name in NAMES[key]], ids=ascii
)
def test_names_come_out_as_they_went_in(run, encoding, name):
    names = ["plain", name, NAMES[encoding][0]]
    rows = map(";".join, zip(["137\xa0129\xa0478", WINNER, "24"], names, strict=True))
    Path("sheet").write_text("\n".join(["deal;name", *rows]), encoding=encoding)
    assert names_in(run) == names


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_tells_the_encoding(run, encoding):
    Path("sheet").write_text("\ufeffРасклад;Übung;Имя\n24;;Оля\n", encoding=encoding)
    assert names_in(run) == ["Оля"]


@pytest.mark.parametrize("encoding", ["cp866", "koi8-r"])
def test_any_other_encoding_is_read_as_told(run, encoding):
    Path("sheet").write_text("name,deal\nПятница,24", encoding=encoding)
    assert names_in(run, "--encoding", encoding) == ["Пятница"]


def test_a_name_in_a_second_encoding_is_an_error(run):
    Path("sheet").write_bytes("name,deal\nОля,24\n".encode() + "Ира,25".encode("cp1251"))
    assert "line 3: the name" in run("solve", "--batch", "sheet", status=2).stderr


def test_a_slow_pipe_is_read_as_a_file_is(run):
    text = "Club night\r\nname;deal\r\n«1»;24\r\nHélène;25\r\n".encode("cp1252")
    Path("sheet").write_bytes(text)
    command = ["wish-solitaire", "solve", "--batch", "-", "--csv"]
    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for byte in text:
            process.stdin.write(bytes([byte]))
            time.sleep(0.03)
        printed, _ = process.communicate()
    assert printed == written_on_an_english_windows("--csv")[0]
    assert "4,Hélène,".encode() in printed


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


def test_a_csv_with_no_names_has_no_mark_and_text_keeps_russian_ones():
    Path("sheet").write_text("deal\n1\n")
    assert written_on_an_english_windows("--csv")[0].startswith(b"line,name,")
    Path("sheet").write_text("name,deal\nПятница,24\n", encoding="utf-8")
    assert written_on_an_english_windows()[0].decode().startswith("2\tПятница\tLost. 8♣")


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8"])
def test_a_russian_name_far_into_a_file_comes_out_whole(encoding):
    text = "name,deal,note\n" + f"plain,1,{'x' * 1000}\n" * 2400 + "Пятница,24,\n"
    Path("sheet").write_text(text, encoding=encoding)
    written, told = written_on_an_english_windows("--csv")
    assert (written[:3], "Пятница".encode() in written, told) == (codecs.BOM_UTF8, True, b"")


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

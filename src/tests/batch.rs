//! Lists and tables, from their text to their results.

use serde_json::Value;

use crate::{Batch, Deck, Form, Language, Rules, Spaces, Stated, deal};

/// `<W>` is the first winnable deal's number. The others are its board, in three layouts.
fn spelled(text: &str) -> String {
    let board = deal(137_129_478, Rules::default()).unwrap().to_line();
    let text = text.replace("<W>", "137129478").replace("<B>", &board);
    text.replace("<COLUMNS>", &board.replace('/', ","))
        .replace("<LINES>", &board.replace('/', "\n"))
}

#[derive(Clone, Copy, Default)]
struct Flags {
    asked: Stated,
    column: Option<&'static str>,
}

/// The results, and then what ended the run or went wrong in it.
fn run_in_pieces(text: &str, form: Form, flags: Flags, size: usize) -> (String, String) {
    let mut batch = Batch::new(form, flags.asked, flags.column.map(String::from), 20261231);
    let (signs, mut out) = (Vec::from_iter(text.chars()), String::new());
    for piece in signs
        .chunks(size)
        .map(String::from_iter)
        .chain([String::new()])
    {
        batch.add(&piece, piece.is_empty());
        loop {
            match batch.answer(2) {
                Ok(results) if results.is_empty() => break,
                Ok(results) => out.extend(results),
                Err(cause) => return (out, cause.tell(Language::English)),
            }
        }
    }
    (
        out,
        batch
            .failure()
            .map_or(String::new(), |it| it.tell(Language::English)),
    )
}

/// Every case is also a test that the result does not depend on how the text arrives.
fn run(text: &str, form: Form, flags: Flags) -> (String, String) {
    let text = spelled(text);
    let whole = run_in_pieces(&text, form, flags, usize::MAX);
    for size in if text.len() < 5000 {
        [1, 7]
    } else {
        [4099, 65_536]
    } {
        assert_eq!(run_in_pieces(&text, form, flags, size), whole, "{text:?}");
    }
    whole
}

/// For each result: its line, and the length of its win, "lost" or its error.
fn results_with(text: &str, flags: Flags) -> Vec<String> {
    let (out, fault) = run(text, Form::Json, flags);
    assert_eq!(
        fault.is_empty(),
        !out.contains("\"error\""),
        "{text:?}: {fault}"
    );
    let result = |line| {
        let record: Value = serde_json::from_str(line).unwrap();
        match (record["error"].as_str(), record["moves"].as_array()) {
            (Some(error), _) => format!("{} {error}", record["line"]),
            (_, Some(moves)) if !moves.is_empty() => format!("{} {}", record["line"], moves.len()),
            _ => format!("{} lost", record["line"]),
        }
    };
    out.lines().map(result).collect()
}

fn results(text: &str) -> Vec<String> {
    results_with(text, Flags::default())
}

fn with_column(title: &'static str) -> Flags {
    Flags {
        column: Some(title),
        ..Flags::default()
    }
}

fn with_rules(deck: Option<Deck>, spaces: Option<Spaces>) -> Flags {
    Flags {
        asked: Stated {
            deck,
            spaces,
            lines: None,
        },
        column: None,
    }
}

#[track_caller]
fn assert_begin(found: Vec<String>, expected: &[&str]) {
    let do_begin = found
        .iter()
        .zip(expected)
        .all(|(it, start)| it.starts_with(start));
    assert!(do_begin && found.len() == expected.len(), "{found:#?}");
}

#[test]
fn an_ordinary_list_or_sheet_gives_its_one_deal() {
    for (text, moves) in [
        ("<W>", 73),
        ("#<W>", 73),
        ("<W>;\n;\n", 73),
        ("\"137,129,478\"", 73),
        ("<W> # seen on 3/4", 73),
        ("# A short list, by Stephen King\n#notes\n#\n<W>", 73),
        ("# full deck, spaces king\n<W>", 73),
        ("# short deck\n<B>", 73),
        ("# short deck\n<W>-full", 73),
        ("# short deck\n# full deck\n<W>", 73),
        ("# seed 7\nhard-7", 67),
        ("name,deal\n1,<W>", 73),
        ("name,deal\nDaily,<W>", 73),
        ("name,deal\nBoard,<W>", 73),
        ("name,deal\n# Bob said,\"try it\nA,<W>\n# and no more\"", 73),
        ("deal, deck\n835, \"short\"", 54),
        ("number,score\n<W>,100000000", 73),
        ("name,deal\n# by Ann, 2024\nA,<W>", 73),
        ("deal,name\n# 24,Bob\n<W>,Ann", 73),
        ("name,deal\nshort,<W>", 73),
        ("name,deal\nhard-7,", 67),
        ("name,board\nhard-7,KS/////// Foundations: KC KD KH QS", 1),
        ("Name,Number\n1,<W>", 73),
        ("Number,Deal\nfirst,<W>", 73),
        ("deal,board\n<W>,<B>", 73),
        ("board,deal\n,<W>", 73),
        ("#,Deal no.\n1,<W>", 73),
        ("# ,Deal\n1,<W>", 73),
        ("board\n<W>", 73),
        ("Club night;\n;\nname;deal\n;\nFriday;<W>\n;", 73),
        ("2026;;\nDeal;;\n<W>;;", 73),
        ("Deals\nplayed in March\nDeal,Player\n<W>,Ann", 73),
        ("Расклады\nРасклад;Игрок\n<W>;Оля", 73),
        (
            "Название;Номер расклада;Колода;Правило\nутро;966;малая;king-run",
            46,
        ),
        ("\"sep=;\"\nname;deal\nA;<W>", 73),
        (
            "\"Deal\nnumber\",\"Note\n(any)\",Rule\n1817018,y,king run",
            74,
        ),
        ("Deal;Time (min, s, ms)\n<W>,00;3", 73),
        ("name\tdeal\nA, B\t137\u{a0}129\u{a0}478", 73),
        ("deal\n137,129,478", 73),
        ("deal,note,more\n<W>,a 5\" disk", 73),
        (
            "deal,Workspace,Mode,Link\n<W>,none,daily,http://example.org/a#b",
            73,
        ),
        ("deal,Player,Like,Cards home\n<W>,Al Decker,hard-7,40", 73),
        ("deal,Moves\n<W>,1h 2h 3h 4h 5h 6h 7h 8h", 73),
        ("deal,Layout\n<W>,<B>", 73),
        ("deal,1,2,3,4,5,6,7,8\n<W>,<COLUMNS>", 73),
        ("deal,deck\n835,40.0", 54),
        ("deal,deck\n<W>,52 cards", 73),
        ("Расклад;Колода\n835;короткая колода", 54),
        ("deal,Variant\n835-short,short", 54),
        ("deal,seed,Deck type\nhard-7,7,full", 67),
        ("deal,deck,Deck colour\n835,short,red", 54),
        ("deal,spaces,note\n<W>,king,easier under king-run", 73),
        ("board,Deck type\n<B>,old", 73),
        (r#"{"board": "<B>", "spaces": "king"}"#, 73),
    ] {
        let found = results(text);
        let is_right = found.len() == 1 && found[0].ends_with(&format!(" {moves}"));
        assert!(is_right, "{text:?}: {found:?}");
    }
}

#[test]
fn cards_beside_a_number_may_be_written_by_rows() {
    let deal = deal(137_129_478, Rules::default()).unwrap();
    let cards = Vec::from_iter((0..52).map(|at| deal.column(at % 8)[at / 8].name())).join(" ");
    assert_begin(
        results(&format!("deal,cards\n<W>,{cards}\n1,{cards}")),
        &["2 73", "3 the columns"],
    );
}

#[test]
fn a_row_that_may_mean_another_deal_is_an_error() {
    for (text, cause) in [
        ("Number,Deal\n1,<W>", "the columns 'Deal' and 'Number' give"),
        ("deal,board\n1,<B>", "'board' and 'deal'"),
        ("deal,Deal\n24,25", "'deal' and 'Deal'"),
        ("deal,board\n<W>-none,<B>", "'board' and 'deal'"),
        ("Deal,Name\n1,hard-7", "'Deal' and 'Name'"),
        ("Deal,Name\n835,835-short", "'Deal' and 'Name'"),
        ("name,board\nhard-7,<B>", "'board' and 'name'"),
        ("Name,Cards\nDaily,<B>", "'Name' and 'Cards'"),
        ("Name,Game\nDaily,<W>", "'Name' and 'Game'"),
        (
            "Number,Link\n1,https://example.org/#24",
            "'Number' and 'Link'",
        ),
        ("name,board,error\nhard-7,,oops", "the row's deal is empty"),
        ("# Short-deck games\n835", "give --deck short"),
        ("Number,Game\n1,hard-7", "'Number' and 'Game'"),
        ("deal,when,layout\n1,today,<B>", "'deal' and 'layout'"),
        ("deal,layout\n1,\"<LINES>\"", "'deal' and 'layout'"),
        ("deal,a,b,c,d,e,f,g,h\n1,<COLUMNS>", "'deal' and 'a'"),
        (
            "deal,end\n1,KS/////// Foundations: KC KD KH QS",
            "'deal' and 'end'",
        ),
        ("name,deal\n7,", "the row's deal is empty"),
        ("name,deal\nDaily,", "the row's deal is empty"),
        ("number,board\n7,", "the row's deal is empty"),
        ("deal,note\n,hello", "the row's deal is empty"),
        ("board,deal\nQS,24", "'QS' is not"),
        ("deal\n#N/A", "'#N/A' is not"),
        ("deal\n#note", "'#note' is not"),
        ("#REF!", "'#REF!' is not"),
        ("#Н/Д;;", "is not"),
        ("deal\n1.37129E+08", "has rounded"),
        ("1,835", "one number or several cells"),
        (
            "name,deal,note\nA,1,835,",
            "more cells than the header, 4 against 3",
        ),
        ("name,deal\n\u{fffd},24", "give --encoding"),
        (
            "deal,spaces\n24,queen",
            "'queen' under 'spaces' is not one of",
        ),
        ("deal,deck\n24,not short", "'not short' under 'deck'"),
        ("deal,deck\n24,short one", "'short one' under 'deck'"),
        ("deal,deck\n24-full,short", "under 'full', but 'short'"),
        ("deal,spaces,rule\n24,king-run,king", "says both"),
        ("deal,Rules\n24,none", "'none' under 'Rules'"),
        ("deal,DeckSize\n835,40", "the column 'DeckSize', with '40'"),
        ("deal,Тип колоды\n835,м", "the column 'Тип колоды'"),
        ("deal,Kind\n835,short", "the column 'Kind'"),
        ("deal,Name\n835,short deck", "the column 'Name'"),
        ("deal,\n1817018,King run", "may change the deal's spaces"),
        (
            "board,Notes\n<B>,played under king-run",
            "the column 'Notes'",
        ),
        ("deal,king-run\n1817018,yes", "the column 'king-run'"),
        (
            "deal,Spaces allowed\n<W>,none",
            "the column 'Spaces allowed'",
        ),
        ("deal,Seed\n51739287,7", "fair-7.123"),
        ("# seed: 7\n51739287", "fair-7.123"),
        ("# Spaces: none\n<B>", "give --spaces none"),
        (
            "# short deck, not the full deck\n# by Bob\n835",
            "line 1: the comment",
        ),
    ] {
        let found = results(text);
        assert!(
            found.len() == 1 && found[0].contains(cause),
            "{text:?}: {found:?}"
        );
    }
}

#[test]
fn a_chosen_column_settles_which_is_the_deal() {
    for (text, title) in [
        ("Deal,Number\n1,<W>", "number"),
        ("Deal,Number\n<W>,1", "Deal"),
        ("Deal,Layout\n1,\"<LINES>\"", "Layout"),
        (
            "Deal,Layout\n<W>,KS/////// Foundations: KC KD KH QS",
            "Deal",
        ),
        ("24\nPlayer;Моя  игра\nAnn;<W>", "моя игра"),
    ] {
        let found = results_with(text, with_column(title));
        assert!(
            found.len() == 1 && found[0].ends_with(" 73"),
            "{text:?}: {found:?}"
        );
    }
    let found = results_with(
        "Game,Deck,Deal\n835,short,1\n,short,835\n1,,,",
        with_column("Game"),
    );
    assert_begin(
        found,
        &[
            "2 54",
            "3 the row's deal is empty",
            "4 the row has more cells",
        ],
    );
    for text in ["deal\n24".into(), "24\n".repeat(30) + "Game\n24"] {
        let (out, fault) = run(&text, Form::Csv, with_column("Game"));
        assert_eq!(
            (&*out, &*fault),
            ("", "no column in the first 30 lines has the title 'Game'")
        );
    }
}

#[test]
fn a_comment_in_our_own_words_is_refused_until_an_option_agrees() {
    let (short, run) = (
        with_rules(Some(Deck::Short), None),
        with_rules(None, Some(Spaces::KingRun)),
    );
    for (text, flags, option, moves) in [
        (
            "# Spaces: king-run\n1817018",
            run,
            "--spaces king-run",
            " 74",
        ),
        ("1817018 # king-run", run, "--spaces king-run", " 74"),
        (
            "# survey 1 1000 --deck short\n835",
            short,
            "--deck short",
            " 54",
        ),
        (
            "\"# малая колода\";;\ndeal;;\n835;;",
            short,
            "--deck short",
            " 54",
        ),
        ("deal\n# short deck\n835", short, "--deck short", " 54"),
        ("Short deck games\ndeal\n835", short, "--deck short", " 54"),
    ] {
        assert!(results(text)[0].contains(option), "{text:?}");
        assert!(results_with(text, flags)[0].ends_with(moves), "{text:?}");
    }
    let far = format!("{}# short deck\n835\n# full deck\n<W>", "1\n".repeat(40));
    assert_begin(
        results(&far).split_off(39),
        &["40 lost", "42 line 41: the comment", "44 73"],
    );
    assert_begin(
        results_with("deal,spaces\n24,none", run),
        &["2 the text says \"Spaces: none\""],
    );
}

#[test]
fn a_surveys_summary_speaks_of_the_deals_above_it() {
    let summary =
        |count| format!("# {count} winnable of 1,000 deals, 1 to 1000 (short deck, spaces king)\n");
    assert_begin(
        results(&format!("835-short\n{}<W>", summary(1))),
        &["1 54", "3 73"],
    );
    assert_begin(results(&format!("<W>\n{}", summary(0))), &["1 73"]);
    let found = results(&format!("835\n{}", summary(10)));
    assert_begin(found.clone(), &["1 lost", "2 the survey above"]);
    assert!(found[1].ends_with("with --deck short --spaces king"));
    let seeded =
        results("7\n# 1 winnable of 9 shuffles of seed 7, 0 to 8 (full deck, spaces king)");
    assert!(seeded[1].contains("fair-7.123"));
}

#[test]
fn every_row_gives_a_result_or_an_error() {
    assert_begin(
        results("oops\n<W>\nhard-\n24"),
        &["1 'oops'", "2 73", "3 'hard-'", "4 lost"],
    );
    assert_begin(
        results("deal\n#N/A\ndeal\n<W>\n\u{feff}deal\n24"),
        &["2 '#N/A'", "4 73", "6 lost"],
    );
    assert_begin(
        results("24\ndeal,x\n<W>,a"),
        &["1 lost", "2 a deal stands above", "3 73"],
    );
    assert_begin(
        results("deal,name\noops,board\n<W>,a"),
        &["2 'oops'", "3 73"],
    );
    assert_begin(
        results("deal,x\n24,\"a\n\"\"b\"\"\"\n<W>,c"),
        &["2 lost", "4 73"],
    );
    assert_begin(
        results("name,deal\na,?\nname,deal,x\nb,<W>,c"),
        &["2 '?'", "4 73"],
    );
    let open = "2 a quotation mark";
    assert_begin(results("deal,x\n24,\"a\n<W>,b"), &[open, "3 73"]);
    assert_begin(
        results("deal,x\n24,\"a\n<W>,b\n25,\"c\""),
        &[open, "3 73", "4 lost"],
    );
    let far = format!(
        "deal,x\n24,\"a\n{}",
        format!("25,{}\n", "b".repeat(999)).repeat(1100)
    );
    assert_eq!(results(&far).len(), 1101);
}

#[test]
fn a_header_stands_in_the_first_30_lines() {
    let under = |count| results(&format!("{}deal,x\n<W>,a", "title\n".repeat(count)));
    assert_begin(under(29), &["31 73"]);
    assert_eq!(under(30).len(), 32);
}

#[test]
fn a_header_needs_a_deal_under_it_and_an_empty_list_does_not() {
    for text in ["Deal,24,25", &format!("deal\n{}", "# note\n".repeat(40))] {
        let (out, fault) = run(text, Form::Csv, Flags::default());
        assert!(
            out.is_empty() && fault.starts_with("no deal was found"),
            "{fault}"
        );
    }
    let (out, fault) = run("# nothing\n", Form::Csv, Flags::default());
    assert!(out.starts_with("line,name,") && out.lines().count() == 1 && fault.is_empty());
}

#[test]
fn the_failure_counts_the_bad_lines_and_gives_the_first() {
    let text = format!("{}x\n{}y", "24\n".repeat(70), "24\n".repeat(9000));
    let fault = run(&text, Form::Csv, Flags::default()).1;
    assert!(
        fault.starts_with("2 of 9072 lines failed, the first at line 71: 'x'")
            && !fault.contains("--column")
    );
    assert!(
        run("Player,Game\nAnn,24", Form::Csv, Flags::default())
            .1
            .ends_with("or else give --column")
    );
}

#[test]
fn an_endless_line_is_one_error() {
    for start in ["x", " ", "# "] {
        let text = format!("24\n{}y\n<W>", start.repeat(3 << 20));
        assert_begin(results(&text), &["1 lost", "2 the text has over", "3 73"]);
    }
}

#[test]
fn each_deal_is_answered_as_soon_as_its_line_is_whole() {
    for start in ["", "Title\nname,deal\nA,"] {
        let mut batch = Batch::new(Form::Text, Stated::default(), None, 0);
        batch.add(&format!("{start}24"), false);
        assert!(batch.answer(1).unwrap().is_empty());
        batch.add("\n", false);
        assert!(batch.answer(1).unwrap().concat().contains("Lost."));
    }
}

#[test]
fn the_answer_says_what_it_answers() {
    let table = "name,deal,spaces\nFriday,1817018,king-run\n,835-short,\n,<B>,none\n,<B>,\nX,?,";
    let text = run(table, Form::Text, Flags::default()).0;
    let lines = Vec::from_iter(text.lines());
    assert!(
        lines[0].starts_with("2\tFriday\tWinnable")
            && lines[0].ends_with("). Deal: 1817018-king-run.")
    );
    assert!(lines[1].starts_with("3\t835-short\t") && lines[1].ends_with("0.011)."));
    assert!(lines[2].ends_with(" Rules: full deck, spaces none."));
    assert!(lines[3].ends_with("4.6e-07)."));
    let csv = run(
        table.trim_end_matches("\nX,?,"),
        Form::Csv,
        Flags::default(),
    )
    .0;
    let ends = [
        ",decisions,deck,spaces",
        ",3,full,king-run",
        ",1,short,king",
        ",,full,none",
        ",1,full,king",
    ];
    assert!(
        csv.lines().zip(ends).all(|(line, end)| line.ends_with(end)),
        "{csv}"
    );
    let csv = run("name,deal\nA,24\nB,", Form::Csv, Flags::default()).0;
    let commas = Vec::from_iter(csv.lines().map(|it| it.matches(',').count()));
    assert_eq!(commas, [commas[0]; 3]);
}

#[test]
fn a_name_stays_text() {
    let name_in = |form, name: &str| {
        let out = run(
            &format!("name,deal\n\"{}\",1", name.replace('"', "\"\"")),
            form,
            Flags::default(),
        )
        .0;
        out.lines().last().unwrap().to_owned()
    };
    assert!(name_in(Form::Csv, "=1; \"@2\",+").starts_with("2,\"'=1;' \"\"@2\"\",+\","));
    assert!(name_in(Form::Csv, "\"A\" b").starts_with("2,\"\"\"A\"\" b\","));
    assert!(name_in(Form::Csv, "a\t-1\nb").starts_with("2,a -1 b,"));
    assert!(name_in(Form::Text, "=\x1b[2J\u{202e}é").starts_with("2\t=\\x1b[2J\\u202eé\t"));
    let record: Value = serde_json::from_str(&name_in(Form::Json, "=\"\\\n\x1b♠")).unwrap();
    assert_eq!(record["name"], "=\"\\\n\x1b♠");
}

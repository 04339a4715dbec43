//! One text of each kind that is read, and of each kind that is refused.

use super::reader::read;
use crate::{BadInput, Deck, Game, Input, Language, Number, Position, Rules, Spaces, Stated, deal};

const HOME: &str = "Foundations: KC JD KH 9S\n";
/// With this, eight cards fill a row, and 8S and 7S are left.
const WIDE: &str = "Foundations: QC QD QH 6S\nKC KD KH KS QS JS TS 9S\n";

fn winner() -> Position {
    deal(137_129_478, Rules::default()).unwrap()
}

fn columns_of(text: &str) -> String {
    let line = read(text)
        .unwrap_or_else(|fault| panic!("{fault}\n{text}"))
        .to_line();
    line.split(" Found").next().unwrap().into()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    assert!(
        read(text).is_err_and(|it| it.contains(cause)),
        "{:?}\n{text}",
        read(text)
    );
}

#[test]
fn a_small_position_in_each_shape() {
    for table in [
        ": TS KS QD\n: JS KD\n:\n: QS\n:\n:\n:\n:",
        "TS KS QD\nJS KD\nempty\nQS\nempty\nempty\nempty\nempty",
        "1) TS KS QD\n2) JS KD\n3)\n4) QS\n5)\n6)\n7)\n8)",
        "- TS KS QD\n- JS KD\n- empty\n- QS\n-\n- empty\n- empty\n- empty",
        "Column 1:\nTS KS QD\nColumn 2:\nJS KD\nColumn 3:\nColumn 4:\nQS\nColumn 5:\nColumn 6:\nColumn 7:\nColumn 8:",
        "Row 1: TS JS -- QS -- -- -- --\nRow 2: KS KD -- --\nRow 3: QD",
        "01 02 03 04 05 06 07 08\nTS JS    QS\nKS KD\nQD",
        "  1   2   3   4   5   6   7   8\n10S  JS      QS\n KS  KD\n QD",
        " --  --  --  --  --  --  --  --\n10S  JS      QS\n KS  KD\n QD",
        "TS;JS;;QS;;;;\nKS;KD;;;;;;\nQD;;;;;;;",
        "TS\tJS\t\tQS\t\t\t\t\nKS\tKD\t\t\t\t\t\t\nQD",
        "\"1\",\"2\",\"3\",\"4\",\"5\",\"6\",\"7\",\"8\"\n\"TS\",\"JS\",,\"QS\"\n\"KS\",\"KD\"\n\"QD\"",
        "> TS JS -- QS -- -- -- --  # the first row\n> KS KD --  // the second\n> QD",
        "FC: - - - -\nTS KS QD\nJS KD\n\nQS",
        "--- Tableau Piles -----\nTS\tJS\t[]\tQS\t[]\t[]\t[]\t[]\t\nKS\tKD\t\t\t\t\t\t\t\nQD\t\t\t\t\t\t\t\t",
        "TS KS QD/JS KD//QS////\nMoves: 12 4h\n5h",
        "TS KS QD/JS\nKD//QS////",
        "TS KS QD,JS KD,,QS,,,,",
        "[\"TS KS QD\", \"JS KD\", \"\", \"QS\",\n \"\", \"\", \"\", \"\",]",
        "[['TS', 'KS', 'QD'], ['JS', 'KD'], [], ['QS'], [], [], [], []]",
        "t = [\n['TS', 'KS', 'QD'],\n['JS', 'KD'],\n[],\n['QS'],\n[],\n[],\n[],\n[],\n]",
        ",0,1,2\n0,TS,KS,QD\n1,JS,KD,\n2,,,\n3,QS,,\n4,,,\n5,,,\n6,,,\n7,,,",
        "<pre>\x1b[1;32mTS\u{a0}KS\x1b[0m QD/JS KD//QS////</pre>",
    ] {
        for text in [
            format!("{HOME}{table}"),
            format!("My game\n{HOME}{table}\n"),
        ] {
            assert_eq!(columns_of(&text), "TS KS QD/JS KD//QS////", "{text}");
        }
    }
}

#[test]
fn an_inferred_layout_stands_only_if_it_could_arise_in_play() {
    let ruler = "1  2  3  4  5  6  7  8\n";
    let rows = winner().to_rows();
    let moved = rows.replace("6S 2C 3D 8D", "6S 2C 3D    8D");
    assert_refused(
        &format!("{ruler}{moved}"),
        "line 2: read as rows, column 5 could not arise",
    );
    assert!(columns_of(&format!("Lines: rows\n{ruler}{moved}")).contains("2D 8C 8D/"));
    let built = rows.replace("6S 2C 3D 8D", &format!("6S 2C    8D{}3D", " ".repeat(10)));
    assert!(columns_of(&format!("{ruler}{built}")).ends_with("7D 4D 3D"));

    let columns = winner()
        .to_columns()
        .replace(" 3D", "")
        .replace("2D 8C", "2D 8C 3D");
    assert_refused(&columns, "read as columns, column 5 could not arise");
    assert!(columns_of(&format!("{columns}\nLines: columns")).contains("2D 8C 3D/"));
}

#[test]
fn each_fault_is_named() {
    let (text, line) = (winner().to_columns(), winner().to_line());
    let short = deal(1, Rules::ALL[3]).unwrap().to_columns();
    let json = winner().to_solvitaire();
    let numbered = |numbers: &str| {
        String::from_iter(
            numbers
                .chars()
                .zip(text.lines())
                .map(|(it, line)| format!("{it}: {line}\n")),
        )
    };
    let eight_lines = "Foundations: QC QD QH 5S\nKC KD\nKH KS\nQS JS\nTS\n9S\n8S\n7S\n6S";
    for (text, cause) in [
        (" \n", "the input is empty"),
        ("Dear diary,", "no cards were found"),
        ("AS KD", "too few cards"),
        ("AS\0KD", "not text"),
        (
            &text.replace("JH", "JX").replace("2C", "9S"),
            "unknown: 'JX' (line 1); doubled: 9S (line 2); missing: 2C, JH",
        ),
        (
            &text.replace("QC", "ZZ"),
            "unknown: 'ZZ' (line 1); missing: QC",
        ),
        (&text.replace("TD", "ТD"), "Cyrillic Т is an ace"),
        (&text.replace(" AH", ""), "missing: AH; if they are home"),
        (&format!("{short} KS"), "not in the short deck: KS"),
        (
            &short.replace('T', "0").replace('A', "1"),
            "the ranks may count from 0",
        ),
        (
            &format!("Foundations: H-2\n{text}"),
            "doubled: 2H (line 1 and line 3), AH (line 1 and line 6)",
        ),
        (&format!("{text}\n\n{text}"), "several boards"),
        (&format!("{line} or else {line}"), "several boards"),
        (
            &format!("FC: - QC - -\n{}", &text[3..]),
            "line 1: a free cell holds Q♣",
        ),
        (
            &format!("QC   H-0 C-0 D-0 S-0\n{}", &text[3..]),
            "line 1: a free cell holds Q♣",
        ),
        (
            &format!("Spaces: queen\n{text}"),
            "line 1: unknown spaces 'queen'",
        ),
        (
            &format!("Spaces: king or more\n{text}"),
            "unknown spaces 'king or more'",
        ),
        (
            &format!("Spaces: none\n{text}\nSpaces: king"),
            "line 10: the text says both",
        ),
        (
            &format!("{text}\nDeck: short"),
            "line 9: the cards are the full deck",
        ),
        (&format!("{line}\nLines: rows"), "the text says both"),
        (&line.replacen('/', " ", 1), "8 columns, not 7"),
        (&format!("{line}/"), "8 columns, not 9"),
        (&format!("{line};none"), "may mean \"Spaces: none\""),
        (
            &format!("{}\nOut: AH", line.replace(" AH", "")),
            "line 2: this line's label",
        ),
        (
            &format!("{}\nAH", line.replace(" AH", "")),
            "line 2: these aces may be home",
        ),
        (&text.replacen('\n', " ", 1), "8 columns, not 7"),
        (
            &numbered("12435678"),
            "line 3: the numbers are out of order",
        ),
        (
            &format!("8 7 6 5 4 3 2 1\n{}", winner().to_rows()),
            "line 1: the numbers are out of order",
        ),
        (
            &format!("{WIDE}8S 7S"),
            "line 3: this row does not show its 8 places",
        ),
        (&format!("{WIDE}8S    7S"), "line 3: this row does not show"),
        (&format!("{WIDE}8S\t\t7S"), "line 3: this row does not show"),
        (&format!("{WIDE}0 8S 7S"), "line 3: this line's label"),
        (
            &format!("{WIDE}8S --\n-- 7S"),
            "line 4: 7♠ has a gap above it in column 2",
        ),
        (
            &format!("Lines: rows\n{} 8S\n7S", WIDE.trim()),
            "at most 8 cards, not 9",
        ),
        (
            &format!("{HOME}Row 1: TS JS QS KS KD QD\nLines: columns"),
            "the text says both",
        ),
        (eight_lines, "line 2: this could be columns or rows"),
        (
            &text
                .replace("QC", "[QC]")
                .replace("9S", "[9S]")
                .replace("8S", "[8S]")
                .replace("JC", "[JC]")
                .replace("9H", "[9H]")
                .replace("7S", "[7S]")
                .replace("4H", "[4H]")
                .replace("KS", "[KS]"),
            "is in brackets",
        ),
        ("{\"tableau piles\": [\n[", "line 2: broken JSON"),
        ("{\"piles\": []}", "needs the key"),
        (
            &json.replace("]]}", "]], \"cells\": [\"AS\"]}"),
            "a free cell holds",
        ),
        (
            &json.replace("]]}", "]], \"spaces\": 3}"),
            "unknown spaces '3'",
        ),
        (
            &json.replace("]]}", "]], \"deck\": 40}"),
            "the cards are the full deck",
        ),
        (
            &json.replace("]]}", "]], \"spaces\": \"none\", \"spaces\": \"king\"}"),
            "says both",
        ),
        (
            &json.replace("]]}", "]], \"tableau piles\": []}"),
            "several boards",
        ),
        (
            &json.replace("]]}", "]], \"note\": \"I used king-run\"}"),
            "may mean",
        ),
        (&json.replace("]]}", "], []]}"), "8 columns, not 9"),
        (&"[".repeat(50_000), "nested deeper"),
        (&"{\"a\":".repeat(10_000), "nested deeper"),
        (
            &(text.clone() + &" ".repeat(100_000)),
            "over 100,000 characters",
        ),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn a_setting_states_the_rule_and_a_sentence_does_not() {
    let with = |line: &str| format!("{line}\n{}", winner().to_columns());
    for line in [
        "Spaces: king-run.",
        "RULE = King Run",
        "Spaces：king-run",
        "(spaces: king-run)",
        "Ann;Spaces;king-run",
        "**Spaces:** king\u{2011}run",
        "Wish: deal 7-king-run, 3 moves",
        "hard-7-king-run",
        "Mine (full deck, spaces king-run)",
        "правило king-run",
    ] {
        assert_eq!(
            read(&with(line)).map(|it| it.rules().spaces),
            Ok(Spaces::KingRun),
            "{line}"
        );
    }
    for line in [
        "Standard rules",
        "Kings fill the empty spaces",
        "Top card first",
        "Rules: Baker's Game",
        "Deck: Bicycle",
        "The full deck",
        "# Spaces: king",
        "As dealt",
        "A short game",
    ] {
        assert_eq!(read(&with(line)), Ok(winner()), "{line}");
    }
    let mentions = [
        ("# Spaces: none", "Spaces: none"),
        ("Rules: none", "Spaces: none"),
        ("solve --spaces none", "Spaces: none"),
        ("Unlike deal 24-none", "Spaces: none"),
        ("Next: hard-7-none", "Spaces: none"),
        ("Tomorrow, hard-7-none", "Spaces: none"),
        ("I tried, spaces: none, but not today", "Spaces: none"),
        ("https://example.org/wish.html#24-none", "Spaces: none"),
        ("hard-7.1-none.txt", "Spaces: none"),
        ("Spaces — none", "Spaces: none"),
        ("Spaces -> none", "Spaces: none"),
        ("Not with king-run", "Spaces: king-run"),
        ("I prefer king run", "Spaces: king-run"),
        ("My short deck game", "Deck: short"),
        ("Малая колода", "Deck: short"),
        ("// Lines: rows", "Lines: rows"),
    ];
    for (line, setting) in mentions {
        assert_refused(
            &with(line),
            &format!("line 1: these words may mean \"{setting}\""),
        );
        assert_eq!(
            read(&(with(line) + "\nSpaces: king\nDeck: full\nLines: columns")),
            Ok(winner())
        );
    }
}

#[test]
fn a_key_in_json_is_never_dropped() {
    let (line, piles) = (
        winner().to_line().replace('/', "\\/"),
        winner().to_solvitaire(),
    );
    for text in [
        format!("{{\"board\": \"{line}\", \"spaces\": \"none\", \"deck\": null}}"),
        format!("{{\"rules\": {{\"spaces\": \"none\"}}, {}", &piles[1..]),
        format!("{{\"name\": \"7-none\", \"board\": \"{line}\"}}"),
        format!(
            "\"{}\"",
            piles
                .replace("]]}", "]], \"spaces\": \"none\"}")
                .replace('"', "\"\"")
        ),
    ] {
        let rules = read(&text).map(|it| (it.rules().spaces, it.columns().concat()));
        assert_eq!(
            rules,
            Ok((Spaces::None, winner().columns().concat())),
            "{text}"
        );
    }
}

#[test]
fn prose_beside_a_deal_that_wins_only_when_turned_round_is_refused() {
    let turn = |text: String| {
        Vec::from_iter(
            text.lines()
                .map(|it| Vec::from_iter(it.rsplit(' ')).join(" ")),
        )
        .join("\n")
    };
    let (turned, lost) = (
        turn(winner().to_columns()),
        turn(deal(1, Rules::default()).unwrap().to_columns()),
    );
    for prose in ["Sunday", "# x", "Is the KS free?"] {
        assert_refused(
            &format!("{turned}\n{prose}"),
            "can be won with its columns turned round",
        );
        assert!(read(&format!("{lost}\n{prose}")).is_ok());
    }
    assert!(read(&turned).is_ok() && read(&format!("Spaces: king\n{turned}")).is_ok());
}

#[test]
fn a_winnable_deals_rows_between_slashes_are_not_taken_for_columns() {
    let text = winner().to_rows().replace('\n', "/") + "/";
    assert_refused(&text, "could be columns or rows");
    let stored = Position::read_stored(&text).unwrap();
    assert_eq!(
        (stored.column(0).len(), read(&stored.to_line())),
        (8, Ok(stored))
    );
}

#[test]
fn a_text_is_a_name_a_link_a_save_or_a_board() {
    let open = |text: &str| Input::read(text, Stated::default(), 20261231);
    let (line, save) = (winner().to_line(), Game::new(winner()).to_json());
    for text in [
        "137129478\r\n",
        "\u{feff}\"137,129,478\";;",
        "1.37129478e8",
        "MS137129478",
        "<https://example.org/wish/#137129478>",
        "example.org/wish#137129478",
        &format!("file:///C:/My games/wish.html#{}", line.replace(' ', "%20")),
        &format!("Here:\n```json\n{save}```"),
        &line,
    ] {
        assert_eq!(open(text).map(|it| it.position()), Ok(winner()), "{text}");
    }
    assert!(
        matches!(open(&save), Ok(Input::Save(_))) && matches!(open("hard-7"), Ok(Input::Name(_)))
    );
    assert!(matches!(open("friday.txt"), Err(BadInput::Unknown(_))));
    for (text, cause) in [
        ("1.37E+08", "has rounded"),
        ("1.5", "a deal number must be"),
        ("hard-", "not a whole name"),
        ("24\n25", "list of deals"),
    ] {
        assert!(
            open(text).is_err_and(|it| it.phrase().tell(Language::English).contains(cause)),
            "{text}"
        );
    }
    let short = Stated {
        deck: Some(Deck::Short),
        ..Stated::default()
    };
    assert!(
        [&line, &save, "24-full"]
            .iter()
            .all(|it| Input::read(it, short, 0).is_err())
    );
}

#[test]
fn a_signature_or_a_comment_is_no_column() {
    for end in ["\n\n-- \nAnna", "\n..."] {
        assert_eq!(read(&(winner().to_columns() + end)), Ok(winner()));
    }
    assert_eq!(
        columns_of("///////KS Foundations: KC KD KH QS // to do"),
        "///////KS"
    );
}

#[test]
fn a_row_with_both_marked_and_blank_gaps_is_refused() {
    let rows = "9S -- TS -- KS -- -- --\n-- --       QS\n-- --       JS";
    assert_refused(
        &format!("Foundations: KC KD KH 8S\n{rows}"),
        "line 3: this row does not show",
    );
}

#[test]
fn a_suits_sign_after_an_underscore_does_not_panic() {
    assert_refused("queen _♥", "no cards");
}

#[test]
fn a_number_in_each_spelling() {
    let read = |text| Number::read(text).map(|it| it.value);
    for text in [
        "1000000",
        "10**6",
        "10^6",
        "1e6",
        "0.1E7",
        "1_000_000",
        "1,000,000",
        "1 000\u{a0}000",
        "1000000,00",
        "2**20-48576",
    ] {
        assert_eq!(read(text), Some(1_000_000), "{text}");
    }
    for text in [
        "1,5",
        "1.5",
        "1.000",
        "1.25e1",
        "9**9**9",
        "1e999999",
        "",
        "٣",
        "1000,000",
        "_1",
        &"9".repeat(5000),
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

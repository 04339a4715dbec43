//! The only two checks of the words that were passed over. Neither reads a sentence.

use super::cells::{Cell, Kind};
use super::fault::{BadBoard, Cause};
use super::line::{Line, Role};
use super::setting::Setting;
use super::sheet::Sheet;
use super::table::Table;
use super::vocabulary::{Word, rule_in_name};
use crate::{CardSet, Judge, Position};

/// Refuses prose that holds our own words for another setting than the one applied. A setting that
/// was stated or asked for is beyond doubt.
pub(super) fn refuse_other_settings(sheet: &Sheet, applied: [Setting; 3]) -> Result<(), BadBoard> {
    let is_other = |it: &Setting| sheet.stated.on(*it).is_none() && !applied.contains(it);
    for span in &sheet.spans {
        if let Some(setting) = mentions(&sheet.cells[span.cells.clone()]).find(is_other) {
            return Err(Cause::Mention(setting).at(span.number));
        }
    }
    Ok(())
}

/// The settings that a line names: by a key and its value, by `king-run`, or by a deal's name.
pub(crate) fn mentions(cells: &[Cell]) -> impl Iterator<Item = Setting> {
    (0..cells.len())
        .filter(|&at| cells[at].is_word())
        .filter_map(|at| {
            // A colon, a dash or an arrow may stand between a key and its value.
            let mut words = cells[at + 1..]
                .iter()
                .take(3)
                .filter(|it| it.text.contains(char::is_alphanumeric))
                .map(Cell::word);
            let mut next = || words.next().unwrap_or(Word::Other);
            match cells[at].word() {
                Word::Other if cells[at].text == "--spaces" => Word::SpacesKey.with(next()),
                Word::Other if cells[at].text == "--deck" => Word::DeckKey.with(next()),
                Word::Other => rule_within(cells[at].text),
                Word::Value(Setting::Spaces(_)) => Word::SpacesKey.with(
                    Some(cells[at].word().before(next())).filter(|&it| it == Word::KING_RUN)?,
                ),
                deck @ Word::Value(Setting::Deck(_)) => next().with(deck),
                Word::SpacesKey | Word::RuleKey => Word::SpacesKey.with(next().before(next())),
                key @ (Word::DeckKey | Word::LinesKey) => key.with(next()),
                _ => None,
            }
        })
}

/// That of "short-deck", or of a deal's name, which may end a link or begin a file's name.
fn rule_within(word: &str) -> Option<Setting> {
    let name = word.rsplit('#').next()?;
    let (front, back) = name.split_once('-')?;
    (Word::of(back).with(Word::of(front)))
        .or_else(|| rule_in_name(name))
        .or_else(|| rule_in_name(name.rsplit_once('.')?.0))
}

/// Prose may say that each column begins with its exposed card. That would turn nearly every
/// winnable deal into a lost one, so a lost deal is refused if it wins when it is turned round.
pub(super) fn refuse_turned_deal(position: &Position, table: &Table) -> Result<(), BadBoard> {
    let (mut bracketed, mut has_comment) = (CardSet::EMPTY, false);
    for cell in &table.sheet.cells {
        has_comment |= cell.kind == Kind::Comment;
        if let Some(card) = cell.card().filter(|_| cell.is_bracketed) {
            bracketed |= CardSet::of(card);
        }
    }
    // One card of each column in brackets shows which end is exposed, as `solve` prints it.
    let exposed =
        || CardSet::from_iter(position.columns().iter().flat_map(|it| it.last().copied()));
    if bracketed.len() > 1 && bracketed.len() == exposed().len() {
        let covered = (bracketed - exposed()).first();
        return covered.map_or(Ok(()), |card| Err(Cause::Covered(card).into()));
    }
    let is_prose = |it: &Line| it.has_prose() || it.role == Role::Prose && it.count > 0;
    let has_prose = has_comment || table.lines.iter().any(is_prose);
    if !has_prose || table.sheet.is_screen || !position.has_starting_shape() {
        return Ok(());
    }
    let turned = position
        .columns()
        .map(|it| Vec::from_iter(it.iter().rev().copied()));
    let turned =
        Position::with_rest_home(&turned, position.rules()).expect("the cards are the same");
    let mut judge = Judge::default();
    if judge.is_winnable(&turned) && !judge.is_winnable(position) {
        return Err(Cause::Turned.into());
    }
    Ok(())
}

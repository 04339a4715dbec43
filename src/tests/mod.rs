//! Everything clever, held against a search that is not.

mod batch;
mod cuts;
mod dealing;
mod dressing;
mod engine;
mod game;
mod plain;
mod playing;
mod puzzles;
mod reader;
mod reader_cases;
mod rows;
mod samples;
mod search;
mod survey;
mod table;

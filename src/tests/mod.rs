//! Everything clever, held against a search that is not.

mod cuts;
mod dealing;
mod game;
mod plain;
mod rows;
mod samples;
mod search;
mod survey;
mod table;

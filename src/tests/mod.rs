//! Everything clever, held against a search that is not.

mod cuts;
mod plain;
mod samples;
mod search;
mod survey;

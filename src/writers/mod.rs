//! A position as text and as a picture. The `line` form, which the core also reads, is in `table`.

pub mod records;
pub mod svg;
mod text;

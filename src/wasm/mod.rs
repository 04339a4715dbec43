//! The web page's engine: conversions only. `python/wish/_app/page/engine.js` is its other half.
//!
//! The page writes a request into [`room`], calls [`answer`], and reads JSON back. A request is a
//! verb and its arguments, a line each. Positions travel in their line form, so nothing is kept
//! between calls.

// Only for `no_mangle`: there is no unsafe block.
#![allow(unsafe_code)]

mod json;
mod replies;

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write a request of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn room(size: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(size, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and gives the reply's size. `room` then gives its place.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = replies::reply(&String::from_utf8_lossy(buffer));
        *buffer = reply.unwrap_or(json::NULL).0.into_owned().into_bytes();
        buffer.len()
    })
}

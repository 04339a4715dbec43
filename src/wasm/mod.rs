//! The web page's engine: conversions only. `engine.js` in the page's scripts is its other half.
//!
//! The page writes a request into [`room`], calls [`answer`], and reads JSON back. A request is a
//! list of strings: a verb and its arguments. Positions travel in their line form and games as
//! their saves, so nothing is kept between calls.

// Only for `no_mangle`: there is no unsafe block.
#![allow(unsafe_code)]

mod replies;
mod requests;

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
        let request = serde_json::from_str(&String::from_utf8_lossy(buffer));
        let reply = requests::answer(request.expect("the page sends a list of strings"));
        *buffer = reply.to_string().into_bytes();
        buffer.len()
    })
}

//! The web page's engine: conversions only. `engine.js` in the page's scripts is its other half.
//!
//! The page writes a request into [`room`], calls [`answer`], and reads JSON back. A request is a
//! verb and its arguments, parted by the byte 0xFF, which UTF-8 never has. Positions travel in their
//! line form and games as their saves, so no reply depends on an earlier call.

// Only for `no_mangle`: there is no unsafe block.
#![allow(unsafe_code)]

mod replies;
pub(crate) mod requests;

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

/// Replaces a request of this size with its reply, and gives the reply's size. `room` then gives
/// its place.
#[unsafe(no_mangle)]
pub extern "C" fn answer(size: usize) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let texts = buffer[..size].split(|&byte| byte == 0xff);
        let texts = texts.map(|it| str::from_utf8(it).expect("the page sends UTF-8"));
        let reply = requests::answer(&Vec::from_iter(texts));
        buffer.clear();
        serde_json::to_writer(&mut *buffer, &reply).expect("a vector takes any bytes");
        buffer.len()
    })
}

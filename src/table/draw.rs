//! The shuffle that numbered deals and fair shuffles share.

/// Draws a whole deck. Each card comes from the slot that is chosen, and the last takes its place.
pub(crate) fn draw_cards(size: usize, mut slot_below: impl FnMut(usize) -> usize) -> [u8; 52] {
    let mut stock: [u8; 52] = std::array::from_fn(|index| index as u8);
    let mut drawn = stock;
    for (card, left) in drawn.iter_mut().zip((1..=size).rev()) {
        let slot = slot_below(left);
        *card = stock[slot];
        stock[slot] = stock[left - 1];
    }
    drawn
}

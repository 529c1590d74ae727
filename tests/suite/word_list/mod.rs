mod advice;
mod faults;
mod forms;
mod kept_by_hand;
mod like_rows;
mod promise;
mod properties;
mod refusals;
mod sections;
mod sizes;

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(unit).collect()
}

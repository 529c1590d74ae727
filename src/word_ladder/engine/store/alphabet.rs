//! A byte for each letter that a list uses.

/// An ASCII letter is its own byte. The others get the bytes from 128 up in the order that they are
/// met. Once those run out they go round all the bytes but 0, so that few letters share each.
#[derive(Default)]
pub(super) struct Alphabet {
    /// By code point. A letter that hasn't been met has 0, or lies past the end.
    bytes: Vec<u8>,
    /// How many letters beyond ASCII have been met.
    wide_letters: usize,
}

impl Alphabet {
    /// The byte of `letter`, which is given one if it has none.
    #[inline]
    pub(super) fn add(&mut self, letter: char) -> u8 {
        match self.bytes.get(letter as usize) {
            Some(&byte @ 1..) => byte,
            _ => self.add_new(letter),
        }
    }

    #[cold]
    fn add_new(&mut self, letter: char) -> u8 {
        let in_turn = (127 + self.wide_letters) % 255 + 1;
        let byte = self.get(letter).unwrap_or(in_turn.to_le_bytes()[0]);
        self.wide_letters += usize::from(!letter.is_ascii());
        self.bytes.resize(self.bytes.len().max(letter as usize + 1), 0);
        self.bytes[letter as usize] = byte;
        byte
    }

    pub(super) fn get(&self, letter: char) -> Option<u8> {
        if letter.is_ascii() {
            return Some(letter as u8);
        }
        self.bytes.get(letter as usize).copied().filter(|&byte| byte != 0)
    }

    /// Whether no two letters share a byte.
    #[inline]
    pub(super) fn has_a_byte_for_each(&self) -> bool {
        self.wide_letters <= 128
    }
}

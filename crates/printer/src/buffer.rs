//! Text that is built from many short pieces.
//!
//! A call to copy memory costs more than such a piece is worth, so one whose length varies is copied in line from an
//! array, and then cut to size.

/// UTF-8 text.
#[derive(Default)]
pub(crate) struct Buffer(Vec<u8>);

impl Buffer {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn into_string(self) -> String {
        // Only whole characters are ever left in it.
        String::from_utf8(self.0).unwrap_or_default()
    }

    pub fn append(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    #[inline]
    pub fn push(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn push_all(&mut self, pieces: &[&str]) {
        pieces.iter().for_each(|piece| self.push(piece));
    }

    /// Appends the first `len` of these bytes.
    #[inline]
    pub fn push_first<const N: usize>(&mut self, bytes: &[u8; N], len: usize) {
        let start = self.0.len();
        self.0.extend_from_slice(bytes);
        self.0.truncate(start + len);
    }

    #[inline]
    pub fn push_ascii<const N: usize>(&mut self, characters: [u8; N]) {
        self.0.extend_from_slice(&characters);
    }

    #[inline]
    pub fn push_number(&mut self, number: u32) {
        if number < 10 { self.push_ascii([b'0' + number as u8]) } else { self.push_digits(number) }
    }

    #[inline(never)]
    fn push_digits(&mut self, number: u32) {
        self.push(itoa::Buffer::new().format(number));
    }

    /// Moves the text from `start` on to the end of another buffer.
    pub fn move_tail(&mut self, start: usize, to: &mut Self) {
        to.0.extend_from_slice(&self.0[start..]);
        self.0.truncate(start);
    }
}

impl std::fmt::Write for Buffer {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.push(text);
        Ok(())
    }
}

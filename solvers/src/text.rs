//! Byte-level reading and writing of text that is known to be well formed.

/// A cursor over an input.
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    #[inline]
    pub(crate) fn new(input: &'a str) -> Self {
        Self {
            rest: input.as_bytes(),
        }
    }

    /// The next `length` bytes after any whitespace.
    #[inline]
    pub(crate) fn bytes(&mut self, length: usize) -> &'a [u8] {
        let (bytes, rest) = self.rest.trim_ascii_start().split_at(length);
        self.rest = rest;
        bytes
    }

    /// The next decimal number.
    #[inline]
    pub(crate) fn number(&mut self) -> usize {
        let mut number = usize::from(self.bytes(1)[0] - b'0');
        while let [byte, rest @ ..] = self.rest {
            self.rest = rest;
            if !byte.is_ascii_digit() {
                break;
            }
            number = number * 10 + usize::from(byte - b'0');
        }
        number
    }

    /// The next decimal number, which may be negative.
    #[inline]
    pub(crate) fn signed(&mut self) -> isize {
        match self.rest.trim_ascii_start().strip_prefix(b"-") {
            Some(rest) => {
                self.rest = rest;
                -(self.number() as isize)
            }
            None => self.number() as isize,
        }
    }

    /// The next line of `count` one-digit numbers.
    #[inline]
    pub(crate) fn digits(&mut self, count: usize) -> impl Iterator<Item = usize> + use<'a> {
        let line = self.bytes(2 * count - 1);
        line.iter().step_by(2).map(|byte| usize::from(byte - b'0'))
    }
}

/// An answer that is one number. `format!` would take as long as solving a small input.
pub(crate) fn number_line(number: usize) -> String {
    fn push_digits(line: &mut String, number: usize) {
        if number >= 10 {
            push_digits(line, number / 10);
        }
        line.push(char::from(b'0' + (number % 10) as u8));
    }
    let mut line = String::with_capacity(8);
    push_digits(&mut line, number);
    line.push('\n');
    line
}

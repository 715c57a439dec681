//! Compares outputs byte for byte, as the judge does.

use bstr::ByteSlice;

use crate::Verdict;

/// The verdict on an output where only one answer is right. A line break counts as one space,
/// and spaces count, except those that end a line or the output.
///
/// ```
/// use gridfuzz_engine::{Verdict, compare};
///
/// assert_eq!(compare(b"1\n2\n", b"1 2 "), Verdict::Pass);
/// assert_eq!(compare(b"1\n2\n", b"1\n\n2\n"), Verdict::PresentationError);
/// assert_eq!(compare(b"1\n2\n", b"12\n"), Verdict::WrongAnswer);
/// ```
pub fn compare(expected: &[u8], actual: &[u8]) -> Verdict {
    let same = |one: &[u8], other: &[u8]| {
        let spaced = |&byte: &u8| if byte == b'\n' { b' ' } else { byte };
        one == other || one.iter().map(spaced).eq(other.iter().map(spaced))
    };
    if same(expected.trim_ascii_end(), actual.trim_ascii_end()) {
        Verdict::Pass
    } else if !same_tokens(expected, actual) {
        Verdict::WrongAnswer
    } else if same(&trimmed(expected), &trimmed(actual)) {
        Verdict::Pass
    } else {
        Verdict::PresentationError
    }
}

/// The same where the layout does not count.
pub fn compare_words(expected: &[u8], actual: &[u8]) -> Verdict {
    if same_tokens(expected, actual) {
        Verdict::Pass
    } else {
        Verdict::WrongAnswer
    }
}

/// The same where two numbers are equal if their absolute or relative difference is within `error`.
///
/// ```
/// use gridfuzz_engine::{Verdict, compare_within};
///
/// assert_eq!(compare_within(b"x 0.5 2e9", b"x 0.5000001 2000000001", 1e-6), Verdict::Pass);
/// assert_eq!(compare_within(b"0.5", b"0.501", 1e-6), Verdict::WrongAnswer);
/// assert_eq!(compare_within(b"0.5", b"inf", 1e-6), Verdict::WrongAnswer);
/// ```
pub fn compare_within(expected: &[u8], actual: &[u8], error: f64) -> Verdict {
    let number = |word: &[u8]| {
        word.to_str()
            .ok()?
            .parse()
            .ok()
            .filter(|it: &f64| it.is_finite())
    };
    let is_close = |(one, other): (f64, f64)| {
        (one - other).abs() <= error * one.abs().max(other.abs()).max(1.0)
    };
    let agree = |(one, other)| one == other || number(one).zip(number(other)).is_some_and(is_close);
    let is_as_long = words(expected).count() == words(actual).count();
    if is_as_long && words(expected).zip(words(actual)).all(agree) {
        Verdict::Pass
    } else {
        Verdict::WrongAnswer
    }
}

/// Whether two outputs differ at most in their spaces and line breaks.
///
/// ```
/// use gridfuzz_engine::same_tokens;
///
/// assert!(same_tokens("1\n2\n", "1 2 "));
/// assert!(!same_tokens("12\n", "1 2\n"));
/// ```
pub fn same_tokens(expected: impl AsRef<[u8]>, actual: impl AsRef<[u8]>) -> bool {
    let (expected, actual) = (expected.as_ref(), actual.as_ref());
    expected == actual || words(expected).eq(words(actual))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = text.split(u8::is_ascii_whitespace);
    pieces.filter(|piece| !piece.is_empty())
}

/// `text` with no space at the end of a line, and nothing after its last word.
pub fn trimmed(text: &[u8]) -> Vec<u8> {
    let lines = text.trim_ascii_end().lines();
    bstr::join("\n", lines.map(<[u8]>::trim_ascii_end))
}

/// Whether `actual` is the right answer with other text around it: on lines of its own, or last.
pub fn is_buried(expected: &[u8], actual: &[u8]) -> bool {
    let mut lines = actual.lines();
    let has_every_line = expected
        .lines()
        .all(|it| lines.any(|line| same_tokens(it, line)));
    let answer = expected.trim_ascii_end();
    let before = actual.trim_ascii_end().strip_suffix(answer);
    let comes_last = matches!(before, Some([.., b' ' | b':' | b'=']));
    (has_every_line || comes_last) && !answer.is_empty() && !same_tokens(expected, actual)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_count_except_at_the_end_of_a_line() {
        let verdict = |expected: &str, actual: &str| compare(expected.as_ref(), actual.as_ref());
        for accepted in ["1 2\n3", "1 2 \r\n3\t\r\n\r\n", "1\n2\n3\n", "1 \n2 3 \n"] {
            assert_eq!(verdict("1 2\n3\n", accepted), Verdict::Pass);
        }
        for rejected in [" 1 2\n3", "\n1 2\n3", "1  2\n3", "1 2\n\n3"] {
            assert_eq!(verdict("1 2\n3\n", rejected), Verdict::PresentationError);
        }
    }

    #[test]
    fn bytes_that_are_no_text_still_differ() {
        assert_eq!(compare(b"\xb3\xb2\n", b"\xba\xcf\n"), Verdict::WrongAnswer);
    }

    #[test]
    fn an_answer_is_buried_only_if_it_stands_whole() {
        assert!(is_buried(b"14\n", b"step 1\n14\ndone\n"));
        assert!(is_buried(b"14\n", b"answer = 14\n"));
        assert!(is_buried(b"#1 3\n#2 4\n", b"a\n#1 3\nb\n#2 4\n"));
        assert!(!is_buried(b"14\n", b"114\n"));
        assert!(!is_buried(b"14\n", b"14 fish left\n15\n"));
        assert!(!is_buried(b"14\n", b"14\n"));
    }
}

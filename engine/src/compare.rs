//! Compares outputs as the judge does.

/// Whether two outputs differ at most in their spaces and line breaks.
///
/// ```
/// use gridfuzz_engine::same_tokens;
///
/// assert!(same_tokens("1\n2\n", "1 2 "));
/// assert!(!same_tokens("12\n", "1 2\n"));
/// ```
pub fn same_tokens(expected: &str, actual: &str) -> bool {
    expected == actual
        || expected
            .split_ascii_whitespace()
            .eq(actual.split_ascii_whitespace())
}

/// Whether `actual` is the right answer with other text around it: on lines of its own, or last.
pub fn is_buried(expected: &str, actual: &str) -> bool {
    let mut lines = actual.lines();
    let has_every_line = expected
        .lines()
        .all(|it| lines.any(|line| same_tokens(it, line)));
    let before = actual.trim_end().strip_suffix(expected.trim_end());
    let comes_last = before.is_some_and(|before| before.ends_with([' ', ':', '=']));
    (has_every_line || comes_last) && !expected.trim().is_empty() && !same_tokens(expected, actual)
}

#[cfg(test)]
mod tests {
    use super::is_buried;

    #[test]
    fn an_answer_is_buried_only_if_it_stands_whole() {
        assert!(is_buried("14\n", "step 1\n14\ndone\n"));
        assert!(is_buried("14\n", "answer = 14\n"));
        assert!(is_buried("#1 3\n#2 4\n", "a\n#1 3\nb\n#2 4\n"));
        assert!(!is_buried("14\n", "114\n"));
        assert!(!is_buried("14\n", "14 fish left\n15\n"));
        assert!(!is_buried("14\n", "14\n"));
    }
}

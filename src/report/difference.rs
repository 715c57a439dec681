//! Where two outputs differ.

use gridfuzz_engine::same_tokens;

use crate::terminal::visible;

/// The index of the first line that differs.
pub fn first_line(one: &str, other: &str) -> Option<usize> {
    let longest = one.lines().count().max(other.lines().count());
    let pairs = padded_lines(one).zip(padded_lines(other));
    pairs
        .take(longest)
        .position(|(one, other)| !same_tokens(one, other))
}

/// The lines of an output, and then empty ones for ever.
pub fn padded_lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().chain(std::iter::repeat(""))
}

/// Each character of `line`, and whether it differs from `other`. A row of a board is compared
/// cell by cell; any other word differs as a whole.
pub fn marked(line: &str, other: &str) -> Vec<(char, bool)> {
    let (mut marked, mut other_words) = (Vec::new(), other.split_ascii_whitespace());
    for piece in line.trim_end().split_inclusive([' ', '\t']) {
        let word = piece.trim_end_matches([' ', '\t']);
        if !word.is_empty() {
            let other = other_words.next().unwrap_or_default();
            let is_row = word.len() == other.len() && word.parse::<f64>().is_err();
            let mut cells = other.chars();
            let mut differs = |cell| {
                if is_row {
                    cells.next() != Some(cell)
                } else {
                    word != other
                }
            };
            marked.extend(word.chars().map(|cell| (cell, differs(cell))));
        }
        marked.extend(piece[word.len()..].chars().map(|space| (space, false)));
    }
    marked
}

/// Each run of characters with the same mark, as visible text, and whether it differs.
pub fn pieces(marked: &[(char, bool)]) -> impl Iterator<Item = (String, bool)> {
    marked.chunk_by(|one, other| one.1 == other.1).map(|run| {
        let text: String = run.iter().map(|(character, _)| character).collect();
        (visible(&text), run[0].1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn carets(line: &str, other: &str) -> String {
        marked(line, other)
            .into_iter()
            .map(|(_, differs)| if differs { '^' } else { ' ' })
            .collect()
    }

    #[test]
    fn rows_differ_by_cell_and_numbers_as_a_whole() {
        assert_eq!(carets("x..x", "x.xx"), "  ^ ");
        assert_eq!(carets("#1  124", "#1 134"), "    ^^^");
        assert_eq!(carets("7 8", "7"), "  ^");
    }

    #[test]
    fn trailing_space_is_no_difference() {
        assert_eq!(first_line("a\nb\n", "a \nc\n"), Some(1));
        assert_eq!(first_line("a\n", "a \n\n"), None);
    }
}

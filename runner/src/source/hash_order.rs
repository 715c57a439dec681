//! Whether a Python source can tell one hash seed from another. Most only look things up in their
//! sets, and are spared the cost of a server for each seed.

use super::Source;
use super::tokens::{Kind, Token, closing};

/// Whether it may take a hash or see the order of a set, itself or in a module beside it.
pub fn may_see_hash_order(source: &Source) -> bool {
    let tokens = source.tokens();
    (0..tokens.len()).any(|at| match near(&tokens, at, [0, 1, 2, 3]) {
        ["hash" | "__hash__", ..] | ["keys" | "items", "(", ")", "&" | "|" | "-" | "^"] => true,
        ["import" | "from", name, ..] => {
            source.folder.join(name).is_dir() || source.folder.join(format!("{name}.py")).exists()
        }
        ["set" | "frozenset", ..] => !is_only_searched(&tokens, at),
        ["{", ..] => is_set_display(&tokens, at) && !is_only_searched(&tokens, at),
        _ => false,
    })
}

/// The texts of the tokens at these distances from `at`.
fn near<'a, const N: usize>(tokens: &[Token<'a>], at: usize, offsets: [isize; N]) -> [&'a str; N] {
    let token = |offset| tokens.get(at.checked_add_signed(offset)?);
    offsets.map(|offset| token(offset).map_or("", |token| token.text))
}

fn is_set_display(tokens: &[Token], open: usize) -> bool {
    let (mut depth, close) = (0, closing(tokens, open).unwrap_or(tokens.len()));
    let is_key = |token: &Token| {
        depth += token.nesting();
        depth == 0 && token.text == ":"
    };
    close > open + 1 && !tokens[open + 1..close].iter().any(is_key)
}

/// Whether the set made `at` this token is tested at once, or gets a name that is never iterated.
fn is_only_searched(tokens: &[Token], at: usize) -> bool {
    match near(tokens, at, [-3, -2, -1]) {
        [before, name, "="] if before != "," && tokens[at - 2].kind == Kind::Word => {
            let mut uses = (0..tokens.len()).filter(|&at| tokens[at].text == name);
            uses.all(|at| match near(tokens, at, [-2, -1, 1, 2]) {
                [_, _, ".", "add" | "remove" | "discard" | "clear"] | ["len", "(", ")", _] => true,
                [_, _, "=", next] => next != "=",
                _ => is_tested(tokens, at),
            })
        }
        _ => is_tested(tokens, at),
    }
}

/// Whether the token `at` follows an `in` that belongs to no `for`.
fn is_tested(tokens: &[Token], at: usize) -> bool {
    let mut earlier = tokens[..at].iter().rev().map(|token| token.text);
    earlier.next() == Some("in")
        && earlier.find(|&text| matches!(text, "for" | "in")) != Some("for")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_set_whose_order_can_show_counts() {
        let sees = |text: &str| {
            may_see_hash_order(&Source {
                shown: String::new(),
                folder: env!("CARGO_MANIFEST_DIR").into(),
                language: crate::Language::Python,
                text: text.into(),
            })
        };
        for text in [
            "a, b = {'L', 'D'}",
            "[a, b] = {'L', 'D'}",
            "for way in {'L', 'D'}: pass",
            "seen = set()\nfor a, b in seen: pass",
            "seen = set()\nseen.pop()",
            "seen = {s[1:] for s in words}\nprint(*seen)",
            "list(set(words))",
            "seen = defaultdict(set)",
            "print(*a.keys() & b)",
            "hash('a')",
        ] {
            assert!(sees(text), "{text}");
        }
        for text in [
            "turns = {'L': -1}\nfor way in turns.keys(): empty = {}",
            "for way in ways:\n  if way in {'L', 'D'}: pass",
            "seen = {(1, 1)}\nif at not in seen: seen.add(at)\nprint(len(seen))",
        ] {
            assert!(!sees(text), "{text}");
        }
    }
}

//! The small mechanical edits of a program, in an order that a seed decides.
//!
//! Programs are only cut into tokens, not parsed: an edit that makes no sense fails to build.

use std::ops::Range;
use std::path::Path;

use regex::Regex;
use sha2::{Digest, Sha256};

/// Tokens that are written for each other by mistake.
const CONFUSED: [(&str, &str); 18] = [
    ("<", "<="),
    (">", ">="),
    ("<", ">"),
    ("<=", ">="),
    ("==", "!="),
    ("==", ">="),
    ("==", "<="),
    ("+", "-"),
    ("+=", "-="),
    ("++", "--"),
    ("*", "+"),
    ("%", "/"),
    ("&&", "||"),
    ("and", "or"),
    ("min", "max"),
    ("break", "continue"),
    ("true", "false"),
    ("True", "False"),
];

/// Common words that are no variables, so that swapping them would only waste a build.
const RESERVED: &str = "_ None and auto bool boolean break char class const continue def del do \
    elif else false False final for global if in int is lambda long new not null or pass private \
    public return static struct true True void while";

/// How many lines away a name may stand from the one that it replaces.
const NEARBY: usize = 3;

/// How a language writes comments and ends statements.
#[derive(Clone, Copy)]
pub enum Syntax {
    Python,
    /// C, C++ and Java.
    Braces,
}

impl Syntax {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "py" => Some(Self::Python),
            "c" | "cc" | "cpp" | "java" => Some(Self::Braces),
            _ => None,
        }
    }
}

/// One piece of a source, and what takes its place.
#[derive(Debug, PartialEq)]
pub struct Edit {
    pub kind: &'static str,
    pub line: usize,
    pub span: Range<usize>,
    pub replacement: String,
}

impl Edit {
    pub fn apply(&self, source: &str) -> String {
        let mut edited = source.to_owned();
        edited.replace_range(self.span.clone(), &self.replacement);
        edited
    }
}

/// Every edit of `source`. The four kinds take turns, so that no kind crowds out the others.
pub fn edits(source: &str, syntax: Syntax, seed: u64) -> Vec<Edit> {
    let tokens = tokens(source, syntax);
    let mut turns = Vec::new();
    for mut kind in [
        operators(&tokens),
        constants(&tokens),
        names(&tokens),
        statements(&tokens, syntax),
    ] {
        // Unlike a library's shuffle, a hash gives the same order after any upgrade.
        kind.sort_by_cached_key(|edit| {
            Sha256::digest(format!("{seed} {} {}", edit.span.start, edit.replacement))
        });
        turns.extend(kind.into_iter().enumerate());
    }
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().map(|(_, edit)| edit).collect()
}

struct Token<'a> {
    text: &'a str,
    line: usize,
    span: Range<usize>,
}

impl Token<'_> {
    fn replaced(&self, kind: &'static str, replacement: impl ToString) -> Edit {
        Edit {
            kind,
            line: self.line,
            span: self.span.clone(),
            replacement: replacement.to_string(),
        }
    }
}

/// The tokens of the code, without comments and imports. A string is one token.
fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let skipped = match syntax {
        Syntax::Python => r#"#.*|(?s:""".*?"""|'''.*?''')|^(?:import|from) .*"#,
        Syntax::Braces => r"//.*|(?s:/\*.*?\*/)|^(?:#include|(?:import|package|using) ).*",
    };
    let string = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    let operator = r"<<=?|>>=?|->|\+\+|--|&&|\|\||\*\*|[-+*/%<>=!&|^]=|[[:punct:]]";
    let pattern = format!("(?m){skipped}|({string}|[[:word:]]+|{operator})");
    let pattern = Regex::new(&pattern).expect("a valid pattern");
    let found = pattern.captures_iter(source).filter_map(|all| all.get(1));
    found
        .map(|token| Token {
            text: token.as_str(),
            line: 1 + source[..token.start()].matches('\n').count(),
            span: token.range(),
        })
        .collect()
}

fn operators(tokens: &[Token]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for token in tokens {
        for (from, to) in CONFUSED.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            if token.text == from {
                edits.push(token.replaced("operator", to));
            }
        }
    }
    edits
}

/// Each whole number, off by one.
fn constants(tokens: &[Token]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for token in tokens {
        if let Ok(value) = token.text.parse::<u32>().map(i64::from) {
            edits.extend([value - 1, value + 1].map(|near| token.replaced("constant", near)));
        }
    }
    edits
}

/// Each variable, replaced by the most similar one nearby, as `nx` is by `ny`.
fn names(tokens: &[Token]) -> Vec<Edit> {
    let variables: Vec<&Token> = tokens
        .windows(2)
        .filter(|pair| pair[1].text != "(")
        .map(|pair| &pair[0])
        .filter(|token| token.text.starts_with(char::is_alphabetic))
        .filter(|token| !RESERVED.split(' ').any(|word| word == token.text))
        .collect();
    let swap = |token: &&Token| {
        let others = variables
            .iter()
            .filter(|other| other.text != token.text && other.line.abs_diff(token.line) <= NEARBY);
        let likeliest = others.min_by_key(|other| {
            let distance = other.span.start.abs_diff(token.span.start);
            (strsim::levenshtein(other.text, token.text), distance)
        })?;
        Some(token.replaced("name", likeliest.text))
    };
    variables.iter().filter_map(swap).collect()
}

/// Each line that is a whole statement, replaced by the empty statement.
fn statements(tokens: &[Token], syntax: Syntax) -> Vec<Edit> {
    let dropped = |line: &[Token]| {
        let (first, last) = (line.first()?, line.last()?);
        let count = |of: &str| line.iter().filter(|token| of.contains(token.text)).count();
        let (ends, empty) = match syntax {
            Syntax::Python => (![":", ",", "\\"].contains(&last.text), "pass"),
            Syntax::Braces => (last.text == ";", ";"),
        };
        (ends && count("([{") == count(")]}") && first.text != empty).then(|| Edit {
            span: first.span.start..last.span.end,
            ..first.replaced("statement", empty)
        })
    };
    let lines = tokens.chunk_by(|a, b| a.line == b.line);
    lines.filter_map(dropped).collect()
}

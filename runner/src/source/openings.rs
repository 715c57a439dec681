//! Finds the places where a source names a file to open.

use super::tokens::{Kind, Token, span};
use crate::Language;

/// No path is written with more tokens than this, and the bound keeps the search linear.
const REACH: usize = 120;

/// Nor does a solution open more files than this.
const MOST_OPENINGS: usize = 50;

/// How many words of one path are looked up as variables.
const MOST_LOOKUPS: usize = 24;

/// An expression that names a local file.
pub struct Opening<'a> {
    /// The tokens to replace.
    pub path: &'a [Token<'a>],
    /// The literals that the path is made of, also by way of variables. There is at least one.
    pub literals: Vec<&'a str>,
    pub writes: bool,
}

/// Every opening, in order.
pub fn find<'a>(tokens: &'a [Token<'a>], language: Language) -> Vec<Opening<'a>> {
    let scan = Scan { tokens, language };
    let calls: Vec<usize> = (0..tokens.len())
        .filter(|&at| scan.opens(at).is_some())
        .take(MOST_OPENINGS)
        .collect();
    let mut found: Vec<Opening> = calls.iter().filter_map(|&at| scan.call(at)).collect();
    // A path can also reach its call in ways that cannot be followed, such as a parameter.
    if !calls.is_empty() {
        let loose = (0..tokens.len()).filter_map(|at| scan.data_file_literal(at));
        found.extend(loose.take(MOST_OPENINGS));
    }
    found.sort_by_key(|opening| opening.path[0].start);
    found.dedup_by(|inner, outer| inner.path[0].start < span(outer.path).end);
    found
}

/// What a function does with the file that its first argument names.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Reads,
    Writes,
    /// The other arguments say, as in `fopen(path, "w")`.
    ByMode,
    /// It only builds a path, out of all its arguments, as in `Paths.get("src", "input.txt")`.
    Names,
}

fn known_function(language: Language, owner: &str, name: &str) -> Option<Use> {
    use Language::{C, Cpp, Go, Java, JavaScript, Kotlin, PyPy, Python, Rust};
    Some(match (language, owner, name) {
        (C | Cpp, _, "freopen" | "fopen" | "fstream") | (Python | PyPy, _, "open") => Use::ByMode,
        (Cpp, _, "ifstream") => Use::Reads,
        (Cpp, _, "ofstream") => Use::Writes,
        (Python | PyPy, _, "read_text" | "read_bytes") => Use::Reads,
        (Java | Kotlin, _, "FileInputStream" | "FileReader") => Use::Reads,
        (Java | Kotlin, _, "FileOutputStream" | "FileWriter") => Use::Writes,
        (Java | Kotlin, _, "PrintStream" | "PrintWriter") => Use::Writes,
        (Java | Kotlin, _, "File") | (Java | Kotlin, "Paths", "get") => Use::Names,
        (Java | Kotlin, "Path", "of") => Use::Names,
        (JavaScript, _, "readFileSync" | "readFile" | "createReadStream") => Use::Reads,
        (JavaScript, _, "writeFileSync" | "appendFileSync" | "createWriteStream") => Use::Writes,
        (Rust, "File", "open") | (Rust, "fs", "read_to_string" | "read") => Use::Reads,
        (Rust, "File", "create") | (Rust, "fs", "write") => Use::Writes,
        (Go, "os" | "ioutil", "Open" | "ReadFile") => Use::Reads,
        (Go, "os" | "ioutil", "Create" | "WriteFile") => Use::Writes,
        _ => return None,
    })
}

struct Scan<'a> {
    tokens: &'a [Token<'a>],
    language: Language,
}

impl<'a> Scan<'a> {
    /// The text of the token `back` places before `at`, or nothing.
    fn before(&self, at: usize, back: usize) -> &'a str {
        at.checked_sub(back).map_or("", |at| self.tokens[at].text)
    }

    /// What the call does, if the token `at` is the bracket of one that opens a file.
    fn opens(&self, at: usize) -> Option<Use> {
        let cpp = self.language == Language::Cpp;
        if self.tokens[at].text != "(" && !(cpp && self.tokens[at].text == "{") {
            return None;
        }
        let (name, second) = (self.before(at, 1), self.before(at, 2));
        let owner = self.before(at, if second == ":" { 4 } else { 3 });
        let function = match (name, second) {
            ("open", ".") if cpp => self.stream_type(owner)?,
            (_, "ifstream" | "ofstream" | "fstream") if self.tokens[at - 1].kind == Kind::Word => {
                second
            }
            _ => name,
        };
        known_function(self.language, owner, function)
    }

    /// The type in the declaration of the C++ stream `variable`.
    fn stream_type(&self, variable: &str) -> Option<&'a str> {
        let declares =
            |pair: &&[Token]| pair[0].text.ends_with("fstream") && pair[1].text == variable;
        Some(self.tokens.windows(2).find(declares)?[0].text)
    }

    /// The opening in the call whose bracket is the token `at`.
    fn call(&self, at: usize) -> Option<Opening<'a>> {
        let usage = self.opens(at)?;
        let all = self.expression(at + 1, |_| false);
        let first = self.expression(at + 1, |token| self.tokens[token].text == ",");
        let path = if usage == Use::Names { all } else { first };
        let keyword =
            matches!(path, [_, equals, next, ..] if equals.text == "=" && next.text != "=");
        let skipped = if keyword { 2 } else { 0 };
        let mut literals = Vec::new();
        self.collect_literals(
            at + 1 + skipped,
            path.len() - skipped,
            &mut Vec::new(),
            &mut literals,
        )?;
        // A lone word, as in a program's own `open("left")`, is not taken for a file.
        let like_path =
            |literal: &&str| literal.contains(['.', '/', '\\']) || literal.contains("in");
        let own_function = self
            .tokens
            .windows(2)
            .any(|pair| pair[0].text == "def" && pair[1].text == self.before(at, 1));
        if own_function || !literals.iter().any(like_path) && !names_output(literals.last()?) {
            return None;
        }
        let writing_mode = |token: &Token| match token.literal() {
            Some(mode) => mode.len() <= 3 && mode.starts_with(['w', 'a', 'x']),
            None => token.text == "out",
        };
        let writes = match usage {
            Use::Reads => false,
            Use::Writes => true,
            Use::ByMode => all[first.len()..].iter().any(writing_mode),
            Use::Names => names_output(literals.last()?) || self.inside_writer(at),
        };
        let path = &path[skipped..];
        (!self.asks_if_it_exists(at)).then_some(Opening {
            path,
            literals,
            writes,
        })
    }

    fn inside_writer(&self, at: usize) -> bool {
        (at.saturating_sub(4)..at).any(|outer| self.opens(outer) == Some(Use::Writes))
    }

    /// Whether the line only tests for the file. On the judge it is absent, so it stays absent.
    fn asks_if_it_exists(&self, at: usize) -> bool {
        let near = at.saturating_sub(6)..self.tokens.len().min(at + 6);
        let asks = |token: &Token| {
            let asking = [
                "exists",
                "existsSync",
                "isfile",
                "is_file",
                "isFile",
                "access",
            ];
            token.line == self.tokens[at].line && asking.contains(&token.text)
        };
        let opens_too = |at| self.opens(at).is_some_and(|usage| usage != Use::Names);
        self.tokens[near].iter().any(asks) && !opens_too(at)
    }

    /// The tokens from `start` up to a closing bracket, or an outermost token that `ends`.
    fn expression(&self, start: usize, ends: impl Fn(usize) -> bool) -> &'a [Token<'a>] {
        let mut depth = 0;
        let end = (start..self.tokens.len()).take(REACH).find(|&at| {
            let ended = depth == 0 && ends(at);
            depth += self.tokens[at].nesting();
            ended || depth < 0
        });
        &self.tokens[start..end.unwrap_or(start)]
    }

    /// Adds the literals in some tokens, following each variable once. Gives up on a path that
    /// comes from the command line or from another opening.
    fn collect_literals(
        &self,
        start: usize,
        length: usize,
        followed: &mut Vec<&'a str>,
        literals: &mut Vec<&'a str>,
    ) -> Option<()> {
        for at in start..start + length {
            let token = self.tokens[at];
            if ["argv", "args", "Args", "fileno"].contains(&token.text) || self.opens(at).is_some()
            {
                return None;
            }
            literals.extend(token.literal());
            let variable = token.kind == Kind::Word && self.before(at, 1) != ".";
            if variable && followed.len() < MOST_LOOKUPS && !followed.contains(&token.text) {
                followed.push(token.text);
                let (start, length) = self.value_of(token.text).unwrap_or_default();
                self.collect_literals(start, length, followed, literals)?;
            }
        }
        Some(())
    }

    /// The start and length of what is first assigned to `variable`.
    fn value_of(&self, variable: &str) -> Option<(usize, usize)> {
        let mut uses = (0..self.tokens.len()).filter(|&at| self.tokens[at].text == variable);
        let start = uses.find_map(|at| {
            let text = |ahead: usize| self.tokens.get(at + ahead).map_or("", |token| token.text);
            match (text(1), text(2)) {
                _ if self.before(at, 1) == "define" => Some(at + 1),
                ("=", next) if next != "=" => Some(at + 2),
                (":", "=") => Some(at + 3),
                _ => None,
            }
        })?;
        let ends = |at: usize| {
            let (last, token) = (self.tokens[at - 1], self.tokens[at]);
            let joined = [last, token]
                .iter()
                .any(|token| "=?:+.".contains(token.text));
            matches!(token.text, ";" | ",") || token.line > last.line && !joined
        };
        Some((start, self.expression(start, ends).len()))
    }

    /// The opening that a literal such as `"C:/work/input.txt"` is by itself.
    fn data_file_literal(&self, at: usize) -> Option<Opening<'a>> {
        let literal = self.tokens[at].literal()?;
        let (_, extension) = literal.rsplit_once('.')?;
        let data = ["txt", "in", "inp", "out"].contains(&extension);
        (data && !literal.contains('\n') && !self.asks_if_it_exists(at)).then(|| Opening {
            path: &self.tokens[at..=at],
            literals: vec![literal],
            writes: names_output(literal),
        })
    }
}

fn names_output(path: &str) -> bool {
    let name = path
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
        .to_lowercase();
    ["out", "log", "debug", "result"]
        .iter()
        .any(|word| name.contains(word))
}

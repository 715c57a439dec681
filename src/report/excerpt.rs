//! Inputs and outputs for a terminal, cut down to what fits.

use anstyle::Style;
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::difference::{Comparison, Line, pieces};
use crate::terminal::{BAD, FAINT, GOOD, HEADING, paint, say, table, visible};

const INPUT_LINES: usize = 26;
const INPUT_WIDTH: usize = 100;
const OUTPUT_LINES: usize = 12;
const ERROR_LINES: usize = 10;
const OUTPUT_WIDTH: usize = 32;

/// An input under its heading, not indented, so that it can be copied.
pub fn whole_input(input: &str) -> String {
    titled(&msg!("input"), input)
}

fn titled(title: &Message, input: &str) -> String {
    let title = paint(HEADING, &say(title));
    format!("{title}\n{}\n", visible(input.trim_end()))
}

/// The same, abridged if it is long.
pub fn input(input: &str) -> String {
    titled_input(&msg!("input"), input)
}

/// The same, under another heading.
pub fn titled_input(title: &Message, input: &str) -> String {
    let count = input.lines().count();
    let shown = if count > INPUT_LINES {
        INPUT_LINES / 2
    } else {
        count
    };
    let head: String = input.lines().take(shown).map(cut).collect();
    titled(title, &head) + &more_lines(count - shown)
}

/// All that a program wrote to one stream, under a heading.
pub fn whole_stream(title: &Message, text: &str) -> String {
    match text.trim().is_empty() {
        true => String::new(),
        false => titled(title, text),
    }
}

/// The end of a program's standard error, if it has any.
pub fn standard_error(stderr: &str) -> String {
    let lines = stderr.trim_end().lines();
    let skipped = lines.clone().count().saturating_sub(ERROR_LINES);
    let title = match skipped {
        0 => msg!("standard-error"),
        _ => msg!("standard-error-end", count = ERROR_LINES),
    };
    whole_stream(&title, &String::from_iter(lines.skip(skipped).map(cut)))
}

fn cut(line: &str) -> String {
    match line.char_indices().nth(INPUT_WIDTH) {
        Some((end, _)) => format!("{}…\n", &line[..end]),
        None => format!("{line}\n"),
    }
}

/// Whether [`side_by_side`] leaves nothing out.
pub fn fits_side_by_side(expected: &str, actual: &str) -> bool {
    let mut lines = expected.lines().chain(actual.lines());
    Comparison::new(expected, actual).rows().count() <= OUTPUT_LINES
        && lines.all(|line| line.chars().count() <= OUTPUT_WIDTH)
}

/// The right output beside another, from just before their first difference, which is marked.
pub fn side_by_side(expected: &str, actual: &str, actual_heading: &Message) -> String {
    let comparison = Comparison::new(expected, actual);
    let (count, first) = (comparison.rows().count(), comparison.first());
    let top = (comparison.focus().saturating_sub(2)).min(count.saturating_sub(OUTPUT_LINES));
    let left = match first.as_ref().map(|it| it.column - 1) {
        Some(column @ OUTPUT_WIDTH..) => column - OUTPUT_WIDTH / 2,
        _ => 0,
    };
    let is_silent = actual.trim().is_empty();
    let is_large = left > 0 || expected.trim_end().contains('\n');

    let heading = |message| paint(HEADING, &say(message));
    let mut rows = vec![[
        heading(&msg!("expected")),
        heading(actual_heading),
        String::new(),
    ]];
    for (index, row) in comparison.rows().enumerate().skip(top).take(OUTPUT_LINES) {
        let remark = match (&first, &row) {
            _ if is_silent => (index == 0).then(|| msg!("no-output")),
            (Some(first), _) if index == first.row && is_large => Some(msg!(
                "first-difference",
                line = first.line,
                column = first.column
            )),
            _ if row.iter().flatten().any(Line::differs) => Some(msg!("differs")),
            (_, [None, Some(line)]) if line.is_blank() => Some(msg!("blank-line")),
            _ => None,
        };
        let [one, other] = row.map(|line| line.map_or(Vec::new(), |it| it.marked()));
        let remark = remark.as_ref().map_or(String::new(), say);
        rows.push([window(&one, left, GOOD), window(&other, left, BAD), remark]);
    }
    table(&rows) + &more_lines(count - (rows.len() - 1))
}

/// A stretch of a line from column `left`, in `style` where it differs.
fn window(characters: &[(char, bool)], left: usize, style: Style) -> String {
    let shown = characters
        .iter()
        .copied()
        .skip(left)
        .take(OUTPUT_WIDTH)
        .collect::<Vec<_>>();
    let runs = pieces(&shown).map(|(text, differs)| {
        if differs {
            paint(style.underline(), &text)
        } else {
            text
        }
    });
    let before = if left > 0 { "…" } else { "" };
    let after = if characters.len() > left + OUTPUT_WIDTH {
        "…"
    } else {
        ""
    };
    format!("{before}{}{after}", runs.collect::<String>())
}

fn more_lines(count: usize) -> String {
    match count {
        0 => String::new(),
        _ => format!(
            "{}\n",
            paint(FAINT, &say(&msg!("more-lines", count = count)))
        ),
    }
}

//! Inputs and outputs for a terminal, cut down to what fits.

use anstyle::Style;
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::difference::{first_line, marked, padded_lines, pieces};
use crate::terminal::{BAD, FAINT, GOOD, HEADING, paint, say, table, visible};

const INPUT_LINES: usize = 26;
const INPUT_WIDTH: usize = 100;
const OUTPUT_LINES: usize = 12;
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
    let cut = |line: &str| match line.char_indices().nth(INPUT_WIDTH) {
        Some((end, _)) => format!("{}…\n", &line[..end]),
        None => format!("{line}\n"),
    };
    let head: String = input.lines().take(shown).map(cut).collect();
    titled(title, &head) + &more_lines(count - shown)
}

/// The right output beside another, from just before their first difference, which is marked.
pub fn side_by_side(expected: &str, actual: &str, actual_heading: &Message) -> String {
    let count = expected
        .trim_end()
        .lines()
        .count()
        .max(actual.trim_end().lines().count())
        .max(1);
    let first = first_line(expected, actual).unwrap_or(0);
    let top = first
        .saturating_sub(2)
        .min(count.saturating_sub(OUTPUT_LINES));
    let pairs = || padded_lines(expected).zip(padded_lines(actual));
    let column = pairs()
        .nth(first)
        .map_or(0, |(one, other)| first_mark(one, other).unwrap_or(0));
    let left = if column < OUTPUT_WIDTH {
        0
    } else {
        column - OUTPUT_WIDTH / 2
    };

    let heading = |message| paint(HEADING, &say(message));
    let mut rows = vec![[
        heading(&msg!("expected")),
        heading(actual_heading),
        String::new(),
    ]];
    for (index, (one, other)) in pairs().enumerate().take(count).skip(top).take(OUTPUT_LINES) {
        let remark = match first_mark(one, other) {
            _ if actual.trim().is_empty() && index == 0 => say(&msg!("no-output")),
            Some(column) if index == first && count > 1 => say(&msg!(
                "first-difference",
                line = index + 1,
                column = column + 1
            )),
            Some(_) if !actual.trim().is_empty() => say(&msg!("differs")),
            _ => String::new(),
        };
        rows.push([
            window(one, other, left, GOOD),
            window(other, one, left, BAD),
            remark,
        ]);
    }
    table(&rows) + &more_lines(count - (rows.len() - 1))
}

fn first_mark(one: &str, other: &str) -> Option<usize> {
    let position = |line, other| marked(line, other).iter().position(|&(_, differs)| differs);
    position(other, one).or_else(|| position(one, other))
}

/// A stretch of `line` from column `left`, in `style` where it differs from `other`.
fn window(line: &str, other: &str, left: usize, style: Style) -> String {
    let characters = marked(line, other);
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

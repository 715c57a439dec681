//! Steps that keep the shape of an input, and make its numbers and letters simpler.

use std::collections::BTreeSet;
use std::iter;
use std::ops::Range;

use super::Steps;
use super::infer::MOST;
use super::table::{Place, Table, number};

/// Steps for a single value come after every removal.
const FINEST: u32 = u32::MAX;

/// How far a character is from a blank cell.
pub fn complexity(character: char) -> usize {
    match character {
        '.' => 0,
        _ => character as usize,
    }
}

pub fn list(table: &Table, steps: &mut Steps) {
    let height = table.height();
    // The first line is a header, unless it is all there is.
    let body = usize::from(height > 1)..height;
    for lines in table.runs(body).take(MOST) {
        fill_numbers(table, &lines, steps);
        fill_letters(table, &lines, steps);
    }
    lower_each_number(table, steps);
}

/// Sets stretches of numbers, and whole columns, to 0 or 1, or divides them.
fn fill_numbers(table: &Table, lines: &Range<usize>, steps: &mut Steps) {
    let changes: [fn(i128) -> i128; 3] = [|_| 0, |old| old.signum(), |old| old - old / 2];
    let (top, width) = (lines.start, table.width(lines.start));
    if !table.words(top).any(|word| number(word).is_some()) {
        return;
    }
    let spans = steps.spans(lines.len() * width).into_iter();
    let spans = spans.filter(|(_, span)| span.len() > 1);
    let stretches = spans.map(|(fineness, span)| (fineness, span, None));
    let columns = (0..width.min(8)).map(|column| (0, 0..usize::MAX, Some(column)));
    for (fineness, span, column) in columns.filter(|_| lines.len() > 1).chain(stretches) {
        for change in changes {
            let (lines, span) = (lines.clone(), span.clone());
            steps.add(fineness + 2, move |table| {
                table.rewrite_numbers(lines.clone(), |Place { line, word }, old| {
                    let is_chosen = span.contains(&((line - top) * width + word));
                    (is_chosen && column.is_none_or(|it| it == word)).then(|| change(old))
                })
            });
        }
    }
}

/// Sets stretches of letters to one of the simplest. Digits count too, as a row may be `1011`.
fn fill_letters(table: &Table, lines: &Range<usize>, steps: &mut Steps) {
    let text = table.slice(lines.clone());
    let mut words = text.split_ascii_whitespace();
    if table.width(lines.start) > 1 && words.all(|word| number(word).is_some()) {
        return;
    }
    let letters = || text.chars().filter(|it| !it.is_ascii_whitespace());
    let present = BTreeSet::from_iter(letters().map(|it| (complexity(it), it)).take(10_000));
    let mut simplest = Vec::from_iter(present.iter().take(2).map(|it| it.1));
    for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
        let is_present = present.iter().any(|it| class.contains(&it.1));
        if is_present && !simplest.contains(class.start()) {
            simplest.push(*class.start());
        }
    }
    for (fineness, span) in steps.spans(letters().count()) {
        for &simple in &simplest {
            let (lines, span) = (lines.clone(), span.clone());
            steps.add(fineness + 2, move |table| {
                let mut places = 0..;
                let mut change = |old| {
                    let is_chosen = places.next().is_some_and(|at| span.contains(&at));
                    let is_simpler = complexity(simple) < complexity(old);
                    if is_chosen && is_simpler { simple } else { old }
                };
                table.rewrite_words(lines.clone(), |_, word| {
                    Some(word.chars().map(&mut change).collect())
                })
            });
        }
    }
}

/// Lowers one number, or all that are equal to it, as the names of one vertex are.
fn lower_each_number(table: &Table, steps: &mut Steps) {
    let places = (0..table.height()).flat_map(|line| {
        let words = table.words(line).enumerate();
        words.filter_map(move |(word, text)| Some((Place { line, word }, number(text)?)))
    });
    let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    for (place, old) in places.take(steps.most) {
        if !seen.insert(old) {
            repeated.insert(old);
        }
        for new in simpler_numbers(old) {
            steps.add(FINEST, move |table| {
                let line = place.line..place.line + 1;
                table.rewrite_numbers(line, |at, _| (at == place).then_some(new))
            });
        }
    }
    for old in repeated {
        for (new, top) in simpler_numbers(old).flat_map(|new| [(new, 0), (new, 1)]) {
            steps.add(FINEST, move |table| {
                table.rewrite_numbers(top..table.height(), |_, it| (it == old).then_some(new))
            });
        }
    }
}

/// The smallest numbers, then ever nearer to `old`, which makes a binary search of shrinking.
fn simpler_numbers(old: i128) -> impl Iterator<Item = i128> {
    let gaps = iter::successors(Some(old / 2), |gap| Some(gap / 2));
    let near = gaps.take_while(|&gap| gap != 0).map(move |gap| old - gap);
    let small = [0, 1, -1, 2, 3, old / 10].into_iter();
    let small = small.filter(move |new| new.unsigned_abs() < old.unsigned_abs());
    let opposite = old.checked_neg().filter(|_| old < 0);
    small.chain(opposite).chain(near)
}

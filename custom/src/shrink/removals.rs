//! Steps that take items out, and lower their count to match.

use std::sync::Arc;

use super::dimension::{Dimension, Part};
use super::table::Table;
use super::{Steps, infer, labels};

/// Up to this many bytes, all the steps are soon tried whatever their order.
const LONG: usize = 1000;

pub fn list(table: &Table, steps: &mut Steps) {
    for dimension in infer::dimensions(table).into_iter().map(Arc::new) {
        if let [Part::Cases(_)] = dimension.parts[..] {
            keep_one_case(&dimension, steps);
        }
        let pointers = labels::pointers(table, &dimension);
        let ranking = labels::ranking(table, &dimension);
        let ranking = ranking.or_else(|| labels::bounded(table, &dimension));
        let smallness = smallness(table, &dimension);
        for (fineness, span) in steps.spans(dimension.size) {
            let fineness = fineness + smallness;
            // Rows from one end and columns from the other reach any part of a square.
            let mirrored = dimension.size - span.end..dimension.size - span.start;
            let mirrored = Some(mirrored).filter(|it| dimension.is_square() && *it != span);
            for columns in mirrored.into_iter().chain([span.clone()]) {
                let (dimension, span) = (Arc::clone(&dimension), span.clone());
                steps.add(fineness, move |it| dimension.without(it, &span, &columns));
            }
            for pointers in &pointers {
                let pointers = pointers.clone();
                let (dimension, span) = (Arc::clone(&dimension), span.clone());
                steps.add(fineness, move |table| {
                    let shifted = Table::new(pointers.closing_up(table, &span));
                    dimension.without(&shifted, &span, &span)
                });
            }
            if let Some(ranking) = ranking.clone() {
                let dimension = Arc::clone(&dimension);
                steps.add(fineness, move |table| {
                    let smaller = Table::new(dimension.without(table, &span, &span));
                    let lost = table.height() - smaller.height();
                    let count = dimension.counted(&smaller).unwrap_or(0);
                    ranking.shortened(lost).squeezed(&smaller, count)
                });
            }
        }
    }
}

/// How many halvings of a long text leave as little as the lines of `dimension`. Taking out all of
/// something so small is no bold step.
fn smallness(table: &Table, dimension: &Dimension) -> u32 {
    let lengths = (dimension.parts.iter()).map(|part| table.slice(part.lines()).len());
    let share = table.text().len() / lengths.max().unwrap_or(0).max(1);
    if table.text().len() > LONG {
        share.ilog2()
    } else {
        0
    }
}

/// One case usually fails by itself.
fn keep_one_case(cases: &Arc<Dimension>, steps: &mut Steps) {
    let Part::Cases(starts) = &cases.parts[0] else {
        return;
    };
    let (all, count) = (cases.parts[0].lines(), cases.count);
    for case in starts.windows(2).take(infer::MOST) {
        let case = case[0]..case[1];
        steps.add(0, move |table| {
            let head = if count.is_some() { "1\n" } else { "" };
            let tail = table.slice(all.end..table.height());
            [head, table.slice(case.clone()), tail].concat()
        });
    }
}

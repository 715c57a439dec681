//! Steps that take items out, and lower their count to match.

use std::sync::Arc;

use super::dimension::{Dimension, Part};
use super::table::Table;
use super::{Steps, infer, labels};

pub fn list(table: &Table, steps: &mut Steps) {
    for dimension in infer::dimensions(table).into_iter().map(Arc::new) {
        if let [Part::Cases(_)] = dimension.parts[..] {
            keep_one_case(&dimension, steps);
        }
        let pointers = labels::pointers(table, &dimension);
        let ranking = labels::ranking(table, &dimension);
        for (fineness, span) in steps.spans(dimension.size) {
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
                    ranking.shortened(lost).ranked(&smaller)
                });
            }
        }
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

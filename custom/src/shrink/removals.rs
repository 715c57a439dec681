//! Steps that take items out, and lower their count to match.

use std::sync::Arc;

use super::dimension::{Dimension, Part};
use super::sheet::Sheet;
use super::{Steps, infer, labels};

pub fn list(sheet: &Sheet, steps: &mut Steps) {
    for dimension in infer::dimensions(sheet).into_iter().map(Arc::new) {
        if let [Part::Cases(_)] = dimension.parts[..] {
            keep_one_case(&dimension, steps);
        }
        let pointers = labels::pointers(sheet, &dimension);
        let ranking = labels::ranking(sheet, &dimension);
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
                steps.add(fineness, move |sheet| {
                    let shifted = Sheet::new(pointers.closing_up(sheet, &span));
                    dimension.without(&shifted, &span, &span)
                });
            }
            if let Some(ranking) = ranking.clone() {
                let dimension = Arc::clone(&dimension);
                steps.add(fineness, move |sheet| {
                    let smaller = Sheet::new(dimension.without(sheet, &span, &span));
                    let lost = sheet.height() - smaller.height();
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
        steps.add(0, move |sheet| {
            let head = if count.is_some() { "1\n" } else { "" };
            let tail = sheet.slice(all.end..sheet.height());
            [head, sheet.slice(case.clone()), tail].concat()
        });
    }
}

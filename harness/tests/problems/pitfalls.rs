//! Every pitfall is found, shrunk, named and shown.

use std::cmp::Reverse;

use gridfuzz_engine::{Pace, Shrinker, as_text};
use gridfuzz_harness::{Builtin, BuiltinTask, Control, Diagnosis, Plan, hunt};
use gridfuzz_kit::Input;
use gridfuzz_messages::{Language, Message};

use crate::inputs::opening;
use crate::planted::Planted;

/// A hunt exposes every pitfall within this many inputs.
const SOON: u64 = 32;
/// The rounds of fresh starts that shrinking gets.
const PATIENCE: u64 = 200;

fn smallest(builtin: Builtin, pitfall: &str) -> Input {
    builtin
        .problem
        .recall(builtin.problem.stored.smallest_of(pitfall).expect(pitfall))
}

/// The shrinker alone, without the stored minimum that a hunt would hand it as a shortcut. It
/// must come within a tenth of that board's area, which under ten cells is the very same.
pub fn shrinking_reaches_every_smallest_board(builtin: Builtin) {
    let task = BuiltinTask::new(builtin, None);
    let mut starts = Vec::from_iter(opening(builtin, SOON));
    starts.sort_by_cached_key(|it| Reverse(it.weight()));
    // Where the board is fixed, the first part of the weight that varies stands for it.
    let varies = |&part: &usize| {
        starts
            .iter()
            .any(|it| it.weight()[part] != starts[0].weight()[part])
    };
    let part = (0..starts[0].weight().len()).find(varies).unwrap();
    let recall = |text: &[u8]| builtin.problem.recall(as_text(text));
    let is_missed = |id: &&str| {
        let (least, control) = (smallest(builtin, id).weight()[part], Control::default());
        let goal = least + least / 10;
        let fails = |text: &[u8]| {
            let input = recall(text);
            let fails = builtin.exposes(&input, id);
            if fails && input.weight()[part] <= goal {
                control.interrupt();
            }
            Ok(fails.then_some(()))
        };
        let boards = starts
            .iter()
            .filter(|it| builtin.exposes(it, id))
            .map(|start| {
                let shrinker = Shrinker::new(
                    &task,
                    start.text().as_bytes(),
                    Pace::new(1, &control),
                    fails,
                );
                recall(&shrinker.finish_after(PATIENCE).unwrap().input).weight()[part]
            });
        { boards }.all(|board| board > goal)
    };
    let ids = builtin.problem.pitfalls().into_iter().map(|it| it.id);
    assert_eq!(Vec::from_iter(ids.filter(is_missed)), [""; 0]);
}

/// Whether the mistake shows as a wrong answer or as an endless game.
pub fn hunts_soon_name_every_pitfall(builtin: Builtin) {
    let task = BuiltinTask::new(builtin, None);
    let plan = Plan {
        runs: Some(SOON),
        jobs: 1,
        ..Plan::default()
    };
    for id in builtin.problem.pitfalls().into_iter().map(|it| it.id) {
        let report = hunt(
            &task,
            &Planted(builtin, |it: &Input| it.mistaken_answer(id)),
            &plan,
            &Control::default(),
        )
        .unwrap();
        let finding = report.finding.expect(id);
        // Any program with one output for all inputs would agree with a pitfall that has one.
        if !matches!(finding.diagnosis, Some(Diagnosis::Constant { .. })) {
            assert_eq!(finding.pitfall().map(|it| it.id), Some(id));
        }
    }
}

pub fn replays_part_and_speak_both_languages(builtin: Builtin) {
    let is_translated = |it: &Message| it.text(Language::Korean) != it.text(Language::English);
    for pitfall in builtin.problem.pitfalls() {
        let input = smallest(builtin, pitfall.id);
        let [right, mistaken] = [false, true].map(|is_mistaken| {
            let mut shown = 0;
            input.frames(Some(pitfall.id), is_mistaken, &mut |frame| {
                shown += 1;
                assert!(
                    shown > 200 || is_translated(&frame.caption) && is_translated(&frame.status)
                );
            })
        });
        assert_eq!(right, Some((builtin.solve)(input.text())));
        assert_ne!(right, mistaken, "{}", pitfall.id);
        assert!(is_translated(&pitfall.mistake) && is_translated(&pitfall.rule));
    }
}

pub fn every_step_of_the_corpus_has_a_caption(builtin: Builtin) {
    let (messages, quiet) = (builtin.problem.messages, builtin.problem.info.quiet_steps);
    let tallies =
        opening(builtin, u64::MAX).filter_map(|it| it.tally_within(crate::inputs::AFFORDABLE));
    let steps = Vec::from_iter(tallies.flat_map(|it| it.steps).map(|it| it.id));
    assert_eq!(steps.iter().find(|id| !messages.has(id)), None);
    assert_eq!(quiet.iter().find(|id| !steps.contains(id)), None);
}

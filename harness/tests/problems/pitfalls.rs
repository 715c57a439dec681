//! Every pitfall is found, shrunk, named and shown.

use std::time::Duration;

use gridfuzz_harness::{
    Builtin, BuiltinTask, Control, Ending, Mode, Outcome, Pace, Plan, Shrinker, Subject, Task,
    Verdict, as_text, hunt,
};
use gridfuzz_messages::{Language, Message};
use gridfuzz_reference::Pitfall;

use crate::corners::first_fifty;

/// The generator alone exposes each pitfall within this many inputs, on each of these seeds.
const BUDGET: u64 = 3000;
const SEEDS: std::ops::Range<u64> = 100..110;

/// A program that makes one known mistake.
struct Mistaken(Builtin, Pitfall);

impl Subject for Mistaken {
    fn solve(&self, input: &[u8], _: usize, _mode: Mode) -> Result<Outcome, Message> {
        let answer = self.0.problem.mistaken_answer(as_text(input), &self.1);
        Ok(Outcome {
            ending: if answer.is_some() {
                Ending::Finished
            } else {
                Ending::TimedOut
            },
            stdout: answer.unwrap_or_default().into(),
            ..Outcome::default()
        })
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }
}

fn pinned(builtin: Builtin, pitfall: &Pitfall) -> &'static str {
    builtin
        .problem
        .info()
        .stored
        .smallest_of(pitfall.id)
        .expect(pitfall.id)
}

fn first_exposure(builtin: Builtin, pitfall: &Pitfall, seed: u64) -> String {
    let task = BuiltinTask::new(builtin, None);
    let mut generated = (0..BUDGET).map(|index| task.generated(seed, index));
    generated
        .find(|input| builtin.exposes(input, pitfall))
        .expect(pitfall.id)
}

pub fn opening_exposes_every_pitfall(builtin: Builtin) {
    let inputs = first_fifty(builtin);
    for pitfall in builtin.problem.pitfalls() {
        assert!(
            inputs.iter().any(|it| builtin.exposes(it, &pitfall)),
            "{}",
            pitfall.id
        );
    }
}

pub fn generator_exposes_every_pitfall(builtin: Builtin) {
    for pitfall in builtin.problem.pitfalls() {
        for seed in SEEDS {
            first_exposure(builtin, &pitfall, seed);
        }
    }
}

/// Without the stored shortcuts, shrinking must reach the pinned board three times in four, and
/// must never get below the pinned weight.
pub fn shrinking_reaches_the_pinned_minima(builtin: Builtin) {
    let (task, control) = (BuiltinTask::new(builtin, None), Control::default());
    let pitfalls = builtin.problem.pitfalls();
    let mut stuck = Vec::new();
    for pitfall in &pitfalls {
        let shrink = |input: &str| {
            let fails = |input: &[u8]| Ok(builtin.exposes(as_text(input), pitfall).then_some(()));
            Shrinker::new(&task, input.as_bytes(), Pace::new(1, &control), fails)
                .finish()
                .unwrap()
                .input
        };
        let least = task.weight(pinned(builtin, pitfall).as_bytes()).unwrap();
        let reached = task
            .weight(&shrink(&first_exposure(builtin, pitfall, SEEDS.start)))
            .unwrap();
        assert!(
            reached >= least,
            "{} has a lighter counterexample: curate again",
            pitfall.id
        );
        if reached[0] > least[0] {
            stuck.push(pitfall.id);
        }
    }
    assert!(stuck.len() * 4 <= pitfalls.len(), "{stuck:?}");
}

pub fn hunts_name_every_pitfall(builtin: Builtin) {
    let task = BuiltinTask::new(builtin, None);
    let plan = Plan {
        runs: Some(50),
        jobs: 1,
        ..Plan::default()
    };
    for pitfall in builtin.problem.pitfalls() {
        let subject = Mistaken(builtin, pitfall.clone());
        let report = hunt(&task, &subject, &plan, &Control::default()).unwrap();
        let finding = report.finding.expect(pitfall.id);
        if finding.attempt.verdict == Verdict::WrongAnswer {
            assert_eq!(finding.pitfall().map(|it| it.id), Some(pitfall.id));
            let least = pinned(builtin, &pitfall);
            let loops = builtin.problem.mistaken_answer(least, &pitfall).is_none();
            let weights =
                [&finding.attempt.input[..], least.as_bytes()].map(|input| task.weight(input));
            assert!(
                loops || weights[0] == weights[1],
                "{}: {weights:?}",
                pitfall.id
            );
        }
    }
}

pub fn replays_part_where_answers_differ(builtin: Builtin) {
    for pitfall in builtin.problem.pitfalls() {
        let input = pinned(builtin, &pitfall);
        let [right, mistaken] = [None, Some(&pitfall)].map(|rules| {
            let mut frames = Vec::new();
            let answer = builtin
                .problem
                .frames(input, rules, &mut |frame| frames.push(frame));
            (frames, answer)
        });
        assert_eq!(right.1, Some((builtin.solve)(input)));
        assert_ne!(right.1, mistaken.1, "{}", pitfall.id);
        let frames = right.0.iter().chain(mistaken.0.iter().take(200));
        let sentences = frames.flat_map(|frame| [&frame.caption, &frame.status]);
        for sentence in sentences.chain([&pitfall.mistake, &pitfall.rule]) {
            assert_ne!(
                sentence.text(Language::Korean),
                sentence.text(Language::English)
            );
        }
    }
}

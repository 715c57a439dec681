//! A planted bug gets a true explanation, and no false one.

#[path = "problems/planted.rs"]
mod planted;

use gridfuzz_harness::{
    Builtin, BuiltinTask, Control, Diagnosis, Finding, Language, Plan, Task, hunt,
};
use gridfuzz_kit::Input;

use planted::Planted;

/// What a hunt says of a program that prints what `bug` makes of each input and its answer.
fn finding(problem: &str, bug: fn(&Input, i64) -> i64) -> Finding {
    let builtin = Builtin::find(problem).unwrap();
    let program = Planted(builtin, |input: &Input| {
        Some(format!(
            "{}\n",
            bug(input, input.answer().trim().parse().unwrap())
        ))
    });
    let plan = Plan {
        runs: Some(2000),
        jobs: 1,
        ..Plan::default()
    };
    hunt(
        &BuiltinTask::new(builtin, None),
        &program,
        &plan,
        &Control::default(),
    )
    .unwrap()
    .finding
    .unwrap()
}

fn most(input: &Input, fact: &str) -> i64 {
    let facts = input.tally().steps.into_iter().flat_map(|it| it.facts);
    facts
        .filter(|it| it.name == fact)
        .map(|it| it.most)
        .max()
        .unwrap_or(0)
}

fn words(finding: &Finding) -> String {
    let words = &finding.condition.as_ref().unwrap().words;
    assert_ne!(words.text(Language::Korean), words.to_string());
    words.to_string()
}

fn mistaken(input: &Input, pitfall: &str) -> i64 {
    input
        .mistaken_answer(pitfall)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

#[test]
fn a_threshold_is_found_and_the_replay_opens_where_it_is_reached() {
    let finding = finding("baby-shark", |input, answer| {
        answer + i64::from(most(input, "tied") >= 3) * answer
    });
    assert_eq!(
        words(&finding),
        "the number of fish that tie for nearest is 3 or more"
    );
    let mut captions = Vec::new();
    let input = Builtin::find("baby-shark")
        .unwrap()
        .problem
        .recall(&finding.attempt.input.to_string());
    input.frames(None, false, &mut |frame| {
        captions.push(frame.caption.to_string())
    });
    assert!(captions[finding.telling_step().unwrap()].starts_with("3 fish are at distance"));
}

#[test]
fn a_threshold_can_be_one_of_the_inputs_own() {
    let finding = finding("snake", |input, answer| {
        answer.min(input.sides().0.pow(2) as i64 - 1)
    });
    assert_eq!(words(&finding), "the second is N × N or more");
}

#[test]
fn a_step_is_quoted_by_its_caption() {
    let has_met = |input: &Input, answer| {
        answer * (1 + i64::from(most(input, "crowd") > 0) * 99) + most(input, "crowd")
    };
    assert!(
        words(&finding("shark-fishing", has_met))
            .starts_with("the game has a step like \"Where sharks end up")
    );
}

#[test]
fn a_program_that_is_right_only_on_square_boards_is_told_so() {
    let finding = finding("castle-defense", |input, answer| {
        answer + input.sides().0.abs_diff(input.sides().1) as i64
    });
    assert_eq!(words(&finding), "the board is not square");
}

#[test]
fn failures_that_no_step_explains_get_no_condition() {
    let by_text = |input: &Input, answer| {
        let hash = input
            .text()
            .bytes()
            .fold(0, |hash, byte| (hash * 31 + i64::from(byte)) % 1009);
        answer + hash * i64::from(hash % 5 == 0)
    };
    for problem in ["snake", "baby-shark", "gears"] {
        let finding = finding(problem, by_text);
        assert!(
            finding.condition.is_none() && finding.diagnosis.is_none(),
            "{finding:?}"
        );
    }
}

#[test]
fn a_constant_output_gets_no_name() {
    let finding = finding("baby-shark", |_, _| 0);
    assert!(
        matches!(finding.diagnosis, Some(Diagnosis::Constant { .. })) && finding.twin.is_none()
    );
}

#[test]
fn one_too_many_is_recognised() {
    let diagnosis = finding("baby-shark", |_, answer| answer + 1).diagnosis;
    assert!(
        matches!(diagnosis, Some(Diagnosis::Offset { by: 1, failures, probes }) if failures == probes)
    );
}

#[test]
fn a_pitfall_with_a_second_bug_is_only_resembled() {
    let finding = finding("baby-shark", |input, _| {
        mistaken(input, "equal-fish-eaten") + 1000 * i64::from(input.sides().0 == 8)
    });
    assert_eq!(finding.pitfall(), None);
    assert!(
        matches!(finding.diagnosis, Some(Diagnosis::Resembles { pitfall, .. }) if pitfall.id == "equal-fish-eaten")
    );
}

#[test]
fn the_twin_is_legal_right_and_one_change_away() {
    let finding = finding("snake", |input, _| mistaken(input, "apple-stays"));
    let (twin, snake) = (finding.twin.unwrap(), Builtin::find("snake").unwrap());
    assert_eq!(
        BuiltinTask::new(snake, None).is_legal(&twin.input),
        Ok(true)
    );
    assert!(!snake.exposes(
        &snake.problem.recall(&twin.input.to_string()),
        "apple-stays"
    ));
    assert_eq!(twin.changes.len(), 1);
}

//! `gridfuzz replay` in the terminal.

mod common;

use std::io::Read;

use common::{BITES_START, Ran, Student, WRONG_SNAKE, longest_snake};
use gridfuzz_harness::{BUILTINS, Builtin};
use unicode_width::UnicodeWidthChar;

const MISSED_BITE: &str = "\
Step 7 of 9   They part here
Right rules          With the mistake
Second 4, length 4   Second 4, length 4
     1  2                 1  2
  1 !t! o              1  ^  t
  2  ^  o              2  o  o
Right rules       The head bites the tail on (1, 1)";

/// Runs the replay that a hunt offers.
fn follow(student: &Student, hunt: Ran) -> Ran {
    let report = hunt.assert(1, &[]).stdout;
    let (_, command) = report.split_once(" replay ").unwrap();
    let words = ["replay"].into_iter().chain(command.split_whitespace());
    student.run(&words.collect::<Vec<_>>())
}

#[test]
fn a_hunt_leads_by_its_own_command_to_the_missed_bite() {
    let student = Student::new();
    let replay = follow(&student, student.run(&["hunt", "snake", WRONG_SNAKE]));
    let replay = replay.assert(0, &[MISSED_BITE, "Step 6 of 9", "part at step 7"]);
    assert!(!replay.stdout.contains("Step 5 "));
    assert!(
        replay
            .stdout
            .lines()
            .last()
            .unwrap()
            .starts_with("4          5")
    );
}

#[test]
fn a_hunt_over_several_cases_offers_a_replay_of_them() {
    let student = Student::new();
    let hunt = student.run(&["hunt", "snake", "--multi", WRONG_SNAKE]);
    follow(&student, hunt).assert(0, &["Case #1", "Step 0 of "]);
}

#[test]
fn a_short_game_shows_every_step_in_either_language() {
    let replay =
        |locale| Student::new().run_on(&["replay", "snake", "--locale", locale], BITES_START);
    let english = replay("en").assert(
        0,
        &[
            "by the right rules",
            "> head and heading",
            "! ! hit",
            "Answer\n4\n",
        ],
    );
    assert_eq!(english.stdout.matches("Step ").count(), 9);
    assert!(english.stdout.is_ascii() && !english.stdout.contains('\x1b'));
    replay("ko").assert(0, &["7/8단계", "꼬리에 부딪힙니다", "정답\n4\n"]);
}

#[test]
fn colour_is_added_to_the_same_characters() {
    let student = Student::new();
    student.write("1.in", BITES_START);
    let mut command = student.command(&["replay", "snake", "1.in"]);
    command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
    let coloured = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let plain = student.run(&["replay", "snake", "1.in"]).stdout;
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn a_long_game_is_folded_and_cut_to_the_action() {
    let replay = Student::new().run_on(&["replay", "snake"], longest_snake());
    let replay = replay.assert(0, &["99 uneventful steps", "100 by 100", "Answer\n10000\n"]);
    let steps: Vec<_> = replay.stdout.split("\nStep ").skip(1).collect();
    assert_eq!(
        steps.len(),
        1 + 2 + 100 + 2,
        "start, apples, turns, death, answer"
    );
    for step in steps {
        let rows: Vec<_> = step.lines().skip(2).take(20).collect();
        assert!(rows.iter().all(|row| row.len() <= 100));
        assert!(rows.concat().contains(['>', 'v', '<', '^']), "{step}");
    }
}

#[test]
fn all_shows_every_step_and_the_whole_board() {
    let replay = Student::new().run_on(&["replay", "snake", "--all"], "100\n0\n1\n200 D\n");
    assert_eq!(replay.stdout.matches("\nStep ").count(), 102);
    let rows = replay.stdout.lines().filter(|line| line.contains(" . ."));
    assert_eq!(rows.collect::<String>().matches('.').count(), 102 * 9_999);
}

#[test]
fn a_closed_pipe_ends_the_replay_quietly() {
    let student = Student::new();
    student.write("1.in", longest_snake());
    let mut command = student.command(&["replay", "snake", "1.in", "--all"]);
    let mut child = command.spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 9])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn each_way_that_two_games_compare_is_named() {
    let beside = |id| Student::new().run_on(&["replay", "snake", "--pitfall", id], BITES_START);
    beside("stops-at-n-squared").assert(0, &["never part"]);
    beside("fatal-second-not-counted").assert(0, &["part at step 8", "answers differ"]);
    beside("board-one-long").assert(0, &["part at step 0", "the answer is the same"]);
    beside("start-cell-not-body").assert(0, &["Right rules       This game is already over"]);
}

#[test]
fn boards_that_differ_under_one_caption_say_where() {
    let arguments = ["replay", "snake", "--pitfall", "apples-transposed"];
    let replay = Student::new().run_on(&arguments, "100\n1\n90 40\n1\n1 L\n");
    let replay = replay.assert(0, &["(40, 90) holds \"@\", where it should hold nothing."]);
    assert!(
        replay
            .stdout
            .lines()
            .any(|it| it.starts_with(" 40 ") && it.contains('@'))
    );
}

#[test]
fn an_answer_that_is_too_high_is_shown_beside_the_same_placement() {
    let arguments = ["replay", "castle-defense", "--pitfall", "ties-to-the-right"];
    let problem = Builtin::find("castle-defense").unwrap().problem;
    let input = problem.stored.smallest_of(arguments[3]).unwrap();
    let replay = Student::new().run_on(&arguments, input);
    replay.assert(0, &["part at step 3", "which is not the leftmost"]);
}

#[test]
fn a_search_parts_from_its_mistake_on_the_same_line() {
    let problem = Builtin::find("teen-shark").unwrap().problem;
    let input = problem.stored.smallest_of("shark-keeps-direction").unwrap();
    let replay =
        |more: &[&str]| Student::new().run_on(&[&["replay", "teen-shark"], more].concat(), input);
    replay(&[]).assert(0, &["The shark can go to", "No other choice does better"]);
    let beside = replay(&["--pitfall", "shark-keeps-direction"]).stdout;
    let parting = beside
        .split("\n\n")
        .find(|step| step.contains("They part here"));
    assert!(
        parting
            .unwrap()
            .contains("With the mistake  The shark eats"),
        "{beside}"
    );
}

#[test]
fn a_throw_that_brings_a_fall_is_never_folded() {
    let cave = format!("{}.x\nxx\nx.\n", "..\n".repeat(17));
    let input = format!("20 2\n{cave}41\n{}2\n", "20 ".repeat(40));
    let replay = Student::new().run_on(&["replay", "mineral"], input);
    replay.assert(0, &["40 uneventful steps", "\n 19 !.! x\n 20  x  .\n"]);
}

#[test]
fn a_mistyped_pitfall_gets_suggestions() {
    let beside = |id| Student::new().run(&["replay", "snake", "--pitfall", id]);
    beside("tail-move-frist").assert(2, &["Did you mean tail-moves-first"]);
    beside("apples").assert(2, &["apples-from-zero", "apples-transposed"]);
    beside("\x1b[2J").assert(2, &["\\u{1b}[2J", "gridfuzz pitfalls snake"]);
}

#[test]
fn several_cases_are_played_in_turn_or_one_alone() {
    let input = format!("2\n2\n0\n1\n5 D\n{BITES_START}");
    let replay = |more: &[&str]| {
        Student::new().run_on(&[&["replay", "snake", "--multi"], more].concat(), &input)
    };
    replay(&[]).assert(0, &["Case #1", "Answer\n2\n\nCase #2", "Answer\n4\n"]);
    assert!(
        !replay(&["--case", "2"])
            .assert(0, &["Case #2"])
            .stdout
            .contains("#1")
    );
    replay(&["--case", "3"]).assert(2, &["from 1 to 2"]);
}

/// The column where each word starts, in a terminal with arrows of this width.
fn word_columns(line: &str, width: fn(char) -> Option<usize>) -> Vec<usize> {
    let (mut column, mut starts, mut before) = (0, Vec::new(), ' ');
    for character in line.chars() {
        if before.is_whitespace() && !character.is_whitespace() {
            starts.push(column);
        }
        column += width(character).unwrap_or(8 - column % 8);
        before = character;
    }
    starts
}

#[test]
fn every_pitfall_is_shown_on_boards_that_line_up_however_wide_an_arrow_is() {
    let mut endless = 0;
    for builtin in BUILTINS {
        for pitfall in builtin.problem.pitfalls() {
            let stored = &builtin.problem.stored;
            let input = stored.smallest_of(pitfall.id).unwrap();
            let arguments = ["replay", builtin.name(), "--pitfall", pitfall.id];
            let replay = Student::new()
                .run_on(&arguments, input)
                .assert(0, &[])
                .stdout;
            assert!(!replay.contains("never part"), "{replay}");
            assert!(replay.lines().count() < 200, "{replay}");
            endless += usize::from(replay.contains("(never ends)"));
            let is_row = |line: &&str| {
                line.starts_with(' ') && line.trim_start().starts_with(char::is_numeric)
            };
            for row in replay.lines().filter(is_row) {
                let wide = word_columns(row, char::width_cjk);
                assert_eq!(word_columns(row, char::width), wide, "{row}");
            }
        }
    }
    assert!(endless > 0);
}

#[test]
fn no_parting_leaves_the_reader_to_find_the_difference() {
    let parting = |problem: &str, id| {
        let stored = &Builtin::find(problem).unwrap().problem.stored;
        let arguments = ["replay", problem, "--pitfall", id];
        let replay = Student::new().run_on(&arguments, stored.smallest_of(id).unwrap());
        let mut steps = replay.stdout.split("\n\n");
        let step = steps.find(|step| step.contains("They part here")).unwrap();
        step.rsplit_once("With the mistake  ")
            .unwrap()
            .1
            .to_string()
    };
    let counted = parting("castle-defense", "shared-target-counted-twice");
    assert!(counted.contains(r#""kills 2", not "kills 1""#) && !counted.contains("only one"));
    assert!(parting("snake", "tail-moves-late").contains(r#""length 2", not "length 1""#));
    assert!(parting("snake", "board-one-long").contains("is 3x3, not 2x2"));
    assert!(parting("snake", "start-cell-never-freed").contains("counts as part of the snake"));
}

#[test]
fn a_replay_opens_on_the_step_asked_for() {
    let replay = Student::new().run_on(&["replay", "snake", "--step=5000"], longest_snake());
    let replay = replay.assert(0, &["4999 more steps", "Step 4999 of", "Step 5002 of"]);
    assert_eq!(replay.stdout.matches("\nStep ").count(), 4 + 2);
}

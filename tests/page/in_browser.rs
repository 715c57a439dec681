//! What a reader of the page sees and can do.

use gridfuzz_harness::{BUILTINS, Builtin};
use gridfuzz_kit::Frame;

use crate::browser::Browser;
use crate::common::{BITES_START, Student, WRONG_SNAKE, longest_snake};
use crate::replay_page;

const PHONE: u32 = 360;
const DESKTOP: u32 = 1200;

type Scene = fn(&mut Browser, &Student);

/// One test, because a browser is slow to start.
#[test]
fn the_page_works_in_chromium() {
    let Some(mut browser) = Browser::start() else {
        return;
    };
    let scenes: [Scene; 8] = [
        keys_reach_the_player_after_a_click,
        a_phone_shows_both_boards_whole,
        a_large_board_fits_and_keeps_its_spot,
        a_hunt_opens_on_the_missed_bite,
        every_problem_shows_the_references_frames_on_a_phone,
        a_long_game_is_followed_and_played,
        cases_open_on_the_one_that_fails,
        a_programs_words_stay_text,
    ];
    for scene in scenes {
        scene(&mut browser, &Student::new());
        browser.assert_clean();
    }
}

fn a_hunt_opens_on_the_missed_bite(browser: &mut Browser, student: &Student) {
    let hunt = student.run(&["hunt", "snake", WRONG_SNAKE, "--html", "page.html"]);
    hunt.assert(1, &[]);
    browser.open(&student.path("page.html"), DESKTOP);
    assert_eq!(browser.text("h1"), "Wrong answer WA");
    assert!(
        browser
            .text("#diagnosis")
            .contains("the start cell were not")
    );
    assert_eq!(browser.text("#texts mark"), "4|5");
    assert_eq!(browser.text("#parting, #position"), "They part here|7 / 9");
    assert_eq!(browser.text(".board .tile"), "t|o|↑|o|↑|t|o|o");
    assert_eq!(browser.text(".board .Hit"), "t");

    browser.press("ArrowRight", false);
    browser.press("ArrowRight", false);
    assert!(
        browser
            .text(".caption")
            .starts_with("This game is already over.")
    );
    assert_eq!(browser.text("#answers:not([hidden]) mark"), "4|5");
    browser.press("Home", false);
    browser.click("#forward");
    browser.click("#forward");
    browser.press("ArrowLeft", false);
    assert_eq!(browser.text("#position"), "1 / 9");
    browser.click("#parting");
    assert_eq!(browser.text("#position"), "7 / 9");

    browser.click("#copy");
    browser.wait_until("document.querySelector('#copy').textContent == 'Copied'");
    assert_eq!(
        browser.evaluate("navigator.clipboard.readText()"),
        BITES_START
    );
}

fn keys_reach_the_player_after_a_click(browser: &mut Browser, student: &Student) {
    replay_page(student, &["snake"], BITES_START);
    browser.open(&student.path("page.html"), DESKTOP);
    assert!(browser.text("#right-game").contains("by the right rules"));
    browser.click("#last");
    assert_eq!(browser.text("#position"), "8 / 8");
    browser.click("#first");
    browser.evaluate("document.querySelector('#speed').focus()");
    browser.press("ArrowRight", false);
    assert_eq!(browser.text("#position, #speed :checked"), "1 / 8|1×");

    browser.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('no'))");
    browser.click("#copy");
    browser.wait_until("document.querySelector('#copy').textContent.startsWith('Selected')");
    browser.press(" ", false);
    browser.wait_until("document.querySelector('#position').textContent != '1 / 8'");
}

fn a_phone_shows_both_boards_whole(browser: &mut Browser, student: &Student) {
    let (problem, id) = (
        Builtin::find("baby-shark").unwrap().problem,
        "tie-key-times-ten",
    );
    let input = problem.stored.smallest_of(id).unwrap();
    replay_page(student, &["baby-shark", "--pitfall", id], input);
    browser.open(&student.path("page.html"), PHONE);
    assert_eq!(browser.texts(".board .tile").len(), 2 * 12 * 12);
}

fn a_large_board_fits_and_keeps_its_spot(browser: &mut Browser, student: &Student) {
    let (empty, floor) = (".".repeat(100) + "\n", ".".repeat(99) + "x\n");
    replay_page(
        student,
        &["mineral"],
        &format!("100 100\n{}{floor}1\n50\n", empty.repeat(99)),
    );
    browser.open(&student.path("page.html"), DESKTOP);
    assert!(browser.text(".board .tile").ends_with('x'));
    browser.click("canvas");
    browser.resize(1366, 650);
    assert!(
        browser.text(".board .number").contains("|50|51|") && !browser.text(".board").contains('x')
    );
    let span = "document.querySelector('#sides').getBoundingClientRect().bottom
        - document.querySelector('#buttons').getBoundingClientRect().top <= innerHeight";
    browser.evaluate("scrollTo(0, 0)");
    assert_eq!(browser.evaluate(span), true);
}

fn frames(builtin: &Builtin, input: &str) -> Vec<Frame> {
    let mut frames = Vec::new();
    builtin
        .problem
        .recall(input)
        .frames(None, false, &mut |it| frames.push(it.clone()));
    frames
}

fn every_problem_shows_the_references_frames_on_a_phone(browser: &mut Browser, student: &Student) {
    for builtin in BUILTINS {
        let input = builtin.problem.stored.entries().next().unwrap().body;
        replay_page(student, &[builtin.name()], input);
        browser.open(&student.path("page.html"), PHONE);
        let frames = frames(builtin, input);
        for index in [frames.len() - 1, 0, frames.len() / 2] {
            browser.choose("#slider", &index.to_string());
            let tiles = frames[index].board.values().iter();
            let labels: Vec<_> = tiles.map(|tile| tile.label()).collect();
            let shown = browser.text(".board .tile").replace('\n', "");
            assert_eq!(shown, labels.join("|"), "{}", builtin.name());
            assert_eq!(
                browser.text(".caption").replace('\u{a0}', " "),
                frames[index].caption.to_string()
            );
        }
        let fits = "document.documentElement.scrollWidth <= innerWidth";
        assert_eq!(browser.evaluate(fits), true, "{}", builtin.name());
    }
}

fn a_long_game_is_followed_and_played(browser: &mut Browser, student: &Student) {
    replay_page(student, &["snake"], &longest_snake());
    browser.open(&student.path("page.html"), PHONE);
    browser.press("ArrowRight", true);
    assert_eq!(browser.text(".status"), "Second 49, length 2");
    browser.choose("#slider", "5150");
    assert_eq!(browser.text(".status"), "Second 5099, length 3");
    assert_eq!(browser.text(".board .Actor, .board .Piece"), "↑|o|t");
    browser.click("#previous-event");
    assert!(browser.text(".caption").starts_with("Second 5049 is over"));

    browser.choose("#slider", "10080");
    browser.choose("#speed", "200");
    browser.press(" ", false);
    browser.wait_until("document.querySelector('#play').ariaPressed == 'false'");
    assert_eq!(browser.text("#position"), "10101 / 10101");
}

fn cases_open_on_the_one_that_fails(browser: &mut Browser, student: &Student) {
    let arguments = ["snake", "--multi", "--pitfall", "start-cell-not-body"];
    replay_page(
        student,
        &arguments,
        &format!("2\n3\n0\n1\n5 D\n{BITES_START}"),
    );
    browser.open(&student.path("page.html"), DESKTOP);
    assert_eq!(browser.text("#texts .line.differs"), "#2 4|#2 5");
    assert_eq!(browser.text("#case :checked, #position"), "Case #2|7 / 9");
    browser.choose("#case", "Case #1");
    assert!(browser.text("#conclusion").contains("never part"));
    assert_eq!(browser.texts(".board .tile").len(), 2 * 9);
}

fn a_programs_words_stay_text(browser: &mut Browser, student: &Student) {
    let (name, output) = ("<img src=x>.sh", "</pre></script><img src=x>&amp;");
    student.write(name, format!("echo '{output}'"));
    let program = student.path(name).display().to_string();
    let hunt = student.run(&["hunt", "snake", "--html", "page.html", "--", "sh", &program]);
    hunt.assert(1, &[]);
    browser.open(&student.path("page.html"), PHONE);
    assert!(browser.text("header p").contains(name));
    assert_eq!(browser.text("#texts .output + .output pre"), output);
    assert!(browser.texts("img").is_empty());
}

//! Makes frames of a game's steps. Of a game that searches, it shows one line.

use gridfuzz_messages::{Catalog, Message, msg};

use super::frame::{Frame, Mark};
use super::log::{Line, Score, Watcher};
use super::step::Step;
use crate::MESSAGES;

/// Plays one input by some rules, and gives the output if the game ends.
pub type Game<'a> = &'a dyn Fn(&mut dyn Watcher) -> Option<String>;

/// A caption for each step, and the ids of the steps that are quiet.
pub type Captions = (&'static Catalog, &'static [&'static str]);

/// Shows a game by the `right` rules, and gives its output; or, with `is_mistaken`, by the
/// `mistaken` ones. Where both are given, the two replays follow the same options for as long as
/// they can, so that they part at the mistake.
pub fn replay(
    right: Game,
    mistaken: Option<Game>,
    is_mistaken: bool,
    captions: Captions,
    show: &mut dyn FnMut(&Frame),
) -> Option<String> {
    let game = mistaken.filter(|_| is_mistaken).unwrap_or(right);
    // The right game's best line leads, unless a mistake scores better still somewhere else.
    let lines = [Some(right), mistaken].map(|it| Choice::of(it?, &[]));
    let best = lines[usize::from(is_mistaken)].as_ref().map(|it| it.score);
    let leader = match lines {
        [Some(right), Some(mistaken)] if mistaken.score <= right.score => Some(right),
        [right, mistaken] => mistaken.or(right),
    };
    let shown = leader
        .as_ref()
        .and_then(|leader| Choice::of(game, &leader.line));

    let mut camera = Camera {
        line: shown.as_ref().map_or(&[], |it| &it.line),
        captions,
        show,
        last: None,
    };
    let output = game(&mut camera)?;
    let mut last = camera.last;
    if last.is_none() && is_mistaken {
        // A mistake that leaves no option to try is shown on the first board of the right game.
        replay(right, None, false, captions, &mut |it| {
            last = last.take().or_else(|| Some(it.clone()))
        });
    }
    if let Some(mut frame) = last {
        for tile in frame.board.values_mut() {
            tile.mark = Mark::None;
        }
        frame.caption = ending(&output, shown.map(|it| it.score).zip(best));
        frame.eventful = true;
        show(&frame);
    }
    Some(output)
}

/// The options that a replay of `game` alone follows.
pub fn best_line(game: Game) -> Vec<u64> {
    Choice::of(game, &[]).map(|it| it.line).unwrap_or_default()
}

/// The last caption, from the score of the line that was shown and the best one.
fn ending(output: &str, scores: Option<(Option<Score>, Option<Score>)>) -> Message {
    let answer = output.trim_end().replace('\n', ", ");
    match scores {
        _ if output.is_empty() => msg!("answered-nothing"),
        _ if output.lines().count() > 2
            || answer.contains(|it: char| it == '.' || it.is_alphabetic()) =>
        {
            msg!("answered-at-length")
        }
        None => msg!("answered", answer = answer),
        Some((None, _)) => msg!("in-vain", answer = answer),
        Some((shown, best)) if shown == best => msg!("unbeaten", answer = answer),
        Some((Some(shown), _)) => msg!("beaten", score = shown.value, answer = answer),
    }
}

/// The best of the lines that keep the longest to another.
struct Choice<'a> {
    other: &'a Line,
    line: Vec<u64>,
    score: Option<Score>,
}

impl<'a> Choice<'a> {
    /// Nothing, if the game tries no options.
    fn of(game: Game, other: &'a Line) -> Option<Self> {
        let (line, score) = (Vec::new(), None);
        let mut choice = Self { other, line, score };
        game(&mut choice);
        (!choice.line.is_empty()).then_some(choice)
    }
}

impl Watcher for Choice<'_> {
    /// A line scores as its best sequel does, so of equals the longer one is the whole.
    fn tried(&mut self, line: &Line, score: Option<Score>) {
        let rank = |line: &Line, score| {
            let shared = line.iter().zip(self.other).take_while(|(a, b)| a == b);
            (shared.count(), score, line.len())
        };
        if rank(line, score) > rank(&self.line, self.score) {
            (self.line, self.score) = (line.to_vec(), score);
        }
    }
}

struct Camera<'a> {
    line: &'a Line,
    captions: Captions,
    show: &'a mut dyn FnMut(&Frame),
    last: Option<Frame>,
}

impl Watcher for Camera<'_> {
    fn step(&mut self, step: &Step, line: &Line) {
        if !self.line.starts_with(line) {
            return;
        }
        let (mut board, status) = step.game.draw();
        (step.marks)(&mut |mark, cell| {
            if board.contains(cell) {
                board[cell].mark = board[cell].mark.max(mark);
            }
        });
        let (messages, quiet) = self.captions;
        (self.show)(self.last.insert(Frame {
            board,
            caption: step.caption(messages),
            status,
            eventful: !quiet.contains(&step.id),
        }));
    }
}

//! A game for the terminal, a step at a time.

use gridfuzz_kit::Tile;
use gridfuzz_messages::{Message, msg};

use super::MESSAGES;
use super::board::{Layout, brackets, plain_arrow};
use super::game::{Game, marks};
use super::recording::Player;
use crate::pitfall;
use crate::report::excerpt::side_by_side;
use crate::terminal::{BAD, FAINT, GOOD, HEADING, NOTICE, columns, pad, paint, say};

/// A game that takes more lines than this is folded.
const LONG: usize = 600;
/// How many steps are shown after the one that a replay opens on.
const AFTERMATH: usize = 2;

pub struct Text<'a> {
    game: &'a Game,
    tiles: Vec<Tile>,
    size: (usize, usize),
    layout: Layout,
    all: bool,
}

impl<'a> Text<'a> {
    /// For a terminal `width` columns wide. With `all`, nothing is folded or cut.
    pub fn new(game: &'a Game, width: usize, all: bool) -> Self {
        let larger = |a: (usize, usize), b: (usize, usize)| (a.0.max(b.0), a.1.max(b.1));
        let size = game.steps().map(|step| step.size).fold((0, 0), larger);
        let tiles = game.tiles();
        Self {
            layout: Layout::new(&tiles, size, width / game.sides.len(), all),
            game,
            tiles,
            size,
            all,
        }
    }

    /// The paragraphs, each drawn only when it is asked for.
    pub fn paragraphs(&self, legend: &Message) -> impl Iterator<Item = String> {
        let mut players: Vec<_> = self.game.sides.iter().map(|it| it.player()).collect();
        let mut next = 0;
        let shown = (0..=self.game.last()).filter(|&index| self.shows(index));
        let steps = shown.map(move |index| {
            let fold = self.fold(next, index);
            next = index + 1;
            fold + &self.step(index, &mut players)
        });
        [self.key(legend)]
            .into_iter()
            .chain(steps)
            .chain([self.ending()])
    }

    fn shows(&self, index: usize) -> bool {
        let sides = &self.game.sides;
        // The last step gives the answer, and the one before it shows why the game ends.
        let is_end = sides
            .iter()
            .any(|it| (index..=index + 1).contains(&it.last()) && it.answer.is_some());
        if self.all || is_end {
            true
        } else if let Some(opening) = self.game.opening {
            (opening.saturating_sub(1)..=opening + AFTERMATH).contains(&index)
        } else {
            let is_long = self.game.last() * (self.layout.window.0 + 4) > LONG;
            sides.len() == 1 && (!is_long || index == 0 || sides[0].steps[index].eventful)
        }
    }

    /// What the tiles and marks mean.
    fn key(&self, legend: &Message) -> String {
        let legend = say(legend);
        let words: Vec<_> = legend.split(' ').map(plain_arrow).collect();
        let marks = marks(&self.tiles).map(|(mark, meaning)| {
            let [open, close] = brackets(mark);
            format!("{open} {close} {}", say(&meaning))
        });
        let mut lines = vec![words.join(" "), marks.collect::<Vec<_>>().join("   ")];
        if self.layout.window != self.size {
            let (rows, columns) = self.size;
            lines.push(say(&msg!("windowed", rows = rows, columns = columns)));
        }
        lines.retain(|line| !line.is_empty());
        lines.join("\n") + "\n"
    }

    /// A line that stands for the steps from `first` to just before `end`.
    fn fold(&self, first: usize, end: usize) -> String {
        let id = match self.game.parting {
            _ if first == end => return String::new(),
            _ if self.game.sides.len() == 1 && self.game.opening.is_none() => "folded-quiet",
            _ if self.game.sides.len() == 1 => "folded",
            Some(parting) if end > parting => "folded",
            _ => "folded-alike",
        };
        let line = say(&msg!(id, count = end - first));
        format!("{}\n\n", paint(FAINT, &line))
    }

    fn step(&self, index: usize, players: &mut [Player]) -> String {
        let mut title = paint(
            HEADING,
            &say(&msg!("step", step = index, last = self.game.last())),
        );
        let (mut boards, mut captions) = (Vec::new(), Vec::new());
        for player in players.iter_mut() {
            captions.push(match player.advance_to(index) {
                Some(step) => say(&step.caption),
                None => say(&super::already_over()),
            });
            boards.push(self.layout.draw(&player.board, player.step().action));
        }
        let statuses: Vec<_> = players.iter().map(|it| say(&it.step().status)).collect();
        if let ([board], [caption], [status]) = (&boards[..], &captions[..], &statuses[..]) {
            let lines: Vec<_> = board.iter().map(|line| line.trim_end()).collect();
            return format!("{title}   {status}\n{}\n{caption}\n", lines.join("\n"));
        }
        let mut difference = String::new();
        if self.game.parting == Some(index) {
            title += &format!("   {}", paint(NOTICE, &say(&super::part_here())));
            // Each quoted label is written as the board draws it.
            let text = self.game.differences.text();
            difference = Vec::from_iter(text.split('"').map(plain_arrow)).join("\"");
        }
        let [right, mistaken] = super::side_names();
        let names = [paint(GOOD, &say(&right)), paint(BAD, &say(&mistaken))];
        for (side, board) in boards.iter_mut().enumerate() {
            board.splice(0..0, [names[side].clone(), statuses[side].clone()]);
        }
        if !difference.is_empty() {
            captions[1] += &format!("\n{}", paint(NOTICE, &difference));
        }
        let sentences = if captions[0] == captions[1] {
            format!("{}\n", captions[0])
        } else {
            let width = columns(&names[0]).max(columns(&names[1]));
            let line = |side: usize| {
                let caption = captions[side].replace('\n', &format!("\n{:width$}  ", ""));
                format!("{}  {caption}\n", pad(&names[side], width))
            };
            line(0) + &line(1)
        };
        format!(
            "{title}\n{}{sentences}",
            self.beside(&boards[0], &boards[1])
        )
    }

    /// Two boards, each under two lines of heading, side by side.
    fn beside(&self, left: &[String], right: &[String]) -> String {
        let board_width = self.layout.width();
        let longest_status = self.game.sides[0].steps.last().map(|it| say(&it.status));
        let headings = left[..2].iter().chain(&longest_status);
        let width = headings
            .map(|it| columns(it) + 3)
            .fold(board_width, usize::max);
        let width = width.next_multiple_of(self.layout.alignment());
        let line = |index: usize| {
            let left = match left.get(index) {
                Some(heading) if index < 2 => pad(heading, width),
                Some(line) => format!("{line}{}", " ".repeat(width - board_width)),
                None => " ".repeat(width),
            };
            let line = left + right.get(index).map_or("", String::as_str);
            format!("{}\n", line.trim_end())
        };
        (0..left.len().max(right.len())).map(line).collect()
    }

    fn ending(&self) -> String {
        let right = self.game.sides[0].answer.as_deref().unwrap_or_default();
        let Some(conclusion) = self.game.conclusion() else {
            return format!("{}\n{right}", paint(HEADING, &say(&super::answer())));
        };
        let answers = side_by_side(
            right,
            &pitfall::output(self.game.sides[1].answer.clone()),
            &pitfall::heading(),
        );
        format!("{}\n{answers}", say(&conclusion))
    }
}

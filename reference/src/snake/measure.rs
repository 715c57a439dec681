//! The corners of the problem, measured on the reference's steps.

use super::input::{Hand, Input, LATEST_TURN, MOST_APPLES, MOST_TURNS, SIDE, START};
use super::rules::{Game, Move, Statement, Step};
use super::{Definition, lines};
use crate::toolkit::{Cell, Grid, Heading};
use crate::{Measure, Problem};

const LAST: i32 = *SIDE.end() as i32 - 1;

/// What one game came to.
#[derive(Default)]
struct Tally {
    time: usize,
    length: usize,
    turns: usize,
    /// Right turns less left turns: now, and at its lowest and highest.
    winding: i32,
    least_winding: i32,
    most_winding: i32,
    /// How many seconds in a row have ended with a turn: now, and at most.
    streak: usize,
    longest_streak: usize,
    body_seconds: usize,
    cells_visited: usize,
    last_turn_time: usize,
    last_meal_time: usize,
    meals: Vec<Cell>,
    tail: Cell,
    just_freed: Cell,
    /// The length when the head last entered the cell that the tail had just left.
    length_behind_tail: usize,
    passes_behind_tail_on_start: bool,
    has_met_eaten_apple: bool,
    passes_behind_tail_after_eaten_apple: bool,
    turns_on_meal: bool,
    bitten: Option<Cell>,
    bites_tail: bool,
    wall: Option<Heading>,
}

fn tally(input: &Input) -> Tally {
    let mut tally = Tally::default();
    let mut visited = Grid::filled(input.side, input.side, false);
    Definition::watch(input, &Statement, |step| match step {
        Step::Started(_) | Step::Ended(..) => {}
        Step::Moved(game, outcome) => {
            let is_new = !std::mem::replace(&mut visited[game.head()], true);
            tally.cells_visited += usize::from(is_new);
            tally.moved(game, outcome);
        }
        Step::Turned(game, hand) => tally.turned(game, hand),
    });
    tally
}

impl Tally {
    fn moved(&mut self, game: &Game, outcome: Move) {
        (self.time, self.length) = (game.time, game.body.len());
        self.body_seconds += self.length;
        match outcome {
            Move::Crawled => {
                self.has_met_eaten_apple =
                    self.has_met_eaten_apple || self.meals.contains(&game.head());
                if game.head() == self.just_freed {
                    self.length_behind_tail = self.length;
                    self.passes_behind_tail_on_start |= game.time == self.length + 1;
                    self.passes_behind_tail_after_eaten_apple = self.has_met_eaten_apple;
                }
                (self.just_freed, self.tail) = (self.tail, game.tail());
            }
            Move::Ate => {
                self.meals.push(game.head());
                self.last_meal_time = game.time;
            }
            Move::HitWall => self.wall = Some(game.heading),
            Move::BitItself => {
                self.bitten = Some(game.ahead());
                self.bites_tail = game.ahead() == game.tail();
            }
        }
    }

    fn turned(&mut self, game: &Game, hand: Hand) {
        self.winding += if hand == Hand::Right { 1 } else { -1 };
        self.least_winding = self.least_winding.min(self.winding);
        self.most_winding = self.most_winding.max(self.winding);
        self.streak = if self.last_turn_time + 1 == game.time {
            self.streak + 1
        } else {
            1
        };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.turns += 1;
        self.last_turn_time = game.time;
        self.turns_on_meal |= self.last_meal_time == game.time;
    }
}

pub fn measure(input: &Input) -> Vec<Measure> {
    let game = tally(input);
    let situations = turning(input, &game)
        .chain(dying(input, &game))
        .chain(feeding(input, &game));
    let situations = situations.map(|(name, happens)| Measure::situation(name, happens));
    let only_if = |condition, value| if condition { value } else { 0 };
    let extremes = [
        Measure::extreme("seconds", game.time, 10_000),
        Measure::extreme(
            "seconds before a tail bite",
            only_if(game.bites_tail, game.time),
            9_500,
        ),
        Measure::extreme(
            "length at a bite",
            only_if(game.bitten.is_some(), game.length),
            MOST_APPLES + 1,
        ),
        Measure::extreme(
            "length at a tail bite",
            only_if(game.bites_tail, game.length),
            MOST_APPLES,
        ),
        Measure::extreme(
            "length just behind the tail",
            game.length_behind_tail,
            MOST_APPLES + 1,
        ),
        Measure::extreme("cells visited", game.cells_visited, 4_500),
        Measure::extreme("net right turns", game.most_winding as usize, MOST_TURNS),
        // The first turn is to the right, unless it is fatal.
        Measure::extreme(
            "net left turns",
            -game.least_winding as usize,
            MOST_TURNS - 2,
        ),
        Measure::extreme(
            "turns in consecutive seconds",
            game.longest_streak,
            MOST_TURNS,
        ),
        Measure::work("body cells over all seconds", game.body_seconds, 1_005_050),
    ];
    situations
        .chain(lines::bites(input))
        .chain(extremes)
        .collect()
}

fn turning(input: &Input, game: &Tally) -> impl Iterator<Item = (&'static str, bool)> {
    let is_listed = |time| input.turns.iter().any(|turn| turn.time == time);
    let last_leg = game.time - game.last_turn_time;
    // The first unused turn, misread, would be taken in time to matter.
    let echoes = |misread: fn(usize) -> Option<usize>| {
        let second = input
            .turns
            .get(game.turns)
            .and_then(|turn| misread(turn.time));
        second.is_some_and(|it| game.last_turn_time < it && it + 1 < game.time)
    };
    [
        (
            "unused turn less its last digit is due",
            echoes(|it| Some(it / 10)),
        ),
        (
            "latest turn less its last digit is due",
            echoes(|it| (it == LATEST_TURN).then_some(it / 10)),
        ),
        (
            "unused turn less its thousands is due",
            echoes(|it| Some(it % 1000)),
        ),
        (
            "unused turn less its top bit is due",
            echoes(|it| it.checked_sub(8192)),
        ),
        (
            "laps the smallest board",
            input.side == *SIDE.start() && game.turns > 4,
        ),
        ("dies before any turn", game.turns == 0),
        (
            "only turn is used",
            input.turns.len() == 1 && game.turns == 1,
        ),
        ("turn listed for the fatal second", is_listed(game.time)),
        ("turn at the first second", is_listed(1)),
        ("turn at the latest time", is_listed(LATEST_TURN)),
        ("turn on a meal", game.turns_on_meal && game.bites_tail),
        (
            "turns into a wall",
            game.turns > 0 && last_leg == 1 && game.wall.is_some(),
        ),
        (
            "crosses the largest board after the last turn",
            game.turns > 0 && last_leg == *SIDE.end(),
        ),
        (
            "most turns and nearly all unused",
            input.turns.len() == MOST_TURNS && game.turns < 10,
        ),
        (
            "outlives the board's area",
            game.time > 2 * input.side * input.side,
        ),
    ]
    .into_iter()
}

fn dying(input: &Input, game: &Tally) -> impl Iterator<Item = (&'static str, bool)> {
    let is_largest = input.side == *SIDE.end();
    let hits = |heading| game.wall == Some(heading) && game.turns > 1;
    let bites = |place: fn(Cell) -> bool| game.bitten.is_some_and(place);
    let all_turns_used = game.turns == input.turns.len();
    [
        ("top wall", hits(Heading::Up)),
        ("left wall", hits(Heading::Left)),
        (
            "right wall of the largest board",
            is_largest && hits(Heading::Right),
        ),
        (
            "bottom wall of the largest board",
            is_largest && hits(Heading::Down),
        ),
        (
            "bites right after a meal",
            game.bites_tail && game.last_meal_time + 1 == game.time,
        ),
        (
            "bites its middle",
            game.bitten.is_some() && !game.bites_tail,
        ),
        (
            "bites its tail on the start cell",
            bites(|cell| cell == START),
        ),
        (
            "bites in the first row",
            bites(|cell| cell.row == 0 && cell != START),
        ),
        (
            "bites in the first column",
            bites(|cell| cell.column == 0 && cell != START),
        ),
        ("bites in row 100", bites(|cell| cell.row == LAST)),
        ("bites in column 100", bites(|cell| cell.column == LAST)),
        (
            "bites where it ate",
            game.bitten.is_some_and(|cell| game.meals.contains(&cell)),
        ),
        (
            "bites with turns to spare",
            game.bites_tail && !all_turns_used,
        ),
        (
            "bites well after the last turn",
            game.bites_tail && all_turns_used && game.time > game.last_turn_time + 2,
        ),
        (
            "passes behind its tail on the start cell",
            game.passes_behind_tail_on_start,
        ),
        (
            "passes behind its tail and later bites it",
            game.length_behind_tail > 0 && game.bites_tail,
        ),
        (
            "every limit at once",
            is_largest
                && input.apples.len() == MOST_APPLES
                && input.turns.len() == MOST_TURNS
                && game.turns > MOST_TURNS / 2
                && game.bites_tail,
        ),
    ]
    .into_iter()
}

/// A bite of the tail needs every meal, and a pass behind it allows none more.
fn feeding(input: &Input, game: &Tally) -> impl Iterator<Item = (&'static str, bool)> {
    let needs =
        |place: &dyn Fn(Cell) -> bool| game.bites_tail && game.meals.iter().any(|&it| place(it));
    let listed = |index: usize| input.apples.get(index).copied();
    let is_missed = |apple| !game.meals.contains(apple);
    [
        ("no apples", input.apples.is_empty() && game.turns > 1),
        (
            "fills the board",
            input.side > 2 && game.length == input.side * input.side,
        ),
        (
            "passes behind its tail after an eaten apple",
            game.passes_behind_tail_after_eaten_apple,
        ),
        (
            "passes behind its tail with apples uneaten",
            game.length_behind_tail > 0 && input.apples.iter().any(is_missed),
        ),
        (
            "needs the apple of the first second",
            needs(&|it| it == START.step(Heading::Right)),
        ),
        (
            "needs an apple in the first column",
            needs(&|it| it.column == 0),
        ),
        (
            "needs the apple in the farthest corner",
            needs(&|it| it.row == LAST && it.column == LAST),
        ),
        (
            "needs the hundredth apple",
            needs(&|it| Some(it) == listed(MOST_APPLES - 1)),
        ),
        (
            "needs an apple after second 5000",
            game.bites_tail && game.last_meal_time > 5_000,
        ),
    ]
    .into_iter()
}

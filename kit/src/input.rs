//! A legal input, and all that derives from a problem's one description of it.

use gridfuzz_engine::Candidates;
use gridfuzz_messages::Message;

use crate::choices::Choices;
use crate::form::{Field, Filled, Form, Read, Source};
use crate::game::{
    Budget, Frame, Log, Stop, Tally, UntilWanted, Watcher, best_line, replay, sentence,
};
use crate::layout::Layout;
use crate::problem::{Playable, Problem};
use crate::reader::Reader;
use crate::size::Size;

/// So many records that break a promise are dropped one by one, and then the list ends at the next.
const DROPPED_RECORDS: usize = 3;
/// A form that gives nothing legal in this many draws is at fault.
const MOST_DRAWS: usize = 10_000;

/// A legal input of some problem.
#[derive(Clone)]
pub struct Input {
    problem: &'static Problem,
    filled: Filled,
    game: Playable,
}

impl Problem {
    /// Reads one input, and checks every limit and guarantee.
    pub fn read(&'static self, reader: &mut Reader) -> Read<Input> {
        let input = self.read_unplayed(reader)?;
        let Some((record, reason)) = input.broken_promise() else {
            return Ok(input);
        };
        let line = record.and_then(|it| input.filled.record_lines.get(it).copied());
        Err(Reader::refuse_line(line.unwrap_or(reader.line()), reason))
    }

    /// The same without the promises that only play can check, for text that has kept them before.
    pub fn read_unplayed(&'static self, reader: &mut Reader) -> Read<Input> {
        self.fill(Source::Text(reader), None)
    }

    /// The input with this text.
    ///
    /// # Panics
    ///
    /// If the text breaks a limit.
    pub fn recall(&'static self, text: &str) -> Input {
        Reader::whole(text, |reader| self.read_unplayed(reader)).expect("a legal input")
    }

    /// A fresh input.
    pub fn draw(&'static self, choices: &mut Choices, size: Size) -> Input {
        let draws = (0..MOST_DRAWS).filter_map(|_| self.mended(None, choices, size));
        { draws }
            .find(|it| it.has_size(size))
            .expect("a form that can be filled")
    }

    /// The legal input nearest to a layout, if one is found.
    fn mended(
        &'static self,
        old: Option<&Layout>,
        choices: &mut Choices,
        size: Size,
    ) -> Option<Input> {
        let mut input = self.fill(Source::Choices(choices, size), old).ok()?;
        for dropped in 0..=DROPPED_RECORDS + 1 {
            let Some((record, _)) = input.broken_promise() else {
                return Some(input);
            };
            let mut layout = input.filled.layout;
            layout.drop_record(record?, dropped >= DROPPED_RECORDS);
            input = self
                .fill(Source::Choices(choices, size), Some(&layout))
                .ok()?;
        }
        None
    }

    fn fill<'a>(&'static self, source: Source<'a, '_>, old: Option<&'a Layout>) -> Read<Input> {
        let mut form = Form::new(source, old, self.messages);
        let game = self.definition.fill(&mut form)?;
        let (problem, filled) = (self, form.finish());
        Ok(Input {
            problem,
            filled,
            game,
        })
    }
}

impl Input {
    /// The canonical text.
    pub fn text(&self) -> &str {
        &self.filled.text
    }

    /// The same, to keep.
    pub fn into_text(self) -> String {
        self.filled.text
    }

    /// The board's rows and columns.
    pub fn sides(&self) -> (usize, usize) {
        self.filled.layout.sides
    }

    /// How far each kind of value goes.
    pub fn fields(&self) -> &[Field] {
        &self.filled.fields
    }

    /// Whether [`Problem::draw`] could give a board like this one for `size`.
    pub fn has_size(&self, size: Size) -> bool {
        size.fits(&self.filled.extent)
    }

    /// How complicated it is, the most important number first: the area of the board. Where every
    /// input is as long as any other, the shorter game is the lighter.
    pub fn weight(&self) -> Vec<usize> {
        let mut weight = self.filled.layout.weight();
        if self.filled.layout.is_rigid() {
            let tally = self.tally();
            weight.splice(3..3, [tally.depth, tally.length() as usize]);
        }
        weight
    }

    /// The reference's output.
    pub fn answer(&self) -> String {
        self.answer_within(u64::MAX).expect("a legal game ends")
    }

    /// The same, unless the game costs more than this. See [`Tally::cost`].
    pub fn answer_within(&self, cost: u64) -> Option<String> {
        (self.game)(None, &mut self.log(None, cost)).ok()
    }

    /// The output under the rules of the pitfall with this id, or nothing if that game never ends.
    pub fn mistaken_answer(&self, pitfall: &str) -> Option<String> {
        self.play(Some(pitfall), None)
    }

    /// What happens in the right game.
    pub fn tally(&self) -> Tally {
        self.tally_within(u64::MAX).expect("a legal game ends")
    }

    /// The same, unless the game costs more than this.
    pub fn tally_within(&self, cost: u64) -> Option<Tally> {
        let mut tally = Tally::default();
        let mut log = self.log(Some(&mut tally), cost);
        let (answer, cost) = ((self.game)(None, &mut log).ok()?, log.cost());
        Some(Tally {
            answer,
            cost,
            ..tally
        })
    }

    /// The steps of the right game that a replay shows: of a search, those of its best line.
    pub fn tally_of_best(&self) -> Tally {
        self.watch_until(true, &|_| false).tally
    }

    /// The index and the caption of the step that first makes the tally `wanted`, among the steps
    /// that a replay shows, or without `on_best` among all.
    pub fn first_step(
        &self,
        on_best: bool,
        wanted: impl Fn(&Tally) -> bool,
    ) -> Option<(usize, Message)> {
        self.watch_until(on_best, &wanted).found
    }

    fn watch_until<'a>(
        &self,
        on_best: bool,
        wanted: &'a dyn Fn(&Tally) -> bool,
    ) -> UntilWanted<'a> {
        let line = on_best.then(|| best_line(&|watcher| self.play(None, Some(watcher))));
        let (messages, tally) = (self.problem.messages, Tally::default());
        let mut until = UntilWanted {
            line,
            wanted,
            messages,
            tally,
            found: None,
        };
        self.play(None, Some(&mut until));
        until
    }

    /// Shows each step of the right game, or with `is_mistaken` of the `pitfall`'s, and gives the
    /// output if the game ends. Of a search, both show the line in which the pitfall matters.
    pub fn frames(
        &self,
        pitfall: Option<&str>,
        is_mistaken: bool,
        show: &mut dyn FnMut(&Frame),
    ) -> Option<String> {
        let right = |watcher: &mut dyn Watcher| self.play(None, Some(watcher));
        let mistaken = |watcher: &mut dyn Watcher| self.play(pitfall, Some(watcher));
        replay(
            &right,
            pitfall.map(|_| &mistaken as _),
            is_mistaken,
            (self.problem.messages, self.problem.info.quiet_steps),
            show,
        )
    }

    /// A legal input a few random changes away, unless those could not be mended.
    pub fn mutated(&self, choices: &mut Choices) -> Option<Self> {
        self.edited(choices, Layout::mutate)
    }

    /// The same, with a line of the board or a record cut out as well.
    pub fn shaken(&self, choices: &mut Choices) -> Option<Self> {
        self.edited(choices, Layout::shake)
    }

    /// Legal inputs that may be lighter, the boldest change first. A change that cannot be mended
    /// gives the empty text.
    pub fn simplifications(self) -> Candidates {
        let edits = self.filled.layout.simplifications();
        Candidates {
            count: edits.len(),
            build: Box::new(move |index| {
                let edited = self.edited(&mut Choices::from_seed(0, 0), |it, _| edits[index](it));
                edited.map(Self::into_text).unwrap_or_default()
            }),
        }
    }

    fn edited(
        &self,
        choices: &mut Choices,
        edit: impl FnOnce(&mut Layout, &mut Choices),
    ) -> Option<Self> {
        let mut layout = self.filled.layout.clone();
        edit(&mut layout, choices);
        self.problem.mended(Some(&layout), choices, Size::Small)
    }

    fn play(&self, pitfall: Option<&str>, watcher: Option<&mut dyn Watcher>) -> Option<String> {
        (self.game)(pitfall, &mut self.log(watcher.map(|it| it as _), u64::MAX)).ok()
    }

    fn log<'a>(&self, watcher: Option<&'a mut dyn Watcher>, cost: u64) -> Log<'a> {
        let steps = self.problem.info.step_budget;
        Log::new(watcher, Budget { steps, cost })
    }

    /// The record to blame, if any, and the reason.
    fn broken_promise(&self) -> Option<(Option<usize>, Message)> {
        if !self.problem.info.checks_by_play {
            return None;
        }
        match (self.game)(None, &mut Log::checking()) {
            Err(Stop::Refused { id, record, facts }) => {
                Some((record, sentence(self.problem.messages, id, &facts)))
            }
            _ => None,
        }
    }
}

//! One thing that can be true of a game, in the problem's own words.

use gridfuzz_kit::{Fact, Heading, Input, Part, Problem, Tally};
use gridfuzz_messages::{Argument, Message, msg};

use super::MESSAGES;
use super::probes::Game;

/// A number that can be read off a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    /// How often a step happens.
    Count(&'static str),
    /// A fact, in one kind of step or in any.
    Fact(Option<&'static str>, &'static str, Part),
    /// Whether a step happens with this heading.
    Heading(&'static str, Heading),
    /// The values of one name in the input.
    Field(&'static str),
    /// How much the board's sides differ.
    Oblong,
    Answer,
}

/// What a threshold is counted from.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Zero,
    /// One of the input's own numbers.
    Field(&'static str),
    Area,
}

/// A quantity that reaches a threshold, upwards or downwards.
#[derive(Clone, Copy, PartialEq)]
pub struct Clause {
    pub quantity: Quantity,
    /// Whether only the best line of a search counts.
    pub on_best: bool,
    /// 1 for "or more", and -1 for "or less".
    pub sign: i64,
    pub base: Base,
    pub threshold: i64,
}

impl Quantity {
    /// All that `game` has, and that there are words for.
    pub fn all_of(game: &Game, problem: &Problem) -> Vec<Self> {
        let mut all = vec![Self::Oblong, Self::Answer];
        all.extend(
            game.input
                .fields()
                .iter()
                .filter(|it| it.is_number)
                .map(|it| Self::Field(it.name)),
        );
        for step in &game.tally.steps {
            all.push(Self::Count(step.id));
            for fact in &step.facts {
                match fact.part {
                    Part::Kind if fact.name == "heading" => {
                        all.extend(Heading::ALL.map(|it| Self::Heading(step.id, it)))
                    }
                    Part::Row | Part::Column => {
                        all.push(Self::Fact(Some(step.id), fact.name, fact.part))
                    }
                    Part::Number if problem.messages.has(&format!("fact-{}", fact.name)) => {
                        all.extend(
                            [None, Some(step.id)]
                                .map(|step| Self::Fact(step, fact.name, fact.part)),
                        );
                    }
                    _ => {}
                }
            }
        }
        all
    }

    /// Its highest value in a game, or with a `sign` of -1 its lowest.
    pub fn value(self, sign: i64, input: &Input, tally: &Tally) -> Option<i64> {
        let steps = |id: Option<&'static str>| {
            tally
                .steps
                .iter()
                .filter(move |it| id.is_none_or(|id| id == it.id))
        };
        let spreads = |id, name, part| {
            steps(id)
                .flat_map(|it| &it.facts)
                .filter(move |it| it.part == part && it.name == name)
        };
        match self {
            Self::Count(id) => Some(steps(Some(id)).map(|it| it.count as i64).sum()),
            Self::Fact(id, name, part) if sign > 0 => {
                spreads(id, name, part).map(|it| it.most).max()
            }
            Self::Fact(id, name, part) => spreads(id, name, part).map(|it| it.least).min(),
            Self::Heading(id, way) => Some(
                spreads(Some(id), "heading", Part::Kind)
                    .any(|it| it.seen >> way as u8 & 1 == 1)
                    .into(),
            ),
            Self::Field(name) => {
                let field = input.fields().iter().find(|it| it.name == name)?;
                Some(
                    if sign > 0 {
                        field.highest
                    } else {
                        field.lowest
                    }
                    .into(),
                )
            }
            Self::Oblong => Some(input.sides().0.abs_diff(input.sides().1).min(1) as i64),
            Self::Answer => tally.answer.trim().parse().ok(),
        }
    }

    pub fn step(self) -> Option<&'static str> {
        match self {
            Self::Count(id) | Self::Heading(id, _) => Some(id),
            Self::Fact(id, ..) => id,
            _ => None,
        }
    }
}

impl Base {
    pub fn all_of(input: &Input) -> Vec<Self> {
        let own = input
            .fields()
            .iter()
            .filter(|it| it.is_number && !it.is_listed)
            .map(|it| Self::Field(it.name));
        let area = input
            .fields()
            .iter()
            .any(|it| it.is_side)
            .then_some(Self::Area);
        [Self::Zero].into_iter().chain(own).chain(area).collect()
    }

    pub fn value(self, input: &Input) -> i64 {
        match self {
            Self::Zero => 0,
            Self::Field(name) => input
                .fields()
                .iter()
                .find(|it| it.name == name)
                .map_or(0, |it| it.highest.into()),
            Self::Area => (input.sides().0 * input.sides().1) as i64,
        }
    }
}

impl Clause {
    pub fn tally(self, game: &Game) -> &Tally {
        if self.on_best {
            game.best()
        } else {
            &game.tally
        }
    }

    pub fn holds(self, game: &Game) -> bool {
        self.holds_by(&game.input, self.tally(game))
    }

    fn holds_by(self, input: &Input, tally: &Tally) -> bool {
        let value = self.quantity.value(self.sign, input, tally);
        value
            .is_some_and(|value| self.sign * (value - self.base.value(input) - self.threshold) >= 0)
    }

    /// How much a reader has to take in, or nothing if it would say nothing to one.
    pub fn intricacy(self) -> Option<f64> {
        let is_plain = self.base == Base::Zero;
        let own = match (self.quantity, self.sign, self.threshold) {
            _ if !is_plain && !(-1..=2).contains(&self.threshold) => return None,
            (Quantity::Count(_), 1, 1) | (Quantity::Oblong, 1, 1) if is_plain => 0.0,
            (Quantity::Count(_), -1, 0)
            | (Quantity::Heading(..), 1, 1)
            | (Quantity::Oblong, -1, 0)
                if is_plain =>
            {
                2.0
            }
            (Quantity::Count(_), 1, 2..=4) if is_plain => 4.0,
            (Quantity::Fact(None, ..), ..) | (Quantity::Field(_), ..) => 2.0,
            (Quantity::Fact(_, _, Part::Number), ..) => 3.0,
            (Quantity::Fact(..) | Quantity::Answer, ..) => 4.0,
            _ => return None,
        };
        Some(own + f64::from(u8::from(self.on_best)) + f64::from(u8::from(!is_plain)))
    }

    /// The step of a replay at which it first holds, if it is about steps.
    pub fn first_step(self, input: &Input) -> Option<usize> {
        let is_event = matches!(self.quantity, Quantity::Fact(..) | Quantity::Heading(..))
            || self.quantity.step().is_some() && self.sign > 0;
        let found = is_event.then(|| input.first_step(true, |tally| self.holds_by(input, tally)));
        Some(found??.0)
    }

    /// A step is quoted by its caption, from the first of `games` that has it.
    pub fn words<'a>(
        self,
        problem: &Problem,
        input: &Input,
        games: impl Iterator<Item = &'a Game>,
    ) -> Message {
        let own = |id: &str| {
            problem
                .messages
                .has(id)
                .then(|| Message::new(problem.messages, id.to_string(), vec![]))
        };
        let shown = match self.quantity {
            Quantity::Count(_) => Self {
                sign: 1,
                base: Base::Zero,
                threshold: 1,
                ..self
            },
            _ => self,
        };
        let mut games = games.filter(|game| self.quantity.step().is_some() && shown.holds(game));
        let caption = games.find_map(|Game { input, .. }| {
            let on = |best| input.first_step(best, |tally| shown.holds_by(input, tally));
            Some(Argument::from(on(true).or_else(|| on(false))?.1))
        });
        let caption = caption.unwrap_or_else(|| "".into());
        let reaches = |what: Argument| {
            msg!(
                "reaches",
                what = what,
                bound = self.bound(input),
                sign = self.sign
            )
        };
        // A number chooses its plural.
        let times = if self.base == Base::Zero {
            Argument::from(self.threshold)
        } else {
            self.bound(input).into()
        };
        let words = match self.quantity {
            Quantity::Count(_) if self.sign < 0 => msg!("never", caption = caption),
            Quantity::Count(_) => msg!("happens", times = times, caption = caption),
            Quantity::Heading(_, way) => msg!(
                "in-step",
                clause = msg!("heads", way = Fact::Heading(way).argument()),
                caption = caption
            ),
            Quantity::Fact(step, name, part) => {
                let what = own(&format!("fact-{name}")).filter(|_| part == Part::Number);
                let clause = reaches(what.unwrap_or_else(|| msg!(format!("{part:?}"))).into());
                if step.is_some() {
                    msg!("in-step", clause = clause, caption = caption)
                } else {
                    clause
                }
            }
            Quantity::Field(name) => reaches(problem.name_of(name)),
            Quantity::Oblong => msg!(if self.sign > 0 { "oblong" } else { "square" }),
            Quantity::Answer => reaches(msg!("answer").into()),
        };
        if self.on_best {
            msg!("on-best", clause = words)
        } else {
            words
        }
    }

    /// Such as "4", "R - 1" or "N × N + 1".
    fn bound(self, input: &Input) -> String {
        let sides = Vec::from_iter(
            input
                .fields()
                .iter()
                .filter(|it| it.is_side)
                .map(|it| it.name),
        );
        let base = match self.base {
            Base::Zero => return self.threshold.to_string(),
            Base::Field(name) => name.to_string(),
            Base::Area => format!("{} × {}", sides[0], sides[sides.len() - 1]),
        };
        match self.threshold {
            0 => base,
            more @ 1.. => format!("{base} + {more}"),
            less => format!("{base} - {}", -less),
        }
    }
}

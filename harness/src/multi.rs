//! The Samsung exam's format: `T`, then T cases, each answered after `#1`, `#2` and so on.

use std::time::Duration;

use bstr::{BString, ByteSlice};
use gridfuzz_engine::{
    Attempt, Candidates, Case, Diagnosis, Explanation, Mode, Origin, Outcome, Pace, Subject, Task,
    Trial, Verdict, as_text, spans,
};
use gridfuzz_kit::{Choices, Input, Problem, Read, Reader, Size, pasted};
use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;
use crate::builtin::BuiltinTask;

/// The most cases that are read in one input.
const MOST_CASES: i32 = 10_000;
/// The most cases in a generated input. Only one of them is large, so the time limit still holds.
const MOST_GENERATED: usize = 10;

/// A built-in problem with several cases in each input.
pub struct Multi(pub BuiltinTask);

impl Multi {
    /// The cases of a legal input.
    pub fn cases(&self, input: &str) -> Vec<String> {
        let cases = Reader::whole(input, |reader| {
            self.read(reader, Problem::read_unplayed, Input::into_text)
        });
        cases.expect("a legal input")
    }

    /// Generated input number `index`, from fresh draws alone.
    pub fn generated(&self, seed: u64, index: u64) -> String {
        self.among_small_cases(self.0.generated(seed, index).into(), seed, index)
            .to_string()
    }

    /// Gives what `keep` makes of each case.
    fn read<T>(
        &self,
        reader: &mut Reader,
        read: fn(&'static Problem, &mut Reader) -> Read<Input>,
        keep: fn(Input) -> T,
    ) -> Read<Vec<T>> {
        let count = reader.number(1..=MOST_CASES, || msg!("case-count"))?;
        let read_case = |case: i32| {
            let read = read(self.0.problem, reader).map(keep);
            read.map_err(|error| msg!("in-case", case = case, error = error))
        };
        (1..=count).map(read_case).collect()
    }

    fn among_small_cases(&self, main: BString, seed: u64, index: u64) -> BString {
        let choices = &mut Choices::from_seed(!seed, index);
        let others = 1..choices.low(2..=MOST_GENERATED);
        let small = |_| self.0.problem.draw(choices, Size::Small).into_text().into();
        let mut cases: Vec<_> = others.map(small).collect();
        cases.insert(choices.low(0..=cases.len()), main);
        join(&cases)
    }

    /// The output for a legal input, from an `answer` to each case.
    pub fn numbered(
        &self,
        input: &str,
        answer: impl Fn(&str) -> Result<String, Message>,
    ) -> Result<String, Message> {
        let label = |(case, number): (&String, usize)| {
            let answer = answer(case)?;
            let gap = if answer.lines().count() > 1 {
                '\n'
            } else {
                ' '
            };
            Ok(format!("#{number}{gap}{answer}"))
        };
        self.cases(input).iter().zip(1..).map(label).collect()
    }
}

fn join(cases: &[impl AsRef<[u8]>]) -> BString {
    [format!("{}\n", cases.len()).into(), bstr::concat(cases)]
        .concat()
        .into()
}

impl Task for Multi {
    /// Each stored input is followed by the one before it in the list, or by the first if it is
    /// large, so that whatever it leaves behind meets a different board.
    fn case(&self, seed: u64, index: u64) -> Result<Option<Case>, Message> {
        let Case { input, origin } = self.0.inputs.case(seed, index);
        let followed_by = |next| join(&[&input, &self.0.inputs.case(seed, next).input]);
        let input = match origin {
            Origin::Generated => self.among_small_cases(input, seed, index),
            Origin::Extreme => followed_by(0),
            _ => followed_by(index.saturating_sub(1)),
        };
        Ok(Some(Case { input, origin }))
    }

    fn opening_length(&self) -> u64 {
        self.0.opening_length()
    }

    fn answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.numbered(as_text(input), |case| {
            Ok(self.0.answer(case.as_bytes())?.to_string())
        })
        .map(BString::from)
    }

    fn trusted_answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.numbered(as_text(input), |case| {
            Ok(self.0.trusted_answer(case.as_bytes())?.to_string())
        })
        .map(BString::from)
    }

    /// The time limit is that of one large case.
    fn exceeds_judge_data(&self, input: &[u8]) -> bool {
        let cases = self.cases(as_text(input));
        let large =
            (cases.iter()).filter(|case| !self.0.problem.recall(case).has_size(Size::Small));
        cases.len() > MOST_GENERATED
            || large.count() > 1
            || (cases.iter()).any(|case| self.0.exceeds_judge_data(case.as_bytes()))
    }

    fn canonical(&self, text: &[u8]) -> Result<BString, Message> {
        Ok(join(&pasted::read(&text.to_str_lossy(), |reader| {
            self.read(reader, Problem::read, Input::into_text)
        })?))
    }

    fn is_legal(&self, input: &[u8]) -> Result<bool, Message> {
        Ok(Reader::whole(as_text(input), |reader| {
            self.read(reader, Problem::read, drop)
        })
        .is_ok())
    }

    /// The number of cases, then the sums of their weights.
    fn weight(&self, input: &[u8]) -> Option<Vec<usize>> {
        let weights =
            |reader: &mut Reader| self.read(reader, Problem::read_unplayed, |it| it.weight());
        let weights = Reader::whole(as_text(input), weights).ok()?;
        let sum = |part: usize| {
            weights
                .iter()
                .map(|it| it[part])
                .fold(0, usize::saturating_add)
        };
        Some(
            [weights.len()]
                .into_iter()
                .chain((0..weights[0].len()).map(sum))
                .collect(),
        )
    }

    /// While there are many cases, only the first few are made simpler.
    fn candidates(&self, input: &[u8]) -> Candidates<BString> {
        let cases = Vec::from_iter(self.cases(as_text(input)).into_iter().map(BString::from));
        let shortcuts = self.0.smallest();
        let simpler = Vec::from_iter(
            cases
                .iter()
                .take(MOST_GENERATED)
                .map(|case| self.0.candidates(case)),
        );
        // A short beginning is far quicker to try than a half, and usually fails too.
        let ends = [10, 100, 1000]
            .into_iter()
            .filter(|&kept| 2 * kept < cases.len());
        let drops = ends.map(|kept| kept..cases.len()).chain(spans(cases.len()));
        let mut changes = Vec::from_iter(drops.map(Change::Drop));
        for (case, simpler) in simpler.iter().enumerate() {
            changes.extend((0..shortcuts.len()).map(|index| Change::Shortcut(case, index)));
            changes.extend((0..simpler.count).map(|index| Change::Simplify(case, index)));
        }
        Candidates {
            count: changes.len(),
            build: Box::new(move |change| {
                let mut cases = cases.clone();
                match changes[change].clone() {
                    Change::Drop(span) => drop(cases.drain(span)),
                    Change::Shortcut(case, index) => cases[case].clone_from(&shortcuts[index]),
                    Change::Simplify(case, index) => cases[case] = (simpler[case].build)(index),
                }
                join(&cases)
            }),
        }
    }

    fn shortcuts(&self) -> Vec<BString> {
        self.0
            .shortcuts()
            .into_iter()
            .map(|case| join(&[case]))
            .collect()
    }

    fn diagnose(
        &self,
        subject: &dyn Subject,
        wrong: &Attempt,
        pace: Pace,
    ) -> Result<Explanation, Message> {
        let subject = &OneCase(subject);
        let alone = Trial {
            task: &self.0,
            subject,
            pace,
        };
        let cases = self.cases(as_text(&wrong.input));
        if wrong.verdict == Verdict::TimeLimit {
            return Ok(Explanation::default());
        }
        for case in &cases {
            let attempt = alone.attempt(case.as_bytes(), Mode::Fast)?;
            if attempt.failed() {
                return self.0.diagnose(subject, &attempt, pace);
            }
        }
        // A program that labels every answer `#1` is right on each case alone too.
        let has_label = |number| wrong.outcome.stdout.contains_str(format!("#{number}"));
        let mislabels = wrong.verdict == Verdict::WrongAnswer && !has_label(cases.len());
        let diagnosis = (cases.len() > 1 && !mislabels).then_some(Diagnosis::LeftoverState);
        Ok(Explanation {
            diagnosis,
            condition: None,
        })
    }
}

/// A shrink step, by the index of the case and of its replacement.
#[derive(Clone)]
enum Change {
    Drop(std::ops::Range<usize>),
    Shortcut(usize, usize),
    Simplify(usize, usize),
}

/// A program for several cases, seen as a program for one.
struct OneCase<'a>(&'a dyn Subject);

impl Subject for OneCase<'_> {
    fn solve(&self, input: &[u8], answer_size: usize, mode: Mode) -> Result<Outcome, Message> {
        let mut outcome = self.0.solve(&join(&[input]), answer_size, mode)?;
        if let Some(answer) = outcome.stdout.trim_ascii_start().strip_prefix(b"#1") {
            outcome.stdout = answer.trim_ascii_start().into();
        }
        Ok(outcome)
    }

    fn time_limit(&self) -> Duration {
        self.0.time_limit()
    }
}

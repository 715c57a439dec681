//! A problem's programs as a [`Task`].

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bstr::BString;
use gridfuzz_engine::{
    Attempt, Candidates, Case, Origin, Task, Verdict, compare, compare_within, compare_words,
};
use gridfuzz_messages::{Message, msg};

use crate::generators::{Generators, legal_output};
use crate::notes::Notes;
use crate::parts::FixedSource;
use crate::reference::Reference;
use crate::tool::{Builds, Role, Settings, Tool};
use crate::validator::Validator;
use crate::{Checker, MESSAGES, Parts, Ruling, near_miss, shrink, text};

/// A fixed input of more bytes than this runs as it would on the judge.
const LARGE: usize = 4096;
/// With a validator, shrinking looks for a fresh start only if it is stuck above this many bytes.
const STUCK: usize = 200;
/// One search for fresh starts ends at the first of these: inputs, time, and bytes kept.
const FRESH: (usize, Duration, usize) = (2000, Duration::from_secs(1), 16 << 20);

/// A problem that is not built in. Its programs are built in the background from the start, the
/// generators last, since the fixed inputs do without them.
pub struct CustomTask {
    reference: Reference,
    validator: Validator,
    checker: Option<Checker>,
    error: Option<f64>,
    generators: Generators,
    /// Each with the file of its official answer.
    fixed_inputs: Vec<(FixedInput, Option<PathBuf>)>,
    /// Whether spacing counts, as on testcase.ac.
    is_folder: bool,
    is_output_only: bool,
    needs_checker: bool,
    notes: Notes,
    _builds: Builds,
}

enum FixedInput {
    Empty,
    File(PathBuf),
    Printed(Arc<Tool>),
}

impl CustomTask {
    /// Starts the builds.
    ///
    /// # Panics
    ///
    /// Later, if `parts` has no reference.
    pub fn new(parts: Parts) -> Self {
        let settings = Settings {
            include_dirs: &parts.include_dirs,
            limits: parts.limits,
        };
        let reference = settings.tool(Role::Reference, parts.references);
        let tool = |role| move |code| Settings::tool(&settings, role, [code]);
        let validator = parts.validator.map(tool(Role::Validator));
        let checker = parts.checker.map(tool(Role::Checker));
        let mut queue = vec![Arc::clone(&reference)];
        queue.extend(validator.iter().chain(&checker).cloned());

        let (is_folder, folder) = (parts.folder.is_some(), parts.folder.unwrap_or_default());
        let mut fixed_inputs =
            Vec::from_iter(folder.is_output_only.then_some((FixedInput::Empty, None)));
        for fixed in folder.fixed {
            let source = match fixed.source {
                FixedSource::File(path) => FixedInput::File(path),
                FixedSource::Program(code) => {
                    let printer = tool(Role::Generator)(code);
                    queue.push(Arc::clone(&printer));
                    FixedInput::Printed(printer)
                }
            };
            fixed_inputs.push((source, fixed.answer));
        }
        let generators = Vec::from_iter(parts.generators.into_iter().map(tool(Role::Generator)));
        queue.extend(generators.iter().cloned());
        let notes = Notes::default();
        if generators.is_empty() && !folder.is_output_only {
            notes.add(msg!("no-generator"));
        }
        Self {
            reference: Reference::new(reference),
            validator: Validator(validator),
            checker: checker.map(Checker),
            error: parts.error,
            generators: Generators::new(&generators, is_folder),
            fixed_inputs,
            is_folder,
            is_output_only: folder.is_output_only,
            needs_checker: folder.needs_checker,
            notes,
            _builds: Builds::start(queue),
        }
    }

    /// Waits for the programs that judge a run, so that their builds take none of a hunt's time.
    ///
    /// # Errors
    ///
    /// If one is missing or does not build.
    pub fn wait_for_judges(&self) -> Result<(), Message> {
        if self.needs_checker && self.checker.is_none() && self.error.is_none() {
            return Err(msg!("no-checker"));
        }
        let checker = self.checker.iter().map(|checker| &checker.0);
        let others = self.validator.0.iter().chain(checker);
        let mut judges = [&self.reference.tool].into_iter().chain(others);
        judges.try_for_each(|tool| tool.program().map(drop))
    }

    /// What the user should know about the problem's programs.
    pub fn notes(&self) -> Vec<Message> {
        self.notes.all()
    }

    /// Why an answer is wrong, where comparing it with the expected one does not show that.
    pub fn reason(&self, wrong: &Attempt) -> Option<Message> {
        let (expected, actual) = (&wrong.expected, &wrong.outcome.stdout);
        if wrong.verdict != Verdict::WrongAnswer {
            return None;
        }
        let Some(checker) = &self.checker else {
            return near_miss(expected, actual);
        };
        match checker.judge(&wrong.input, expected, actual) {
            Ok(Ruling::Refused(reason)) => reason,
            _ => None,
        }
    }

    /// Makes sure that a run which broke a folder's limits of time and bytes could have kept them.
    ///
    /// # Errors
    ///
    /// If the folder's own solution breaks them too, as it may on a slower machine than the judge's.
    pub fn check_limits(&self, failure: &Attempt, limits: (Duration, u64)) -> Result<(), Message> {
        match self.is_folder {
            true => self.reference.check_limits(failure, limits),
            false => Ok(()),
        }
    }

    /// A fixed input, or why it cannot be used.
    fn fixed(&self, source: &FixedInput) -> Result<Result<Case, Message>, Message> {
        let input = match source {
            FixedInput::Empty => Ok(BString::default()),
            FixedInput::Printed(tool) => match tool.program() {
                Ok(_) => legal_output(tool, None, &self.validator)?,
                Err(error) => Err(error),
            },
            FixedInput::File(path) => text::read_file(path).and_then(|saved| {
                let file = path.display().to_string();
                let illegal = |error: Message| msg!("illegal-file", file = file, error = error);
                self.canonical(&saved).map_err(illegal)
            }),
        };
        let is_sample = matches!(source, FixedInput::File(path) if is_sample(path));
        Ok(input.map(|input| {
            let origin = match input.len() {
                _ if is_sample => Origin::Sample,
                ..=LARGE => Origin::Corner,
                _ => Origin::Extreme,
            };
            Case { input, origin }
        }))
    }

    /// A reference that contradicts an official answer would accuse right programs.
    fn audit_reference(&self, input: &[u8], answer: &Path) -> Result<(), Message> {
        if self.judge(input, &text::read_file(answer)?, &self.answer(input)?)? == Verdict::Pass {
            return Ok(());
        }
        let (tool, file) = (self.reference.tool.name(), answer.display().to_string());
        Err(msg!("contradicts", tool = tool, file = file))
    }
}

fn is_sample(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().starts_with("sample")
}

impl Task for CustomTask {
    fn case(&self, seed: u64, index: u64) -> Result<Option<Case>, Message> {
        let generated = |index| {
            let input = (self.generators).case((seed, index), &self.validator, &self.notes)?;
            let origin = Origin::Generated;
            Ok(input.map(|input| Case { input, origin }))
        };
        let Some((source, answer)) = self.fixed_inputs.get(index as usize) else {
            return generated(index - self.opening_length());
        };
        match self.fixed(source)? {
            Ok(case) => {
                let audit = |answer: &PathBuf| self.audit_reference(&case.input, answer);
                answer.iter().try_for_each(audit)?;
                Ok(Some(case))
            }
            // Another input takes its place, so that one bad file does not block the hunt.
            Err(fault) => {
                let mut others = self.fixed_inputs.iter();
                let other = others.find_map(|(source, _)| self.fixed(source).ok()?.ok());
                let other = other.map_or_else(|| generated(index), |case| Ok(Some(case)))?;
                let other = other.ok_or_else(|| fault.clone())?;
                self.notes.add(msg!("input-skipped", fault = fault));
                Ok(Some(other))
            }
        }
    }

    fn opening_length(&self) -> u64 {
        self.fixed_inputs.len() as u64
    }

    fn prepare_generators(&self) -> Result<(), Message> {
        self.generators.prepare(&self.notes)
    }

    fn answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.reference.answer(input)
    }

    fn trusted_answer(&self, input: &[u8]) -> Result<BString, Message> {
        self.reference.trusted_answer(input)
    }

    fn judge(&self, input: &[u8], expected: &[u8], actual: &[u8]) -> Result<Verdict, Message> {
        Ok(match (&self.checker, self.error) {
            (Some(checker), _) => match checker.judge(input, expected, actual)? {
                Ruling::Accepted => Verdict::Pass,
                Ruling::Refused(_) => Verdict::WrongAnswer,
            },
            (None, Some(error)) => compare_within(expected, actual, error),
            (None, None) if self.is_folder => compare(expected, actual),
            (None, None) => compare_words(expected, actual),
        })
    }

    fn canonical(&self, pasted: &[u8]) -> Result<BString, Message> {
        self.validator.canonical(pasted)
    }

    /// A candidate that breaks the reference most likely breaks a rule that the validator lacks.
    fn checks_legality(&self) -> bool {
        self.validator.0.is_some() || self.is_output_only
    }

    fn is_legal(&self, input: &[u8]) -> Result<bool, Message> {
        Ok(self.validator.accepts(input)? && self.reference.solves(input)?)
    }

    fn weight(&self, input: &[u8]) -> Option<Vec<usize>> {
        Some(shrink::weight(input))
    }

    /// Without a validator only a generator's own inputs can be trusted.
    fn candidates(&self, input: &[u8]) -> Candidates<BString> {
        match self.validator.0 {
            Some(_) => shrink::candidates(input),
            None => Candidates {
                count: 0,
                build: Box::new(|_| unreachable!("there are none")),
            },
        }
    }

    fn fresh_starts(&self, input: &[u8], round: u64) -> Vec<BString> {
        if self.checks_legality() && input.len() <= STUCK {
            return Vec::new();
        }
        let ((most, time, mut room), mut starts) = (FRESH, Vec::new());
        let mut started = None;
        for start in self.generators.unchecked(round).take(most) {
            if start.len() < input.len().min(room) {
                room -= start.len();
                starts.push(start);
            }
            if started.get_or_insert_with(Instant::now).elapsed() > time {
                break;
            }
        }
        starts.sort_by_cached_key(|start| shrink::weight(start));
        starts
    }
}

//! A built program, as the harness sees it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gridfuzz_engine::{Ending, Mode, Outcome, Subject};
use gridfuzz_messages::{Message, msg};

use crate::build::{self, Built, Job, Workshop, native, recipes};
use crate::error::describe;
use crate::launch::Unsuitable;
use crate::process::{Budget, Epoch};
use crate::run::{Context, InputHabit, Reminders, Request, Role, Runner};
use crate::source::{Source, with_wrapped_calls};
use crate::{BuildError, Language, Limits, MESSAGES, Options};

/// Somebody's program, ready to run from several threads at once.
///
/// Dropping it ends its processes and removes its scratch folders. On Unix a watchdog does the
/// same if this process ends in any other way.
pub struct Program {
    judge: Runner,
    /// Each is set when its build ends, to nothing if that failed.
    checked: Vec<Arc<OnceLock<Option<Runner>>>>,
    language: Option<Language>,
    limits: Limits,
    /// Those of the build. The context gathers the rest.
    notes: Vec<Message>,
    context: Arc<Context>,
    _workshop: Closing,
}

/// Closes the workshop however a build or a program ends.
struct Closing(Arc<Workshop>);

impl Drop for Closing {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Program {
    /// Builds the source file at `path`, or takes its build from the cache. The file is only read.
    ///
    /// # Errors
    ///
    /// If the source does not compile, or cannot be read, or its toolchain is missing.
    pub fn build(path: impl AsRef<Path>, options: &Options) -> Result<Self, BuildError> {
        let since = Epoch::now();
        let source = Source::read(path.as_ref(), options.language)?;
        let language = source.language;
        let limits = options.limits_for(language);
        let options = Options {
            limits,
            ..options.clone()
        };
        let workshop = Closing(Workshop::open()?);
        let build = |source| {
            let job = Job::new(&workshop.0, source, &options, since);
            job.build().map(|built| (job, built))
        };
        // A compile error is always shown in the user's own text.
        let (job, built) = match with_wrapped_calls(&source).map(build) {
            None | Some(Err(BuildError::Compile(_))) => build(source.clone())?,
            Some(attempt) => attempt?,
        };
        let Built {
            executable,
            standard,
            notes,
        } = built;

        let context = Arc::new(Context {
            supervisor: Arc::clone(&workshop.0.supervisor),
            source: Some(source),
            input: InputHabit::default(),
            reminders: Reminders::default(),
            seed: options.seed,
            keeps_all_output: options.keeps_all_output,
            mirrored: None,
        });
        let budget = budget(limits, &options);
        let wanted = options.checked && matches!(language, Language::C | Language::Cpp);
        let checked = recipes::CHECKED.iter().filter(|_| wanted).map(|recipe| {
            let slot = Arc::new(OnceLock::new());
            let (filled, context, standard) =
                (Arc::clone(&slot), Arc::clone(&context), standard.clone());
            let role = if recipe.sanitized {
                Role::Sanitized
            } else {
                Role::Checked
            };
            job.in_background(move |job| {
                let executable = native::build_checked(job, recipe, &standard);
                filled.get_or_init(|| Some(Runner::new(context, executable?, role, budget)));
            });
            slot
        });
        Ok(Self {
            checked: checked.collect(),
            judge: Runner::new(Arc::clone(&context), executable, Role::Judge, budget),
            context,
            language: Some(language),
            limits,
            notes,
            _workshop: workshop,
        })
    }

    /// A command line, such as `["python3", "a.py"]`, which always runs in a fresh process.
    ///
    /// # Errors
    ///
    /// If there is no such program.
    pub fn command(
        words: impl IntoIterator<Item: Into<OsString>>,
        options: &Options,
    ) -> Result<Self, BuildError> {
        let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
        let executable = build::command::prepare(&words)?;
        let language = options.language;
        let limits = language.map_or(options.limits.bounded(), |language| {
            options.limits_for(language)
        });
        let workshop = Closing(Workshop::open()?);
        let context = Arc::new(Context {
            supervisor: Arc::clone(&workshop.0.supervisor),
            source: None,
            input: InputHabit::of_command(),
            reminders: Reminders::default(),
            seed: options.seed,
            keeps_all_output: options.keeps_all_output,
            mirrored: build::command::copy_current_folder(&words, workshop.0.supervisor.scratch())?,
        });
        Ok(Self {
            judge: Runner::new(
                Arc::clone(&context),
                executable,
                Role::Judge,
                budget(limits, options),
            ),
            context,
            checked: Vec::new(),
            language,
            limits,
            notes: Vec::new(),
            _workshop: workshop,
        })
    }

    /// What the user should change before submitting, one line each. Runs add to them.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = [self.notes.clone(), self.context.reminders.all()].concat();
        notes.extend(
            self.context
                .input
                .never_reads()
                .then(|| msg!("never-reads")),
        );
        notes
    }

    /// The memory limit in bytes, with any allowance.
    pub fn memory_limit(&self) -> u64 {
        self.limits.memory
    }

    /// Its language. A command has one only if the options gave it.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Whether fast runs are still made warm. They stop once that proves unsafe for this program.
    pub fn is_warm(&self) -> bool {
        self.judge.is_warm()
    }

    /// Why it has lost the warm runner of its language, in one line.
    pub fn why_not_warm(&self) -> Option<Message> {
        Some(match self.judge.unsuitable()? {
            Unsuitable::Uses(name) => msg!("not-warm-uses", name = &**name),
            Unsuitable::Thread => msg!("not-warm-thread"),
            Unsuitable::Differs => msg!("not-warm-differs"),
            Unsuitable::Failed => msg!("not-warm-failed"),
        })
    }

    /// Runs once on `input`, whose right answer is not known.
    ///
    /// # Errors
    ///
    /// If the run was interrupted or could not take place.
    pub fn run(&self, input: impl AsRef<[u8]>, mode: Mode) -> Result<Outcome, Message> {
        self.run_with(&[], &[], input, mode)
    }

    /// As [`Program::run`], with command-line `arguments`, and with `files`, each a name and its
    /// contents, in the working directory.
    ///
    /// # Errors
    ///
    /// If the run was interrupted or could not take place.
    pub fn run_with(
        &self,
        arguments: &[&str],
        files: &[(&str, &[u8])],
        input: impl AsRef<[u8]>,
        mode: Mode,
    ) -> Result<Outcome, Message> {
        self.request(arguments, files, input.as_ref(), 0, mode)
    }

    fn request(
        &self,
        arguments: &[&str],
        files: &[(&str, &[u8])],
        input: &[u8],
        answer_size: usize,
        mode: Mode,
    ) -> Result<Outcome, Message> {
        let since = Epoch::now();
        let checked = |build: usize| self.checked.get(build)?.wait().as_ref();
        let (runner, fresh, hurry) = match mode {
            Mode::Fast => (Some(&self.judge), false, None),
            Mode::Hurried(limit) => (Some(&self.judge), false, Some(limit)),
            Mode::Judge => (Some(&self.judge), true, None),
            Mode::Checked { build, fresh } => (checked(build), fresh, None),
            Mode::Inspection { build, limit } => (checked(build), true, Some(limit)),
        };
        let request = Request {
            arguments,
            files,
            input,
            answer_size,
            hurry,
            fresh,
            since,
        };
        let skipped = Outcome {
            ending: Ending::Skipped,
            ..Outcome::default()
        };
        let outcome = since
            .check()
            .and_then(|()| runner.map_or(Ok(skipped), |runner| runner.run(&request)));
        outcome.map_err(|error| describe(&error))
    }
}

fn budget(limits: Limits, options: &Options) -> Budget {
    Budget {
        cpu: limits.time,
        memory: limits.memory,
        output: options.output_limit,
    }
}

impl Subject for Program {
    fn solve(&self, input: &[u8], answer_size: usize, mode: Mode) -> Result<Outcome, Message> {
        self.request(&[], &[], input, answer_size, mode)
    }

    fn checked_builds(&self) -> usize {
        self.checked.len()
    }

    fn time_limit(&self) -> Duration {
        self.limits.time
    }
}

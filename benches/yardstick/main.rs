//! How many small edits of right programs a hunt catches, and how soon.

mod binary;
mod edits;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Parser;

use binary::{Binary, Hunt, Samples, scratch};
use edits::{Edit, Syntax, edits};

/// How many times as long the second hunt of a survivor is.
const LONGER: u64 = 10;
/// How long a default hunt searches.
const DEFAULT_SECONDS: u64 = 10;

const COLUMNS: &str = "problem\tprogram\tline\toffset\tkind\tfrom\tto\t\
    verdict\tinputs\tseconds\tchecked_build\trehunt_verdict\trehunt_inputs";

/// Edits right programs, and reports how many of the edits that pass the samples a hunt catches
#[derive(Parser)]
struct Options {
    /// A problem, its folder of N.in and N.out samples, and a right program in Python, C++ or
    /// Java. Several such triples may follow each other
    #[arg(required = true, num_args = 3.., value_names = ["PROBLEM", "SAMPLES", "SOURCE"])]
    programs: Vec<String>,
    /// The binary to measure
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_gridfuzz"))]
    gridfuzz: PathBuf,
    /// How many edits of each program to keep
    #[arg(long, value_name = "N", default_value_t = 30)]
    edits: usize,
    /// Decides the edits, and the inputs of the hunts
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Give each hunt this many inputs instead of its default time, which makes a run repeatable
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// Further arguments for each hunt, as in --hunt "--jobs 1"
    #[arg(
        long,
        value_name = "ARGS",
        value_delimiter = ' ',
        allow_hyphen_values = true
    )]
    hunt: Vec<String>,
    /// Hunt the survivors again, ten times as long
    #[arg(long)]
    rehunt: bool,
    /// Write one row for each kept edit. The first seven columns identify it in any run
    #[arg(long, value_name = "FILE")]
    tsv: Option<PathBuf>,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    /// The arguments of a hunt that is `times` as long as the usual one.
    fn hunt_arguments(&self, times: u64) -> Vec<String> {
        let length = match self.runs {
            Some(runs) => Some(format!("--runs={}", runs * times)),
            None => (times > 1).then(|| format!("--time={}", DEFAULT_SECONDS * times)),
        };
        let mut arguments = vec![format!("--seed={}", self.seed)];
        arguments.extend(length.into_iter().chain(self.hunt.iter().cloned()));
        arguments
    }
}

/// What became of an edit that passes the samples.
struct Outcome {
    hunt: Hunt,
    rehunt: Option<Hunt>,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let (programs, []) = options.programs.as_chunks() else {
        panic!("each program needs a problem, a folder of samples and a source");
    };
    let binary = Binary::new(options.gridfuzz.clone());
    let mut tsv: Box<dyn Write> = match &options.tsv {
        Some(path) => Box::new(File::create(path)?),
        None => Box::new(io::sink()),
    };
    writeln!(tsv, "{COLUMNS}")?;
    println!(
        "| Program | Edits kept | Caught | Inputs, median | Inputs, worst | Seconds, median \
         | Share of what a hunt {LONGER} times as long catches |\n|---|---|---|---|---|---|---|"
    );
    let mut all = Vec::new();
    for program @ [problem, _, path] in programs {
        let outcomes = measure(&options, &binary, program, &mut tsv)?;
        summarize(&format!("{problem}, {path}"), &outcomes, options.rehunt);
        all.extend(outcomes);
    }
    summarize("All", &all, options.rehunt);
    Ok(())
}

/// Hunts the first edits of one program that pass the samples.
fn measure(
    options: &Options,
    binary: &Binary,
    [problem, samples, path]: &[String; 3],
    tsv: &mut dyn Write,
) -> io::Result<Vec<Outcome>> {
    let original = Path::new(path);
    let syntax = Syntax::of(original).expect("a program in Python, C++ or Java");
    let bytes = fs::read(original).unwrap_or_else(|error| panic!("{path}: {error}"));
    let source = String::from_utf8_lossy(&bytes);
    let samples = Samples::read(Path::new(samples));
    let folder = scratch();
    let copy = folder.path().join(original.file_name().expect("a file"));
    let hunt = |times| binary.hunt(problem, &copy, &options.hunt_arguments(times));

    // A fault of the program's own would count as a catch for every edit.
    fs::write(&copy, &*source)?;
    assert!(binary.passes(&copy, &samples), "{path} fails a sample");
    let longest = if options.rehunt { LONGER } else { 1 };
    assert!(!hunt(longest).caught(), "{path} is wrong unedited");

    let mut outcomes = Vec::new();
    for edit in edits(&source, syntax, options.seed) {
        if outcomes.len() == options.edits {
            break;
        }
        fs::write(&copy, edit.apply(&source))?;
        if binary.passes(&copy, &samples) {
            let first = hunt(1);
            let outcome = Outcome {
                rehunt: (options.rehunt && !first.caught()).then(|| hunt(LONGER)),
                hunt: first,
            };
            writeln!(tsv, "{problem}\t{path}\t{}", row(&source, &edit, &outcome))?;
            outcomes.push(outcome);
        }
    }
    Ok(outcomes)
}

/// The columns after the problem and the program.
fn row(source: &str, edit: &Edit, Outcome { hunt, rehunt }: &Outcome) -> String {
    let checked_build = hunt.counterexample.iter().any(|found| found.checked_build);
    let rehunt = match rehunt {
        Some(again) => format!("{}\t{}", again.verdict, again.runs),
        None => "-\t-".to_owned(),
    };
    format!(
        "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.2}\t{checked_build}\t{rehunt}",
        edit.line,
        edit.span.start,
        edit.kind,
        source[edit.span.clone()].replace('\t', " "),
        edit.replacement,
        hunt.verdict,
        hunt.runs,
        hunt.seconds,
    )
}

/// Prints one row of the table. Inputs and seconds are those of the edits that were caught.
fn summarize(label: &str, outcomes: &[Outcome], rehunted: bool) {
    let hunts = outcomes.iter().map(|outcome| &outcome.hunt);
    let mut caught: Vec<&Hunt> = hunts.filter(|hunt| hunt.caught()).collect();
    let count = caught.len();
    print!("| {label} | {} | {count} ", outcomes.len());
    if caught.is_empty() {
        print!("| - | - | - ");
    } else {
        caught.sort_by_key(|hunt| hunt.runs);
        print!("| {} | {} ", caught[count / 2].runs, caught[count - 1].runs);
        caught.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        print!("| {:.2} ", caught[count / 2].seconds);
    }
    let rehunts = outcomes.iter().flat_map(|outcome| &outcome.rehunt);
    let wrong = count + rehunts.filter(|hunt| hunt.caught()).count();
    if rehunted && wrong > 0 {
        println!("| {count} of {wrong}, {}% |", 100 * count / wrong);
    } else {
        println!("| - |");
    }
}

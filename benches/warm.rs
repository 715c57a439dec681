//! Whether warm and fresh runs give equal outcomes, on programs that you name:
//! `cargo bench --bench warm -- PROBLEM SOURCE...`. The exit status is 1 if any differs.

use std::process::ExitCode;
use std::time::Duration;

use gridfuzz_engine::{BString, Ending, Mode};
use gridfuzz_harness::{Builtin, BuiltinTask, Error, Size};
use gridfuzz_runner::{Options, Program};

const INPUTS: u64 = 12;

fn main() -> Result<ExitCode, Error> {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    let problem = Builtin::find(&words.next().unwrap_or_default())?;
    let sizes = [Size::Small, Size::Small, Size::Medium].into_iter().cycle();
    let generate = |(index, size)| BuiltinTask::new(problem, Some(size)).generated(5, index);
    let inputs = Vec::from_iter((0..INPUTS).zip(sizes).map(generate));
    let mut options = Options::default();
    (options.limits.time, options.limits.extra_time) = (Duration::from_secs(1), false);
    let mut status = ExitCode::SUCCESS;
    for source in words {
        let built = Program::build(&source, &options).map_err(|error| error.message().clone());
        let result = built.and_then(|program| Ok((agrees(&program, &inputs)?, program)));
        let said = match result {
            Err(error) => format!("not run\t{error}"),
            Ok((false, _)) => {
                status = ExitCode::FAILURE;
                "DIFFERS\t".into()
            }
            Ok((true, program)) => match program.why_not_warm() {
                Some(reason) => format!("fresh\t{reason}"),
                None => "equal\t".into(),
            },
        };
        println!("{}\t{source}", said.replace('\n', " "));
    }
    Ok(status)
}

/// The warm runs come first, twice over, so that each input meets what the others left behind.
fn agrees(program: &Program, inputs: &[String]) -> Result<bool, Error> {
    let run_all = |mode| -> Result<Vec<(Ending, BString)>, Error> {
        let run = |input| {
            let mut outcome = program.run(input, mode)?;
            match &mut outcome.ending {
                Ending::Finished => {}
                Ending::Crashed(crash) => crash.line = None,
                _ => outcome.stdout.clear(),
            }
            Ok((outcome.ending, outcome.stdout))
        };
        inputs.iter().map(run).collect()
    };
    let (first, second) = (run_all(Mode::Fast)?, run_all(Mode::Fast)?);
    Ok(first == second && second == run_all(Mode::Judge)?)
}

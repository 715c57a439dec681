//! One feedback-guided search, for every problem, that writes `corpus.txt` and `smallest.txt`.
//!
//! It knows a problem only by its form, its steps and its pitfalls. What it finds depends on the
//! code and on `given.txt` alone, so running it again changes no file.

mod cover;
mod explore;
mod features;
mod find;
mod smallest;

use std::error::Error;
use std::fs;
use std::path::Path;

use clap::Parser;
use gridfuzz_harness::{BUILTINS, Builtin};
use gridfuzz_kit::stored;

use explore::Pool;

/// Builds the stored inputs of built-in problems.
#[derive(Parser)]
struct Arguments {
    /// The problems to search [default: all]
    problems: Vec<String>,
    /// The budget for each. A dear run counts as several
    #[arg(long, default_value_t = 500_000)]
    runs: u64,
    /// Start without the given inputs, and only print what is found
    #[arg(long)]
    from_nothing: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let named = arguments.problems.iter().map(|name| Builtin::find(name));
    let named = named.collect::<Result<Vec<_>, _>>()?;
    for &builtin in if named.is_empty() { BUILTINS } else { &named } {
        let given = if arguments.from_nothing {
            ""
        } else {
            builtin.problem.stored.given
        };
        let given = stored::entries(given).map(|it| it.input(builtin.problem));
        let pool = Pool::explore(builtin, given, arguments.runs);
        println!("{}\n{pool}", builtin.name());
        if !arguments.from_nothing {
            let folder = format!("../reference/src/{}/data", builtin.name().replace('-', "_"));
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            fs::write(folder.join("corpus.txt"), cover::corpus(&pool))?;
            fs::write(folder.join("smallest.txt"), smallest::list(&pool))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{Builtin, Pool, cover, smallest};

    #[test]
    fn a_search_from_nothing_exposes_the_pitfalls_and_repeats_itself() {
        let [one, other] = [(); 2].map(|()| {
            let pool = Pool::explore(Builtin::find("gears").unwrap(), [].into_iter(), 3000);
            (
                cover::corpus(&pool),
                smallest::list(&pool),
                pool.to_string(),
            )
        });
        assert_eq!(one, other);
        assert!(
            one.1.contains("# way-reversed-once\n") && !one.2.contains("NEVER"),
            "{}",
            one.2
        );
    }
}

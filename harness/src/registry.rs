//! The built-in problems: each reference beside its solver.

use gridfuzz_kit::{Input, Problem};
use gridfuzz_messages::{Message, msg};

use crate::MESSAGES;

/// A built-in problem.
#[derive(Clone, Copy)]
pub struct Builtin {
    #[doc(hidden)]
    pub problem: &'static Problem,
    /// Its optimized solver.
    pub solve: fn(&str) -> String,
}

macro_rules! builtin {
    ($module:ident) => {
        Builtin {
            problem: &gridfuzz_reference::$module::PROBLEM,
            solve: gridfuzz_solvers::$module::solve,
        }
    };
}

/// Every built-in problem.
pub static BUILTINS: &[Builtin] = &[
    builtin!(castle_defense),
    builtin!(teen_shark),
    builtin!(mineral),
    builtin!(mineral_2),
    builtin!(baby_shark),
    builtin!(snake),
    builtin!(marble_escape),
    builtin!(gears),
    builtin!(shark_fishing),
];

impl Builtin {
    /// The problem with this name, number or Korean title, whatever its spacing and letter case.
    ///
    /// ```
    /// use gridfuzz_harness::Builtin;
    ///
    /// assert_eq!(Builtin::find("뱀").unwrap().name(), "snake");
    /// assert!(Builtin::find("snak").is_err_and(|error| error.to_string().contains("snake")));
    /// ```
    pub fn find(wanted: &str) -> Result<Self, Message> {
        // A fuzz target comes here with each input.
        if let Some(&builtin) = BUILTINS.iter().find(|builtin| builtin.name() == wanted) {
            return Ok(builtin);
        }
        let distances = BUILTINS.iter().flat_map(|builtin| {
            let info = &builtin.problem.info;
            let names = [info.name.into(), info.number.to_string(), info.title.into()];
            names.map(|name| {
                (
                    strsim::osa_distance(&bare(&name), &bare(wanted)),
                    name,
                    builtin,
                )
            })
        });
        let name = wanted.escape_debug().to_string();
        match distances.min_by_key(|&(distance, ..)| distance) {
            Some((0, _, &builtin)) => Ok(builtin),
            Some((distance, nearest, _)) if distance * 2 < nearest.chars().count() => {
                Err(msg!("mistyped-problem", name = name, nearest = nearest))
            }
            _ => Err(msg!("unknown-problem", name = name)),
        }
    }

    /// The name on the command line.
    pub fn name(&self) -> &'static str {
        self.problem.info.name
    }

    /// Whether the pitfall with this id gets `input` wrong.
    #[doc(hidden)]
    pub fn exposes(&self, input: &Input, pitfall: &str) -> bool {
        input.mistaken_answer(pitfall) != Some((self.solve)(input.text()))
    }
}

fn bare(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "")
}

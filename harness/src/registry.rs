//! The built-in problems: each reference beside its solver.

use gridfuzz_kit::{Input, Problem};
use gridfuzz_messages::{Message, msg};
use unicode_normalization::UnicodeNormalization;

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
    builtin!(mineral),
    builtin!(snake),
    builtin!(merge_tiles),
    builtin!(marble_escape),
    builtin!(dice_roll),
    builtin!(robot_vacuum),
    builtin!(gears),
    builtin!(dragon_curve),
    builtin!(population_shift),
    builtin!(tree_farm),
    builtin!(baby_shark),
    builtin!(castle_defense),
    builtin!(count_sort_array),
    builtin!(shark_fishing),
    builtin!(fine_dust),
    builtin!(ring_rotations),
    builtin!(spinning_discs),
    builtin!(stacking_pieces),
    builtin!(mineral_2),
    builtin!(domino_drop_gravity),
    builtin!(teen_shark),
    builtin!(adult_shark),
    builtin!(taxi),
    builtin!(fireballs),
    builtin!(tornado),
    builtin!(firestorm),
    builtin!(domino_drop),
    builtin!(classroom_seats),
    builtin!(block_groups),
    builtin!(rain_clouds),
    builtin!(blizzard),
    builtin!(dice_roll_scoring),
    builtin!(heaters),
    builtin!(fish_cloning),
    builtin!(fish_tanks),
];

impl Builtin {
    /// The problem with this name, number or Korean title, whatever its spacing and letter case.
    /// A number may have a title after it, as in `3190. 뱀`.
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
            builtin.names().map(|name| {
                (
                    strsim::osa_distance(&bare(&name), &bare(wanted)),
                    name,
                    builtin,
                )
            })
        });
        let name = wanted.escape_debug().to_string();
        let nearest = distances.min_by_key(|&(distance, ..)| distance);
        match (nearest, Self::number_in(wanted)) {
            (Some((0, _, &builtin)), _) => Ok(builtin),
            // A similar number is another problem, and no help.
            (_, Some(number)) => {
                let found = BUILTINS.iter().find(|it| it.problem.info.number == number);
                found
                    .copied()
                    .ok_or_else(|| msg!("unknown-problem", name = name))
            }
            (Some((distance, nearest, _)), _) if distance * 2 < nearest.chars().count() => {
                Err(msg!("mistyped-problem", name = name, nearest = nearest))
            }
            _ => Err(msg!("unknown-problem", name = name)),
        }
    }

    /// The number that `wanted` starts with, unless it is a path.
    #[doc(hidden)]
    pub fn number_in(wanted: &str) -> Option<u32> {
        let digits = wanted
            .trim()
            .split(|it: char| !it.is_ascii_digit())
            .next()?;
        digits
            .parse()
            .ok()
            .filter(|_| !wanted.contains(std::path::is_separator))
    }

    /// Whether `part` is in its name, number or title, whatever the spacing and letter case.
    #[doc(hidden)]
    pub fn mentions(&self, part: &str) -> bool {
        self.names()
            .iter()
            .any(|name| bare(name).contains(&bare(part)))
    }

    fn names(&self) -> [String; 3] {
        let info = &self.problem.info;
        [info.name.into(), info.number.to_string(), info.title.into()]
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

/// A title that is copied from a folder's name may be decomposed, or have unusual spaces.
fn bare(name: &str) -> String {
    let name = name.nfkc().collect::<String>().to_lowercase();
    name.replace([' ', '-', '_', '!', '(', ')', '\u{fe0f}'], "")
}

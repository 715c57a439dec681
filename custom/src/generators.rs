//! The generators, which take turns, and what happens when one is at fault.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bstr::BString;
use gridfuzz_engine::Ending;
use gridfuzz_messages::{Message, msg};

use crate::notes::Notes;
use crate::tool::Tool;
use crate::validator::Validator;
use crate::{MESSAGES, text};

/// Seeds stay below this, as on testcase.ac, and so fit any language's `int`.
const SEEDS: u64 = 1_000_000_000;
/// Coprime to [`SEEDS`], and large, since neighbouring seeds start alike under `srand`.
const STRIDE: u64 = 618_033_989;
/// A generator is constant if this many seeds give one input, or all that fit in the time.
const PROBES: u64 = 100;
const PROBE_TIME: Duration = Duration::from_secs(2);
/// A folder's generator is given up after this many faults, as testcase.ac gives up its search.
const FOLDER_FAULTS: u32 = 10;

pub struct Generators {
    all: Vec<Generator>,
    /// A folder's generators are somebody else's, and the hunt goes on with those that work.
    is_forgiving: bool,
}

struct Generator {
    tool: Arc<Tool>,
    faults: AtomicU32,
    is_retired: AtomicBool,
    /// Set once it has been probed, to the complaint if it always prints the same.
    constant: OnceLock<Option<Message>>,
}

impl Generators {
    pub fn new(tools: &[Arc<Tool>], is_forgiving: bool) -> Self {
        let generator = |tool: &Arc<Tool>| Generator {
            tool: Arc::clone(tool),
            faults: AtomicU32::new(0),
            is_retired: AtomicBool::new(false),
            constant: OnceLock::new(),
        };
        Self {
            all: tools.iter().map(generator).collect(),
            is_forgiving,
        }
    }

    /// Waits for the builds, and finds out which generators are constant.
    pub fn prepare(&self, notes: &Notes) -> Result<(), Message> {
        for generator in &self.all {
            let complaint = match generator.tool.program() {
                Ok(_) => {
                    let constant = generator.constant.get_or_init(|| generator.probe(notes));
                    constant.clone()
                }
                Err(error) => Some(error),
            };
            match complaint {
                Some(complaint) if !self.is_forgiving => return Err(complaint),
                Some(complaint) => generator.retire(complaint, notes),
                None => {}
            }
        }
        Ok(())
    }

    /// Legal input number `index`, or nothing if there is no generator.
    pub fn case(
        &self,
        (seed, index): (u64, u64),
        validator: &Validator,
        notes: &Notes,
    ) -> Result<Option<BString>, Message> {
        let count = self.all.len() as u64;
        if count == 0 {
            return Ok(None);
        }
        self.prepare(notes)?;
        for turn in index.. {
            let generator = &self.all[(turn % count) as usize];
            let is_constant = generator.constant.get().is_some_and(Option::is_some);
            // The one input of a constant generator is still worth a run.
            if !(generator.works() || is_constant && turn == index && index < count) {
                if !self.all.iter().any(Generator::works) {
                    return Err(msg!("no-generator-works"));
                }
                continue;
            }
            // Whoever stands in for another must not repeat an input of its own turns.
            let seed = argument(seed.wrapping_add(turn - index), index / count);
            match legal_output(&generator.tool, Some(seed), validator)? {
                Ok(input) => return Ok(Some(input)),
                Err(fault) if !self.is_forgiving => return Err(fault),
                Err(fault) if generator.faults.fetch_add(1, Relaxed) + 1 >= FOLDER_FAULTS => {
                    generator.retire(fault, notes);
                }
                Err(_) => {}
            }
        }
        unreachable!("each turn gives an input, or brings a generator nearer to retiring")
    }

    /// Inputs that no validator has seen, for as long as the generators give any. Each `round`,
    /// counted from 1, has others.
    pub fn unchecked(&self, round: u64) -> impl Iterator<Item = BString> {
        let working = self.all.iter().filter(|it| it.works());
        let turns = working.cycle().zip(0..);
        turns.map_while(move |(it, turn)| {
            output(&it.tool, Some(argument(round - 1, turn))).ok()?.ok()
        })
    }
}

impl Generator {
    fn works(&self) -> bool {
        !self.is_retired.load(Relaxed)
    }

    fn retire(&self, fault: Message, notes: &Notes) {
        if !self.is_retired.swap(true, Relaxed) {
            notes.add(msg!("generator-retired", fault = fault));
        }
    }

    /// The complaint if it always prints the same. A failure is left for the hunt to meet.
    fn probe(&self, notes: &Notes) -> Option<Message> {
        let print = |turn| output(&self.tool, Some(argument(0, turn))).ok()?.ok();
        let (first, started) = (print(0)?, Instant::now());
        let mut seeds = 1;
        while seeds < PROBES && (seeds < PROBES / 10 || started.elapsed() < PROBE_TIME) {
            if print(seeds)? != first {
                // The change may be the clock's doing, and not the seed's.
                if print(0)? != first {
                    notes.add(msg!("ignores-the-seed", tool = self.tool.name()));
                }
                return None;
            }
            seeds += 1;
        }
        Some(msg!("constant", tool = self.tool.name(), seeds = seeds))
    }
}

/// The seed that a generator gets in `round` of the hunt with `seed`.
fn argument(seed: u64, round: u64) -> u64 {
    let start = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    (start + round % SEEDS * STRIDE) % SEEDS
}

/// What `tool` prints, or its fault. The outer error is for a run that could not take place.
fn output(tool: &Tool, seed: Option<u64>) -> Result<Result<BString, Message>, Message> {
    let argument = seed.map(|seed| seed.to_string());
    let outcome = tool.run(argument.as_deref().as_slice(), &[], b"")?;
    Ok(match outcome.ending {
        Ending::Finished => Ok(text::plain_breaks(outcome.stdout)),
        _ => {
            let (run, how) = (named(tool, seed), tool.failure(&outcome));
            Err(msg!("generator-fails", run = run, how = how))
        }
    })
}

/// As [`output`], where an illegal input is a fault too.
pub fn legal_output(
    tool: &Tool,
    seed: Option<u64>,
    validator: &Validator,
) -> Result<Result<BString, Message>, Message> {
    let input = match output(tool, seed)? {
        Ok(input) => input,
        fault => return Ok(fault),
    };
    Ok(match validator.objection(&input)? {
        None => Ok(input),
        Some(objection) => Err(msg!(
            "generates-illegal",
            run = named(tool, seed),
            objection = objection,
            input = text::excerpt(&input)
        )),
    })
}

fn named(tool: &Tool, seed: Option<u64>) -> Message {
    match seed {
        Some(seed) => msg!("with-seed", tool = tool.name(), seed = seed.to_string()),
        None => tool.name(),
    }
}

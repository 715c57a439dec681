//! Any problem as text, so that one list can hold them all.

use gridfuzz_engine::{Candidates, Pitfall};
use gridfuzz_messages::Message;

use crate::toolkit::Edits;
use crate::{Choices, Frame, Info, Measure, Problem, Reader, Size};

/// A [`Problem`] without its types. Each `input` is the canonical text of a legal input.
pub trait AnyProblem: Sync {
    /// The facts.
    fn info(&self) -> &'static Info;
    /// Reads one input, checks it and gives its canonical text.
    fn canonical(&self, reader: &mut Reader) -> Result<String, Message>;
    /// The reference's output.
    fn answer(&self, input: &str) -> String;
    /// The known mistakes.
    fn pitfalls(&self) -> Vec<Pitfall>;
    /// The output under a pitfall's rules, or nothing if that game never ends.
    fn mistaken_answer(&self, input: &str, pitfall: &Pitfall) -> Option<String>;
    /// A legal input.
    fn generated(&self, choices: &mut Choices, size: Size) -> String;
    /// Whether a generated input is legal and reads back from its text as the same value.
    fn reads_back(&self, choices: &mut Choices, size: Size) -> bool;
    /// An input much like this one, which may be illegal.
    fn tweaked(&self, input: &str, choices: &mut Choices) -> String;
    /// Simpler inputs, the boldest first.
    fn candidates(&self, input: &str) -> Candidates;
    /// See [`Problem::weight`]. This takes any text, and gives nothing if it breaks a limit.
    fn weight_of(&self, input: &str) -> Option<Vec<usize>>;
    /// Whether [`AnyProblem::generated`] could give a board like this one for `size`.
    fn has_size(&self, input: &str, size: Size) -> bool;
    /// See [`Problem::measure`].
    fn measures(&self, input: &str) -> Vec<Measure>;
    /// Draws each step, by the right rules or a pitfall's, and gives the output if the game ends.
    fn frames(
        &self,
        input: &str,
        pitfall: Option<&Pitfall>,
        show: &mut dyn FnMut(Frame),
    ) -> Option<String>;
    /// The same by the right rules, to be shown beside a pitfall's. See [`Problem::replay_beside`].
    fn frames_beside(
        &self,
        input: &str,
        pitfall: &Pitfall,
        show: &mut dyn FnMut(Frame),
    ) -> Option<String>;
}

fn rules_of<P: Problem>(pitfall: &Pitfall) -> &'static P::Rules {
    let found = P::PITFALLS.iter().find(|(id, _)| *id == pitfall.id);
    found.expect("a pitfall of this problem").1
}

fn typed<P: Problem>(input: &str) -> P::Input {
    P::read(&mut Reader::trusting(input)).expect("a legal input")
}

impl<P: Problem> AnyProblem for P {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn canonical(&self, reader: &mut Reader) -> Result<String, Message> {
        Ok(P::read(reader)?.to_string())
    }

    fn answer(&self, input: &str) -> String {
        P::watch(&typed::<P>(input), P::STATEMENT, |_| {}).expect("a legal game ends")
    }

    fn pitfalls(&self) -> Vec<Pitfall> {
        let message = |id, part| Message::new(P::INFO.messages, format!("{id}-{part}"), vec![]);
        let ids = P::PITFALLS.iter().map(|&(id, _)| id);
        ids.map(|id| Pitfall {
            id,
            mistake: message(id, "mistake"),
            rule: message(id, "rule"),
        })
        .collect()
    }

    fn mistaken_answer(&self, input: &str, pitfall: &Pitfall) -> Option<String> {
        P::watch(&typed::<P>(input), rules_of::<P>(pitfall), |_| {})
    }

    fn generated(&self, choices: &mut Choices, size: Size) -> String {
        P::generate(choices, size).to_string()
    }

    fn reads_back(&self, choices: &mut Choices, size: Size) -> bool {
        let input = P::generate(choices, size);
        Reader::whole(&input.to_string(), P::read) == Ok(input)
    }

    fn tweaked(&self, input: &str, choices: &mut Choices) -> String {
        let mut input = typed::<P>(input);
        P::tweak(&mut input, choices);
        input.to_string()
    }

    fn candidates(&self, input: &str) -> Candidates {
        let input = typed::<P>(input);
        let mut edits = Edits::default();
        P::shrink(&input, &mut edits);
        Candidates {
            count: edits.count(),
            build: Box::new(move |index| edits.applied(index, &input).to_string()),
        }
    }

    fn weight_of(&self, input: &str) -> Option<Vec<usize>> {
        Some(P::weight(&P::read(&mut Reader::trusting(input)).ok()?))
    }

    fn has_size(&self, input: &str, size: Size) -> bool {
        size.fits(P::sides(&typed::<P>(input)), P::INFO.longest_side)
    }

    fn measures(&self, input: &str) -> Vec<Measure> {
        P::measure(&typed::<P>(input))
    }

    fn frames(
        &self,
        input: &str,
        pitfall: Option<&Pitfall>,
        show: &mut dyn FnMut(Frame),
    ) -> Option<String> {
        let rules = pitfall.map_or(P::STATEMENT, |pitfall| rules_of::<P>(pitfall));
        P::replay(&typed::<P>(input), rules, show)
    }

    fn frames_beside(
        &self,
        input: &str,
        pitfall: &Pitfall,
        show: &mut dyn FnMut(Frame),
    ) -> Option<String> {
        P::replay_beside(&typed::<P>(input), rules_of::<P>(pitfall), show)
    }
}

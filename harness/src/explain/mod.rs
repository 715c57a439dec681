//! Says what a program gets wrong, from how it does on some hundred inputs. It knows nothing of the
//! source. A wrong explanation is worse than none.

mod clause;
mod condition;
mod names;
mod patterns;
mod probes;

use gridfuzz_engine::{Attempt, Diagnosis, Explanation, Trial, Verdict};
use gridfuzz_kit::Problem;
use gridfuzz_messages::{Catalog, Message, catalog};

use probes::Probes;

static MESSAGES: Catalog = catalog!();

pub fn explain(
    problem: &'static Problem,
    trial: Trial,
    wrong: &Attempt,
) -> Result<Explanation, Message> {
    let mut probes = Probes::new(problem, trial, wrong);
    let suspects = names::suspects(&probes);
    // Each timeout is dear, so a program that loops is probed only if some pitfall loops there too.
    let is_cheap = matches!(wrong.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if suspects.is_empty() && !is_cheap {
        return Ok(Explanation::default());
    }
    probes.start_stage(!suspects.is_empty());
    names::probe(&mut probes, &suspects)?;

    let diagnosis = patterns::constant(&probes)
        .or_else(|| patterns::surplus(&probes))
        .or_else(|| names::name(&probes, &suspects));
    if !is_cheap
        || matches!(
            diagnosis,
            Some(
                Diagnosis::Pitfall { .. } | Diagnosis::Constant { .. } | Diagnosis::Surplus { .. }
            )
        )
    {
        return Ok(Explanation {
            diagnosis,
            condition: None,
        });
    }
    probes.start_stage(false);
    let condition = condition::find(&mut probes)?;
    Ok(Explanation {
        diagnosis: diagnosis.or_else(|| patterns::offset(&probes)),
        condition,
    })
}

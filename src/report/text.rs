//! The report for a terminal: one screen for a small case.

use gridfuzz_custom::text::readable;
use gridfuzz_engine::Verdict;
use gridfuzz_messages::msg;

use super::{MESSAGES, Summary, excerpt, hazard, verdict_name};
use crate::terminal::{BAD, FAINT, GOOD, HEADING, paint, say, table, visible};

/// The verdict and the counterexample, which need no explaining to be shown.
pub fn head(summary: &Summary) -> String {
    let verdict = summary.verdict();
    let style = if verdict == Verdict::Pass { GOOD } else { BAD };
    let title = format!("{} ({})", say(&verdict_name(verdict)), verdict.code());
    let subtitle = paint(FAINT, &say(&summary.subtitle()));
    let mut parts = vec![format!("{}  {subtitle}\n", paint(style, &title))];

    if let Some(finding) = &summary.report.finding {
        let attempt = &finding.attempt;
        let input = match summary.saved {
            Some(_) => excerpt::input(&readable(&attempt.input)),
            None => excerpt::whole_input(&readable(&attempt.input)),
        };
        parts[0] += &input;
        let actual = &readable(&attempt.outcome.stdout);
        parts.push(excerpt::side_by_side(
            &readable(&attempt.expected),
            actual,
            &msg!("actual"),
        ));
        // A checked build's is its own long account of the fault.
        let stderr = finding.hazard.is_none().then_some(&attempt.outcome.stderr);
        parts.extend(stderr.map(|it| excerpt::standard_error(it)));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// What follows the [`head`]: the explanation, and what to do next.
pub fn tail(summary: &Summary) -> String {
    let sentences = summary
        .explanation()
        .into_iter()
        .map(|it| format!("{}\n", say(&it).trim_end()));
    let mut parts: Vec<String> = vec![sentences.collect()];
    parts.push(hazard::text(summary.hazards(), summary.limits));

    let saved = summary
        .saved
        .as_ref()
        .map(|path| path.display().to_string());
    let steps = [
        ("saved", &saved),
        ("rerun", &summary.rerun),
        ("run", &summary.run),
        ("replay", &summary.replay),
    ];
    let rows = steps.into_iter().filter_map(|(label, text)| {
        Some([paint(HEADING, &say(&msg!(label))), visible(text.as_ref()?)])
    });
    parts.push(table(&rows.collect::<Vec<_>>()));
    parts.retain(|part| !part.is_empty());
    parts.iter().flat_map(|part| ["\n", part]).collect()
}

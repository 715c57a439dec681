//! Chooses the opening: few inputs that between them expose every pitfall and meet every
//! situation, then as many more as fit, so that each is met in several ways.

use std::collections::HashSet;

use gridfuzz_harness::Builtin;
use gridfuzz_reference::{Aim, Measure, Size};

/// The samples, the opening and the slowest inputs together.
const MOST_INPUTS: usize = 50;
/// Trying every pitfall on a large input is slow, so only the head of the pool gets that.
const PLAYED_LARGE: usize = 60;

struct Choice<'a> {
    input: &'a str,
    is_small: bool,
    covers: Vec<&'static str>,
}

/// Headings and inputs, the small ones first.
pub fn choose(
    builtin: Builtin,
    pool: &[String],
    measures: &[Vec<Measure>],
    extremes: Vec<(String, String)>,
    slowest: &[(String, String)],
) -> Vec<(String, String)> {
    let options = options(builtin, pool, measures);
    let situations = measures[0]
        .iter()
        .filter(|it| it.aim == Aim::Situation)
        .map(|it| it.name);
    for name in situations {
        let met = options
            .iter()
            .filter(|it| it.covers.contains(&name))
            .count();
        println!(
            "{name:64} met by {met:4}{}",
            if met == 0 { "  MISSED" } else { "" }
        );
    }

    let samples = builtin.problem.info().stored.samples().len();
    let room = MOST_INPUTS.saturating_sub(samples + extremes.len() + slowest.len());
    let (mut small, mut large) = (Vec::new(), Vec::new());
    let mut taken: HashSet<&str> = extremes
        .iter()
        .chain(slowest)
        .map(|it| it.1.as_str())
        .collect();
    for round in 0..MOST_INPUTS {
        let mut covered = HashSet::new();
        // Large inputs are dear to run, so they cover only what no small one can, and only once.
        for is_small in [true, false]
            .into_iter()
            .take(if round == 0 { 2 } else { 1 })
        {
            if !is_small {
                let held = taken
                    .iter()
                    .flat_map(|input| met(&builtin.problem.measures(input)));
                covered.extend(held.collect::<Vec<_>>());
            }
            while let Some((input, news)) = most_novel(&options, is_small, &taken, &covered) {
                if round > 0 && small.len() + large.len() >= room {
                    break;
                }
                taken.insert(input);
                let shown: Vec<_> = news.iter().rev().take(3).copied().collect();
                let list = if is_small { &mut small } else { &mut large };
                list.push((shown.join(", "), input.to_string()));
                covered.extend(news);
            }
        }
    }
    large.extend(extremes);
    large.sort_by_key(|(_, input)| input.len());
    small.into_iter().chain(large).collect()
}

fn met(measures: &[Measure]) -> Vec<&'static str> {
    let situations = measures
        .iter()
        .filter(|it| it.aim == Aim::Situation && it.is_met());
    situations.map(|it| it.name).collect()
}

fn options<'a>(builtin: Builtin, pool: &'a [String], measures: &[Vec<Measure>]) -> Vec<Choice<'a>> {
    let (pitfalls, mut large_seen) = (builtin.problem.pitfalls(), 0);
    let describe = |(input, measures): (&'a String, &Vec<Measure>)| {
        let is_small = builtin.problem.has_size(input, Size::Small);
        large_seen += usize::from(!is_small);
        let played = pitfalls
            .iter()
            .filter(|_| is_small || large_seen <= PLAYED_LARGE);
        let exposed = played
            .filter(|it| builtin.exposes(input, it))
            .map(|it| it.id);
        let covers = exposed.chain(met(measures)).collect();
        Choice {
            input,
            is_small,
            covers,
        }
    };
    pool.iter().zip(measures).map(describe).collect()
}

/// The input that covers the most not yet covered, the shortest of equals, and what that is.
fn most_novel<'a>(
    options: &[Choice<'a>],
    is_small: bool,
    taken: &HashSet<&str>,
    covered: &HashSet<&str>,
) -> Option<(&'a str, Vec<&'static str>)> {
    let open = options
        .iter()
        .filter(|it| it.is_small == is_small && !taken.contains(it.input));
    open.map(|option| {
        let news = option
            .covers
            .iter()
            .copied()
            .filter(|name| !covered.contains(name));
        (option.input, news.collect::<Vec<_>>())
    })
    .filter(|(_, news)| !news.is_empty())
    .min_by_key(|(input, news)| (usize::MAX - news.len(), input.len()))
}

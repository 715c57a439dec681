//! How far the scores of the other placements mislead a search that does not play them all out.

use super::arrows::{Arrow, kills_without};
use super::input::Input;
use super::rules::{Placement, Targets};
use crate::Measure;

/// One placement's game.
pub struct Played {
    pub placement: Placement,
    pub kills: usize,
    /// Each round's targets, sorted.
    pub victims: Vec<Targets>,
}

/// The `games` are in the order of their placements. A value of a best placement is the least of all.
pub fn deceptions(input: &Input, games: &[Played]) -> [Measure; 5] {
    let most = games.iter().map(|it| it.kills).max();
    let least = |value: &dyn Fn(&Played) -> usize| {
        let winners = games.iter().filter(|it| Some(it.kills) == most);
        winners.map(value).min().unwrap_or(0)
    };
    let alone = |column| kills_without(input, [column; 3], |_: &Arrow| false);
    let alone: Vec<usize> = (0..input.field.columns()).map(alone).collect();
    let best_alone = alone.iter().copied().max().unwrap_or(0);
    let shortfall = |game: &Played| {
        let archers = game.placement.into_iter();
        archers.map(|it| best_alone - alone[it]).min().unwrap_or(0)
    };
    [
        Measure::extreme(
            "percent of climbs that stall",
            stalled_climbs(games, input.field.columns()),
            70,
        ),
        Measure::extreme(
            "kills that the best lone archer is ahead",
            least(&shortfall),
            1,
        ),
        Measure::extreme(
            "drops before the first archer's place",
            least(&|it| drops(games, it, 0)),
            2,
        ),
        Measure::extreme(
            "drops before the last archer's place",
            least(&|it| drops(games, it, 2)),
            2,
        ),
        Measure::extreme(
            "full volleys shared with a worse placement",
            least(&|it| shared(games, it)),
            6,
        ),
    ]
}

/// The most times in a row that the score drops as one archer walks right to its place.
fn drops(games: &[Played], winner: &Played, archer: usize) -> usize {
    let on_the_way = |column| {
        let mut placement = winner.placement;
        placement[archer] = column;
        Some(games[index_of(games, placement)?].kills)
    };
    let scores: Vec<usize> = (0..winner.placement[archer])
        .filter_map(on_the_way)
        .collect();
    let slopes = scores.chunk_by(|one, next| next < one);
    slopes.map(|slope| slope.len() - 1).max().unwrap_or(0)
}

/// For how many rounds some earlier, worse placement shoots the very same three enemies.
fn shared(games: &[Played], winner: &Played) -> usize {
    let is_full = |[a, b, c]: &Targets| a.is_some() && a != b && b != c;
    let earlier = games
        .iter()
        .take_while(|it| it.placement < winner.placement);
    let rounds = earlier.filter(|it| it.kills < winner.kills).map(|game| {
        let pairs = game.victims.iter().zip(&winner.victims);
        pairs
            .take_while(|(one, other)| one == other && is_full(one))
            .count()
    });
    rounds.max().unwrap_or(0)
}

/// From how many placements in 100 the best move of one archer, again and again, ends too low.
/// It counts only if that is so from the first, the last and the most spread placement.
fn stalled_climbs(games: &[Played], columns: usize) -> usize {
    let uphill = |from: usize| {
        let moves = (0..3).flat_map(|archer| (0..columns).map(move |column| (archer, column)));
        let near = moves.filter_map(|(archer, column)| {
            let mut placement = games[from].placement;
            placement[archer] = column;
            placement.sort_unstable();
            index_of(games, placement)
        });
        near.max_by_key(|&it| games[it].kills)
            .filter(|&it| games[it].kills > games[from].kills)
    };
    let next: Vec<_> = (0..games.len()).map(uphill).collect();
    let peak = |start: usize| {
        std::iter::successors(Some(start), |&it| next[it])
            .map(|it| games[it].kills)
            .max()
    };
    let peaks: Vec<_> = (0..games.len()).map(peak).collect();
    let highest = peaks.iter().max();
    let spread = index_of(games, [0, columns / 2, columns - 1]);
    let mut usual_starts = [0, games.len() - 1].into_iter().chain(spread);
    if usual_starts.any(|it| Some(&peaks[it]) == highest) {
        return 0;
    }
    100 * peaks.iter().filter(|&it| Some(it) < highest).count() / games.len()
}

fn index_of(games: &[Played], placement: Placement) -> Option<usize> {
    games
        .binary_search_by_key(&placement, |it| it.placement)
        .ok()
}

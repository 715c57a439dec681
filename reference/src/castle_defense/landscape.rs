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

/// The `games` are in the order of their placements. Each value is the least over the best ones.
pub fn deceptions(input: &Input, games: &[Played]) -> [Measure; 4] {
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
        Some(
            games[games
                .binary_search_by_key(&placement, |it| it.placement)
                .ok()?]
            .kills,
        )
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

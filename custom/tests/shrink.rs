//! The rule-free steps reach exact minima, with functions standing in for the programs.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gridfuzz_custom::shrink;
use gridfuzz_engine::{BString, Candidates, Case, Control, Pace, Shrinker, Task, as_text};
use gridfuzz_messages::Message;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Reads an input strictly, and says whether it fails. An illegal one gives nothing.
type Judge<'a> = &'a (dyn Fn(&mut Lines) -> Option<bool> + Sync);

struct Lines<'a>(std::str::Lines<'a>);

impl Lines<'_> {
    fn numbers(&mut self, count: usize) -> Option<Vec<usize>> {
        let words = self.0.next()?.split(' ');
        let numbers: Vec<_> = words.map(|it| it.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() == count).then_some(numbers)
    }

    fn counts<const N: usize>(&mut self) -> Option<[usize; N]> {
        let counts = self.numbers(N).filter(|counts| !counts.contains(&0))?;
        counts.try_into().ok()
    }

    /// Whether a map has islands that touch only at a corner.
    fn islands(&mut self, height: usize, width: usize, gap: &str) -> Option<bool> {
        let mut land = BTreeSet::new();
        for row in 0..height {
            let line = self.0.next()?;
            let cells = Vec::from_iter(line.matches(['0', '1']));
            (cells.len() == width && cells.join(gap) == line).then_some(())?;
            land.extend(
                (0..width)
                    .filter(|&it| cells[it] == "1")
                    .map(|it| (row, it)),
            );
        }
        Some(count_islands(land.clone(), 1) != count_islands(land, 2))
    }
}

fn count_islands(mut land: BTreeSet<(usize, usize)>, reach: usize) -> usize {
    let mut count = 0;
    while let Some(first) = land.pop_first() {
        let mut pending = vec![first];
        while let Some((row, column)) = pending.pop() {
            let is_near = |it: &(usize, usize)| {
                it.0.abs_diff(row).pow(2) + it.1.abs_diff(column).pow(2) <= reach
            };
            pending.extend(land.extract_if(.., is_near));
        }
        count += 1;
    }
    count
}

struct Format<'a>(Judge<'a>);

impl Format<'_> {
    fn fails(&self, input: &str) -> Option<bool> {
        let mut lines = Lines(input.lines());
        self.0(&mut lines).filter(|_| lines.0.next().is_none())
    }
}

impl Task for Format<'_> {
    fn case(&self, _: u64, _: u64) -> Result<Option<Case>, Message> {
        Ok(None)
    }
    fn opening_length(&self) -> u64 {
        0
    }
    fn answer(&self, _: &[u8]) -> Result<BString, Message> {
        Ok(BString::default())
    }
    fn canonical(&self, pasted: &[u8]) -> Result<BString, Message> {
        Ok(pasted.into())
    }
    fn is_legal(&self, input: &[u8]) -> Result<bool, Message> {
        Ok(self.fails(as_text(input)).is_some())
    }
    fn weight(&self, input: &[u8]) -> Option<Vec<usize>> {
        Some(shrink::weight(input))
    }
    fn candidates(&self, input: &[u8]) -> Candidates<BString> {
        shrink::candidates(input)
    }
}

/// A source of numbers from 1 to its argument.
type Draw<'a> = &'a mut dyn FnMut(usize) -> usize;

/// Shrinks an input for each of several seeds, and checks that each result is one of `minima`.
#[track_caller]
fn assert_minima(generate: impl Fn(Draw) -> String, judge: Judge, minima: &[&str]) {
    let (format, control) = (Format(judge), Control::default());
    let inputs = (0..200).map(|seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        generate(&mut |most| random.random_range(1..=most))
    });
    let failing = inputs.filter(|input| format.fails(input).expect(input));
    let failing = Vec::from_iter(failing.take(6));
    assert_eq!(failing.len(), 6);
    for input in failing {
        let fails = |input: &[u8]| Ok(format.fails(as_text(input)).filter(|&fails| fails));
        let shrinker = Shrinker::new(&format, input.as_bytes(), Pace::new(1, &control), fails);
        let result = shrinker.finish().unwrap().input;
        assert!(
            minima.contains(&as_text(&result)),
            "{input}\ngave\n{result}"
        );
    }
}

fn row(length: usize, gap: &str, cell: impl FnMut() -> usize) -> String {
    let cells = std::iter::repeat_with(cell).take(length);
    Vec::from_iter(cells.map(|cell| cell.to_string())).join(gap) + "\n"
}

fn map(draw: Draw, height: usize, width: usize, gap: &str) -> String {
    let rows = (0..height).map(|_| row(width, gap, || draw(2) - 1));
    rows.collect()
}

#[test]
fn a_missed_diagonal_comes_down_to_two_by_two_under_any_header() {
    for gap in [" ", ""] {
        let maps = [format!("0{gap}1\n1{gap}0\n"), format!("1{gap}0\n0{gap}1\n")];
        let check = |header: &str, (height, width), least: &str, judge: Judge| {
            let minima = maps.each_ref().map(|map| format!("{least}\n{map}"));
            let generate = |draw: Draw| format!("{header}\n{}", map(draw, height, width, gap));
            assert_minima(generate, judge, &minima.each_ref().map(String::as_str));
        };
        let rows_first = |lines: &mut Lines| {
            let [height, width] = lines.counts()?;
            lines.islands(height, width, gap)
        };
        check("20 20", (20, 20), "2 2", &rows_first);
        check("9 17", (9, 17), "2 2", &rows_first);
        check("9 17", (17, 9), "2 2", &|lines| {
            let [width, height] = lines.counts()?;
            lines.islands(height, width, gap)
        });
        check("20", (20, 20), "2", &|lines| {
            let [side] = lines.counts()?;
            lines.islands(side, side, gap)
        });
    }
}

fn maps(draw: Draw, count: usize) -> String {
    let one = |_| {
        let (width, height) = (draw(20), draw(20));
        format!("{width} {height}\n{}", map(draw, height, width, " "))
    };
    (0..count).map(one).collect()
}

#[test]
fn counted_cases_come_down_to_one() {
    let judge = |lines: &mut Lines| {
        let [count] = lines.counts()?;
        (0..count).try_fold(false, |fails, _| {
            let [width, height] = lines.counts()?;
            Some(lines.islands(height, width, " ")? | fails)
        })
    };
    let minima = ["1\n2 2\n0 1\n1 0\n", "1\n2 2\n1 0\n0 1\n"];
    assert_minima(|draw| format!("9\n{}", maps(draw, 9)), &judge, &minima);
}

#[test]
fn cases_before_a_closing_line_come_down_to_one() {
    let judge = |lines: &mut Lines| {
        let mut fails = false;
        loop {
            match lines.numbers(2)?[..] {
                [0, 0] => return Some(fails),
                [width @ 1..=20, height @ 1..=20] => fails |= lines.islands(height, width, " ")?,
                _ => return None,
            }
        }
    };
    let minima = ["2 2\n0 1\n1 0\n0 0\n", "2 2\n1 0\n0 1\n0 0\n"];
    assert_minima(|draw| maps(draw, 9) + "0 0\n", &judge, &minima);
}

#[test]
fn a_long_list_keeps_what_matters_at_its_threshold() {
    let generate = |draw: Draw| format!("5000\n{}", row(5000, " ", || draw(1_000_000)));
    let judge = |lines: &mut Lines| {
        let [count] = lines.counts()?;
        let list = lines.numbers(count).filter(|list| !list.contains(&0))?;
        Some(
            list.windows(2)
                .any(|pair| pair[0] >= 765_432 && pair[1] < pair[0]),
        )
    };
    assert_minima(generate, &judge, &["2\n765432 1\n"]);
}

#[test]
fn values_that_must_not_exceed_the_count_come_down_with_it() {
    for gap in ["\n", " "] {
        let generate = |draw: Draw| format!("400\n{}", row(400, gap, || draw(400)));
        let judge = |lines: &mut Lines| {
            let [count] = lines.counts()?;
            let (height, width) = if gap == " " { (1, count) } else { (count, 1) };
            let rows: Option<Vec<_>> = (0..height).map(|_| lines.numbers(width)).collect();
            let list = rows?.concat();
            list.iter()
                .all(|it| (1..=count).contains(it))
                .then_some(())?;
            Some(list.windows(3).any(|it| it[1] < it[2] && it[2] < it[0]))
        };
        assert_minima(generate, &judge, &[&format!("3\n3{gap}1{gap}2\n")]);
    }
}

#[test]
fn two_columns_that_must_not_exceed_the_count_come_down_too() {
    let generate = |draw: Draw| {
        let rows = (0..300).map(|_| row(2, " ", || draw(300)));
        format!("300\n{}", rows.collect::<String>())
    };
    let judge = |lines: &mut Lines| {
        let [count] = lines.counts()?;
        let is_legal = |pair: &[usize; 2]| pair.iter().all(|&it| it <= count);
        let pairs = (0..count).map(|_| lines.counts().filter(is_legal));
        Some(pairs.collect::<Option<Vec<_>>>()?.len() >= 2)
    };
    assert_minima(generate, &judge, &["2\n1 1\n1 1\n"]);
}

#[test]
fn a_long_table_is_halved_in_few_runs() {
    let rows = (0..2000).map(|at| format!("{} {} 1000 3 {}\n", at / 100 + 1, at % 100 + 1, at + 1));
    let input = format!("100 100 2000\n{}", rows.collect::<String>());
    let format = Format(&|lines| {
        let [height, width, count] = lines.counts()?;
        let sharks: Option<Vec<[usize; 5]>> = (0..count).map(|_| lines.counts()).collect();
        let sharks = sharks.filter(|all| all.iter().all(|it| it[0] <= height && it[1] <= width))?;
        Some(sharks.iter().filter(|it| it[2] >= 900).count() >= 3)
    });
    let (control, long_runs) = (Control::default(), AtomicUsize::new(0));
    let fails = |input: &[u8]| {
        long_runs.fetch_add(usize::from(input.len() > 1000), Relaxed);
        Ok(format.fails(as_text(input)).filter(|&fails| fails))
    };
    let shrinker = Shrinker::new(&format, input.as_bytes(), Pace::new(1, &control), fails);
    assert!(shrinker.finish().unwrap().input.starts_with(b"1 1 3\n"));
    assert!(long_runs.load(Relaxed) < 15, "{long_runs:?}");
}

#[test]
fn a_permutation_is_renumbered() {
    let generate = |draw: Draw| {
        let mut rest = Vec::from_iter(1..=50);
        format!("50\n{}", row(50, " ", || rest.remove(draw(rest.len()) - 1)))
    };
    let judge = |lines: &mut Lines| {
        let [count] = lines.counts()?;
        let list = lines.numbers(count)?;
        (1..=count).all(|it| list.contains(&it)).then_some(())?;
        Some(list.windows(3).any(|it| it[1] < it[2] && it[2] < it[0]))
    };
    assert_minima(generate, &judge, &["3\n3 1 2\n"]);
}

fn edges(lines: &mut Lines, vertices: usize, count: usize) -> Option<Vec<[usize; 2]>> {
    let is_legal = |&[from, to]: &[usize; 2]| from < to && to <= vertices;
    (0..count)
        .map(|_| lines.counts().filter(is_legal))
        .collect()
}

#[test]
fn a_graph_keeps_only_the_doubled_edge() {
    let generate = |draw: Draw| {
        let edges = (0..300).map(|_| format!("{} {}\n", draw(50), 50 + draw(50)));
        format!("100 300\n{}", edges.collect::<String>())
    };
    let judge = |lines: &mut Lines| {
        let [vertices, count] = lines.counts()?;
        Some(BTreeSet::from_iter(edges(lines, vertices, count)?).len() < count)
    };
    assert_minima(generate, &judge, &["2 2\n1 2\n1 2\n"]);
}

#[test]
fn a_tree_stays_a_tree() {
    let generate = |draw: Draw| {
        let edges = (2..=60).map(|child| format!("{} {child}\n", draw(child - 1)));
        format!("60\n{}", edges.collect::<String>())
    };
    let judge = |lines: &mut Lines| {
        let [vertices] = lines.counts()?;
        let mut depths = vec![0];
        for [parent, child] in edges(lines, vertices, vertices - 1)? {
            (child == depths.len() + 1).then_some(())?;
            depths.push(depths[parent - 1] + 1);
        }
        Some(depths.contains(&3))
    };
    assert_minima(generate, &judge, &["4\n1 2\n2 3\n3 4\n"]);
}

#[test]
fn queries_follow_the_items_that_they_point_at() {
    let generate = |draw: Draw| {
        let list = row(40, " ", || draw(100));
        let queries = (0..30).map(|_| format!("{} {}\n", draw(20), 20 + draw(20)));
        format!("40 30\n{list}{}", queries.collect::<String>())
    };
    let judge = |lines: &mut Lines| {
        let [length, count] = lines.counts()?;
        let list = lines.numbers(length)?;
        let fails = |[from, to]: &[usize; 2]| list[from - 1] >= 70 && list[to - 1] >= 80;
        Some(edges(lines, length, count)?.iter().any(fails))
    };
    assert_minima(generate, &judge, &["2 1\n70 80\n1 2\n"]);
}

#[test]
fn strings_lose_their_letters_and_keep_their_length_right() {
    let word = |draw: Draw| String::from_iter((0..300).map(|_| (96 + draw(26) as u8) as char));
    let has_double = |word: &str| word.as_bytes().windows(2).any(|it| it[0] == it[1]);
    let bare = |lines: &mut Lines| lines.0.next().map(has_double);
    assert_minima(|draw| word(draw) + "\n", &bare, &["aa\n"]);
    let counted = |lines: &mut Lines| {
        let [length] = lines.counts()?;
        lines
            .0
            .next()
            .filter(|it| it.len() == length)
            .map(has_double)
    };
    assert_minima(
        |draw| format!("300\n{}\n", word(draw)),
        &counted,
        &["2\naa\n"],
    );
}

#[test]
fn stray_spaces_go_first() {
    assert_eq!((shrink::candidates(b"2 \n\n7  8 \n").build)(0), "2\n7 8\n");
}

#[test]
fn no_text_makes_a_step_panic() {
    let words = [
        "0",
        "1",
        "2",
        "3",
        "-1",
        "10",
        "007",
        "가나",
        "ab",
        "",
        "\n",
        "\n",
        "\n",
        "\t",
        "18446744073709551615",
        "-170141183460469231731687303715884105728",
    ];
    for seed in 0..3000 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let length = random.random_range(0..15);
        let input = String::from_iter(
            (0..length).flat_map(|_| [words[random.random_range(0..words.len())], " "]),
        );
        let candidates = shrink::candidates(input.as_bytes());
        for candidate in (0..candidates.count).map(&candidates.build) {
            assert!(candidate == input || !candidate.trim_ascii().is_empty());
        }
    }
}

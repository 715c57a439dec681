//! Each kind of shape and guarantee that an input can have is read, drawn, mutated and shrunk.

use gridfuzz_kit::stored::Stored;
use gridfuzz_kit::{
    Cell, Cells, Choices, Definition, Form, Info, Input, Log, Play, Problem, Read, Reader, Size,
    promise,
};
use gridfuzz_messages::Catalog;

const RULES: &str = "rule = that is against the rule\n";
static MESSAGES: Catalog = Catalog::new(RULES, RULES);

type Game<T> = fn(&T, &'static (), &mut Log) -> Play<String>;

fn played<T: Send + Sync + 'static>(
    input: fn(&mut Form) -> Read<T>,
    play: Game<T>,
) -> &'static Problem {
    Box::leak(Box::new(Problem {
        info: Info {
            checks_by_play: true,
            ..Info::USUAL
        },
        messages: &MESSAGES,
        stored: Stored {
            given: "",
            corpus: "",
            smallest: "",
        },
        definition: Box::leak(Box::new(Definition {
            input,
            play,
            statement: &(),
            pitfalls: &[],
        })),
    }))
}

fn problem(input: fn(&mut Form) -> Read<()>) -> &'static Problem {
    played(input, |(), (), _| Ok(String::new()))
}

fn read(problem: &'static Problem, text: &str) -> Result<Input, String> {
    Reader::whole(text, |reader| problem.read(reader)).map_err(|error| error.to_string())
}

/// Whatever is made is legal, shrinking ends as light as `lightest`, and each illegal text gets its error.
fn check(problem: &'static Problem, lightest: &str, illegal: &[(&str, &str)]) {
    let assert_legal =
        |input: &Input| assert_eq!(read(problem, input.text()).unwrap().text(), input.text());
    let mut texts = std::collections::HashSet::new();
    for (seed, size) in (0..60).zip(Size::ALL.into_iter().cycle()) {
        let choices = &mut Choices::from_seed(0, seed);
        let mut input = problem.draw(choices, size);
        for _ in 0..4 {
            assert_legal(&input);
            texts.insert(input.text().to_string());
            input = input.mutated(choices).unwrap_or(input);
        }
    }
    assert!(texts.len() > 40, "{texts:?}");

    let mut input = problem.draw(&mut Choices::from_seed(1, 0), Size::Max);
    loop {
        let candidates = input.clone().simplifications();
        let texts = (0..candidates.count)
            .map(candidates.build)
            .filter(|it| !it.is_empty());
        match texts
            .map(|it| read(problem, &it).unwrap())
            .find(|it| it.weight() < input.weight())
        {
            Some(lighter) => input = lighter,
            None => break assert_eq!(input.weight(), read(problem, lightest).unwrap().weight()),
        }
    }
    for (text, error) in illegal {
        assert_eq!(read(problem, text).err().as_deref(), Some(*error));
    }
}

#[test]
fn negative_numbers_on_unequal_and_tiny_sides() {
    let form = problem(|form| {
        form.rows("R", 1..=12)?;
        form.columns("C", 2..=30)?;
        form.grid(Cells::numbers(-1..=5)).map(drop)
    });
    let error =
        "line 2: the cell in row 1, column 2 is \"-2\", but it must be a whole number from -1 to 5";
    check(form, "1 2\n0 0\n", &[("1 2\n-1 -2\n", error)]);
}

#[test]
fn rows_of_characters_with_a_rim_and_counts() {
    let form = problem(|form| {
        form.sides(["N", "M"], 3..=10)?;
        let cells = Cells::symbols(".#O").promise("rule", |it| it.fill(it.rim(), '#'));
        form.grid(cells.once('O')).map(drop)
    });
    let rim = "line 3: the cell in row 2, column 3 is \".\", but that is against the rule";
    let count = "line 4: the number of cells that hold \"O\" is 0, but it must be 1";
    check(
        form,
        "3 3\n###\n#O#\n###\n",
        &[
            ("3 3\n###\n#O.\n###\n", rim),
            ("3 3\n###\n#.#\n###\n", count),
        ],
    );
}

#[test]
fn a_side_that_is_a_power_of_two() {
    let form = problem(|form| {
        let level = form.board("N", 1..=4, 1, |it| (1 << it, 1 << it))?;
        let count = form.count("Q", 1..=20)?;
        form.grid(Cells::numbers(0..=100))?;
        form.list(count, |form, _| form.number("L", 0..=level))
            .map(drop)
    });
    let error = "line 4: L of entry 1 is \"2\", but it must be a whole number from 0 to 1";
    check(form, "1 1\n0 0\n0 0\n0\n", &[("1 1\n0 0\n0 0\n2\n", error)]);
}

#[test]
fn an_odd_side_with_a_fixed_cell() {
    let form = problem(|form| {
        let side = form.board("N", 3..=15, 2, |it| (it, it))?;
        form.grid(Cells::numbers(1..=9).promise("rule", |it| it[Cell::at(side / 2, side / 2)] = 7))
            .map(drop)
    });
    check(
        form,
        "3\n1 1 1\n1 7 1\n1 1 1\n",
        &[(
            "4\n",
            "line 1: N is \"4\", but it must be one of 3, 5, ..., 15",
        )],
    );
}

#[test]
fn a_permutation_of_n_squared_with_distinct_values_on_each_line() {
    let form = problem(|form| {
        let pupils = form.side("N", 2..=5)?.pow(2);
        form.lines(pupils, |form, _| {
            let pupil = form.distinct(|form| form.number("a", 1..=pupils))?;
            let friend = form.number("b", 1..=pupils)?;
            form.require(friend != pupil, "rule")
        })
        .map(drop)
    });
    let twice = "line 3: entry 2 has \"1\" like an earlier one, but no two may have the same";
    let own = "line 2: it reads \"1 1\", but that is against the rule";
    check(
        form,
        "2\n1 2\n2 1\n3 1\n4 1\n",
        &[("2\n1 2\n1 2\n", twice), ("2\n1 1\n", own)],
    );
}

#[test]
fn no_board_and_lists_within_lists() {
    let form = problem(|form| {
        let cases = form.count("T", 1..=12)?;
        form.lines(cases, |form, _| {
            let turns = form.count("n", 1..=9)?;
            form.end_line();
            form.list(turns, |form, _| {
                form.one_of("turn", &[("U+", ()), ("U-", ())])
            })
        })
        .map(drop)
    });
    check(
        form,
        "1\n1\nU+\n",
        &[(
            "1\n1\nU\n",
            "line 3: turn of entry 1 is \"U\", but it must be one of U+, U-",
        )],
    );
}

#[test]
fn a_row_twice_as_long_as_its_number() {
    let form = problem(|form| {
        let half = form.board("N", 2..=20, 1, |it| (1, 2 * it))?;
        form.number("K", 1..=2 * half)?;
        form.grid(Cells::numbers(1..=1000)).map(drop)
    });
    check(
        form,
        "2 1\n1 1 1 1\n",
        &[(
            "2 1\n1 1 1\n",
            "line 2: the input ends here, but the cell in row 1, column 4 is missing",
        )],
    );
}

#[test]
fn a_guarantee_that_needs_play() {
    let steps = |form: &mut Form| {
        let count = form.count("K", 1..=30)?;
        form.lines(count, |form, _| form.coded("d", 1, &[1, -1]))
    };
    let form = played(steps, |steps, (), log| {
        let mut place = 0;
        for (index, step) in steps.iter().enumerate() {
            place += step;
            promise!(log, place >= 0, "rule" for index);
        }
        Ok(format!("{place}\n"))
    });
    check(
        form,
        "1\n1\n",
        &[("3\n1\n2\n2\n", "line 4: that is against the rule")],
    );
}

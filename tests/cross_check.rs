//! Property tests of every problem, on the same bytes-to-input path as the fuzz targets.

use std::fs;
use std::path::{Path, PathBuf};

use gridfuzz_engine::saved;
use gridfuzz_harness::{BUILTINS, Builtin, CrossCheck, Size, check_parsers};
use gridfuzz_kit::{Choices, Reader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn regressions(builtin: Builtin) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/regressions")
        .join(builtin.name())
}

fn cross_check(builtin: Builtin) -> CrossCheck {
    CrossCheck::new(builtin.name(), builtin.solve)
        .sparing_reference(1_000_000)
        .saving_in(regressions(builtin))
}

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..300)
}

/// Seeded, unless `PROPTEST_RNG_SEED` says otherwise. A failure has been shrunk and saved by the
/// time proptest sees it.
fn config() -> ProptestConfig {
    let usual = ProptestConfig::default();
    ProptestConfig {
        rng_seed: match usual.rng_seed {
            RngSeed::Random => RngSeed::Fixed(2933),
            given => given,
        },
        max_shrink_iters: 0,
        failure_persistence: None,
        ..usual
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn solvers_agree_with_the_references(bytes in bytes()) {
        for &builtin in BUILTINS {
            cross_check(builtin).assert_on_bytes(&bytes);
        }
    }

    #[test]
    fn drawn_and_mutated_inputs_are_legal_and_read_back(bytes in bytes(), size in select(&[Size::Small, Size::Medium])) {
        for builtin in BUILTINS {
            let choices = &mut Choices::from_bytes(&bytes);
            let drawn = builtin.problem.draw(choices, size);
            for input in [drawn.mutated(choices), drawn.shaken(choices), Some(drawn)].into_iter().flatten() {
                let read = Reader::whole(input.text(), |reader| builtin.problem.read(reader));
                prop_assert_eq!(read.map(|it| it.into_text()), Ok(input.into_text()));
            }
        }
    }

    #[test]
    fn a_fuzzers_mutations_fit_and_stay_in_agreement(bytes in bytes(), seed: u32, room in 1..600usize, problem: Index) {
        let check = cross_check(*problem.get(BUILTINS));
        let mutated = check.mutated(&bytes, room, seed);
        prop_assert!(mutated.len() <= room);
        check.assert_on_bytes(&mutated);
    }

    #[test]
    fn parsers_survive_a_damaged_sample(place: Index, damage in vec(any::<u8>(), 0..3)) {
        for builtin in BUILTINS {
            let mut bytes = builtin.problem.stored.entries().next().unwrap().body.as_bytes().to_vec();
            let place = place.index(bytes.len());
            bytes.splice(place..=place, damage.iter().copied());
            check_parsers(&bytes, |builtin, input| cross_check(builtin).assert_on_input(input));
        }
    }
}

#[test]
fn saved_regressions_stay_fixed() {
    let mut replayed = 0;
    for &builtin in BUILTINS {
        for path in saved::inputs(&regressions(builtin)) {
            let input = fs::read_to_string(&path).unwrap();
            cross_check(builtin).assert_on_input(&input);
            let expected = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!(
                builtin.problem.recall(&input).answer(),
                expected,
                "{}",
                path.display()
            );
            replayed += 1;
        }
    }
    assert!(replayed > 0);
}

#[test]
fn every_problem_has_a_fuzz_target() {
    let manifest = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/Cargo.toml"));
    let manifest = manifest.unwrap();
    for builtin in BUILTINS {
        assert!(
            manifest.contains(&format!("name = \"{}\"", builtin.name())),
            "{}",
            builtin.name()
        );
    }
}

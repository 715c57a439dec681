//! The files in each problem's `data` folder.

use std::fs;
use std::path::{Path, PathBuf};

use gridfuzz_harness::{Builtin, saved};
use gridfuzz_messages::{Language, Message};
use gridfuzz_reference::pasted;

fn inputs_in(builtin: Builtin, folder: &str) -> Vec<PathBuf> {
    let module = builtin.name().replace('-', "_");
    let folder = format!("../reference/src/{module}/data/{folder}");
    saved::inputs(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

fn read(builtin: Builtin, text: &str) -> Result<String, Message> {
    pasted::read(text, |reader| builtin.problem.canonical(reader))
}

pub fn samples_and_cases_have_their_answers(builtin: Builtin) {
    let samples = builtin.problem.info().stored.samples();
    let cases = inputs_in(builtin, "cases");
    assert!(!samples.is_empty() && !cases.is_empty());
    let text = |path: PathBuf| fs::read_to_string(path).unwrap();
    let cases = cases
        .into_iter()
        .map(|path| (text(path.clone()), text(path.with_extension("out"))));
    let samples = samples
        .into_iter()
        .map(|(input, answer)| (input.into(), answer.into()));
    for (input, answer) in samples.chain(cases) {
        let input = read(builtin, &input).unwrap();
        assert_eq!(
            builtin.problem.answer(&input),
            answer,
            "reference on\n{input}"
        );
        assert_eq!((builtin.solve)(&input), answer, "solver on\n{input}");
    }
}

pub fn illegal_inputs_are_refused_with_a_line(builtin: Builtin) {
    let sample = builtin.problem.info().stored.samples()[0].0;
    let cut_short = sample
        .trim_end()
        .rsplit_once(char::is_whitespace)
        .unwrap()
        .0;
    let files = inputs_in(builtin, "illegal")
        .into_iter()
        .map(|it| fs::read_to_string(it).unwrap());
    for input in files.chain([cut_short.into(), format!("{sample}1\n"), String::new()]) {
        let error = read(builtin, &input).expect_err(&input);
        assert!(error.to_string().starts_with("line "), "{error}");
        assert!(error.text(Language::Korean).contains("번째 줄"), "{error}");
    }
}

pub fn stored_inputs_are_canonical(builtin: Builtin) {
    let files = &builtin.problem.info().stored;
    let lists = [files.opening, files.slowest, files.smallest];
    assert!(lists.iter().all(|list| !list.is_empty()));
    let samples = files.samples().into_iter().map(|(input, _)| input);
    for input in files.listed().chain(samples) {
        assert_eq!(read(builtin, input).as_deref(), Ok(input));
    }
}

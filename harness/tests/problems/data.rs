//! The lists in each problem's `data` folder, and the official samples.

use std::fs;
use std::path::Path;

use gridfuzz_engine::saved;
use gridfuzz_harness::Builtin;
use gridfuzz_kit::{Input, pasted, stored};
use gridfuzz_messages::{Language, Message};

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn read(builtin: Builtin, text: &str) -> Result<Input, Message> {
    pasted::read(text, |reader| builtin.problem.read(reader))
}

pub fn stored_inputs_are_legal_and_have_their_answers(builtin: Builtin) {
    let files = &builtin.problem.stored;
    assert!(stored::entries(files.given).any(|it| it.answer().is_some()));
    for entry in files.entries().chain(stored::entries(files.smallest)) {
        let input = entry.input(builtin.problem);
        assert_eq!(read(builtin, input.text()).unwrap().text(), input.text());
        if let Some(answer) = entry.answer() {
            assert_eq!((builtin.solve)(input.text()), answer, "{}", entry.heading);
            assert!(
                entry.is_extreme() || input.answer() == answer,
                "{}",
                entry.heading
            );
        }
    }
}

/// They are other people's work, so most lie outside the project.
pub fn official_samples_have_their_answers(builtin: Builtin) {
    if builtin.problem.stored.entries().any(|it| it.is_sample()) {
        return;
    }
    let folder = format!("../shared/workbook/samples/{}", builtin.problem.info.number);
    let samples = saved::inputs(&Path::new(WORKSPACE).join(&folder));
    let is_required = std::env::var_os("GRIDFUZZ_REQUIRE_SAMPLES").is_some();
    assert!(
        !(samples.is_empty() && is_required),
        "no samples in {folder}"
    );
    for path in samples {
        let input = read(builtin, &fs::read_to_string(&path).unwrap()).unwrap();
        let answer = fs::read_to_string(path.with_extension("out")).unwrap();
        for given in [input.answer(), (builtin.solve)(input.text())] {
            assert!(
                given
                    .lines()
                    .eq(answer.trim_end().lines().map(str::trim_end)),
                "{}",
                path.display()
            );
        }
    }
}

pub fn illegal_inputs_are_refused_with_a_line(builtin: Builtin) {
    let module = builtin.name().replace('-', "_");
    let list = fs::read_to_string(format!(
        "{WORKSPACE}/reference/src/{module}/data/illegal.txt"
    ))
    .unwrap();
    let legal = builtin.problem.stored.entries().next().unwrap().body;
    let cut_short = legal.trim_end().rsplit_once(char::is_whitespace).unwrap().0;
    let listed = stored::entries(&list).map(|it| it.body);
    for input in listed.chain([cut_short, &format!("{legal}1\n"), ""]) {
        let error = read(builtin, input).err().expect(input);
        assert!(error.to_string().starts_with("line "), "{error}");
        assert!(error.text(Language::Korean).contains("번째 줄"), "{error}");
    }
}

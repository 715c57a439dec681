//! No message is missing in either language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;

fn files_under(folder: &Path, files: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_file() {
            files.push(path);
        } else if !matches!(&*name, "target" | "fuzz" | "tests") && !name.starts_with('.') {
            files_under(&path, files);
        }
    }
}

fn source_files() -> Vec<PathBuf> {
    let mut files = Vec::new();
    files_under(Path::new(env!("CARGO_MANIFEST_DIR")), &mut files);
    files
}

/// The text that follows each `opening`, up to a character that no name has.
fn names_after(opening: &str, text: &str) -> BTreeSet<String> {
    let is_name = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    text.split(opening)
        .skip(1)
        .map(|rest| rest.chars().take_while(is_name).collect())
        .collect()
}

/// Each message's id and variables.
fn catalog(path: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(path).unwrap();
    let entries = fluent_syntax::parser::parse(text.as_str())
        .expect("valid Fluent")
        .body;
    let messages = entries.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let variables = |value| {
        names_after(
            "VariableReference { id: Identifier { name: \"",
            &format!("{value:?}"),
        )
    };
    messages
        .map(|message| (message.id.name.into(), variables(&message.value)))
        .collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let mut with_variables = 0;
    for path in source_files()
        .iter()
        .filter(|path| path.ends_with("en.ftl"))
    {
        let (english, korean) = (catalog(path), catalog(&path.with_file_name("ko.ftl")));
        assert!(english.keys().eq(korean.keys()), "{}", path.display());
        for (id, variables) in &english {
            assert!(
                korean[id].is_subset(variables),
                "{id} in {}",
                path.display()
            );
            with_variables += usize::from(!korean[id].is_empty());
        }
    }
    assert!(with_variables > 50);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let mut named = 0;
    for path in source_files()
        .iter()
        .filter(|path| path.extension() == Some("rs".as_ref()))
    {
        let mut catalogs = path.ancestors().map(|folder| folder.join("en.ftl"));
        let Some(messages) = catalogs.find(|it| it.exists()).map(|it| catalog(&it)) else {
            continue;
        };
        let code: String = fs::read_to_string(path)
            .unwrap()
            .split_whitespace()
            .collect();
        for id in names_after("msg!(\"", &code) {
            assert!(messages.contains_key(&id), "{id} in {}", path.display());
            named += 1;
        }
    }
    assert!(named > 100);
}

//! What a Java source declares, and the sources beside it that it may use.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::source::tokens::Kind;
use crate::source::{Source, with_wrapped_calls};

/// The name of the public top-level type, which javac wants as the name of the file.
pub fn public_type(source: &Source) -> Option<&str> {
    let (mut depth, mut public) = (0, false);
    source.tokens().windows(2).find_map(|pair| {
        depth += pair[0].nesting();
        public = (public || depth == 0 && pair[0].text == "public") && pair[0].text != "{";
        let declares = matches!(pair[0].text, "class" | "interface" | "enum" | "record");
        let named = pair[1].kind == Kind::Word;
        (depth == 0 && public && declares && named).then_some(pair[1].text)
    })
}

/// The package as a path, which is empty if there is none.
fn package(source: &Source) -> PathBuf {
    let tokens = source.tokens();
    let mut words = tokens
        .iter()
        .map(|token| token.text)
        .take_while(|&word| word != ";");
    let declared = words.next() == Some("package");
    words.filter(|&word| declared && word != ".").collect()
}

/// The text of each source that `source` names, directly or through another, by its place on a
/// source path. They are looked for in its folder and from the root of its package.
pub fn neighbours(source: &Source) -> BTreeMap<PathBuf, String> {
    let own_package = package(source);
    let root = source.folder.ancestors().nth(own_package.iter().count());
    let root = root.filter(|_| source.folder.ends_with(&own_package));
    let (mut found, mut words) = (BTreeMap::new(), HashSet::new());
    let mut seen = HashSet::from([source
        .folder
        .join(Path::new(&source.shown).file_name().unwrap_or_default())]);
    let mut pending = vec![source.clone()];
    while let Some(next) = pending.pop() {
        words.extend(next.tokens().iter().map(|token| token.text.to_owned()));
        let mut folders: Vec<PathBuf> = root
            .into_iter()
            .chain([&*source.folder])
            .map(Into::into)
            .collect();
        while let Some(folder) = folders.pop() {
            for item in fs::read_dir(folder).into_iter().flatten().flatten() {
                let (path, name) = (item.path(), item.file_name().to_string_lossy().into_owned());
                if item.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.extend(words.contains(&name).then_some(path));
                } else if name
                    .strip_suffix(".java")
                    .is_some_and(|stem| words.contains(stem))
                    && path.is_file()
                    && seen.insert(path.clone())
                    && let Ok(other) = Source::read(&path, None)
                {
                    let text = with_wrapped_calls(&other).map_or(other.text.clone(), |it| it.text);
                    found.entry(package(&other).join(name)).or_insert(text);
                    pending.push(other);
                }
            }
        }
    }
    found
}

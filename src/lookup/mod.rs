//! Finds a problem, built in or in a folder, by what the user typed or by a source file's path.

mod path;

use std::env;
use std::path::{Component, Path, PathBuf, is_separator};
use std::sync::OnceLock;

use gridfuzz_custom::{is_problem_folder, title_of_folder};
use gridfuzz_harness::{BUILTINS, Builtin};
use gridfuzz_messages::{Catalog, Message, catalog, msg};

use crate::terminal;
pub use path::Clue;
use path::Titled;

static MESSAGES: Catalog = catalog!();

static CHECKOUT: OnceLock<PathBuf> = OnceLock::new();

/// Sets where problems that are not built in are found by number.
pub fn use_checkout(folder: PathBuf) {
    CHECKOUT.get_or_init(|| folder);
}

pub fn checkout() -> Option<&'static Path> {
    CHECKOUT.get().map(PathBuf::as_path)
}

/// The checkout's folder of numbered problems, if one was named.
pub fn numbered_folders() -> Result<Option<PathBuf>, Message> {
    let Some(checkout) = CHECKOUT.get() else {
        return Ok(None);
    };
    let places = [
        checkout.join("testcase/boj"),
        checkout.join("boj"),
        checkout.clone(),
    ];
    let found = places.into_iter().find(|place| place.is_dir());
    let missing = || msg!("no-checkout", folder = checkout.display().to_string());
    found.map(Some).ok_or_else(missing)
}

/// How to hunt the problems that are not built in, unless the user already does.
pub fn checkout_advice() -> Option<Message> {
    CHECKOUT.get().is_none().then(|| msg!("get-checkout"))
}

#[derive(Clone)]
pub enum Named {
    Builtin(Builtin),
    Folder(PathBuf),
}

impl Named {
    /// By a name, number, title or folder.
    pub fn find(name: &str) -> Result<Self, Message> {
        let folder = Path::new(name);
        let is_path = name.contains(is_separator) && is_problem_folder(folder);
        match (Builtin::find(name), Builtin::number_in(name)) {
            (Ok(builtin), _) if !is_path => Ok(Self::Builtin(builtin)),
            (Err(_), Some(number)) if !is_problem_folder(folder) => Self::required(number),
            (Err(error), _) if !folder.is_dir() => Err(msg!("no-such-problem", error = error)),
            _ => Ok(Self::Folder(folder.into())),
        }
    }

    /// By the path of a solution. The user is told which it is.
    pub fn of_source(source: &Path) -> Result<Self, Message> {
        let file = source.display().to_string();
        let (number, named) = match clue(source) {
            Clue::Number(number) => (number, Self::required(number)?),
            Clue::OtherJudge => return Err(msg!("other-judge", file = file)),
            Clue::Nothing => return Err(msg!("no-clue", file = file)),
        };
        let problem = match &named {
            Self::Builtin(it) => format!("{} ({number} {})", it.name(), it.problem.info.title),
            Self::Folder(folder) => {
                let title = title_of_folder(folder).unwrap_or_default();
                format!("{number} {title}").trim_end().into()
            }
        };
        terminal::note(&msg!("inferred", problem = problem));
        Ok(named)
    }

    /// A built-in problem wins over the checkout's.
    pub fn numbered(number: u32) -> Result<Option<Self>, Message> {
        if let Some(&builtin) = BUILTINS.iter().find(|it| it.problem.info.number == number) {
            return Ok(Some(Self::Builtin(builtin)));
        }
        let folder = numbered_folders()?.map(|all| all.join(number.to_string()));
        Ok(folder.filter(|it| is_problem_folder(it)).map(Self::Folder))
    }

    fn required(number: u32) -> Result<Self, Message> {
        Self::numbered(number)?.ok_or_else(|| match checkout_advice() {
            Some(advice) => msg!("not-built-in", number = number.to_string(), advice = advice),
            None => msg!("not-in-checkout", number = number.to_string()),
        })
    }
}

/// What the path of a solution says about its problem.
pub fn clue(source: &Path) -> Clue {
    let titled = BUILTINS.iter().map(|builtin| {
        let info = &builtin.problem.info;
        Titled {
            number: info.number,
            title: info.title,
            name: info.name,
        }
    });
    let title_of =
        |number: u32| title_of_folder(&numbered_folders().ok()??.join(number.to_string()));
    path::read(&names(source), &Vec::from_iter(titled), title_of)
}

/// The file's stem and its folders, the nearest first: those within its repository, or without
/// one, those that were typed and the current one. Folders further up say nothing of a problem.
fn names(source: &Path) -> Vec<String> {
    let here = env::current_dir().unwrap_or_default();
    // A link keeps its own name, so `..` is resolved without asking the file system.
    let mut full = PathBuf::new();
    for component in here.join(source).components() {
        match component {
            Component::ParentDir => drop(full.pop()),
            _ => full.push(component),
        }
    }
    let is_top = |folder: &Path| folder.join(".git").exists();
    let folders = || full.ancestors().skip(1);
    let depth = folders().position(is_top).unwrap_or_else(|| {
        folders()
            .take_while(|it| *it == here || !here.starts_with(it))
            .count()
    });
    let folders = folders().take(depth.max(1)).filter_map(Path::file_name);
    let names = full.file_stem().into_iter().chain(folders);
    let names = names.map(|name| name.to_string_lossy().into_owned());
    names.filter(|name| !name.starts_with('.')).collect()
}

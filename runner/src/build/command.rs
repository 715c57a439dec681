//! A command line, made to work from a scratch folder as it does where it was typed.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridfuzz_messages::msg;

use super::toolchain::on_path;
use crate::launch::{Executable, Launch};
use crate::{BuildError, MESSAGES};

pub fn prepare(words: &[OsString]) -> Result<Executable, BuildError> {
    let (name, arguments) = words.split_first().ok_or_else(|| msg!("empty-command"))?;
    let missing = || msg!("missing-command", name = name.display().to_string());
    let here = env::current_dir()?;
    let arguments = arguments.iter().map(|word| {
        let path = Path::new(word);
        let dotted = path.starts_with(".") || path.starts_with("..");
        if path.is_file() || dotted && path.exists() {
            here.join(path).into_os_string()
        } else {
            word.clone()
        }
    });
    let mut launch = Launch::new(on_path(name).ok_or_else(missing)?).args(arguments);
    if env::var_os("CLASSPATH").is_none() {
        launch = launch.env("CLASSPATH", &here);
    }
    Ok(Executable::new(launch, None))
}

/// A copy in `scratch` of the current folder, where scratch folders can link to one.
pub fn copy_current_folder(words: &[OsString], scratch: &Path) -> std::io::Result<Option<PathBuf>> {
    if !cfg!(unix) {
        return Ok(None);
    }
    let copy = scratch.join("copy");
    std::fs::create_dir(&copy)?;
    super::folder_copy::copy_folder(&env::current_dir()?, &copy, words);
    Ok(Some(copy))
}

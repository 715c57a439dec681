//! A problem folder's `metadata.yaml`.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use gridfuzz_messages::{Message, msg};
use gridfuzz_runner::{Language, Limits};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Code, GENEROUS_LIMITS, MESSAGES, text};

/// The folders' C++23, in the spelling that older compilers know too.
const USUAL_CPP: &str = "gnu++2b";

/// An unknown key is refused, as testcase.ac refuses it: it is most likely a mistyped limit.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Metadata {
    time_limit_ms: u32,
    memory_limit_mb: u32,
    pub is_special_judge: bool,
    pub output_only: bool,
    /// Language tags by file name.
    codes: HashMap<String, String>,
    pub title: Option<String>,
    #[serde(rename = "externalLink")]
    _link: IgnoredAny,
    #[serde(rename = "authors")]
    _authors: IgnoredAny,
}

impl Metadata {
    pub fn of(folder: &Path) -> Result<Self, Message> {
        let path = folder.join("metadata.yaml");
        if !path.is_file() {
            return Ok(Self::default());
        }
        serde_norway::from_slice(&text::read_file(&path)?).map_err(|error| {
            let file = path.display().to_string();
            msg!("bad-metadata", file = file, cause = error.to_string())
        })
    }

    /// A limit of 0 is one that the statement does not give.
    pub fn limits(&self) -> Option<Limits> {
        let mut limits = GENEROUS_LIMITS;
        if self.time_limit_ms > 0 {
            limits.time = Duration::from_millis(self.time_limit_ms.into());
            limits.extra_time = true;
        }
        if self.memory_limit_mb > 0 {
            limits.memory = u64::from(self.memory_limit_mb) << 20;
            limits.extra_memory = true;
        }
        Some(limits).filter(|limits| *limits != GENEROUS_LIMITS)
    }

    /// The source file `name`, in the language that it is tagged with.
    pub fn code(&self, folder: &Path, name: &str) -> Code {
        let tag = self.codes.get(name).map_or("", String::as_str);
        let language = tag.parse().ok().or(Language::from_path(name));
        let version = tag.trim_start_matches(char::is_alphabetic);
        let standard = match (language, version) {
            (Some(Language::Cpp), "" | "23") => Some(USUAL_CPP.into()),
            (Some(Language::Cpp), _) => Some(format!("gnu++{version}")),
            (Some(Language::C), "99") => Some("gnu99".into()),
            _ => None,
        };
        Code {
            path: folder.join(name),
            language,
            standard,
        }
    }
}

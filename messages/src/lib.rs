//! Sentences as values: code builds a [`Message`], and whoever shows it picks the [`Language`].
//!
//! The wording lives in [Fluent](https://projectfluent.org) files, `en.ftl` and `ko.ftl`, beside
//! the code that says it.
//!
//! ```
//! use gridfuzz_messages::{Catalog, Language, msg};
//!
//! static MESSAGES: Catalog = Catalog::new("meals = { $count } meals", "meals = { $count }끼");
//!
//! let message = msg!("meals", count = 3);
//! assert_eq!(message.to_string(), "3 meals");
//! assert_eq!(message.text(Language::Korean), "3끼");
//! ```

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A language that every message comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English, which is also what [`Message`]'s `Display` prints.
    English,
    /// Korean.
    Korean,
}

impl Language {
    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// One pair of Fluent files, parsed on first use.
pub struct Catalog {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalog {
    /// A catalog from Fluent source text. [`catalog!`] reads the two files of a folder.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self {
            sources: [english, korean],
            bundles: [OnceLock::new(), OnceLock::new()],
        }
    }

    /// Whether the message `id` exists.
    pub fn has(&self, id: &str) -> bool {
        self.bundle(Language::English).has_message(id)
    }

    fn bundle(&self, language: Language) -> &FluentBundle<FluentResource> {
        self.bundles[language as usize].get_or_init(|| {
            let locale = language.tag().parse().expect("a valid language tag");
            let resource = FluentResource::try_new(self.sources[language as usize].into())
                .expect("valid Fluent syntax");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals draw the bidirectional isolation marks as boxes.
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).expect("distinct message ids");
            bundle
        })
    }
}

/// A value for one of a message's variables.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A number, which selects plural forms.
    Number(f64),
    /// Text that reads the same in every language, or the key of a Fluent selector.
    Text(String),
    /// Another message, shown in the same language.
    Message(Message),
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_arguments!(u8, u32, u64, usize, i32, i64, f64);

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// A sentence whose language is not chosen yet. Build one with [`msg!`].
#[derive(Clone)]
pub struct Message {
    catalog: &'static Catalog,
    id: std::borrow::Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// The message `id` of `catalog`, with values for its variables.
    pub fn new(
        catalog: &'static Catalog,
        id: impl Into<std::borrow::Cow<'static, str>>,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self {
            catalog,
            id: id.into(),
            arguments,
        }
    }

    /// The message's name in its catalog, for tests. No code decides anything by it.
    #[doc(hidden)]
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The sentence in `language`.
    ///
    /// A missing message or variable fails a debug build; a release build shows its name.
    pub fn text(&self, language: Language) -> String {
        let bundle = self.catalog.bundle(language);
        let pattern = bundle.get_message(&self.id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "no {language:?} text for {}", self.id);
        let Some(pattern) = pattern else {
            return self.id.to_string();
        };
        let arguments: FluentArgs = self
            .arguments
            .iter()
            .map(|(name, argument)| match argument {
                Argument::Number(number) => (*name, FluentValue::from(number)),
                Argument::Text(text) => (*name, text.as_str().into()),
                Argument::Message(message) => (*name, message.text(language).into()),
            })
            .collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        text.into_owned()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.arguments == other.arguments
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text(Language::English))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Message {}

/// The [`Catalog`] of the `en.ftl` and `ko.ftl` beside the calling file.
#[macro_export]
macro_rules! catalog {
    () => {
        $crate::Catalog::new(include_str!("en.ftl"), include_str!("ko.ftl"))
    };
}

/// A [`Message`] from the catalog named `MESSAGES` in the caller's scope.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new(&MESSAGES, $id, vec![$((stringify!($name), $value.into())),*])
    };
}

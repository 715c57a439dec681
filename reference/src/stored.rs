//! The inputs that a problem's folder keeps as text.
//!
//! Seeds change their meaning when a generator changes; text does not.

use include_dir::Dir;

/// The files of a problem's `data` folder that are part of the program.
pub struct Stored {
    /// The official samples, as `.in` and `.out` pairs.
    pub samples: Dir<'static>,
    /// A list of inputs that between them expose every pitfall and reach every corner.
    pub opening: &'static str,
    /// A list of the inputs that take the most work.
    pub slowest: &'static str,
    /// A list of each pitfall's smallest counterexample, under its id.
    pub smallest: &'static str,
}

impl Stored {
    /// Each sample's input and output.
    pub fn samples(&self) -> Vec<(&'static str, &'static str)> {
        let text = |name: String| self.samples.get_file(name)?.contents_utf8();
        (1..)
            .map_while(|number| text(format!("{number}.in")).zip(text(format!("{number}.out"))))
            .collect()
    }

    /// The inputs of all three lists.
    pub fn listed(&self) -> impl Iterator<Item = &'static str> {
        let lists = [self.opening, self.slowest, self.smallest];
        lists.into_iter().flat_map(inputs)
    }

    /// The smallest counterexample of the pitfall with this id.
    pub fn smallest_of(&self, id: &str) -> Option<&'static str> {
        entries(self.smallest).find_map(|(heading, input)| (heading == id).then_some(input))
    }
}

/// The heading and the input of each entry of a list.
pub fn entries(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split("# ").filter_map(|entry| entry.split_once('\n'))
}

/// The inputs of a list.
pub fn inputs(list: &str) -> impl Iterator<Item = &str> {
    entries(list).map(|(_, input)| input)
}

/// The text of one entry of a list.
pub fn entry(heading: &str, input: &str) -> String {
    format!("# {heading}\n{input}")
}

/// The [`Stored`] files beside the calling file. The argument is the samples' folder.
macro_rules! stored {
    ($samples:tt) => {
        $crate::stored::Stored {
            samples: include_dir::include_dir!($samples),
            opening: include_str!("data/opening.txt"),
            slowest: include_str!("data/slowest.txt"),
            smallest: include_str!("data/smallest.txt"),
        }
    };
}
pub(crate) use stored;

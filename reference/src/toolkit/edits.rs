//! Shrink steps, listed now and carried out only if their turn comes.

type Edit<Input> = Box<dyn Fn(&mut Input) + Send + Sync>;

/// Changes to one input. Each is applied to a fresh copy of it.
pub struct Edits<Input>(Vec<Edit<Input>>);

impl<Input> Default for Edits<Input> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Input: Clone> Edits<Input> {
    /// Lists one change.
    pub fn add(&mut self, edit: impl Fn(&mut Input) + Send + Sync + 'static) {
        self.0.push(Box::new(edit));
    }

    /// Lists one change for each of `options`.
    pub fn for_each<T: Clone + Send + Sync + 'static>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        edit: impl Fn(&mut Input, T) + Clone + Send + Sync + 'static,
    ) {
        for option in options {
            let edit = edit.clone();
            self.add(move |input| edit(input, option.clone()));
        }
    }

    /// How many are listed.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A copy of `input` with change number `index` made.
    pub fn applied(&self, index: usize, input: &Input) -> Input {
        let mut input = input.clone();
        self.0[index](&mut input);
        input
    }
}

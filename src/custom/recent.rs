//! Keeps two unfinished questions, so that asking one between the steps of another loses neither.

pub struct Recent<T> {
    latest: Option<T>,
    earlier: Option<T>,
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self {
            latest: None,
            earlier: None,
        }
    }
}

impl<T> Recent<T> {
    /// The question that was kept last, unless it has been taken out.
    pub fn latest(&mut self) -> Option<&mut T> {
        self.latest.as_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.latest.iter().chain(&self.earlier)
    }

    /// Takes out the wanted question, if it is here.
    pub fn take(&mut self, is_wanted: impl Fn(&T) -> bool) -> Option<T> {
        let latest = self.latest.take_if(|question| is_wanted(question));
        latest.or_else(|| self.earlier.take_if(|question| is_wanted(question)))
    }

    /// Keeps a question. Gives back the one that has waited longest, if there is no more room for it.
    pub fn keep(&mut self, question: T) -> Option<T> {
        let before = self.latest.replace(question)?;
        self.earlier.replace(before)
    }
}

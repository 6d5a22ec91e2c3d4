//! Remembers answers by a hash of the question, which may be large.

use anyhow::Result;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Mutex, PoisonError};

pub struct Memo<T> {
    answers: Mutex<HashMap<u64, T>>,
    hasher: RandomState,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { answers: Mutex::default(), hasher: RandomState::new() }
    }
}

impl<T: Clone> Memo<T> {
    /// The answer to `question`. Other threads are not held up while `ask` finds a new one.
    pub fn recall(&self, question: impl Hash, ask: impl FnOnce() -> Result<T>) -> Result<T> {
        let answers = || self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = self.hasher.hash_one(question);
        if let Some(answer) = answers().get(&hash) {
            return Ok(answer.clone());
        }
        let answer = ask()?;
        answers().insert(hash, answer.clone());
        Ok(answer)
    }
}

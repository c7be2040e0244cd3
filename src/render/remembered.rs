//! Wording that is asked for again and again, kept from one step and one puzzle to the next.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use minijinja::Value;

use super::Error;

/// Room for every single of a 9×9 grid. Logs can name anything, so there has to be a limit.
const MOST_ENTRIES: usize = 8_000;

/// A template always says the same of the same facts, so a key has to stand for all of those.
#[derive(Debug)]
pub(super) struct Remembered<K>(Mutex<HashMap<K, Value>>);

impl<K> Default for Remembered<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> Remembered<K> {
    /// What `say` said for `key`, now or earlier.
    pub fn get(&self, key: K, say: impl FnOnce() -> Result<Value, Error>) -> Result<Value, Error> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(words) = known().get(&key) {
            return Ok(words.clone());
        }
        let (words, mut known) = (say()?, known());
        if known.len() < MOST_ENTRIES {
            known.insert(key, words.clone());
        }
        Ok(words)
    }
}

//! Options from text, for the shells that have no flags: a lesson's keys and the app's address.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::de::value::{Error as Fault, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::Error;

/// Keys and values as a user writes them. A key is the name of a flag, without its dashes.
#[derive(Debug, Default)]
pub struct Settings {
    values: BTreeMap<String, String>,
    /// The key of every option that has been looked for, whether or not it had a value.
    asked: Mutex<BTreeSet<&'static str>>,
}

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Settings {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let values = pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
        Self { values, asked: Mutex::default() }
    }
}

impl Settings {
    /// The options of a command.
    ///
    /// # Errors
    /// If a value does not suit its option, or a key names none.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let options = self.read_some()?;
        match self.unused().next() {
            Some(key) => Err(Error::bad(format_args!("there is no option --{key} here"))),
            None => Ok(options),
        }
    }

    pub(crate) fn insert(&mut self, key: &str, value: &str) {
        self.values.insert(key.to_owned(), value.to_owned());
    }

    /// Reads a group of options, and leaves the other keys for other groups.
    pub(crate) fn read_some<T: DeserializeOwned>(&self) -> Result<T, Error> {
        T::deserialize(Field { settings: self, key: "" }).map_err(Error::bad)
    }

    /// The keys that no group has taken.
    pub(crate) fn unused(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str).filter(|key| !self.asked().contains(key))
    }

    /// The keys that a group of options has.
    pub(crate) fn keys_of<T: DeserializeOwned>() -> BTreeSet<&'static str> {
        let none = Self::default();
        drop(none.read_some::<T>());
        none.asked().clone()
    }

    fn asked(&self) -> MutexGuard<'_, BTreeSet<&'static str>> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A field of the options: one option, or a group of them, whose keys lie among all the others.
#[derive(Clone, Copy)]
struct Field<'a> {
    settings: &'a Settings,
    key: &'static str,
}

impl<'a> Field<'a> {
    fn read<T>(self, read: impl FnOnce(Option<&'a str>) -> Result<T, Fault>) -> Result<T, Fault> {
        let Self { settings, key } = self;
        settings.asked().insert(key);
        let text = settings.values.get(key).map(|text| text.trim());
        read(text).map_err(|fault| Fault::custom(format_args!("--{key}: {fault}")))
    }
}

impl<'de> Deserializer<'de> for Field<'_> {
    type Error = Fault;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_map(MapDeserializer::new(keys.iter().map(|&key| (key, Self { key, ..self }))))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.read(|text| match text {
            Some(text) => visitor.visit_some(Word(text)),
            None => visitor.visit_none(),
        })
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.read(|text| Word(text.unwrap_or("no")).deserialize_bool(visitor))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.read(|text| {
            let items = text.unwrap_or_default().split([',', ' ', '\t']);
            visitor.visit_seq(SeqDeserializer::new(items.filter(|it| !it.is_empty()).map(Word)))
        })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _visitor: V) -> Result<V::Value, Fault> {
        self.read(|_| Err(Fault::custom("it must be declared as an Option, a bool or a Vec")))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map enum identifier ignored_any
    }
}

/// One value.
struct Word<'a>(&'a str);

impl Word<'_> {
    fn among<'a>(&self, words: &[&'a str]) -> Result<&'a str, Fault> {
        let found = words.iter().copied().find(|word| word.eq_ignore_ascii_case(self.0));
        found.ok_or_else(|| Fault::custom(format!("{:?} is none of {}", self.0, words.join(", "))))
    }
}

impl<'de> Deserializer<'de> for Word<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.0)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(matches!(self.among(&["yes", "no", "true", "false"])?, "yes" | "true"))
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let refusal = |_| Fault::custom(format!("{:?} is not a whole number", self.0));
        visitor.visit_u64(self.0.parse().map_err(refusal)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(self.among(variants)?.into_deserializer())
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Field<'_> {
    type Deserializer = Self;
    fn into_deserializer(self) -> Self {
        self
    }
}

impl IntoDeserializer<'_> for Word<'_> {
    type Deserializer = Self;
    fn into_deserializer(self) -> Self {
        self
    }
}

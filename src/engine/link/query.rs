//! Names and values as typed, and their checked reading.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::text;
use crate::grid::{Pos, Seed, Size};
use crate::text::{Keyword, Phrase, plain};

/// A value of a link: its name there, and its label in a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param {
    pub name: &'static str,
    pub label: Phrase,
}

pub const WIDTH: Param = Param {
    name: "w",
    label: text::WIDTH,
};
pub const HEIGHT: Param = Param {
    name: "h",
    label: text::HEIGHT,
};
pub const SEED: Param = Param {
    name: "seed",
    label: text::SEED,
};

/// Asks for a generator that checks more than the first release did. Links without it keep their boards.
pub const FAIR: Param = Param {
    name: "fair",
    label: text::FAIR,
};

/// A value that was refused, and what would have been accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct BadValue {
    pub param: Param,
    pub value: String,
    pub allowed: Allowed,
}

/// The values that a [`Param`] accepts.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Numbers(RangeInclusive<u64>),
    Words(&'static [&'static str]),
    Cells(Size),
    /// The other values leave no room for any, for this reason. The phrase takes the label.
    Nothing(Phrase),
}

/// The values of a link or a form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Query {
        let mut query = Query::default();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            query.insert(&name, &value);
        }
        query
    }

    pub fn get(&self, param: Param) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(name, _)| name == param.name)?;
        Some(value)
    }

    pub fn with(mut self, param: Param, value: impl Display) -> Query {
        self.insert(param.name, &value.to_string());
        self
    }

    /// Adds a switch only if it is on, which keeps links short.
    pub fn with_switch(self, param: Param, is_on: bool) -> Query {
        if is_on { self.with(param, 1) } else { self }
    }

    pub fn with_size(self, size: Size) -> Query {
        self.with(WIDTH, size.w).with(HEIGHT, size.h)
    }

    /// Takes every value of `other`, in place of any of the same name.
    pub fn merge(&mut self, other: &Query) {
        for (name, value) in &other.0 {
            self.insert(name, value);
        }
    }

    /// Whether every value of `other` is here too.
    pub fn holds(&self, other: &Query) -> bool {
        other.0.iter().all(|pair| self.0.contains(pair))
    }

    fn insert(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }

    pub fn number(
        &self,
        param: Param,
        standard: u64,
        range: RangeInclusive<u64>,
    ) -> Result<u64, BadValue> {
        let value = self.get(param).map_or_else(
            || standard.to_string(),
            |value| plain(value).trim().to_owned(),
        );
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.ok_or(BadValue {
            param,
            value,
            allowed: Allowed::Numbers(range),
        })
    }

    /// The error for a value that makes no sense. `why` takes its name.
    pub fn refusal(&self, param: Param, why: Phrase) -> BadValue {
        BadValue {
            param,
            value: self.get(param).unwrap_or_default().to_owned(),
            allowed: Allowed::Nothing(why),
        }
    }

    pub fn seed(&self, standard: Seed) -> Result<Seed, BadValue> {
        self.number(SEED, standard.0, 0..=u64::MAX).map(Seed)
    }

    pub fn switch(&self, param: Param) -> Result<bool, BadValue> {
        Ok(self.number(param, 0, 0..=1)? == 1)
    }

    pub fn side(
        &self,
        param: Param,
        standard: u16,
        sides: &RangeInclusive<u16>,
    ) -> Result<u16, BadValue> {
        let range = u64::from(*sides.start())..=u64::from(*sides.end());
        Ok(self.number(param, standard.into(), range)? as u16)
    }

    pub fn size(&self, standard: Size, sides: &RangeInclusive<u16>) -> Result<Size, BadValue> {
        Ok(Size::new(
            self.side(WIDTH, standard.w, sides)?,
            self.side(HEIGHT, standard.h, sides)?,
        ))
    }

    pub fn word<K: Keyword>(&self, param: Param, standard: K) -> Result<K, BadValue> {
        let value = self.get(param).unwrap_or(standard.word());
        K::from_word(value).ok_or_else(|| BadValue {
            param,
            value: value.to_owned(),
            allowed: Allowed::Words(K::WORDS),
        })
    }

    /// As [`Query::word`], for a form, which must show some choice whatever it holds.
    pub fn word_or<K: Keyword>(&self, param: Param, standard: K) -> K {
        self.get(param).and_then(K::from_word).unwrap_or(standard)
    }

    pub fn cell(&self, param: Param, size: Size) -> Result<Option<Pos>, BadValue> {
        let Some(value) = self.get(param) else {
            return Ok(None);
        };
        let cell = value
            .split_once(',')
            .and_then(|(x, y)| Some(Pos::new(x.parse().ok()?, y.parse().ok()?)));
        match cell {
            Some(cell) if size.contains(cell) => Ok(Some(cell)),
            _ => Err(BadValue {
                param,
                value: value.to_owned(),
                allowed: Allowed::Cells(size),
            }),
        }
    }
}

/// Commas need no escape, and read better without.
impl Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            let value = String::from_iter(form_urlencoded::byte_serialize(value.as_bytes()))
                .replace("%2C", ",");
            write!(formatter, "{separator}{name}={value}")?;
        }
        Ok(())
    }
}

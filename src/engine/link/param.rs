//! Declaring a link's value. One declaration gives its spelling, its default, its check and its field in a form.

use std::ops::RangeInclusive;

use super::{Query, text};
use crate::grid::{Pos, Seed, Size};
use crate::text::{Keyword, Phrase, plain};

pub const WIDTH: ParamName = ParamName::new("w", text::WIDTH);
pub const HEIGHT: ParamName = ParamName::new("h", text::HEIGHT);
pub const SEED: Param<Seed> = Param::new("seed", text::SEED, Seed(0), |text| {
    whole(text, 0..=u64::MAX).map(Seed)
});

/// What a value is called: its key in a link, and its label in a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParamName {
    pub key: &'static str,
    pub label: Phrase,
}

impl ParamName {
    pub const fn new(key: &'static str, label: Phrase) -> ParamName {
        ParamName { key, label }
    }

    pub fn refusal(self, values: &Query, allowed: Allowed) -> BadValue {
        BadValue {
            name: self,
            value: values.text(self).unwrap_or_default().to_owned(),
            allowed,
        }
    }
}

/// A value that was refused, and what would have been accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct BadValue {
    pub name: ParamName,
    pub value: String,
    pub allowed: Allowed,
}

/// The values that a [`Param`] accepts.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Numbers(RangeInclusive<u64>),
    Words(&'static [&'static str]),
    Cells(Size),
    /// A sentence that says what is wrong. It takes the value's label.
    Explained(Phrase),
}

/// One value of a link.
pub struct Param<T> {
    pub name: ParamName,
    /// What a link that leaves the value out means. Links are a promise, so it never changes.
    pub standard: T,
    parse: fn(&str) -> Result<T, Allowed>,
    writes_standard: bool,
}

impl<T> Param<T> {
    pub const fn new(
        key: &'static str,
        label: Phrase,
        standard: T,
        parse: fn(&str) -> Result<T, Allowed>,
    ) -> Param<T> {
        Param {
            name: ParamName::new(key, label),
            standard,
            parse,
            writes_standard: true,
        }
    }

    /// The same value, left out of a link whenever it is the standard one.
    pub const fn optional(mut self) -> Param<T> {
        self.writes_standard = false;
        self
    }

    pub fn parse(&self, text: &str) -> Result<T, Allowed> {
        (self.parse)(text)
    }

    pub fn is_in(&self, values: &Query) -> bool {
        values.text(self.name).is_some()
    }
}

impl<T: Copy> Param<T> {
    pub const fn with_standard(self, standard: T) -> Param<T> {
        Param { standard, ..self }
    }
}

impl<K: Keyword> Param<K> {
    pub const fn word(key: &'static str, label: Phrase, standard: K) -> Param<K> {
        Param::new(key, label, standard, keyword)
    }
}

impl Param<bool> {
    pub const fn switch(key: &'static str, label: Phrase, standard: bool) -> Param<bool> {
        Param::new(key, label, standard, |text| {
            Ok(whole::<u8>(text, 0..=1)? == 1)
        })
    }
}

impl Param<String> {
    /// Any text at all.
    pub const fn text(key: &'static str, label: Phrase) -> Param<String> {
        Param::new(key, label, String::new(), |text| Ok(text.to_owned()))
    }
}

impl Param<Option<Pos>> {
    /// A cell as `x,y`. Read it with [`Param::read_on`], which knows the board.
    pub const fn cell(key: &'static str, label: Phrase) -> Param<Option<Pos>> {
        Param::new(key, label, None, |text| {
            cell(text, Size::new(u16::MAX, u16::MAX))
        })
        .optional()
    }

    pub fn read_on(&self, values: &Query, board: Size) -> Result<Option<Pos>, BadValue> {
        if self.is_in(values) {
            self.read_with(values, |text| cell(text, board))
        } else {
            Ok(None)
        }
    }
}

impl<T: Spell + Clone + PartialEq> Param<T> {
    pub fn read(&self, values: &Query) -> Result<T, BadValue> {
        self.read_or(values, self.standard.clone())
    }

    pub fn read_or(&self, values: &Query, missing: T) -> Result<T, BadValue> {
        if self.is_in(values) {
            self.read_with(values, self.parse)
        } else {
            Ok(missing)
        }
    }

    /// For a value whose limits depend on other values. The standard one must pass them too.
    pub fn read_with(
        &self,
        values: &Query,
        parse: impl Fn(&str) -> Result<T, Allowed>,
    ) -> Result<T, BadValue> {
        let value = values
            .text(self.name)
            .map_or_else(|| self.standard.spell(), str::to_owned);
        parse(&value).map_err(|allowed| BadValue {
            name: self.name,
            value,
            allowed,
        })
    }

    /// For a form, which must show some choice whatever has been typed.
    pub fn shown(&self, values: &Query) -> T {
        self.read(values).unwrap_or_else(|_| self.standard.clone())
    }

    pub fn write(&self, values: Query, value: &T) -> Query {
        if self.writes_standard || *value != self.standard {
            values.with_text(self.name, &value.spell())
        } else {
            values
        }
    }

    /// The change that sets this value. Unlike a link, it spells out the standard value too.
    pub fn set_to(&self, value: T) -> Query {
        Query::default().with_text(self.name, &value.spell())
    }
}

/// A board's width and height, which a link has as `w` and `h`.
pub struct SizeParam {
    pub names: [ParamName; 2],
    pub standard: Size,
    sides: RangeInclusive<u16>,
}

impl SizeParam {
    pub const fn new(standard: Size, sides: RangeInclusive<u16>) -> SizeParam {
        SizeParam {
            names: [WIDTH, HEIGHT],
            standard,
            sides,
        }
    }

    pub const fn labelled(mut self, width: Phrase, height: Phrase) -> SizeParam {
        self.names = [
            ParamName::new(WIDTH.key, width),
            ParamName::new(HEIGHT.key, height),
        ];
        self
    }

    pub fn read(&self, values: &Query) -> Result<Size, BadValue> {
        let range = u64::from(*self.sides.start())..=u64::from(*self.sides.end());
        let side = |name: ParamName, standard: u16| match values.text(name) {
            Some(text) => {
                whole(text, range.clone()).map_err(|allowed| name.refusal(values, allowed))
            }
            None => Ok(standard),
        };
        Ok(Size::new(
            side(self.names[0], self.standard.w)?,
            side(self.names[1], self.standard.h)?,
        ))
    }

    pub fn write(&self, values: Query, size: &Size) -> Query {
        values.with_size(*size)
    }
}

/// Parses a whole number, which may be typed in full-width digits.
pub fn whole<T: TryFrom<u64>>(text: &str, range: RangeInclusive<u64>) -> Result<T, Allowed> {
    let number = plain(text)
        .trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number));
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or(Allowed::Numbers(range))
}

pub fn keyword<K: Keyword>(text: &str) -> Result<K, Allowed> {
    K::from_word(text).ok_or(Allowed::Words(K::WORDS))
}

/// Parses items that are joined by commas.
pub fn list_of<T>(text: &str, parse: fn(&str) -> Result<T, Allowed>) -> Result<Vec<T>, Allowed> {
    text.split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .map(parse)
        .collect()
}

fn cell(text: &str, board: Size) -> Result<Option<Pos>, Allowed> {
    let cell = text
        .split_once(',')
        .and_then(|(x, y)| Some(Pos::new(x.parse().ok()?, y.parse().ok()?)));
    match cell {
        Some(cell) if board.contains(cell) => Ok(Some(cell)),
        _ => Err(Allowed::Cells(board)),
    }
}

/// How a link writes a value. Each has one spelling, so equal boards have equal links.
pub trait Spell {
    fn spell(&self) -> String;
}

macro_rules! spelled_as_displayed {
    ($($type:ty),+) => {$(
        impl Spell for $type {
            fn spell(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

spelled_as_displayed!(u16, u32, u64, usize, String);

impl<K: Keyword> Spell for K {
    fn spell(&self) -> String {
        self.word().to_owned()
    }
}

impl Spell for bool {
    fn spell(&self) -> String {
        u8::from(*self).to_string()
    }
}

impl Spell for Seed {
    fn spell(&self) -> String {
        self.0.to_string()
    }
}

impl Spell for Pos {
    fn spell(&self) -> String {
        format!("{},{}", self.x, self.y)
    }
}

impl<T: Spell> Spell for Option<T> {
    fn spell(&self) -> String {
        self.as_ref().map(T::spell).unwrap_or_default()
    }
}

impl<T: Spell> Spell for Vec<T> {
    fn spell(&self) -> String {
        self.iter().map(T::spell).collect::<Vec<_>>().join(",")
    }
}

/// Declares a struct whose every field is a link's value, with `from_link` and `link_values`. A link has them in this order.
macro_rules! link_values {
    ($(#[$attribute:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $type:ty = $param:expr,)+ }) => {
        $(#[$attribute])*
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)+
        }

        impl $name {
            fn from_link(values: &$crate::engine::link::Query) -> Result<$name, $crate::engine::link::BadValue> {
                Ok($name { $($field: $param.read(values)?,)+ })
            }

            fn link_values(&self) -> $crate::engine::link::Query {
                let values = $crate::engine::link::Query::default();
                $(let values = $param.write(values, &self.$field);)+
                values
            }
        }
    };
}

pub(crate) use link_values;

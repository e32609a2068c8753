//! The names and values of a link, as they were typed.

use std::fmt::{self, Display};

use super::{HEIGHT, Param, ParamName, Spell, WIDTH};
use crate::grid::Size;

/// The values of a link or a form. Nothing has checked them: a [`Param`] does that.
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

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn text(&self, name: ParamName) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(key, _)| key == name.key)?;
        Some(value)
    }

    pub fn with_text(mut self, name: ParamName, text: &str) -> Query {
        self.insert(name.key, text);
        self
    }

    pub fn with<T: Spell + Clone + PartialEq>(self, param: Param<T>, value: T) -> Query {
        param.write(self, &value)
    }

    pub fn with_size(self, size: Size) -> Query {
        self.with_text(WIDTH, &size.w.spell())
            .with_text(HEIGHT, &size.h.spell())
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
}

/// Commas need no escape, and read better without.
impl Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            let escaped: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
            write!(
                formatter,
                "{separator}{name}={}",
                escaped.replace("%2C", ",")
            )?;
        }
        Ok(())
    }
}

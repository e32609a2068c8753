//! Reading stored JSON, which is always an object.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// What a save or a backup calls itself.
pub const FORMAT: &str = "mines-and-mazes";

/// `None` if the text is not an object with the fields of `T`.
pub fn read_object<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok().map(|Object(value)| value)
}

/// A struct that is read only from named fields. Left to itself, serde would also take a bare list of their values,
/// which is no form of ours.
struct Object<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_map(Fields(PhantomData))
            .map(Object)
    }
}

/// Hands an object's fields to `T`.
struct Fields<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}

#[test]
fn a_list_of_values_is_not_an_object() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Header {
        version: u32,
    }
    assert_eq!(read_object(r#"{"version":1}"#), Some(Header { version: 1 }));
    assert_eq!(read_object::<Header>("[1]"), None);
}

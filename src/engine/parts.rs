//! The page is one program in parts, which are downloaded when they are wanted.
//!
//! The build puts each function in the part that can reach it. So the core must not call a part's code by name: when a
//! part has arrived it installs pointers to its code, and the core calls those.

use std::pin::Pin;
use std::sync::Mutex;

/// The name of a part. A game's part is named by the game's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part(pub &'static str);

/// How a part is fetched and installed. The future says whether that worked.
pub struct Loader {
    pub part: Part,
    pub load: fn() -> Pin<Box<dyn Future<Output = bool>>>,
}

/// A [`Loader`] for the part `$name`, which holds all that `$install` can reach.
macro_rules! loader {
    ($name:ident, $install:expr) => {
        $crate::engine::parts::Loader {
            part: $crate::engine::parts::Part(stringify!($name)),
            load: || {
                #[cfg(feature = "split")]
                #[wasm_split_helpers::wasm_split($name, fallible)]
                fn install() -> Result<(), wasm_split_helpers::SplitLoaderError> {
                    $install;
                    Ok(())
                }

                #[cfg(not(feature = "split"))]
                async fn install() -> Result<(), std::convert::Infallible> {
                    $install;
                    Ok(())
                }

                Box::pin(async { install().await.is_ok() })
            },
        }
    };
}

pub(crate) use loader;

/// Code that parts have installed, by name.
pub struct Table<T: ?Sized + 'static>(Mutex<Vec<(&'static str, &'static T)>>);

impl<T: ?Sized> Table<T> {
    pub const fn new() -> Table<T> {
        Table(Mutex::new(Vec::new()))
    }

    pub fn install(&self, name: &'static str, code: Box<T>) {
        let mut entries = self
            .0
            .lock()
            .expect("nothing panics while it holds the lock");
        if entries.iter().all(|(other, _)| *other != name) {
            entries.push((name, Box::leak(code)));
        }
    }

    /// The app waits for a part before it uses it, so a missing entry is a bug.
    pub fn get(&self, name: &str) -> &'static T {
        let entries = self
            .0
            .lock()
            .expect("nothing panics while it holds the lock");
        let entry = entries.iter().find(|(other, _)| *other == name);
        entry
            .unwrap_or_else(|| panic!("{name} was used before its part had loaded"))
            .1
    }
}

//! A value that is made again only when what it was made from changes.

use std::cell::RefCell;
use std::rc::Rc;

/// The last value made, and the key that it was made for.
pub struct Memo<K, V>(RefCell<Option<(K, Rc<V>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::new(None))
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Rc<V> {
        let kept = self.0.take().filter(|(made_for, _)| *made_for == key);
        let value = kept.map_or_else(|| Rc::new(make()), |(_, value)| value);
        self.0.replace(Some((key, value.clone())));
        value
    }
}

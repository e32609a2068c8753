//! The paths of pages.

use super::Query;

/// What follows `#/` in the address of a page. A link to the page and the page itself use the same constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route(pub &'static str);

impl Route {
    pub fn address(self) -> String {
        format!("#/{}", self.0)
    }

    pub fn with(self, values: &Query) -> String {
        if values.is_empty() {
            self.address()
        } else {
            format!("#/{}?{values}", self.0)
        }
    }
}

//! Stylesheets that come inside a part of the download.

use std::cell::RefCell;

use gloo::utils::document;
use web_sys::CssStyleSheet;

/// Adds a stylesheet to the page, unless it has that one. The Content-Security-Policy forbids a `<style>` element.
pub fn adopt_style(css: &'static str) {
    thread_local!(static ADOPTED: RefCell<Vec<&'static str>> = RefCell::default());
    ADOPTED.with_borrow_mut(|adopted| {
        if !adopted.contains(&css)
            && let Ok(sheet) = CssStyleSheet::new()
            && sheet.replace_sync(css).is_ok()
        {
            adopted.push(css);
            let sheets = js_sys::Array::from(&document().adopted_style_sheets());
            sheets.push(&sheet);
            document().set_adopted_style_sheets(&sheets);
        }
    });
}

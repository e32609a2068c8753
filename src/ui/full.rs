//! Renders the pages and dialogs that only the full app has.

use std::any::Any;
use std::rc::Rc;

use yew::Html;

use super::context::Ui;
use super::tools::{analysis, campaign, course, lab, own_shape, review, worksheet};
use super::{dailies, export, help, import, print, records, root, saves, settings, setup};
use crate::app::view::Notices;

/// What one of them is rendered from.
pub struct FullProps {
    pub ui: Ui,
    pub content: Rc<dyn Any>,
    pub has_zoom_buttons: bool,
    pub notices: Rc<Notices>,
}

impl FullProps {
    /// `None` unless the content is a `View`.
    fn render<View: 'static>(&self, show: impl Fn(&FullProps, &View) -> Html) -> Option<Html> {
        self.content.downcast_ref().map(|view| show(self, view))
    }
}

/// Renders whichever view the content is.
pub fn render(props: FullProps) -> Html {
    let ui = &props.ui;
    let page = |content| root::page(ui, &props.notices, content);
    let matches = [
        props.render(review::screen),
        props.render(analysis::screen),
        props.render(lab::screen),
        props.render(campaign::screen),
        props.render(course::contents),
        props.render(course::practice),
        props.render(worksheet::screen),
        props.render(own_shape::screen),
        props.render(|_, &kind| page(help::page(ui, kind))),
        props.render(|_, view| page(records::page(ui, view))),
        props.render(|_, view| page(saves::page(ui, view))),
        props.render(|_, view| saves::dialog(ui, view)),
        props.render(|_, view| saves::rename(ui, view)),
        props.render(|_, view| import::view(ui, view)),
        props.render(|_, view| setup::view(ui, view)),
        props.render(|_, view| settings::view(ui, view)),
        props.render(|_, view| export::view(ui, view)),
        props.render(|_, view| print::view(ui, view)),
        props.render(|_, view| dailies::calendar(ui, view)),
    ];
    matches.into_iter().flatten().collect()
}

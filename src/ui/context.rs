//! What every component has: its view as props, and the dispatcher and the language from context.

use std::rc::Rc;

use yew::prelude::*;

use super::full::FullProps;
use crate::app::Action;
use crate::app::view::{FullView, Notices};
use crate::text::{Lang, Phrase};
use crate::web::{
    Dispatcher, {self},
};

/// The props of a component that shows one view.
#[derive(PartialEq, Properties)]
pub struct Shows<T: PartialEq> {
    pub view: Rc<T>,
}

/// The context that the root provides.
#[derive(Clone, PartialEq)]
pub struct Ui {
    pub dispatcher: Dispatcher,
    pub lang: Lang,
    /// `None` in the first download.
    pub render_full: Option<Callback<FullProps, Html>>,
}

#[hook]
pub fn use_ui() -> Ui {
    use_context().expect("every component is inside the root")
}

impl Ui {
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.lang.say(phrase)
    }

    /// A page or a dialog of the full app. `None` while that is loading.
    pub fn full_view(&self, view: &FullView, notices: &Rc<Notices>) -> Option<Html> {
        Some(self.render_full.as_ref()?.emit(FullProps {
            ui: self.clone(),
            content: view.content.clone()?,
            has_zoom_buttons: view.has_zoom_buttons,
            notices: notices.clone(),
        }))
    }

    /// A callback that dispatches the action that `action` makes of its value.
    pub fn send<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        let dispatcher = self.dispatcher;
        Callback::from(move |value| dispatcher.dispatch(action(value)))
    }

    /// After a click the keys belong to the board again, so that Space does not press the button a second time.
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.send(move |event: MouseEvent| {
            if event.detail() > 0 {
                web::focus_board();
            }
            action.clone()
        })
    }
}

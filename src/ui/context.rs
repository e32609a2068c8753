//! What every component has: its view as props, and the dispatcher and the language from context.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::Action;
use crate::text::{Lang, Phrase};
use crate::web::{self, Dispatcher};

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
}

#[hook]
pub fn use_ui() -> Ui {
    use_context().expect("every component is inside the root")
}

impl Ui {
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.lang.say(phrase)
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

//! Fields that always show the value that the app holds.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::context::use_ui;
use crate::app::Action;
use crate::text::Phrase;

/// One entry of a select.
#[derive(Clone, PartialEq)]
pub struct SelectOption {
    pub value: AttrValue,
    pub label: String,
    pub is_chosen: bool,
    pub action: Action,
}

/// A select, and the label that a screen reader gives it.
#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<SelectOption>,
}

#[component]
pub fn Select(SelectProps { label, options }: &SelectProps) -> Html {
    let (ui, node, redraw) = (use_ui(), use_node_ref(), use_force_update());
    // A browser moves the choice when an option is removed, so it is set once the options are in place.
    let (select, chosen) = (
        node.clone(),
        options.iter().position(|option| option.is_chosen),
    );
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_selected_index(chosen.unwrap_or(0) as i32);
        }
    });
    let actions: Vec<_> = options.iter().map(|option| option.action.clone()).collect();
    let onchange = move |event: Event| {
        let index = event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index();
        ui.dispatcher
            .dispatch(actions.get(index as usize).cloned().unwrap_or(Action::Tick));
        // If the app has refused the choice, the old one shows again.
        redraw.force_update();
    };
    html! {
        <select ref={node} aria-label={label} {onchange}>
            for option in options { <option value={&option.value}>{ &option.label }</option> }
        </select>
    }
}

/// A line of text or a number, with its label.
#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: Phrase,
    pub value: AttrValue,
    #[prop_or_default]
    pub is_numeric: bool,
    #[prop_or_default]
    pub most_characters: Option<usize>,
    /// Gets the text after each key.
    #[prop_or_default]
    pub on_typing: Callback<String>,
    /// Gets the text once the player presses Enter or leaves the field.
    #[prop_or_default]
    pub on_done: Callback<String>,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let (ui, node) = (use_ui(), use_node_ref());
    // The text is set only when the app changes it, so a render never disturbs typing, the focus or an input method.
    let input = node.clone();
    use_effect_with(props.value.clone(), move |value| {
        if let Some(input) = input
            .cast::<HtmlInputElement>()
            .filter(|input| input.value() != value.as_str())
        {
            input.set_value(value);
        }
    });
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <label class="field">
            <span>{ ui.say(props.label) }</span>
            <input
                ref={node}
                inputmode={props.is_numeric.then_some("numeric")}
                maxlength={props.most_characters.map(|most| most.to_string())}
                autocomplete="off"
                oninput={props.on_typing.reform(move |event: InputEvent| typed(&event))}
                onchange={props.on_done.reform(move |event: Event| typed(&event))}
            />
        </label>
    }
}

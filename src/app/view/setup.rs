//! The form for a new game.

use std::rc::Rc;

use crate::app::setup::SetupForm;
use crate::app::{App, Picture};
use crate::engine::game::{ChoiceStyle, Field, Kind};
use crate::engine::link::Query;
use crate::grid::Seed;
use crate::text::{Lang, Phrase};

/// The form as it stands.
#[derive(Debug, PartialEq)]
pub struct SetupView {
    pub fields: Vec<Field>,
    /// One for each choice of the fields that are shown as thumbnails, by the label of the choice.
    pub thumbnails: Rc<Vec<(Phrase, Picture)>>,
    pub values: Query,
    pub adjustment: Option<String>,
    pub error: Option<String>,
}

pub fn view(app: &App, form: &SetupForm) -> SetupView {
    let SetupForm { kind, values, .. } = form;
    let lang = app.lang();
    let fields = kind.code().form(values, lang, app.device.screen);
    let unfolded = |field: &Field| match field {
        Field::More(more) => more.clone(),
        other => vec![other.clone()],
    };
    let all: Vec<Field> = fields.iter().flat_map(unfolded).collect();
    SetupView {
        thumbnails: app
            .views
            .thumbnails
            .get((*kind, thumbnail_count(&all)), || thumbnails(*kind, &all)),
        fields,
        values: values.clone(),
        adjustment: adjustment(lang, form),
        error: kind
            .recipe(values, Seed(0))
            .err()
            .map(|bad| bad.in_form(lang)),
    }
}

/// What the game changed of what was typed, for as long as the form still holds the result.
fn adjustment(
    lang: Lang,
    SetupForm {
        kind,
        values,
        adjusted_from,
    }: &SetupForm,
) -> Option<String> {
    let still_holds = |asked: &&Query| kind.recipe(asked, Seed(0)) == kind.recipe(values, Seed(0));
    kind.adjustment(lang, adjusted_from.as_ref().filter(still_holds)?)
}

fn thumbnail_count(fields: &[Field]) -> usize {
    fields
        .iter()
        .map(|field| match field {
            Field::Choices {
                style: ChoiceStyle::Thumbnails(_),
                choices,
                ..
            } => choices.len(),
            _ => 0,
        })
        .sum()
}

fn thumbnails(kind: Kind, fields: &[Field]) -> Vec<(Phrase, Picture)> {
    let mut pictures = Vec::new();
    for field in fields {
        let Field::Choices {
            style: ChoiceStyle::Thumbnails(common),
            choices,
            ..
        } = field
        else {
            continue;
        };
        for choice in choices.iter().filter(|choice| choice.art.is_none()) {
            let mut values = common.clone();
            values.merge(&choice.values);
            let board = kind
                .recipe(&values, Seed(0))
                .ok()
                .and_then(|recipe| kind.code().deal_quickly(&recipe));
            pictures.extend(board.map(|board| (choice.label, Picture::of(board))));
        }
    }
    pictures
}

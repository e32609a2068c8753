//! Worksheets: a set of mazes, laid out on pages and printed in one go.

pub mod choices;
pub mod text;
mod view;

use std::rc::Rc;

use choices::Choices;
pub use view::Figure;
pub use view::Sheet;
pub use view::WorksheetView;

use super::Context;
use super::Sources;
use super::Tool;
use super::ToolEvent;
use super::ToolPage;
use super::ToolRequest;
use super::ToolView;
use crate::engine::game::Kind;
use crate::engine::link::BadValue;
use crate::engine::link::Param;
use crate::engine::link::Query;
use crate::engine::link::SEED;
use crate::games::maze;
use crate::games::maze::Maze;
use crate::games::maze::Printed;
use crate::games::maze::Shape;
use crate::grid::Seed;
use crate::text::Keyword;
use crate::text::Lang;

/// Brings a shape to the worksheet as that was left, and not to a new one.
const RESUME: Param = Param {
    name: "resume",
    label: text::SHAPES,
};

/// What the player does to a worksheet.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Set(Param, String),
    /// Adds a shape to those that take turns, or takes it out.
    Toggle(Shape),
    /// Replaces the maze with this number.
    Replace(usize),
    ReplaceAll,
}

/// The link values of a maze, and the language of its labels.
type MazeKey = (String, Lang);

/// A worksheet, whose mazes the worker makes one at a time.
pub struct Worksheet {
    choices: Choices,
    /// A field as it was typed, while that is refused.
    refused: Option<BadValue>,
    /// The mazes that are wanted, in order, each once it has been made.
    mazes: Vec<(MazeKey, Option<Rc<Printed>>)>,
    asked: Option<MazeKey>,
    /// The player stopped the work, and has chosen nothing since.
    is_stopped: bool,
}

/// Nine digits are plenty, and keep the address short.
fn short(seed: Seed) -> Seed {
    Seed(seed.0 % 1_000_000_000)
}

impl Worksheet {
    pub fn open(values: &Query, context: &mut Context) -> Result<Worksheet, String> {
        let mut values = values.clone();
        if values.get(RESUME).is_some() {
            let mask = values.get(maze::MASK).unwrap_or_default().to_owned();
            values.merge(
                &context
                    .left(ToolPage::Worksheet)
                    .with(maze::MASK, mask)
                    .with(choices::SHAPES, Shape::Mask.word()),
            );
        }
        let choices =
            Choices::read(&values, short(context.seed)).map_err(|bad| bad.in_link(context.lang))?;
        let mut worksheet = Worksheet {
            choices,
            refused: None,
            mazes: Vec::new(),
            asked: None,
            is_stopped: false,
        };
        worksheet.follow_choices(context);
        Ok(worksheet)
    }

    fn act(&mut self, action: Action, seed: Seed) {
        let choices = &mut self.choices;
        // A field that is still wrong stays refused while another is changed.
        self.refused
            .take_if(|bad| matches!(&action, Action::Set(param, _) if *param == bad.param));
        self.is_stopped = false;
        match action {
            Action::Set(param, typed) => {
                match Choices::read(&choices.values().with(param, typed), choices.seed) {
                    Ok(changed) => *choices = changed,
                    Err(bad) => self.refused = Some(bad),
                }
            }
            Action::Toggle(shape) if !choices.shapes.contains(&shape) => choices.shapes.push(shape),
            Action::Toggle(shape) if choices.shapes.iter().any(|&other| other != shape) => {
                choices.shapes.retain(|&other| other != shape);
            }
            Action::Toggle(_) => {}
            Action::Replace(number) => choices.replaced.push(number),
            Action::ReplaceAll => {
                choices.replaced.clear();
                self.act(Action::Set(SEED, short(seed).0.to_string()), seed);
            }
        }
    }

    /// Keeps the mazes that are still wanted, and asks for the first that is missing.
    fn follow_choices(&mut self, context: &mut Context) {
        let made = |key: &MazeKey| {
            self.mazes
                .iter()
                .find(|(other, _)| other == key)
                .and_then(|(_, printed)| printed.clone())
        };
        let keys = (1..=self.choices.count).map(|number| (self.choices.maze(number), context.lang));
        self.mazes = keys.map(|key| (key.clone(), made(&key))).collect();
        if let Some((key, _)) = self.mazes.iter().find(|(_, printed)| printed.is_none())
            && self.asked.is_none()
            && !self.is_stopped
        {
            self.asked = Some(key.clone());
            context.requests.push(ToolRequest::Ask {
                game: Kind::of::<Maze>(),
                question: postcard::to_allocvec(key).unwrap_or_default(),
            });
        }
    }
}

impl Tool for Worksheet {
    fn game(&self) -> Option<Kind> {
        Some(Kind::of::<Maze>())
    }

    fn values(&self) -> Option<Query> {
        Some(self.choices.values())
    }

    fn kept(&self) -> Option<Query> {
        self.values()
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match event {
            ToolEvent::Worksheet(action) => self.act(action, context.seed),
            ToolEvent::Answer(answer) => {
                let asked = self.asked.take();
                if let Some((_, printed)) = self
                    .mazes
                    .iter_mut()
                    .find(|(key, _)| Some(key) == asked.as_ref())
                {
                    *printed = postcard::from_bytes(&answer).ok().map(Rc::new);
                }
            }
            ToolEvent::Cancelled => {
                self.asked = None;
                self.is_stopped = true;
            }
            _ => {}
        }
        self.follow_choices(context);
    }

    fn view(&self, sources: &Sources) -> ToolView {
        ToolView::Worksheet(view::of(self, sources.lang))
    }
}

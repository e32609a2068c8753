//! Screens beside the games.

pub mod analysis;
pub mod campaign;
pub mod challenge;
pub mod coach;
pub mod course;
pub mod editor;
pub mod lab;
pub mod own_shape;
pub mod review;
pub mod screenshot;
mod tool;
mod undo;
pub mod worksheet;

pub use tool::{BoardFacts, Context, Sources, Start, Tool, ToolEvent, ToolRequest};

use crate::engine::link::Query;
use crate::store::link::ToolPage;

/// What a tool's screen shows.
#[derive(Debug, PartialEq)]
pub enum ToolView {
    Review(review::ReviewScreen),
    Analysis(analysis::AnalysisView),
    Screenshot(screenshot::ScreenshotView),
    Challenge(challenge::ChallengeView),
    Campaign(campaign::CampaignView),
    Coach(coach::CoachView),
    Editor(editor::EditorView),
    Course(course::ContentsView),
    Practice(course::PracticeView),
    Worksheet(worksheet::WorksheetView),
    OwnShape(own_shape::OwnShapeView),
    Lab(Box<lab::LabView>),
}

/// The tool at an address, or a sentence on what is wrong with that.
pub fn open(
    page: ToolPage,
    values: &Query,
    context: &mut Context,
) -> Result<Box<dyn Tool>, String> {
    Ok(match page {
        ToolPage::Review => Box::new(review::Review::open(values, context)?),
        ToolPage::Analysis => Box::new(analysis::Analysis::open(values, context)),
        ToolPage::Screenshot => Box::<screenshot::ScreenshotTool>::default(),
        ToolPage::Challenge => Box::new(challenge::ChallengePage::open(values, context)?),
        ToolPage::Campaign => Box::<campaign::Campaign>::default(),
        ToolPage::Coach => Box::new(coach::Coach::open(context)),
        ToolPage::Puzzle => Box::new(course::Practice::own(context)?),
        ToolPage::Editor => Box::new(editor::Editor::open(values, context)?),
        ToolPage::Course => Box::new(course::Contents),
        ToolPage::Lesson => Box::new(course::Practice::lesson(values, context)?),
        ToolPage::Drill => Box::new(course::Practice::drill(values, context)?),
        ToolPage::Worksheet => Box::new(worksheet::Worksheet::open(values, context)?),
        ToolPage::OwnShape => Box::new(own_shape::OwnShape::open(values)),
        ToolPage::Lab => Box::new(lab::Lab::open(values, context)?),
    })
}

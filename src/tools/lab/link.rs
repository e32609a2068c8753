//! The lab as its address gives it, and back.

use super::choices::{Choices, LONGEST_SIDE, STEP, Source, Topic};
use super::comparing::Comparing;
use super::editor::Editor;
use super::{Lab, Map, Mode, Shown, answer, choices, square_plan, text};
use crate::app::tool::{Context, ON_GAME, ToolRequest, Work};
use crate::engine::game::Kind;
use crate::engine::link::{BadValue, Query};
use crate::engine::session::Playback;
use crate::games::maze::Maze;
use crate::grid::Size;

impl Lab {
    pub fn open(values: &Query, context: &mut Context) -> Result<Lab, String> {
        let refusal = |bad: BadValue| bad.in_link(context.lang);
        let mut choices = Choices::read(values).map_err(refusal)?;
        let first_step = if choices.topic == Topic::Comparison {
            usize::MAX
        } else {
            0
        };
        let step = STEP.read_or(values, first_step).map_err(refusal)?;
        let in_play = context
            .games
            .iter()
            .find(|session| session.kind() == Kind::of::<Maze>() && ON_GAME.is_in(values));
        if let Some(spec) =
            in_play.and_then(|session| session.attempt().recipe.as_ref()?.spec::<Maze>())
        {
            let size = if spec.outline.is_some() {
                choices::SIZES[1]
            } else {
                Size::new(spec.size.w.min(LONGEST_SIDE), spec.size.h.min(LONGEST_SIDE))
            };
            choices = Choices {
                source: Source::Maze,
                size,
                algorithm: spec.algorithm,
                seed: spec.seed,
                ..choices
            };
        }
        let plan = in_play.and_then(|session| square_plan(session.board()));
        let map = if let Some(plan) = plan {
            // The lab shows the whole maze, and its solution.
            context
                .requests
                .push(ToolRequest::NoteHelp(Kind::of::<Maze>()));
            choices.source = Source::Own;
            Map::of_maze(plan)
        } else {
            choices
                .ready_map()
                .map_or_else(|| choices::read_own_map(values), Ok)
                .map_err(refusal)?
        };
        let mut lab = Lab {
            choices,
            spot: map.start,
            editor: Editor::new(map),
            shown: Shown::SideBySide(Vec::new()),
            comparing: Comparing::default(),
            work: Work::AsOpened,
            shows_answer: false,
            cheapest: None,
            step: 0,
            playback: Playback::new(context.now),
            mode: Mode::Drawing,
            overestimate: None,
            answer: String::new(),
            shows_trace: false,
            shows_whole_list: false,
            is_presenting: false,
            picks: Vec::new(),
            remark: None,
        };
        lab.rerun(0);
        lab.follow(answer::read_cells(
            values.text(choices::PICKS.name).unwrap_or_default(),
            &lab.editor.map,
            context.lang,
        )?);
        lab.seek(step);
        if choices::TURN.read(values).map_err(refusal)? {
            lab.begin_turn();
        }
        lab.remark = (in_play.is_some() && plan.is_none()).then_some(text::SQUARES_ONLY);
        Ok(lab)
    }

    pub(super) fn link_values(&self) -> Query {
        let mut values = self.choices.values();
        if self.choices.source == Source::Own {
            values.merge(&choices::own_map_values(&self.editor.map));
        }
        let picks: Vec<String> = self.picks.iter().map(|&cell| text::cell(cell)).collect();
        values
            .with(choices::PICKS, picks.join("-"))
            .with(choices::TURN, matches!(self.mode, Mode::YourTurn(_)))
            .with(STEP, self.step)
    }
}

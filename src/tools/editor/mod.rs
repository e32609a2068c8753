//! The editor of heists: a room is drawn, and the solver says what it makes of it.

mod describe;
mod draw;
mod screen;
pub mod text;

use std::rc::Rc;

pub use screen::TOOL;

pub const ROUTE: Route = Route("heist/edit");

use crate::app::tool::{Context, Latest, ON_GAME, Tool, ToolEvent, ToolRequest};
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{BadValue, Param, ParamName, Query, Recipe, Route, SizeParam};
use crate::engine::session::Input;
use crate::games::heist::{
    CheckRoom, Heist, LONGEST_OWN_SIDE, Piece, ROOM, Room, Spec, Verdict, stages,
};
use crate::grid::{Dir, Grid, Pos, Size};
use crate::store::KeptRoom;
use crate::text::Lang;
use crate::tools::undo::UndoStack;

/// What a first visit begins from.
const EXAMPLE: &str = "@..v#*/.#o.#./.#_.G./*...#$";
const SIZE: SizeParam = SizeParam::new(Size::new(6, 4), 3..=LONGEST_OWN_SIDE);
const NAME: Param<String> = Param::text("name", text::NAME);
pub const LONGEST_NAME: usize = 30;

/// The pieces on offer. A patroller is turned by drawing it again.
pub const BRUSHES: [Piece; 13] = [
    Piece::Wall,
    Piece::Floor,
    Piece::Player,
    Piece::Chest,
    Piece::Gem,
    Piece::Patroller(Dir::Right),
    Piece::Hound,
    Piece::Ram,
    Piece::Key,
    Piece::Door,
    Piece::Plate,
    Piece::Gate,
    Piece::Crate,
];

/// What the player does to the editor, besides pointing and typing on its board.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Brush(Piece),
    /// The width or the height was typed.
    Field(ParamName, String),
    Name(String),
    /// Begins again from the stage with this id.
    Stage(u32),
    Clear,
    Play,
    Share,
    Keep,
    Remove,
}

/// A room that is being drawn.
pub struct Editor {
    room: Room,
    name: String,
    /// The kept room that is being edited. Saving under its name takes its place.
    original: Option<KeptRoom>,
    /// The stage that was last chosen to start from.
    stage: Option<u32>,
    earlier: UndoStack<Room>,
    brush: Piece,
    cursor: Pos,
    /// A drag has changed the room, so the rest of it is undone with that.
    is_in_stroke: bool,
    refused: Option<BadValue>,
    check: Latest<CheckRoom>,
}

pub fn play_address(room: Room) -> String {
    Recipe::of::<Heist>(&Spec::Own(Rc::new(room))).category_address()
}

pub fn edit_address(kept: &KeptRoom) -> String {
    ROUTE.with(
        &NAME
            .set_to(kept.name.clone())
            .with_text(ROOM.name, &kept.map),
    )
}

impl Editor {
    fn open(values: &Query, context: &mut Context) -> Result<Editor, String> {
        let in_play = context
            .games
            .iter()
            .find_map(|session| session.board().downcast::<Heist>());
        let in_play = in_play.map(Heist::room).filter(|room| {
            ON_GAME.is_in(values) && room.size().w.max(room.size().h) <= LONGEST_OWN_SIDE
        });
        let linked = ROOM.read(values).map_err(|bad| bad.in_link(context.lang))?;
        let room = linked.or(in_play).unwrap_or_else(|| Room::written(EXAMPLE));
        let kept = KeptRoom::read(context.store, room.link_value());
        let mut editor = Editor {
            room,
            name: values
                .text(NAME.name)
                .or(kept.as_ref().map(|kept| kept.name.as_str()))
                .unwrap_or_default()
                .chars()
                .take(LONGEST_NAME)
                .collect(),
            original: kept,
            stage: None,
            earlier: UndoStack::default(),
            brush: Piece::Wall,
            cursor: Pos::default(),
            is_in_stroke: false,
            refused: None,
            check: Latest::default(),
        };
        // The room that was being drawn before is one Undo away.
        if let Ok(Some(left)) = ROOM.read(&context.last_values(ROUTE))
            && left != editor.room
        {
            editor.earlier.push(left);
        }
        Ok(editor)
    }

    /// The solver's verdict on the room as it is now, once that has come.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.check.answer_to(&CheckRoom(self.room.link_value()))
    }

    fn edit(&mut self, room: Room) {
        if room != self.room && !self.is_in_stroke {
            self.earlier.push(self.room.clone());
        }
        self.show(room);
    }

    fn show(&mut self, room: Room) {
        self.check.resume();
        self.cursor = Pos::new(
            self.cursor.x.min(room.size().w - 1),
            self.cursor.y.min(room.size().h - 1),
        );
        self.refused = None;
        self.room = room;
    }

    /// A second tap turns a patroller, and takes any other piece away.
    fn tap(&mut self, cell: Pos) {
        self.cursor = cell;
        self.is_in_stroke = false;
        let piece = match (self.room.0[cell], self.brush) {
            (Piece::Patroller(dir), Piece::Patroller(_)) => {
                Piece::Patroller(Dir::ALL[(dir as usize + 1) % 4])
            }
            (held, brush) if held == brush => Piece::Floor,
            (_, brush) => brush,
        };
        let mut room = self.room.clone();
        // Placing one too many moves the first.
        let most = match piece {
            Piece::Player | Piece::Chest | Piece::Key => 1,
            Piece::Gem => 2,
            _ => usize::MAX,
        };
        if let Some(&moved) = room.cells_of(piece).iter().rev().nth(most - 1) {
            room.0[moved] = Piece::Floor;
        }
        self.edit(room.with(cell, piece));
    }

    /// Walls and floor are drawn in strokes, and any other piece is put down once.
    fn drag(&mut self, from: Pos, to: Pos) {
        if matches!(self.brush, Piece::Wall | Piece::Floor) {
            let room = from
                .line_to(to)
                .fold(self.room.clone(), |room, cell| room.with(cell, self.brush));
            let changes = room != self.room;
            self.edit(room);
            self.is_in_stroke |= changes;
        } else if !self.is_in_stroke {
            self.tap(from);
            self.is_in_stroke = true;
        }
    }

    fn press(&mut self, name: &str, command: Option<Command>) {
        let place = BRUSHES
            .iter()
            .position(|&brush| brush == self.brush)
            .unwrap_or(0);
        match (name, command) {
            ("," | "[", _) => self.brush = BRUSHES[(place + BRUSHES.len() - 1) % BRUSHES.len()],
            ("." | "]", _) => self.brush = BRUSHES[(place + 1) % BRUSHES.len()],
            ("Delete" | "Backspace", _) => self.edit(self.room.with(self.cursor, Piece::Floor)),
            (_, Some(Command::Move(dir))) if self.room.size().contains(self.cursor.step(dir)) => {
                self.cursor = self.cursor.step(dir);
            }
            (_, Some(Command::Confirm)) => self.tap(self.cursor),
            (_, Some(Command::Undo)) => self.undo(),
            _ => {}
        }
    }

    fn undo(&mut self) {
        if let Some(room) = self.earlier.pop() {
            self.show(room);
        }
    }

    fn as_kept(&self, lang: Lang) -> KeptRoom {
        let name = Some(self.name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(lang.say(text::UNNAMED));
        KeptRoom {
            name: name.to_owned(),
            map: self.room.link_value(),
        }
    }

    fn keep(&mut self, context: &Context) {
        let room = self.as_kept(context.lang);
        room.keep(context.store);
        // If there was no space for it, the original must stay.
        if room.is_stored(context.store)
            && let Some(original) = self.original.replace(room.clone())
            && original.name == room.name
            && original.map != room.map
        {
            original.remove(context.store);
        }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        self.is_in_stroke = false;
        let size = self.room.size();
        match action {
            Action::Brush(brush) => self.brush = brush,
            Action::Name(name) => self.name = name,
            Action::Field(name, typed) => {
                match SIZE.read(&Query::default().with_size(size).with_text(name, &typed)) {
                    Ok(size) => self.edit(Room(Grid::from_fn(size, |cell| {
                        self.room.0.get(cell).copied().unwrap_or(Piece::Floor)
                    }))),
                    Err(bad) => self.refused = Some(bad),
                }
            }
            Action::Stage(id) => {
                self.edit(stages::room(id).unwrap_or_else(|| self.room.clone()));
                (self.original, self.stage) = (None, Some(id));
            }
            Action::Clear => {
                self.edit(Room(Grid::filled(size, Piece::Floor)));
                self.original = None;
            }
            Action::Play => context
                .requests
                .push(ToolRequest::Visit(play_address(self.room.clone()))),
            Action::Share => context
                .requests
                .push(ToolRequest::Share(play_address(self.room.clone()))),
            Action::Keep => self.keep(context),
            Action::Remove => self.as_kept(context.lang).remove(context.store),
        }
    }
}

impl Tool for Editor {
    fn values(&self) -> Option<Query> {
        Some(
            NAME.set_to(self.name.clone())
                .with_text(ROOM.name, &self.room.link_value()),
        )
    }

    fn handle(&mut self, event: ToolEvent, _: &mut Context) {
        self.check.receive(&event);
        self.is_in_stroke &= matches!(
            event,
            ToolEvent::Input(Input::Drag { .. }) | ToolEvent::Answer(_) | ToolEvent::Tick
        );
        match event {
            ToolEvent::Input(Input::Choose(cell)) => self.tap(cell),
            ToolEvent::Input(Input::Drag { from, to }) => self.drag(from, to),
            ToolEvent::Input(Input::Undo) => self.undo(),
            ToolEvent::Key { name, command } => self.press(&name, command),
            _ => {}
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.room.opening().is_ok() {
            self.check.want(CheckRoom(self.room.link_value()), context);
        }
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self)
    }
}

#[test]
fn the_example_can_be_won_and_needs_every_piece() {
    assert_eq!(
        Room::written(EXAMPLE).check(),
        Verdict::Winnable {
            par: 20,
            idle: Vec::new()
        }
    );
}

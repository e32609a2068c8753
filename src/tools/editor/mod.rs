//! The editor of heists: a room is drawn, and the solver says what it makes of it.

mod describe;
mod draw;
mod screen;
pub mod text;

use std::rc::Rc;

pub use screen::TOOL;

use crate::games::heist::{LONGEST_NAME, NAME};

pub const ROUTE: Route = Route("heist/edit");

use crate::app::tool::{Context, Latest, ON_GAME, Tool, ToolEvent, ToolRequest, Work};
use crate::engine::ItemId;
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{BadValue, Param, ParamName, Query, Recipe, Route, SizeParam, whole};
use crate::engine::session::Input;
use crate::games::heist::{
    CheckRoom, Heist, IdlePieces, LONGEST_OWN_SIDE, Piece, ROOM, Room, Spec, Verdict, stages,
};
use crate::grid::{Dir, Grid, Pos, Size};
use crate::store::{Item, ItemKind, Origin, Records, Store};
use crate::text::Lang;
use crate::tools::undo::UndoStack;

/// What a first visit begins from.
const EXAMPLE: &str = "@..v#*/.#o.#./.#_.G./*...#$";
const SIZE: SizeParam = SizeParam::new(Size::new(6, 4), 3..=LONGEST_OWN_SIDE);
/// The kept room that is being edited.
const ID: Param<Option<u64>> = Param::new("id", text::NAME, None, |text| {
    whole(text, 0..=u64::MAX).map(Some)
})
.optional();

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
    /// Saving takes the place of the kept room with this id.
    id: Option<ItemId>,
    work: Work,
    /// The stage that was last chosen to start from.
    stage: Option<u32>,
    /// Each earlier room, with the id and the name that it had.
    earlier: UndoStack<(Room, Option<ItemId>, String)>,
    brush: Piece,
    cursor: Pos,
    /// A drag has changed the room, so the rest of it is undone with that.
    is_in_stroke: bool,
    refused: Option<BadValue>,
    check: Latest<CheckRoom>,
    idle: Latest<IdlePieces>,
}

pub fn play_address(room: Room, name: &str) -> String {
    Recipe::of::<Heist>(&Spec::Own {
        room: Rc::new(room),
        name: name.trim().to_owned(),
    })
    .address()
}

pub fn edit_address(kept: &Item) -> String {
    let values = NAME.set_to(kept.name.clone()).with(ID, Some(kept.id.0));
    ROUTE.with(&values.with_text(ROOM.name, kept.room().unwrap_or_default()))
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
        let given = linked.or(in_play);
        // A link without an id is to the kept room with the same map, if there is one.
        let map = given.as_ref().map(Room::link_value);
        let kept = Item::all(context.store)
            .into_iter()
            .find(|item| map.is_some() && item.room() == map.as_deref());
        let id = ID
            .read(values)
            .map_err(|bad| bad.in_link(context.lang))?
            .map(ItemId);
        let name = values
            .text(NAME.name)
            .or(kept.as_ref().map(|kept| kept.name.as_str()))
            .unwrap_or_default();
        Ok(Editor {
            room: given.unwrap_or_else(|| Room::written(EXAMPLE)),
            name: name.chars().take(LONGEST_NAME).collect(),
            id: id.or(kept.as_ref().map(|kept| kept.id)),
            work: Work::AsOpened,
            stage: None,
            earlier: UndoStack::default(),
            brush: Piece::Wall,
            cursor: Pos::default(),
            is_in_stroke: false,
            refused: None,
            check: Latest::default(),
            idle: Latest::default(),
        })
    }

    /// The pieces that the room could do without, once they are known.
    pub fn idle_pieces(&self) -> &[Pos] {
        self.idle_question()
            .and_then(|question| self.idle.answer_to(&question))
            .map_or(&[], Vec::as_slice)
    }

    fn idle_question(&self) -> Option<IdlePieces> {
        let &Verdict::Winnable { par } = self.verdict()? else {
            return None;
        };
        Some(IdlePieces {
            room: self.room.link_value(),
            par,
        })
    }

    /// A room that the solver has not ruled out may be tried.
    pub fn can_play(&self) -> bool {
        self.room.opening().is_ok()
            && !matches!(
                self.verdict(),
                Some(Verdict::Impossible | Verdict::ChestOnly)
            )
    }

    /// Whether the solver or its maker has won it with both gems.
    pub fn can_share(&self, records: &Records) -> bool {
        let tries = records.on_board(self.room.fingerprint(), None);
        matches!(self.verdict(), Some(Verdict::Winnable { .. }))
            || tries
                .best()
                .is_some_and(|(_, finish)| finish.score >= Some(2))
    }

    /// The solver's verdict on the room as it is now, once that has come.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.check.answer_to(&CheckRoom(self.room.link_value()))
    }

    fn edit(&mut self, room: Room) {
        if room != self.room {
            self.work = Work::Edited;
            if !self.is_in_stroke {
                self.earlier
                    .push((self.room.clone(), self.id, self.name.clone()));
            }
        }
        self.show(room);
    }

    /// Begins another room. Saving it leaves the last one as it is.
    fn start_from(&mut self, room: Room) {
        self.edit(room);
        // The name stays with the saved room.
        if self.id.take().is_some() {
            self.name.clear();
        }
        self.work = Work::Replaced;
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
        if let Some((room, id, name)) = self.earlier.pop() {
            if id.is_some() && id != self.id {
                (self.id, self.name) = (id, name);
            }
            self.work = Work::Edited;
            self.show(room);
        }
    }

    fn as_kept(&self, id: ItemId, lang: Lang, wall: u64) -> Item {
        let name = Some(self.name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(lang.say(text::UNNAMED));
        Item::new(
            id,
            name,
            Origin::MadeHere,
            wall,
            ItemKind::Room(self.room.link_value()),
        )
    }

    /// The kept room that is being edited, as it is stored.
    fn kept(&self, store: &Store) -> Option<Item> {
        Item::read(store, self.id?).filter(|item| item.room().is_some())
    }

    fn is_saved(&self, store: &Store, lang: Lang) -> bool {
        self.kept(store)
            .is_some_and(|kept| kept.is_same_as(&self.as_kept(kept.id, lang, 0)))
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        self.is_in_stroke = false;
        let size = self.room.size();
        match action {
            Action::Brush(brush) => self.brush = brush,
            Action::Name(name) => {
                self.name = name;
                self.work = Work::Edited;
            }
            Action::Field(name, typed) => {
                match SIZE.read(&Query::default().with_size(size).with_text(name, &typed)) {
                    Ok(size) => self.edit(Room(Grid::from_fn(size, |cell| {
                        self.room.0.get(cell).copied().unwrap_or(Piece::Floor)
                    }))),
                    Err(bad) => self.refused = Some(bad),
                }
            }
            Action::Stage(id) => {
                self.start_from(stages::room(id).unwrap_or_else(|| self.room.clone()));
                self.stage = Some(id);
            }
            Action::Clear => self.start_from(Room(Grid::filled(size, Piece::Floor))),
            Action::Play => context.requests.push(ToolRequest::Visit(play_address(
                self.room.clone(),
                &self.name,
            ))),
            Action::Share => context.requests.push(ToolRequest::Share(play_address(
                self.room.clone(),
                &self.name,
            ))),
            Action::Keep => {
                // A link may name any id, and only a room may be saved over.
                let is_usable = |&id: &ItemId| {
                    Item::read(context.store, id).is_none_or(|item| item.room().is_some())
                };
                let id = self.id.filter(is_usable).unwrap_or(ItemId(context.seed.0));
                self.id = Some(id);
                context.requests.push(ToolRequest::Save(self.as_kept(
                    id,
                    context.lang,
                    context.wall,
                )));
            }
            Action::Remove => context.requests.extend(
                self.kept(context.store)
                    .map(|kept| ToolRequest::Delete(kept.key())),
            ),
        }
    }
}

impl Tool for Editor {
    fn values(&self) -> Option<Query> {
        let values = NAME
            .set_to(self.name.clone())
            .with(ID, self.id.map(|id| id.0));
        Some(values.with_text(ROOM.name, &self.room.link_value()))
    }

    fn work(&self) -> Work {
        self.work
    }

    fn handle(&mut self, event: ToolEvent, _: &mut Context) {
        self.check.receive(&event);
        self.idle.receive(&event);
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
        if let Some(question) = self.idle_question() {
            self.idle.want(question, context);
        }
        if self.is_saved(context.store, context.lang) {
            self.work = Work::Saved;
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
        Verdict::Winnable { par: 20 }
    );
    assert_eq!(Room::written(EXAMPLE).idle_pieces(20), []);
}

//! What the app does about each [`Action`]. These are the only methods that use more than one of its fields.

mod challenges;
mod export;
mod files;
mod items;
mod navigate;
mod new_game;
mod parts;
mod playing;
mod saves;
mod tools;
mod worker;

use super::{Action, App, Dialog, Effect, Offer, PageAction, Screen, ToolEvent, text};
use crate::engine::input::InputSettings;
use crate::engine::session::{Input, Phase};
use crate::store::{KEYS_AT_POINTER, SOUND};
use crate::text::Phrase;

impl App {
    pub(super) fn handle(&mut self, action: Action) {
        match action {
            Action::Tick => {}
            Action::Visit(address) => self.visit(&address),
            Action::Arrive { address, arrival } => self.arrive(&address, arrival),
            Action::BackFailed => {
                if self.navigation.forget_history() {
                    self.navigate(Screen::Home);
                }
            }
            Action::Up => self.go_up(),
            Action::Open(dialog) => self.open_dialog(dialog),
            Action::Close => self.close_dialog(),
            Action::DismissAlert => self.messages.dismiss_alert(),
            Action::ShowMoreSaves => self.navigation.show_more_saves(),
            Action::ShowRecords(group) => self.navigation.show_records(group),
            Action::Device(device) => {
                self.device = device;
                self.apply_settings();
            }
            Action::Set(setting) => {
                self.library.set(setting);
                self.apply_settings();
            }
            Action::Blurred => self.release_input(),
            Action::Hidden => self.suspend(),
            Action::Shown => {
                if let Some(&Dialog::Print { with_solution }) = self.navigation.dialog() {
                    self.show_board_for_print(with_solution);
                }
            }
            Action::BeforePrint => self.before_print(),
            Action::UpdateReady => self.offer_update(),
            Action::Update => {
                self.suspend();
                self.effects.push(Effect::Update);
            }

            Action::PartLoaded(part) => self.part_loaded(part),
            Action::PartFailed(part) => self.part_failed(part),
            Action::RetryParts => self.parts.retry(),

            Action::Play(input) => self.play(input),
            Action::Key { command, shift } => self.handle_key(command, shift),
            Action::Pointer(pointer) => self.point(pointer),
            Action::PointerLeft => self.viewport.hover = None,
            Action::KeyAtPointer(input) => self.play_by_pointer(input),
            Action::Wheel { at, by, ctrl } => {
                self.change_zoom(|view, viewed| view.wheel(viewed, at, by, ctrl));
            }
            Action::Zoom(zoom) => self.change_zoom(|view, viewed| view.zoom(viewed, zoom)),
            Action::Resize(canvas) => {
                if self.library.settings().is_on(SOUND) {
                    self.effects.push(Effect::PrepareSound);
                }
                self.with_viewport(|view, viewed| view.resize(viewed, canvas));
            }
            Action::Tool(event) => {
                self.viewport.shows_cursor |= matches!(event, ToolEvent::Key { .. });
                self.send_to_tool(event);
            }

            Action::Daily(kind) => self.open_daily(kind),
            Action::NewGame => self.new_game(),
            Action::Restart => self.restart(),
            Action::Deal(recipe) => self.deal(recipe),
            Action::SetUp(category) => self.set_up(category),
            Action::Persistence(is_promised) => self.library.note_persistence(is_promised),
            Action::Database(reply) => self.library.receive(reply),
            Action::StorageChanged(name) => self
                .library
                .follow_other_tab(name.as_deref(), self.navigation.game()),
            Action::Load(key) => self.load(&key),
            Action::BringBack(save) => self.bring_back(&save),
            Action::Shared => self
                .messages
                .add(self.lang().text(text::LINK_COPIED), self.lang()),
            Action::Reply(reply) => self.receive(&reply),
            Action::Cancel => self.cancel(),
            Action::WorkerFailed(program, failure) => self.give_up_on(program, failure),
            Action::Page(action) => self.act_on_page(action),
        }
    }

    pub(super) fn handle_on_page(&mut self, action: PageAction) {
        match action {
            PageAction::OpenSetup => self.open_setup(),
            PageAction::EditSetup { values, is_final } => self.edit_setup(&values, is_final),
            PageAction::SubmitSetup => self.submit_setup(),
            PageAction::Save { over, name } => self.save(over, &name),
            PageAction::Rename { key, name } => self.rename(&key, &name),
            PageAction::Delete(key) => self.delete(key),
            PageAction::Recover(id) => self.recover(id),
            PageAction::Restore { key, save, kept_as } => self.undo_removal(&key, &save, kept_as),
            PageAction::ClearRecords(group) => self.clear_records(group),
            PageAction::RestoreRecords(records) => {
                self.library.restore_records(&records);
                self.show_message(text::RESTORED, None);
            }

            PageAction::Download(download) => self.download(download),
            PageAction::Share => self.share(),
            PageAction::Challenge => self.challenge(),
            PageAction::NameChallenger(name) => self.name_challenger(&name),
            PageAction::SendChallenge(way) => self.send_challenge(way),
            PageAction::ShareDay(date) => self.share_day(date),
            PageAction::ShareFile => self.share_file(),
            PageAction::Import(bytes) => self.import(bytes, false),
            PageAction::ImportTyped(bytes) => self.import(bytes, true),
            PageAction::RefuseImport(why) => self.refuse_import(why),
            PageAction::CorrectImport(correction) => self.correct_import(correction),
            PageAction::AcceptImport => self.accept_import(),
        }
    }

    pub(super) fn apply_settings(&mut self) {
        let settings = self.settings_on_device();
        self.library.set_toggles(&settings.toggles);
        self.viewport.settings = InputSettings {
            by_touch: self.device.has_touch,
            long_press: settings.long_press.ms(),
            reduces_motion: self.device.prefers_reduced_motion,
            pointer_keys: settings
                .is_on(KEYS_AT_POINTER)
                .then_some(settings.pointer_keys),
        };
        self.viewport.toggles.clone_from(&settings.toggles);
        self.send_to_tool(ToolEvent::Tick);
        self.repaint();
    }

    /// Asks for one painting, however often it is called.
    fn repaint(&mut self) {
        if !self.effects.iter().any(|it| matches!(it, Effect::Paint)) {
            self.effects.push(Effect::Paint);
        }
    }

    fn show_message(&mut self, phrase: Phrase, offer: Option<Offer>) {
        self.messages.show(self.lang().text(phrase), offer);
    }

    fn offer_update(&mut self) {
        self.messages.note_update();
        let is_resting = self
            .session()
            .is_some_and(|session| session.phase() != Phase::Playing);
        if is_resting && self.messages.current().is_none() {
            self.show_message(
                text::UPDATE_READY,
                Some(Offer {
                    label: text::UPDATE,
                    action: Action::Update,
                }),
            );
        }
    }

    fn release_input(&mut self) {
        self.viewport.release_pointers();
        self.play(Input::ReleaseAll);
        self.repaint();
    }
}

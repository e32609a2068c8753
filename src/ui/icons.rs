//! The icons of the shared screens.

use icondata_mdi as mdi;
use yew::prelude::*;

use crate::app::{Action, Dialog, PageAction, text};
use crate::engine::scene::{Glyph, Sprite, sprites};
use crate::engine::session::Input;
use crate::grid::Dir;
use crate::store::Setting;
use crate::text::Phrase;

/// A small picture on a button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Arrow(Dir),
    Menu,
    Close,
    Pause,
    Play,
    Step,
    ZoomIn,
    ZoomOut,
    Fit,
    Dig,
    Flag,
    Settings,
    Restart,
    New,
    Level,
    Save,
    Share,
    Hint,
    Odds,
    Watch,
    Print,
    Export,
    Open,
    Records,
    Help,
    Calendar,
    Tick,
    Undo,
    Wait,
    Review,
    Sound,
    Muted,
    Challenge,
    Compare,
}

impl Icon {
    /// The icon of a button in a menu or on a result.
    pub fn of(label: Phrase, action: &Action) -> Icon {
        match action {
            Action::Visit(_) if label == text::COMPARE => Icon::Compare,
            Action::Visit(_) => Icon::Review,
            Action::NewGame => Icon::New,
            Action::Restart | Action::Update => Icon::Restart,
            Action::Set(Setting::Toggle(_, true)) => Icon::Sound,
            Action::Set(_) => Icon::Muted,
            Action::Page(PageAction::OpenSetup) => Icon::Level,
            Action::Page(PageAction::Share) => Icon::Share,
            Action::Page(PageAction::Challenge) => Icon::Challenge,
            Action::Play(Input::Hint) => Icon::Hint,
            Action::Play(Input::Undo) => Icon::Undo,
            Action::Play(Input::ToggleAnalysis) => Icon::Odds,
            Action::Open(Dialog::Saves { .. }) => Icon::Save,
            Action::Open(Dialog::Print { .. }) => Icon::Print,
            Action::Open(Dialog::Export) => Icon::Export,
            Action::Open(Dialog::Import(_)) => Icon::Open,
            Action::Open(Dialog::Settings) => Icon::Settings,
            _ => Icon::Play,
        }
    }
    pub fn view(self) -> Html {
        glyph(Glyph(match self {
            Icon::Arrow(Dir::Up) => mdi::MdiChevronUp,
            Icon::Arrow(Dir::Right) => mdi::MdiChevronRight,
            Icon::Arrow(Dir::Down) => mdi::MdiChevronDown,
            Icon::Arrow(Dir::Left) => mdi::MdiChevronLeft,
            Icon::Menu => mdi::MdiDotsVertical,
            Icon::Close => mdi::MdiClose,
            Icon::Pause => mdi::MdiPause,
            Icon::Play => mdi::MdiPlay,
            Icon::Step => mdi::MdiSkipNext,
            Icon::ZoomIn => mdi::MdiPlus,
            Icon::ZoomOut => mdi::MdiMinus,
            Icon::Fit => mdi::MdiFitToScreenOutline,
            Icon::Dig => mdi::MdiShovel,
            Icon::Flag => mdi::MdiFlag,
            Icon::Settings => mdi::MdiCog,
            Icon::Restart => mdi::MdiRestart,
            Icon::New => mdi::MdiShuffleVariant,
            Icon::Level => mdi::MdiTuneVariant,
            Icon::Save => mdi::MdiBookmarkOutline,
            Icon::Share => mdi::MdiShareVariant,
            Icon::Hint => mdi::MdiLightbulbOn,
            Icon::Odds => mdi::MdiPercent,
            Icon::Watch => mdi::MdiEyeOutline,
            Icon::Print => mdi::MdiPrinter,
            Icon::Export => mdi::MdiTrayArrowDown,
            Icon::Open => mdi::MdiFolderOpenOutline,
            Icon::Records => mdi::MdiChartBar,
            Icon::Help => mdi::MdiHelpCircleOutline,
            Icon::Calendar => mdi::MdiCalendarMonth,
            Icon::Tick => mdi::MdiCheckBold,
            Icon::Undo => mdi::MdiArrowULeftTop,
            Icon::Wait => mdi::MdiTimerSand,
            Icon::Review => mdi::MdiMagnifyScan,
            Icon::Sound => mdi::MdiVolumeHigh,
            Icon::Muted => mdi::MdiVolumeOff,
            Icon::Challenge => mdi::MdiSwordCross,
            Icon::Compare => mdi::MdiChartLine,
        }))
    }
}

pub fn glyph(glyph: Glyph) -> Html {
    html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={glyph.path()} /></svg> }
}

pub fn sprite(sprite: Sprite) -> Html {
    html! { <svg class="sprite" viewBox="0 0 360 360" aria-hidden="true">{ patches(sprite) }</svg> }
}

/// A sprite's paths, for inside an SVG.
pub fn patches(sprite: Sprite) -> Html {
    html! {
        for patch in sprite.0 {
            <path fill={patch.colour.to_string()} fill-opacity={patch.opacity().to_string()} fill-rule={patch.fill_rule()} d={patch.path} />
        }
    }
}

/// So many gold stars, of so many.
pub fn stars(count: u32, most: u32) -> Html {
    html! { <span class="stars">for star in 0..most { <i class={(star < count).then_some("gold")}>{ sprite(sprites::STAR) }</i> }</span> }
}

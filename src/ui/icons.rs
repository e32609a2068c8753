//! The icons of the shared screens.

use icondata_mdi as mdi;
use yew::prelude::*;

use crate::engine::scene::Glyph;
use crate::grid::Dir;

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
    Star,
    Streak,
    Trophy,
    Challenge,
    Compare,
}

impl Icon {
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
            Icon::Star => mdi::MdiStar,
            Icon::Streak => mdi::MdiFire,
            Icon::Challenge => mdi::MdiSwordCross,
            Icon::Compare => mdi::MdiChartLine,
            Icon::Trophy => mdi::MdiTrophy,
        }))
    }
}

pub fn glyph(glyph: Glyph) -> Html {
    html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={glyph.path()} /></svg> }
}

/// So many gold stars, of so many.
pub fn stars(count: u32, most: u32) -> Html {
    html! { <span class="stars">for star in 0..most { <i class={(star < count).then_some("gold")}>{ Icon::Star.view() }</i> }</span> }
}

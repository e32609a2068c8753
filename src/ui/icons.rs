//! Icons, as strokes on a 24-unit square.

use yew::prelude::*;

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
}

impl Icon {
    pub fn view(self) -> Html {
        let path = match self {
            Icon::Arrow(Dir::Up) => "M5 15l7-7 7 7",
            Icon::Arrow(Dir::Right) => "M9 5l7 7-7 7",
            Icon::Arrow(Dir::Down) => "M5 9l7 7 7-7",
            Icon::Arrow(Dir::Left) => "M15 5l-7 7 7 7",
            Icon::Menu => "M4 6h16M4 12h16M4 18h16",
            Icon::Close => "M6 6l12 12M18 6L6 18",
            Icon::Pause => "M8 5v14M16 5v14",
            Icon::Play => "M7 5v14l12-7z",
            Icon::Step => "M5 6v12l10-6zM19 5v14",
            Icon::ZoomIn => "M5 12h14M12 5v14",
            Icon::ZoomOut => "M5 12h14",
            Icon::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Icon::Dig => "M17 3l4 4M19 5l-9 9M7 11l6 6-3 3H4v-6z",
            Icon::Flag => "M6 21V4l13 5-13 5",
            Icon::Restart => "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
            Icon::Level => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Icon::Save => "M6 4h12v17l-6-5-6 5z",
            Icon::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Icon::Hint => "M10 21h4M9 17v-2a6 6 0 1 1 6 0v2z",
            Icon::Odds => "M6 19L18 5M6 6h2v2H6zM16 16h2v2h-2z",
            Icon::Watch => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM11 11h2v2h-2z",
            Icon::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
            Icon::Export => "M12 3v12M8 11l4 4 4-4M5 20h14",
            Icon::Open => "M3 5h6l2 3h10v11H3z",
            Icon::Records => "M5 20v-7M12 20V4M19 20V9",
            Icon::Help => "M8 8a4 4 0 1 1 6 3.5c-2 1-2 2-2 4M12 20v.1",
            Icon::Calendar => "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
            Icon::Tick => "M5 13l5 5 9-11",
            Icon::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
        };
        html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}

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
            Icon::Settings => "M4 7h16M4 17h16M9 4v6M15 14v6",
        };
        html! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}

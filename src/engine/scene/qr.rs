//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::grid::{Mask, Size};

/// The blank modules that a scanner needs on each side.
const MARGIN: u16 = 4;

/// The dark modules, margin included. `None` if the text is too long for any code.
pub fn modules(text: &str) -> Option<Mask> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size() as u16 + 2 * MARGIN;
    Some(Mask::from_fn(Size::new(side, side), |at| {
        code.get_module(
            i32::from(at.x) - i32::from(MARGIN),
            i32::from(at.y) - i32::from(MARGIN),
        )
    }))
}

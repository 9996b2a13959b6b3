//! An invitation as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The light border that a camera needs, in modules.
const QUIET_ZONE: i32 = 4;

/// The width of the square, and an SVG path of its dark modules. None if the text is too long.
pub fn draw(text: &str) -> Option<(i32, String)> {
    let segments = [QrSegment::make_bytes(text.as_bytes())];
    let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for row in 0..code.size() {
        for column in (0..code.size()).filter(|&column| code.get_module(column, row)) {
            let _ = write!(path, "M{} {}h1v1h-1z", column + QUIET_ZONE, row + QUIET_ZONE);
        }
    }
    Some((code.size() + 2 * QUIET_ZONE, path))
}

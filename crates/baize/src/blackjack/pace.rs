//! How quickly a casino's table deals.

/// You and two others, which every estimate takes unless it is told otherwise.
pub const USUAL_PLAYERS: u8 = 3;

/// How many rounds a table deals in an hour to one to seven hands, as Jim Kilby counted them.
pub fn rounds_an_hour(hands: u8) -> u32 {
    [209, 139, 105, 84, 70, 60, 52][usize::from(hands.clamp(1, 7)) - 1]
}

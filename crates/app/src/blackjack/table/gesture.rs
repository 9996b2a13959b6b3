//! The hand signals of a casino, read from a pointer's path: a tap hits, a swipe stands, and chips
//! put beside the bet double or split. Whether the move is legal is for the table to say.

use baize::blackjack::Move;

/// A finger wobbles, so a press that stays this near its start is still a tap.
const WOBBLE_PX: i32 = 10;
/// A longer press is a thumb at rest.
const LONGEST_TAP_MS: f64 = 500.0;
const SHORTEST_SWIPE_PX: i32 = 60;
/// The radius of a place to drop chips, as static/areas/blackjack/gestures.css draws it.
const PLACE_PX: i32 = 38;
/// From the bet to the middle of each place: across, and a little up to clear the dock.
const BESIDE_PX: i32 = 66;
const ABOVE_PX: i32 = 16;
/// A quicker stroke from the bet is a swipe that happened to start there, and stakes nothing.
const SHORTEST_DRAG_MS: f64 = 250.0;

/// In pixels from the window's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    fn is_within(self, reach: i32, of: Self) -> bool {
        (self.x - of.x).pow(2) + (self.y - of.y).pow(2) <= reach.pow(2)
    }
}

/// The middles of the two places where chips can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    pub double: Point,
    pub split: Point,
    bet: Point,
}

impl Places {
    /// One on each side of the bet. Near the edge of a window this wide, both move inward.
    pub fn beside(bet: Point, width: i32) -> Self {
        let margin = BESIDE_PX + PLACE_PX;
        let middle = bet.x.min(width - margin).max(margin);
        let at = |x| Point { x, y: bet.y - ABOVE_PX };
        Self { double: at(middle - BESIDE_PX), split: at(middle + BESIDE_PX), bet }
    }
}

/// One press, from where it began to where it is now.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Only for a press that began on chips. Any other began on the felt.
    pub places: Option<Places>,
    /// It has gone too far to be a tap, even if it comes back.
    pub has_moved: bool,
    from: Point,
    to: Point,
    /// The furthest that it has gone to either side, since a wave comes back.
    widest: Point,
}

impl Stroke {
    pub fn begin(at: Point, places: Option<Places>) -> Self {
        Self { places, has_moved: false, from: at, to: at, widest: at }
    }

    pub fn extend(&mut self, to: Point) {
        self.to = to;
        if to.x.abs_diff(self.from.x) >= self.widest.x.abs_diff(self.from.x) {
            self.widest = to;
        }
        self.has_moved |= !to.is_within(WOBBLE_PX, self.from);
    }

    /// The move that it signals if it ends here, after so many milliseconds.
    pub fn signal(&self, ms: f64) -> Option<Move> {
        let (across, down) =
            ((self.widest.x - self.from.x).abs(), (self.widest.y - self.from.y).abs());
        match self.places {
            // A place may lie on the bankroll, where a slip must not stake anything.
            Some(_) if self.to.is_within(PLACE_PX, self.from) => None,
            Some(places) if ms < SHORTEST_DRAG_MS && self.from.is_within(PLACE_PX, places.bet) => {
                None
            }
            Some(places) if self.to.is_within(PLACE_PX, places.double) => Some(Move::Double),
            Some(places) => self.to.is_within(PLACE_PX, places.split).then_some(Move::Split),
            None if !self.has_moved => (ms <= LONGEST_TAP_MS).then_some(Move::Hit),
            None => (across >= SHORTEST_SWIPE_PX && across >= 2 * down).then_some(Move::Stand),
        }
    }
}

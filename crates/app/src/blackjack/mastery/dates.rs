//! Tells which of the dates that a clock has shown were wrong.
//!
//! When the date goes back, the clock may have gone wrong or have been put right, and only what
//! follows can tell. So dates are stored as they were shown, and corrected whenever they are read.

/// `shown` is in the order that the clock showed it. Each wrong date gives way to the next right
/// one, or to `today`.
pub fn corrected(shown: &[i32], today: i32) -> Vec<i32> {
    let mut dates = shown.to_vec();
    let mut next = today;
    let mut end = shown.len();
    while end > 0 {
        let start = set_back_at(&shown[..end], next).unwrap_or_else(|| {
            next = next.min(shown[end - 1]);
            end - 1
        });
        dates[start..end].fill(next);
        end = start;
    }
    dates
}

/// Where the clock was set back, if it was still behind at the last of these dates and had been put
/// right by `next`. One day back is no more than a journey west.
fn set_back_at(shown: &[i32], next: i32) -> Option<usize> {
    let &last = shown.last()?;
    let start = shown.iter().rposition(|&it| last.saturating_add(1) < it && it <= next)? + 1;
    let &low = shown[start..].iter().min()?;
    let step = shown[start - 1].abs_diff(low);
    // A step back that undoes a leap ahead is itself the correction.
    let above = shown.iter().position(|&it| it > low)?;
    let was_ahead = above > 0 && shown[above].abs_diff(shown[above - 1]) >= step;
    (!was_ahead && next.abs_diff(last) >= step).then_some(start)
}

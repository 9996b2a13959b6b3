//! The calendar of dailies, a month at a time.

use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::{Date, GameInfo};

use crate::prelude::*;
use crate::shared::platform::intl;

#[derive(Properties)]
pub struct Props {
    pub chosen: Date,
    pub today: Date,
    pub games: Vec<GameInfo>,
    pub calendar: Rc<Calendar>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.calendar, &other.calendar)
    }
}

/// A dot for each game: full if its daily was done on its day, and a ring if it was done late.
fn pips(calendar: &Calendar, date: Date, games: &[GameInfo]) -> Html {
    html! {
        <span class="pips">
            for daily in games.iter().map(|info| calendar.find(date, info.game)) {
                <i class={daily.map(|daily| if daily.late { "ring" } else { "full" })} />
            }
        </span>
    }
}

#[component]
pub fn Month(props: &Props) -> Html {
    let shown = use_local_state(|| props.chosen.first_of_month());
    let first = *shown;
    let next = first.first_of_next_month();
    let latest = props.calendar.done.iter().map(|daily| daily.date).fold(props.today, Date::max);
    let turn = |label, icon, to: Date, is_enabled| {
        let to = if is_enabled { to } else { first };
        let press = shown.setter().reform(move |()| to);
        button(label, press).icon_only(icon).enabled(is_enabled).repeats().view()
    };
    let previous = first.plus(-1).first_of_month();
    let week_starts: u32 = t!("week-starts").parse().unwrap_or_default();
    let blanks = ((first.weekday() + 7 - week_starts) % 7) as i32;
    let weekday = intl::dates(&[("weekday", "narrow")]);
    let long_date = intl::dates(&[("dateStyle", "long")]);
    html! {
        <section class="panel month">
            <div class="month-head">
                {turn(t!("calendar-earlier"), "back", previous, first.days() > 0)}
                <h2>{intl::dates(&[("month", "long"), ("year", "numeric")])(first.days())}</h2>
                {turn(t!("calendar-later"), "forward", next, next <= latest)}
            </div>
            <div class="days">
                for column in 0..7 {
                    <span class="weekday">{weekday(first.days() - blanks + column)}</span>
                }
                for _ in 0..blanks { <span /> }
                for offset in 0..next.days() - first.days() {
                    {day(first.plus(offset), props, &long_date)}
                }
            </div>
            <p class="quiet key">
                <span class="pips"><i class="full" /></span>{t!("calendar-on-time")}
                <span class="pips"><i class="ring" /></span>{t!("late")}
            </p>
        </section>
    }
}

fn day(date: Date, props: &Props, long_date: &dyn Fn(i32) -> String) -> Html {
    let Props { chosen, today, games, calendar } = props;
    let dailies = games.iter().filter_map(|info| calendar.find(date, info.game));
    let done = dailies.clone().count();
    if date > *today && done == 0 {
        return html! { <span class="day future">{date.day_of_month()}</span> };
    }
    let late = dailies.filter(|daily| daily.late).count();
    let name = t!("calendar-day", date = long_date(date.days()), done = done, late = late);
    let class =
        classes!("day", (late < done).then_some("on-time"), (date == *chosen).then_some("chosen"));
    let href = if date == *today { "#/today".into() } else { format!("#/today?date={date}") };
    html! {
        <a {class} {href} aria-label={name} aria-current={(date == *today).then_some("date")}>
            {date.day_of_month()}{pips(calendar, date, games)}
        </a>
    }
}

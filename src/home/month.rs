//! The calendar of dailies, a month at a time.

use std::rc::Rc;

use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::date::Date;
use yew::prelude::*;

use crate::shared::hooks::use_draft;
use crate::shared::platform::intl;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, group, text, wrap};

#[derive(Properties)]
pub struct Props {
    pub chosen: Date,
    pub today: Date,
    pub games: Vec<&'static str>,
    pub calendar: Rc<Calendar>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.calendar, &other.calendar)
    }
}

/// One for each game: full if it was done on its day, and a ring if it was done late.
pub fn pips(calendar: &Calendar, date: Date, games: &[&str]) -> Html {
    let class =
        |game| calendar.find(date, game).map_or("", |it| if it.late { "ring" } else { "full" });
    group("span", "pips", games.iter().map(|game| wrap("i", class(game), Html::default())))
}

#[component]
pub fn Month(Props { chosen, today, games, calendar }: &Props) -> Html {
    let shown = use_draft(|| chosen.first_of_month());
    let (first, next) = (*shown, shown.first_of_next_month());
    let week_starts: u32 = t!("week-starts").parse().unwrap_or_default();
    let lead = ((first.weekday() + 7 - week_starts) % 7) as i32;
    let (letter, in_full) =
        (intl::dates(&[("weekday", "narrow")]), intl::dates(&[("dateStyle", "long")]));
    let heads = (0..7).map(|place| text("span", "weekday", letter(first.days() - lead + place)));
    let blanks = (0..lead).map(|_| wrap("span", "", Html::default()));
    let days = (0..next.days() - first.days()).map(|day| {
        let date = first.plus(day);
        let done: Vec<bool> =
            games.iter().filter_map(|it| Some(calendar.find(date, it)?.late)).collect();
        if date > *today && done.is_empty() {
            return text("span", "day to-come", date.day_of_month().to_string());
        }
        let late = done.iter().filter(|&&late| late).count();
        let name = t!("calendar-day", date = in_full(date.days()), done = done.len(), late = late);
        let class = classes!(
            "day",
            (late < done.len()).then_some("kept-day"),
            (date == *chosen).then_some("chosen")
        );
        let href = if date == *today { "#/today".into() } else { format!("#/today?date={date}") };
        html! {
            <a {class} {href} aria-label={name} aria-current={(date == *today).then_some("date")}>
                {date.day_of_month()}{pips(calendar, date, games)}
            </a>
        }
    });
    let latest = calendar.done.iter().map(|it| it.date).fold(*today, Date::max);
    let turn = |label, icon, to: Option<Date>| {
        let turn = shown.setter().reform(move |()| to.unwrap_or(first));
        button(label, turn).icon_only(icon).enabled(to.is_some()).repeats().view()
    };
    let head = [
        turn(
            t!("calendar-earlier"),
            "back",
            (first.days() > 0).then(|| first.plus(-1).first_of_month()),
        ),
        text("h2", "", intl::dates(&[("month", "long"), ("year", "numeric")])(first.days())),
        turn(t!("calendar-later"), "forward", Some(next).filter(|&it| it <= latest)),
    ];
    let key = [("full", t!("calendar-on-time")), ("ring", t!("late"))].map(|(class, name)| {
        [group("span", "pips", [wrap("i", class, Html::default())]), name.into()].together()
    });
    let grid = group("div", "days", heads.chain(blanks).chain(days));
    group(
        "section",
        "panel month",
        [group("div", "month-head", head), grid, group("p", "quiet key", key)],
    )
}

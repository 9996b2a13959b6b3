//! Figures and tables of figures.

use yew::prelude::*;

/// Figures under their names.
pub fn figures(class: &'static str, figures: impl IntoIterator<Item = (String, String)>) -> Html {
    // Not generic, so that a program has one copy of the markup.
    fn list(class: &'static str, figures: Vec<(String, String)>) -> Html {
        html! {
            <dl {class}>
                for (name, value) in figures {
                    <div><dt>{name}</dt><dd>{value}</dd></div>
                }
            </dl>
        }
    }
    list(class, figures.into_iter().collect())
}

/// A table whose rows each start with their name, so `heads` is one shorter than they are.
pub fn table(heads: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    html! {
        <table class="data">
            <thead>
                <tr>
                    <td />
                    for head in heads { <th>{head}</th> }
                </tr>
            </thead>
            <tbody>
                for row in rows {
                    <tr>
                        for (column, cell) in row.into_iter().enumerate() {
                            if column == 0 { <th>{cell}</th> } else { <td>{cell}</td> }
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A named figure that each record has.
pub type Statistic<R> = (String, fn(R) -> String);

/// A column for each named record, and a row for each statistic.
pub fn records<R: Copy>(records: Vec<(String, R)>, statistics: Vec<Statistic<R>>) -> Html {
    let (names, records): (Vec<String>, Vec<R>) = records.into_iter().unzip();
    let row = |(name, figure): Statistic<R>| {
        [name].into_iter().chain(records.iter().copied().map(figure)).collect()
    };
    table(names, statistics.into_iter().map(row).collect())
}

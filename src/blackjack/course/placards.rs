//! Two tables' placards, standing on the felt for the player to choose between.

use baize_app::blackjack::course::jobs::Comparison;
use baize_app::blackjack::course::task::Question;
use baize_app::blackjack::course::words::placard_lines;
use baize_app::blackjack::table::narration::payout_name;

use crate::blackjack::prelude::*;

/// `answers` are the question's buttons. Once one is chosen, each placard marks how it differs
/// from the other, and gives its house edge.
pub fn view(
    question: &Question,
    tables: &Comparison,
    answers: Vec<Button>,
    is_answered: bool,
) -> Html {
    let face = |place: usize| {
        let (rules, edge) = &tables[place];
        let (other, _) = &tables[1 - place];
        let mark = |differs: bool| (is_answered && differs).then_some("differs");
        let result = t!("placard-edge", yours = *edge < 0.0, edge = percent(edge.abs(), 2));
        html! {
            <>
                <span class="sign">
                    <span class="sign-name">{question.choices[place].text()}</span>
                    <span class="sign-pays">{t!("placard-pays")}</span>
                    <strong class={mark(rules.natural != other.natural)}>
                        {payout_name(rules.natural).text()}
                    </strong>
                    for (line, others) in placard_lines(rules).iter().zip(placard_lines(other)) {
                        <span class={mark(*line != others)}>{line.text()}</span>
                    }
                </span>
                <span class="sign-foot">{is_answered.then_some(result)}</span>
            </>
        }
    };
    // The key takes the focus off a chosen placard, so that Enter goes on.
    html! {
        <div class="placards" key={u8::from(is_answered)} onmousedown={focus::keep_off_buttons}>
            for (place, answer) in answers.into_iter().enumerate() {
                {answer.face(face(place)).view()}
            }
        </div>
    }
}

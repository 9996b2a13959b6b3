//! A question's answers as pictures, standing on the felt for the player to choose between.

use baize_app::blackjack::course::task::Question;

use crate::blackjack::prelude::*;
use crate::blackjack::study::pictures::picture;

/// `answers` are the question's buttons.
pub fn view(question: &Question, answers: Vec<Button>, is_answered: bool) -> Html {
    let face = |place: usize| {
        html! { <>{picture(question.pictures[place])}<span>{question.choices[place].text()}</span></> }
    };
    // The key takes the focus off a chosen picture, so that Enter goes on.
    html! {
        <div class="pictures" key={u8::from(is_answered)} onmousedown={focus::keep_off_buttons}>
            for (place, answer) in answers.into_iter().enumerate() {
                {answer.face(face(place)).view()}
            }
        </div>
    }
}

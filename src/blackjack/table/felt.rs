//! The felt, and all that lies on it.

use baize::blackjack::Rules;

use super::{TableHandle, dealer, hands, headline, lettering, seats, shoe};
use crate::prelude::*;
use crate::shared::platform::dom;
use crate::shared::platform::motion::use_motion;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: TableHandle,
    pub pace: Pace,
    /// The words on the felt while nothing is dealt.
    #[prop_or_default]
    pub invitation: Option<AttrValue>,
    /// What stands above the result, such as the count.
    #[prop_or_default]
    pub above: Html,
    /// What stands below it, such as the coach or a teacher.
    #[prop_or_default]
    pub children: Html,
    /// Classes that make room on the felt for those two.
    #[prop_or_default]
    pub class: Classes,
}

/// The felt, with the dealer's and the players' hands.
#[component]
pub fn Table(Props { table, pace, invitation, above, children, class }: &Props) -> Html {
    use_redraw_on("resize");
    let cards = (table.deal, table.shown, table.open_seat, class.to_string());
    use_motion(*pace, (cards, table.own_seat().next_bet.amount));

    let is_crowded = table.is_crowded();
    let invitation = if table.seats_in_play() == 0 { invitation.as_ref() } else { None };
    // Classes, because `:has()` here would restyle every card on every move.
    let class = classes!(
        "felt",
        felt_class(&table.rules),
        is_crowded.then_some("crowded"),
        (!table.side_bets.is_empty()).then_some("with-sides"),
        is_tight(1 + usize::from(is_crowded)).then_some("tight-felt"),
        invitation.is_some().then_some("vacant"),
        class.clone(),
    );
    html! {
        <div class="table">
            <div {class}>
                {shoe::tray(table)}
                {shoe::view(&table.shoe)}
                <div class="dealer-row">
                    {dealer::view(table)}
                    {hands::of_dealer(table)}
                    if invitation.is_some() {
                        {card::flourish("JC QH KD AS")}
                    }
                </div>
                <div class="middle">
                    {above.clone()}
                    {headline::view(table)}
                    {children.clone()}
                    {lettering::view(&table.rules)}
                </div>
                {seats::view(table)}
                if let Some(invitation) = invitation {
                    <p class="invitation">{invitation.clone()}</p>
                }
            </div>
        </div>
    }
}

/// Spanish 21 and Free Bet each have a felt of their own.
pub fn felt_class(rules: &Rules) -> Option<&'static str> {
    (!rules.is_ordinary()).then_some(rules.variant.name())
}

/// Whether the screen is so small that words on the felt must be brief.
pub fn is_tight(seat_count: usize) -> bool {
    dom::matches_media(match seat_count > 1 {
        true => "(height < 760px), (width < 1160px) and (height < 900px)",
        false => "(height < 620px)",
    })
}

/// The classes of a page that holds the felt.
pub fn page_class(pace: Pace) -> &'static str {
    if pace == Pace::Normal { "game blackjack" } else { "game blackjack brisk" }
}

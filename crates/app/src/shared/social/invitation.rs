//! What the address of a daily or a challenge asks for.

use super::{Challenge, Contest, Date, DealId, LinkError};
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// A daily's address without a date.
    Today,
    Deal(DealId),
    Challenge(Challenge),
}

impl Invitation {
    pub fn read<G: Contest>(page: &Page, query: &mut Query) -> Result<Self, Message> {
        if page.name() == "daily" {
            return Ok(Date::take(query)?.map_or(Self::Today, |day| Self::Deal(DealId::Day(day))));
        }
        let code = query.take("c").unwrap_or_default();
        let challenge = Challenge::read(G::GAME_INFO.game, &code).map_err(LinkError::message)?;
        if G::begin(&challenge.deal).is_none() {
            return Err(LinkError::Altered.message());
        }
        Ok(Self::Challenge(challenge))
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Self::Challenge(challenge) = self { Some(challenge) } else { None }
    }
}

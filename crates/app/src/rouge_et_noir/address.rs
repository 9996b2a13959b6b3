//! The address of a numbered deal.

use std::fmt;

use baize::rouge_et_noir::{Deal, Preset, Rules};

use crate::prelude::*;

/// A numbered deal of Rouge et Noir. It is written as its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealLink {
    pub rules: Rules,
    pub deal: Deal,
}

impl DealLink {
    pub fn random(rules: Rules, seed: Seed) -> Self {
        Self { rules, deal: Deal::random(&mut Random::new(seed)) }
    }

    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let deal = query.take_number("deal", 1..=Deal::LAST)?.and_then(Deal::new);
        let presets = Preset::ALL.iter().map(|preset| (preset.name(), preset.rules()));
        let mut rules = query.take_choice("rules", presets)?.unwrap_or_default();
        rules.runs_by_hand = query
            .take_choice("runs", [("auto", false), ("hand", true)])?
            .unwrap_or(rules.runs_by_hand);
        rules.face_up =
            query.take_choice("faces", [("down", false), ("up", true)])?.unwrap_or_default();
        Ok(Self { rules, deal: deal.ok_or_else(|| msg!("address-missing", name = "deal"))? })
    }

    /// Reads what [`parameters`](Self::parameters) writes, or the whole address.
    pub fn parse(text: &str) -> Option<Self> {
        let parameters = text.rsplit('?').next()?;
        Self::read(&mut Query::of(parameters).ok()?).ok()
    }

    pub fn parameters(&self) -> String {
        let Rules { preset, runs_by_hand, face_up } = self.rules;
        let runs = match runs_by_hand {
            _ if runs_by_hand == preset.rules().runs_by_hand => "",
            true => "&runs=hand",
            false => "&runs=auto",
        };
        let faces = if face_up { "&faces=up" } else { "" };
        format!("deal={}&rules={}{runs}{faces}", self.deal, preset.name())
    }
}

impl fmt::Display for DealLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/rouge-et-noir?{}", self.parameters())
    }
}

//! Blackjack's rules, odds and counting.

mod coach;
mod counting;
mod further_rules;
mod further_rules_simulated;
mod hands;
mod lab;
mod odds_brute_force;
mod odds_reference;
mod properties;
mod rounds;
mod strategies;
mod tournament;
mod trip;
mod variants;
mod variants_brute_force;

//! How a tournament stands, as the table and the log tell it: the round, the lead, who is in danger
//! and who bets next. It all follows from what has been shown.

use baize::blackjack::Chips;
use baize::blackjack::tournament::{Cut, SeenBet, Standings};

use super::model::Tournament;
use super::terms::Player;
use crate::blackjack::table::seats::Seats;
use crate::blackjack::table::view::{Standing, View};
use crate::prelude::*;
use crate::shared::avatar::Avatar;

/// With more in danger than this, the names would say little.
const MOST_NAMED: usize = 2;

impl Tournament {
    /// The table, with the form open only for a person's bet, and each seat's standing.
    pub fn view(&self, settings: &Settings) -> View {
        let mut view = self.form.view(&self.table, settings);
        if self.bettor().is_none() {
            view.betting = None;
        }
        self.show_own_move(&mut view);
        if let Some((seat, avatar)) = self.own_live_avatar() {
            view.seats[seat].avatar = avatar;
        }
        let standings = self.standings();
        let is_level = standings.leaders().count() == standings.players().len();
        let in_danger = self.in_danger();
        for player in standings.players() {
            view.seats[player].standing = Standing {
                rank: (!is_level).then(|| standings.rank(player)),
                has_button: self.game().standings().order().next() == Some(player),
                is_to_bet: self.next_to_bet() == Some(player),
                is_in_danger: in_danger.contains(&player),
                is_out: standings.is_out(player) && !standings.is_over(),
            };
        }
        view
    }

    /// By seat, with those who have left the table.
    pub fn avatars(&self, settings: &Settings) -> Vec<Avatar> {
        let mut seats = Seats::empty();
        for (seat, player) in self.terms().players.iter().enumerate() {
            seats[seat] = player.seat();
        }
        let mut avatars = seats.avatars(settings);
        if let Some((seat, avatar)) = self.own_live_avatar() {
            avatars[seat] = avatar;
        }
        avatars
    }

    pub fn is_you(&self, player: usize) -> bool {
        self.terms().players[player] == Player::You
    }

    /// What a sentence calls a player.
    pub fn name(&self, player: usize, settings: &Settings) -> Message {
        if self.is_you(player) {
            msg!("you")
        } else {
            self.avatars(settings).swap_remove(player).name
        }
    }

    fn names(&self, players: impl IntoIterator<Item = usize>, settings: &Settings) -> Message {
        Message::Joined(players.into_iter().map(|it| self.name(it, settings)).collect(), ", ")
    }

    /// Every player, the best placed first.
    pub fn ranking(&self) -> Vec<usize> {
        let standings = self.standings();
        let with_rank = |rank| standings.players().filter(move |&it| standings.rank(it) == rank);
        (1..=standings.players().len()).flat_map(with_rank).collect()
    }

    fn next_to_bet(&self) -> Option<usize> {
        self.game().turn().filter(|_| !self.game().is_dealt())
    }

    fn in_danger(&self) -> Vec<usize> {
        let standings = self.standings();
        let lowest: Vec<usize> = standings.in_danger().collect();
        if lowest.len() <= MOST_NAMED || standings.playoff().is_some() {
            lowest
        } else {
            Vec::new()
        }
    }

    /// Of the round on the table.
    pub fn round_title(&self) -> Message {
        let standings = self.game().standings();
        match standings.playoff() {
            Some(_) => msg!("playoff"),
            None => msg!("round-of", round = standings.round(), rounds = self.terms().rounds),
        }
    }

    /// What the round on the table decides, as its banner says.
    pub fn round_banner(&self) -> Option<Message> {
        let standings = self.game().standings();
        let is_playoff = standings.playoff().is_some();
        let is_final = standings.cut()? == Cut::Final;
        Some(msg!("round-banner", playoff = is_playoff, last = is_final))
    }

    /// Who leads, and by how much: over you while you are behind, and otherwise over the second.
    pub fn lead(&self, settings: &Settings) -> Message {
        let standings = self.standings();
        let ranking = self.ranking();
        let own =
            self.terms().own_seat().filter(|&it| !standings.is_out(it) && standings.rank(it) > 1);
        let (leader, chaser) = (ranking[0], own.unwrap_or(ranking[1]));
        let gap = standings.chips(leader) - standings.chips(chaser);
        if standings.is_over() {
            self.verdict(settings)
        } else if gap <= Chips::ZERO {
            msg!("lead-tied", chips = standings.chips(leader))
        } else {
            let who = if self.is_you(leader) {
                "you"
            } else if own.is_some() {
                "over-you"
            } else {
                "other"
            };
            msg!("lead", who = who, name = self.name(leader, settings), gap = gap)
        }
    }

    /// The next elimination, and who would go out as things stand.
    pub fn danger(&self, settings: &Settings) -> Option<Message> {
        let standings = self.standings();
        let (Cut::Elimination, rounds) = standings.next_cut() else { return None };
        let when = msg!(
            "danger-when",
            now = rounds == 1 && !self.shows_result(),
            round = standings.round() + rounds - 1
        );
        let lowest = self.in_danger();
        let who =
            (!lowest.is_empty()).then(|| msg!("danger-who", names = self.names(lowest, settings)));
        let sentences = [when].into_iter().chain(who).collect();
        (!standings.is_over()).then_some(Message::Joined(sentences, " "))
    }

    /// Whose bet it is.
    pub fn invitation(&self, settings: &Settings) -> Option<Message> {
        let player = self.next_to_bet()?;
        let who = match self.terms().players[player] {
            Player::You => "you",
            Player::Guest(_) => "guest",
            Player::Rival(..) | Player::Remote(_) => "rival",
        };
        Some(msg!("whose-bet", who = who, name = self.name(player, settings)))
    }

    /// Those whom the round on show has put out, unless it was the last.
    pub fn just_out(&self) -> Vec<usize> {
        let (before, now) = (self.game().standings(), self.standings());
        let is_new = |&player: &usize| now.is_out(player) && !before.is_out(player);
        let is_last = now.is_over() || now.playoff() == Some(Cut::Final);
        now.players().filter(|player| is_new(player) && !is_last).collect()
    }

    /// That a player is out, and why.
    pub fn farewell(&self, player: usize, settings: &Settings) -> Message {
        let standings = self.standings();
        msg!(
            "player-out",
            you = self.is_you(player),
            name = self.name(player, settings),
            broke = standings.chips(player) < standings.format().minimum()
        )
    }

    /// Whom the result on show has put out, and what follows it.
    pub fn result_in_words(&self, settings: &Settings) -> Message {
        let out = self.just_out().into_iter().map(|player| self.farewell(player, settings));
        Message::Joined(out.chain([self.what_comes_next(settings)]).collect(), " ")
    }

    fn what_comes_next(&self, settings: &Settings) -> Message {
        let standings = self.standings();
        let first = standings.order().next().unwrap_or_default();
        match standings.playoff() {
            _ if standings.is_over() => self.verdict(settings),
            Some(_) => msg!("next-is-playoff", names = self.names(standings.order(), settings)),
            None => msg!(
                "next-round-starts",
                last = standings.cut() == Some(Cut::Final),
                you = self.is_you(first),
                name = self.name(first, settings)
            ),
        }
    }

    pub fn verdict(&self, settings: &Settings) -> Message {
        let standings = self.standings();
        let who = match standings.leaders().collect::<Vec<_>>()[..] {
            [winner] if self.is_you(winner) => "you",
            [_] => "other",
            _ => "tie",
        };
        msg!("tournament-won", who = who, names = self.names(standings.leaders(), settings))
    }

    /// By someone at this device, or for an onlooker by anyone but the computer.
    pub fn is_won_by_a_person(&self) -> bool {
        let counts =
            |player: &Player| player.is_local() || self.is_onlooker() && player.is_person();
        let is_won = |standings: Standings| {
            standings.is_over() && standings.leaders().any(|it| counts(&self.terms().players[it]))
        };
        self.game().result().is_some_and(is_won)
    }

    /// The log's line for a bet that has just been made.
    pub(super) fn bet_line(&self, player: usize, settings: &Settings) -> Message {
        let (how, amount) = match self.game().bets().of(player) {
            SeenBet::Open(Chips::ZERO) => ("none", Chips::ZERO),
            SeenBet::Open(amount) => ("open", amount),
            SeenBet::Secret | SeenBet::Waiting => ("secret", Chips::ZERO),
        };
        msg!("log-tournament-bet", name = self.name(player, settings), how = how, amount = amount)
    }

    /// The secret bets of the round on show, once it is paid.
    pub fn secrets_told(&self, settings: &Settings) -> Vec<Message> {
        let game = self.game();
        let is_told = |&it: &usize| self.table.seats[it].is_secret && !self.table.is_secret(it);
        let told =
            |it| msg!("secret-told", name = self.name(it, settings), amount = game.bet_of(it));
        game.standings().order().filter(is_told).map(told).collect()
    }

    pub(super) fn tell_round(&self, settings: &Settings, cues: &mut Vec<Cue>) {
        let invitation = self.bettor().and_then(|_| self.invitation(settings));
        let lines =
            [Some(self.round_title()), self.round_banner(), self.danger(settings), invitation];
        cues.extend(lines.into_iter().flatten().map(Cue::Say));
        if self.round_banner().is_some() {
            cues.push(Cue::Play(Sound::Shuffle));
        }
    }

    pub(super) fn tell_result(&self, settings: &Settings, cues: &mut Vec<Cue>) {
        let standings = self.standings();
        let line =
            |it| Message::Joined(vec![self.name(it, settings), standings.chips(it).message()], " ");
        let list = Message::Joined(self.ranking().into_iter().map(line).collect(), ", ");
        let out = self.just_out();
        let mut lines = self.secrets_told(settings);
        lines.push(Message::Joined(vec![msg!("standings"), list], ": "));
        lines.push(self.result_in_words(settings));
        cues.extend(lines.into_iter().map(Cue::Say));
        if !out.is_empty() {
            let is_person = out.iter().any(|&it| self.terms().players[it].is_person());
            cues.push(Cue::Play(if is_person { Sound::Loss } else { Sound::Fanfare }));
        }
    }
}

//! Spanish 21 and Free Bet against a plain brute force, which deals real cards in table order and
//! takes nothing from the library but the rules that can be set.

use baize::blackjack::odds::{Question, round_value_of_cards};
use baize::blackjack::{Rules, Variant, points};
use baize::cards::{Card, Suit, parse_cards};

use crate::common::blackjack::rules;
use crate::common::brute_force::count;

/// Each card with its number of copies.
type Shoe = Vec<(Card, u16)>;

/// Such as `KS*9 7H*2 AS`.
fn shoe(text: &str) -> Shoe {
    let copies = |word: &str| {
        let (card, copies) = word.split_once('*').unwrap_or((word, "1"));
        (card.parse().unwrap(), copies.parse().unwrap())
    };
    text.split(' ').map(copies).collect()
}

fn cards(shoe: &Shoe) -> Vec<Card> {
    shoe.iter().flat_map(|&(card, copies)| vec![card; copies.into()]).collect()
}

fn draws(shoe: &Shoe) -> impl Iterator<Item = (Card, f64, Shoe)> {
    let size = f64::from(shoe.iter().map(|it| it.1).sum::<u16>());
    (0..shoe.len()).filter(|&place| shoe[place].1 > 0).map(move |place| {
        let mut rest = shoe.clone();
        rest[place].1 -= 1;
        (shoe[place].0, f64::from(shoe[place].1) / size, rest)
    })
}

fn total(cards: &[Card]) -> (u8, bool) {
    count(&cards.iter().copied().map(points).collect::<Vec<_>>())
}

/// One hole card that the peek has left possible.
#[derive(Clone)]
struct World {
    chance: f64,
    dealer: Vec<Card>,
    shoe: Shoe,
}

fn worlds(up: Card, shoe: &Shoe) -> Vec<World> {
    let holes = draws(shoe).filter(|it| total(&[up, it.0]).0 != 21);
    holes.map(|(hole, chance, shoe)| World { chance, dealer: vec![up, hole], shoe }).collect()
}

fn chance(worlds: &[World]) -> f64 {
    worlds.iter().map(|world| world.chance).sum()
}

fn after(worlds: &[World], card: Card) -> Vec<World> {
    let deal = |world: &World| {
        let (_, chance, shoe) = draws(&world.shoe).find(|it| it.0 == card)?;
        Some(World { chance: world.chance * chance, dealer: world.dealer.clone(), shoe })
    };
    worlds.iter().filter_map(deal).collect()
}

/// Each card that may come next, and what is possible then.
fn next(worlds: &[World]) -> impl Iterator<Item = (Card, Vec<World>)> {
    let all = worlds.iter().take(1).flat_map(|world| &world.shoe);
    all.map(|&(card, _)| (card, after(worlds, card))).filter(|it| !it.1.is_empty())
}

#[derive(Clone)]
struct Hand {
    cards: Vec<Card>,
    bets: f64,
    tokens: f64,
    is_split: bool,
    is_rescued: bool,
}

impl Hand {
    fn new(cards: &[Card]) -> Self {
        Self { cards: cards.into(), bets: 1.0, tokens: 0.0, is_split: false, is_rescued: false }
    }

    fn plus(&self, card: Card) -> Self {
        Self { cards: [&self.cards[..], &[card]].concat(), ..self.clone() }
    }

    fn is_doubled(&self) -> bool {
        self.bets + self.tokens > 1.0
    }

    fn bonus(&self) -> f64 {
        let mut ranks: Vec<u8> = self.cards.iter().copied().map(points).collect();
        ranks.sort_unstable();
        let is_all = |suit| self.cards.iter().all(|card| card.suit() == suit);
        match ranks[..] {
            _ if self.is_doubled() => 1.0,
            [6, 7, 8] | [7, 7, 7] if is_all(Suit::Spades) => 3.0,
            [6, 7, 8] | [7, 7, 7] if is_all(self.cards[0].suit()) => 2.0,
            [6, 7, 8] | [7, 7, 7] => 1.5,
            _ => [1.0, 1.0, 1.0, 1.0, 1.0, 1.5, 2.0, 3.0][ranks.len().min(7)],
        }
    }
}

struct Game(Rules);

impl Game {
    fn is_spanish(&self) -> bool {
        self.0.variant == Variant::Spanish21
    }

    fn result(&self, hand: &Hand, dealer: u8) -> f64 {
        let wins = hand.bets + hand.tokens;
        match (total(&hand.cards).0, dealer) {
            _ if hand.is_rescued => -1.0,
            (22.., _) => -hand.bets,
            (21, _) if self.is_spanish() => wins * hand.bonus(),
            (_, 22) if !self.is_spanish() => 0.0,
            (own, _) if dealer > 21 || own > dealer => wins,
            (own, _) if own == dealer => 0.0,
            _ => -hand.bets,
        }
    }

    fn showdown(&self, hands: &[Hand], dealer: &[Card], shoe: &Shoe) -> f64 {
        let (best, is_soft) = total(dealer);
        if best > 17 || best == 17 && !(is_soft && self.0.hits_soft_17) {
            return hands.iter().map(|hand| self.result(hand, best)).sum();
        }
        assert!(draws(shoe).next().is_some(), "the shoe is too small");
        let drawn = |card| [dealer, &[card]].concat();
        draws(shoe).map(|(card, p, shoe)| p * self.showdown(hands, &drawn(card), &shoe)).sum()
    }

    fn stand(&self, hands: &[Hand], worlds: &[World]) -> f64 {
        worlds.iter().map(|it| it.chance * self.showdown(hands, &it.dealer, &it.shoe)).sum()
    }

    /// With the double's stake down, and its card still to come.
    fn doubled(&self, hand: &Hand) -> Hand {
        let is_free = !self.is_spanish() && matches!(total(&hand.cards), (9..=11, false));
        let free = f64::from(u8::from(is_free));
        Hand { bets: hand.bets + 1.0 - free, tokens: hand.tokens + free, ..hand.clone() }
    }

    /// The letter and the value of each move but a split or a surrender.
    fn moves(&self, hand: &Hand, worlds: &[World]) -> Vec<(char, f64)> {
        let mut moves = vec![('S', self.stand(std::slice::from_ref(hand), worlds))];
        let is_split_ace = hand.is_split && points(hand.cards[0]) == 1 && !self.is_spanish();
        let draw = |hand: &Hand| next(worlds).map(|it| self.best(&hand.plus(it.0), &it.1).1).sum();
        if total(&hand.cards).0 >= 21 || is_split_ace {
            return moves;
        } else if hand.is_doubled() {
            moves.extend(self.is_spanish().then(|| ('X', -chance(worlds))));
            return moves;
        }
        moves.push(('H', draw(hand)));
        let may_double = hand.cards.len() == 2 || self.is_spanish();
        if may_double && (self.0.double_after_split || !hand.is_split) {
            moves.push(('D', draw(&self.doubled(hand))));
        }
        moves
    }

    fn best(&self, hand: &Hand, worlds: &[World]) -> (char, f64) {
        let moves = self.moves(hand, worlds).into_iter();
        moves.reduce(|best, it| if it.1 > best.1 + 1e-15 { it } else { best }).unwrap()
    }

    /// The two hands that a pair becomes.
    fn parted(&self, hand: &Hand) -> [Hand; 2] {
        let tokens = f64::from(u8::from(!self.is_spanish() && points(hand.cards[0]) != 10));
        let kept = Hand { cards: vec![hand.cards[0]], is_split: true, ..hand.clone() };
        let new = Hand { cards: vec![hand.cards[1]], bets: 1.0 - tokens, tokens, ..kept.clone() };
        [kept, new]
    }

    /// Plays `hands[turn]` and those after it. Each is played as if, since the first split left the
    /// worlds at `start`, no other had drawn.
    fn play_split(&self, hands: &[Hand], turn: usize, start: &[World], worlds: &[World]) -> f64 {
        let Some(hand) = hands.get(turn) else { return self.stand(hands, worlds) };
        let with = |new: &[Hand]| [&hands[..turn], new, &hands[turn + 1..]].concat();
        let draw = |hand: &Hand| -> f64 {
            let go_on = |(card, worlds): (Card, Vec<World>)| {
                self.play_split(&with(&[hand.plus(card)]), turn, start, &worlds)
            };
            next(worlds).map(go_on).sum()
        };
        let is_ace = points(hand.cards[0]) == 1;
        let limit = self.0.max_hands.min(if is_ace { self.0.max_ace_hands } else { 4 });
        match hand.cards[..] {
            [_] => return draw(hand),
            [a, b] if points(a) == points(b) && hands.len() < limit.into() => {
                return self.play_split(&with(&self.parted(hand)), turn, start, worlds);
            }
            _ => {}
        }
        let alone = hand.cards[1..].iter().fold(start.to_vec(), |worlds, &it| after(&worlds, it));
        match self.best(hand, &alone).0 {
            'H' => draw(hand),
            'D' => draw(&self.doubled(hand)),
            play => {
                let ended = Hand { is_rescued: play == 'X', ..hand.clone() };
                self.play_split(&with(&[ended]), turn + 1, start, worlds)
            }
        }
    }

    fn split(&self, pair: [Card; 2], worlds: &[World]) -> f64 {
        self.play_split(&self.parted(&Hand::new(&pair)), 0, worlds, worlds)
    }

    fn opening(&self, held: [Card; 2], worlds: &[World]) -> f64 {
        let played = chance(worlds);
        if total(&held).0 == 21 {
            return 1.5 * if self.is_spanish() { 1.0 } else { played };
        }
        let mut moves = vec![self.best(&Hand::new(&held), worlds).1];
        moves.extend(self.0.surrender.then_some(-0.5 * played));
        let splits = points(held[0]) == points(held[1]) && self.0.max_hands > 1;
        moves.extend(splits.then(|| self.split(held, worlds)));
        moves.into_iter().fold(f64::MIN, f64::max) - (1.0 - played)
    }

    fn round(&self, shoe: &Shoe) -> f64 {
        let mut value = 0.0;
        for (first, a, shoe) in draws(shoe) {
            for (up, b, shoe) in draws(&shoe) {
                for (second, c, shoe) in draws(&shoe) {
                    value += a * b * c * self.opening([first, second], &worlds(up, &shoe));
                }
            }
        }
        value
    }
}

fn assert_close(found: f64, expected: f64, case: &str) {
    assert!((found - expected).abs() < 1e-11, "{case}: {found} should be {expected}");
}

#[test]
fn hands_with_bonuses_rescues_and_free_doubles() {
    let unseen = shoe("AS*2 2H*2 3C 4D 5S 6S 6H 7S*2 7H 8S 8H*2 9C KS*7");
    let hands =
        ["6S 7S", "7H 8H", "6C 8S", "7S 7S", "5C 6D", "4C 5D", "AH 6C", "2C 2D 3C 4H", "KC 7D"];
    for (game, held) in
        ["spanish-21", "free-bet"].into_iter().flat_map(|it| hands.map(|hand| (it, hand)))
    {
        for up in parse_cards("AD 6D KD").unwrap() {
            let game = Game(rules(&format!("game={game}&soft17=hit&hands=1")));
            let hand = Hand::new(&parse_cards(held).unwrap());
            let odds = Question::of_cards(game.0, &hand.cards, up, &cards(&unseen)).unwrap().odds();
            let worlds = worlds(up, &unseen);
            for ((_, value), found) in
                game.moves(&hand, &worlds).iter().zip([odds.stand, odds.hit, odds.double])
            {
                assert_close(found, value / chance(&worlds), &format!("{held} against {up}"));
            }
        }
    }
}

#[test]
fn resplits_dealt_in_table_order() {
    let cases = [
        ("free-bet&hands=4", "8S 8H", "8D*4 3C*2 KS*14"),
        ("free-bet&hands=3", "4S 4H", "4D*3 6C*2 AS KS*14"),
        ("free-bet&hands=3&das=no", "9S 9H", "9D*3 2C*2 8C*2 KS*12"),
        ("free-bet&aces=4", "AS AH", "AD*4 6C*2 9C*2 KS*10"),
        ("free-bet&hands=3", "KS KH", "AD*2 6C*4 9C*5 KS*6"),
        ("spanish-21&hands=3", "6S 6H", "6S 6D 7S*2 7H 8S*2 8H KS*13"),
        ("spanish-21&hands=4", "8S 8S", "8S 8H*2 7S*2 6S*2 KS*14"),
        ("spanish-21&hands=2", "7S 7H", "7S*3 7H 6S 8S*2 KS*12"),
        ("spanish-21&hands=3", "7S 7S", "7S*5 4C*2 KS*14"),
        ("spanish-21&hands=3&aces=3", "AS AH", "AD*3 5C*3 KS*14"),
    ];
    for (text, pair, unseen) in cases {
        let game = Game(rules(&format!("game={text}")));
        let (held, unseen) = (parse_cards(pair).unwrap(), shoe(unseen));
        for up in parse_cards("AC 6C KC").unwrap() {
            let found =
                Question::of_cards(game.0, &held, up, &cards(&unseen)).unwrap().odds().split;
            let worlds = worlds(up, &unseen);
            let expected = game.split([held[0], held[1]], &worlds) / chance(&worlds);
            assert_close(found.unwrap(), expected, &format!("{text}, {pair} against {up}"));
        }
    }
}

#[test]
fn whole_rounds_with_resplits() {
    for (text, all) in [
        ("free-bet&hands=3&aces=3", "AS*2 5C*3 8D*5 KS*15"),
        ("spanish-21&hands=3", "AS 6S*2 6H 7S 7H 8S*3 KS*15"),
    ] {
        let game = Game(rules(&format!("game={text}")));
        let found = round_value_of_cards(&game.0, &cards(&shoe(all))).unwrap();
        assert_close(found, game.round(&shoe(all)), text);
    }
}

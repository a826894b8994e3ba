//! Seeded random games, in which everything that the compiler derives is held to the rules as written.
//!
//! `MOTLEY_PLIES`, `MOTLEY_SEED` and `MOTLEY_GAMES` (ids between commas) make a longer or narrower run.

use std::{collections::BTreeMap, env};

use fastrand::Rng;
use motley_game::{Actor, Choice, Game, RuleCount};
use motley_rules::{Move, State, Variant};

use crate::shelf::{self, with_game};

const PLIES: usize = 100;
const LONGEST_GAME: usize = 150;

pub fn setting<T: std::str::FromStr>(name: &str) -> Option<T> {
    env::var(name).ok()?.parse().ok()
}

/// Each move by the text of the position that it leads to.
fn results<const N: usize>(game: &Variant<N>, state: &mut State<N>, moves: &[Move]) -> BTreeMap<(String, u64), Move> {
    let result = |&action: &Move| {
        let undo = game.make(state, action);
        let reached = (game.write_position(state), game.hash(state));
        game.unmake(state, undo);
        (reached, action)
    };
    let results: BTreeMap<_, _> = moves.iter().map(result).collect();
    assert_eq!(results.len(), moves.len(), "a move is listed twice in {}", game.write_position(state));
    results
}

fn assert_same<A, B>(what: &str, at: &str, found: &BTreeMap<(String, u64), A>, plain: &BTreeMap<(String, u64), B>) {
    let extra: Vec<_> = found.keys().filter(|key| !plain.contains_key(key)).take(3).collect();
    let missing: Vec<_> = plain.keys().filter(|key| !found.contains_key(key)).take(3).collect();
    assert!(extra.is_empty() && missing.is_empty(), "{what} differ in {at}\nextra: {extra:?}\nmissing: {missing:?}");
}

fn check_text<const N: usize>(game: &Variant<N>, state: &mut State<N>, at: &str) {
    let text = game.write_position(state);
    let mut read = game.read_position(&text).unwrap_or_else(|error| panic!("{at} can't be read: {error}"));
    assert_eq!(read.warnings, Vec::<String>::new(), "{at}");
    assert_eq!(game.write_position(&mut read.state), text, "{at}");
    assert_eq!(game.key(&mut read.state), game.key(state), "a fresh hash differs from the updated one in {at}");
    assert_eq!(game.actor(&read.state), game.actor(state), "{at}");
    assert_eq!(game.ends_line(&mut read.state), game.ends_line(state), "{at}");
}

fn check_descriptions<const N: usize>(game: &Variant<N>, state: &mut State<N>, at: &str, rng: &mut Rng) -> Vec<Move> {
    let described = game.described_moves(state);
    let mut entries: Vec<_> = described
        .iter()
        .flat_map(|one| one.entries.iter().map(move |entry| (format!("{entry:?}"), &one.text)))
        .collect();
    entries.sort();
    for one in &described {
        assert!(!one.entries.is_empty() && !one.text.contains(' '), "{} in {at}", one.text);
        assert_eq!(described.iter().filter(|other| other.text == one.text || other.san == one.san).count(), 1, "{at}");
    }
    for (entry, text) in &entries {
        let start = entry.trim_end_matches(']');
        let clash = entries.iter().find(|(other, other_text)| other_text != text && other.starts_with(start));
        assert_eq!(clash, None, "{entry} of {text} begins another move's entry in {at}");
    }
    let hands = game.scene(state, None).hands;
    for choice in described.iter().flat_map(|one| one.entries.iter().flatten()) {
        let Choice::InHand { hand, kind } = choice else { continue };
        let is_shown = hands.iter().any(|shown| shown.name == *hand && shown.kinds.iter().any(|held| held.0 == *kind));
        assert!(is_shown, "the scene has no {choice:?} to point at in {at}");
    }
    if let Some(one) = rng.choice(&described) {
        for spelling in [&one.text, &one.san].into_iter().chain(one.aliases.first()) {
            let read = game.read_move(state, spelling).map(|read| (read.text, read.san, read.entries));
            assert_eq!(read, Ok((one.text.clone(), one.san.clone(), one.entries.clone())), "{spelling} in {at}");
        }
    }
    described.into_iter().map(|one| one.action).collect()
}

/// Half the time any move, and else any sort of move, so that the rare ones get played.
fn pick<const N: usize>(game: &Variant<N>, state: &mut State<N>, rng: &mut Rng) -> Move {
    let described = game.described_moves(state);
    let sort = |one: &motley_game::Described<Move>| {
        let facts = game.facts(state, one.action);
        (one.rule, facts.victim.is_some(), facts.becomes.is_some())
    };
    let mut sorts: Vec<_> = described.iter().map(sort).collect();
    sorts.sort_unstable();
    sorts.dedup();
    let wanted = rng.choice(sorts).filter(|_| rng.bool());
    let fitting: Vec<_> = described.iter().filter(|one| wanted.is_none_or(|wanted| sort(one) == wanted)).collect();
    rng.choice(fitting).unwrap().action
}

/// Returns whether the game goes on.
fn check_position<const N: usize>(
    games: [&Variant<N>; 2],
    states: &mut [State<N>; 2],
    id: &str,
    rng: &mut Rng,
) -> bool {
    let ([game, plain], [state, plain_state]) = (games, states);
    let at = format!("{id} at \"{}\"", game.write_position(state));
    let hash = game.hash(state);
    let outcome = plain.outcome(plain_state);
    assert_eq!(game.outcome(state), outcome, "{at}");
    assert_eq!(game.in_check(state), plain.in_check(plain_state), "{at}");
    check_text(game, state, &at);
    assert_eq!(game.impossibilities(state), [""; 0], "{at}");
    assert_eq!((game.overrun(state), plain.overrun(plain_state)), (None, None), "{at}");
    if outcome.is_some() {
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        assert!(moves.is_empty() || game.quick_outcome(state) == outcome, "{at}");
        return false;
    }
    assert_eq!(game.quick_outcome(state), None, "{at}");

    let (mut moves, mut plain_moves, mut captures) = (Vec::new(), Vec::new(), Vec::new());
    game.moves(state, &mut moves);
    plain.moves(plain_state, &mut plain_moves);
    let expected = results(plain, plain_state, &plain_moves);
    assert_same("moves", &at, &results(game, state, &moves), &expected);
    let described = check_descriptions(game, state, &at, rng);
    assert_same("described moves", &at, &results(game, state, &described), &expected);

    game.captures(state, &mut captures);
    let forcing: Vec<Move> = moves.iter().copied().filter(|&action| game.facts(state, action).is_forcing()).collect();
    assert_same("captures", &at, &results(game, state, &captures), &results(game, state, &forcing));
    if !game.soundness().long_turns {
        assert_eq!(game.perft(state, 1), Ok(moves.len() as u64), "the bulk count differs in {at}");
    }
    if game.actor(state) == Actor::Chance {
        let mut odds = Vec::new();
        game.odds(state, &mut odds);
        assert_eq!(odds.len(), moves.len(), "{at}");
        assert!((odds.iter().map(|(_, odds)| odds).sum::<f64>() - 1.0).abs() < 1e-9, "{at}");
    }
    assert_eq!(game.hash(state), hash, "a question changed the state in {at}");

    let action = pick(game, state, rng);
    let [mut counts, mut plain_counts] = [(); 2].map(|()| vec![RuleCount::default(); game.about().rules.len()]);
    game.count_rules(state, action, &mut counts);
    game.make(state, action);
    let plain_action = expected[&(game.write_position(state), game.hash(state))];
    plain.count_rules(plain_state, plain_action, &mut plain_counts);
    assert_eq!(counts, plain_counts, "the rules' counts differ in {at}");
    plain.make(plain_state, plain_action);
    true
}

pub fn check_game<const N: usize>(game: &Variant<N>, id: &str) {
    let plain = game.plain_twin();
    let mut rng = Rng::with_seed(setting("MOTLEY_SEED").unwrap_or(1));
    let mut left = setting("MOTLEY_PLIES").unwrap_or(PLIES);
    while left > 0 {
        let number = rng.u64(..game.about().setups.max(1));
        let mut states = [game, &plain].map(|game| game.setup(number).unwrap_or_else(|| game.start()));
        let is_on = |_: &usize| check_position([game, &plain], &mut states, id, &mut rng);
        left -= (0..LONGEST_GAME.min(left)).take_while(is_on).count().max(1);
    }
}

/// Every second game, so that two tests can run side by side.
pub fn check_games(games: Vec<(String, String)>, half: usize) {
    let wanted: Option<String> = setting("MOTLEY_GAMES");
    for (id, text) in games.into_iter().skip(half).step_by(2) {
        if wanted.as_ref().is_none_or(|wanted| wanted.split(',').any(|wanted| wanted == id)) {
            with_game!(shelf::compile(&text), |game| check_game(&game, &id));
        }
    }
}

#[test]
fn shipped_games_agree_with_their_plain_twins() {
    check_games(shelf::shipped(), 0);
}

#[test]
fn the_other_shipped_games_do_too() {
    check_games(shelf::shipped(), 1);
}

#[test]
fn documented_games_agree_with_their_plain_twins() {
    (0..2).for_each(|half| check_games(shelf::documented(), half));
}

#[test]
fn a_move_that_an_after_rule_makes_safe_is_not_pinned() {
    let rules = shelf::compile("game \"Test\" extends chess\nafter sweep { discard files(to) & enemy - king }");
    let game = Variant::<1>::new(rules);
    for (position, count) in
        [("k5r1/8/8/8/8/8/8/7K w", 3), ("k6r/8/8/8/8/8/7B/7K w", 2), ("k7/8/8/3b4/8/8/6N1/7K w", 2)]
    {
        let plain = game.plain_twin();
        assert_eq!(plain.perft(&mut plain.read_position(position).unwrap().state, 1), Ok(count), "{position}");
        assert_eq!(game.perft(&mut game.read_position(position).unwrap().state, 1), Ok(count), "{position}");
    }
}

#[test]
fn long_turns_are_counted_as_the_plain_perft_counts_them() {
    for id in ["cheapo", "marseillais", "monkey-do", "italian-progressive", "duck", "quangtrung"] {
        with_game!(shelf::compile(&format!("game \"Test\" extends {id}")), |game| {
            let (mut state, mut rng) = (game.start(), Rng::with_seed(1));
            // Progressive turns soon have too many ways to count.
            for _ in 0..if id == "italian-progressive" { 3 } else { 40 } {
                if game.outcome(&mut state).is_none() {
                    assert_eq!(game.perft(&mut state, 1), motley_game::perft(&game, &mut state, 1), "{id}");
                    let action = pick(&game, &mut state, &mut rng);
                    game.make(&mut state, action);
                }
            }
        });
    }
}

#[test]
fn every_width_and_cpu_counts_alike() {
    for (id, count) in [("chess", 197_281), ("crazyhouse", 197_281), ("knightmate", 139_774)] {
        let rules = shelf::compile(&format!("game \"Test\" extends {id}"));
        fn perft<const N: usize>(game: &Variant<N>) -> u64 {
            game.perft(&mut game.start(), 4).unwrap()
        }
        assert_eq!(perft(&Variant::<1>::new(rules.clone()).on_baseline_cpu()), count);
        assert_eq!(perft(&Variant::<2>::new(rules.clone()).on_baseline_cpu()), count);
        assert_eq!(perft(&Variant::<4>::new(rules.clone())), count);
        assert_eq!(perft(&Variant::<16>::new(rules)), count);
    }
}

#[test]
fn one_odd_rule_leaves_the_others_on_tables_and_pins() {
    let expected: [(&str, &[&str]); 8] = [
        ("chess", &["en-passant", "castle"]),
        ("reformed-a", &["en-passant", "castle", "swap"]),
        ("feebback", &["en-passant", "castle"]),
        ("handicap", &["en-passant", "castle"]),
        ("cartridge", &["en-passant", "castle"]),
        ("italian-progressive", &["en-passant", "castle"]),
        ("xiangqi", &[]),
        ("shogi", &[]),
    ];
    for (id, slow) in expected {
        let rules = shelf::compile(&format!("game \"Test\" extends {id}"));
        let found = Variant::<2>::new(rules).slow_rules().unwrap();
        assert_eq!(found, (slow.iter().map(|&rule| rule.to_owned()).collect(), true), "{id}");
    }
}

#[test]
fn a_forbid_sees_what_an_after_rule_adds_to_the_move() {
    for rules in [
        "after sweep { capture forward(to) & enemy }\nforbid idle when not captures",
        "after slip { go to right(to) & empty }\nforbid stay when file(to) == 2",
    ] {
        let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rules}")));
        for game in [&game.plain_twin(), &game] {
            let mut state = game.read_position("7k/8/8/8/8/1p6/8/K7 w").unwrap().state;
            assert_eq!(game.perft(&mut state, 1), Ok(1), "{rules}");
        }
    }
}

#[test]
fn a_move_that_two_rules_make_counts_for_each_unless_a_compel_shuts_one_out() {
    let rules = "move trade of knight | pawn { swap with around(from) & mine & (knight | pawn) - kind(from) }
        move amble of knight { go to knight.steps(from) & empty }
        compel horses when mover is knight
        end lame when not can amble: lose";
    let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rules}")));
    for game in [&game.plain_twin(), &game] {
        let (mut state, mut moves) = (game.read_position("7k/8/8/8/8/1N6/P7/7K w").unwrap().state, Vec::new());
        assert_eq!(game.outcome(&mut state), None);
        game.moves(&mut state, &mut moves);
        assert!(results(game, &mut state, &moves).keys().any(|(text, _)| text == "7k/8/8/8/8/1P6/N7/7K b - - 1 1"));
    }
    let lanes = "move amble of knight { go to knight.steps(from) & empty }\nend lame when not can amble: lose";
    let legs = "move stroll of knight { play step }\ncompel leisure when rule is stroll";
    for (rules, count) in [(lanes, 20), (legs, 4)] {
        let game = Variant::<1>::new(shelf::compile(&format!("game \"Test\" extends chess\n{rules}")));
        assert_eq!(game.perft(&mut game.start(), 1), Ok(count), "{rules}");
    }
}

#[test]
fn an_after_rule_sees_the_promotion_before_it() {
    let rules = "game \"Test\" extends chess\nafter desert when to in files(mine & knight) { give to opponent }";
    let game = Variant::<1>::new(shelf::compile(rules));
    let (mut state, mut moves) = (game.read_position("8/P7/7k/8/8/8/8/7K w").unwrap().state, Vec::new());
    game.moves(&mut state, &mut moves);
    assert!(results(&game, &mut state, &moves).keys().any(|(text, _)| text.starts_with("n7/")));
}

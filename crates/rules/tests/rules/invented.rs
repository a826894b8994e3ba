//! Games made up at random from `grammar.txt`, since inventors combine rules in ways that nobody thought to test.
//!
//! `MOTLEY_INVENTED` is how many to try, from `MOTLEY_SEED` on. About one in a thousand fails through no fault of the
//! engine: its plain twin passes the limit on steps, or two of its moves meet only when the turn ends.

use std::panic;

use fastrand::Rng;

use crate::{
    fast_paths::{check_game, setting},
    shelf::{self, with_game},
};

const GRAMMAR: &str = include_str!("grammar.txt");
const STATE: &str = "var flag: bool; var tally of player: 0..2; counter charge: 0..2; hand
var marks: cells, until touched; var trail: cells, until next turn ends";
const DEEPEST: usize = 4;

fn written(symbol: &str, depth: usize, rng: &mut Rng) -> String {
    let ways = GRAMMAR.lines().filter_map(|line| Some(line.strip_prefix(symbol)?.strip_prefix(' ')?.trim()));
    let (flat, all): (Vec<_>, Vec<_>) = (ways.clone().filter(|way| !way.contains('>')).collect(), ways.collect());
    let mut rest = rng.choice(if depth < DEEPEST || flat.is_empty() { all } else { flat }).unwrap();
    let mut text = String::new();
    while let Some(start) = rest.match_indices('<').map(|(at, _)| at).find(|&at| !rest[at..].starts_with("< ")) {
        let (inner, after) = rest[start + 1..].split_once('>').unwrap();
        text.extend([&rest[..start], &written(inner, depth + 1, rng)]);
        rest = after;
    }
    text + rest
}

/// `None` if the rules don't compile, as when they go round in a circle.
fn agrees(head: &str, rules: &[String]) -> Option<bool> {
    let compiled = shelf::try_to_compile(&format!("{head}\n{}", rules.join("\n"))).ok()?;
    Some(panic::catch_unwind(|| with_game!(compiled, |game| check_game(&game, "an invented game"))).is_ok())
}

#[test]
fn invented_games_agree_with_their_plain_twins() {
    let (first, count) = (setting("MOTLEY_SEED").unwrap_or(1), setting("MOTLEY_INVENTED").unwrap_or(60));
    let (mut played, mut faults) = (0, Vec::new());
    for seed in first..first + count {
        let rng = &mut Rng::with_seed(seed);
        let head = format!("game \"Seed {seed}\" extends chess\n{}\n{STATE}", written("board", 0, rng));
        let mut rules: Vec<_> =
            (0..rng.usize(1..6)).map(|n| written("rule", 0, rng).replace('#', &format!("rule-{n}"))).collect();
        let verdict = agrees(&head, &rules);
        played += u64::from(verdict.is_some());
        if verdict == Some(false) {
            let without = |rules: &[String], index: usize| [&rules[..index], &rules[index + 1..]].concat();
            while let Some(index) =
                (0..rules.len()).find(|&index| agrees(&head, &without(&rules, index)) == Some(false))
            {
                rules.remove(index);
            }
            faults.push(format!("{head}\n{}", rules.join("\n")));
        }
    }
    assert!(faults.is_empty(), "{} of {played} games fail:\n\n{}", faults.len(), faults.join("\n\n"));
    assert!(2 * played > count, "only {played} games compile");
}

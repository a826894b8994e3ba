//! Damaged copies of the shipped games are compiled or refused, and never cause a panic.

use std::{fs, panic};

use fastrand::Rng;

use crate::support::{games, on_a_large_stack, report};

const MUTANTS: u64 = 3000;

/// Tokens that the shipped games have seldom or never.
const STRANGERS: &str = "0 1 64 1024 1000000000 99999999999999999999 .. ? * + - / % ( ) [ ] { } \" “ \\ # é \0 \n \
    none it players chance neutral without suppose always afterwards either map rotation turn-left copy level join cut";

/// Words, sentences, runs of spaces and single signs, which joined give the text again.
fn tokens(mut text: &str) -> Vec<&str> {
    let in_word = |c: char| c.is_alphanumeric() || c == '-';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = match first {
            '"' => text[1..].find('"').map(|inner| inner + 2),
            ' ' => text.find(|c| c != ' '),
            _ if in_word(first) => text.find(|c| !in_word(c)),
            _ => Some(first.len_utf8()),
        };
        let (token, rest) = text.split_at(length.unwrap_or(text.len()));
        tokens.push(token);
        text = rest;
    }
    tokens
}

/// Without comments and examples, so that most damage falls on rules.
fn shipped_rules() -> Vec<String> {
    let mut paths: Vec<_> = fs::read_dir(games()).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    let rules = |text: String| {
        let lines = text.lines().take_while(|line| !line.starts_with("example"));
        lines.filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect::<String>()
    };
    paths.into_iter().map(|path| rules(fs::read_to_string(path).unwrap())).collect()
}

fn mutate<'a>(tokens: &mut Vec<&'a str>, strangers: &[&'a str], rng: &mut Rng) {
    let solid: Vec<usize> = (0..tokens.len()).filter(|&index| !tokens[index].starts_with(' ')).collect();
    let [here, there] = [(); 2].map(|()| solid[rng.usize(..solid.len())]);
    // A token of the same sort keeps the syntax sound, and so tries the later passes.
    let sort = |token: &str| (token.starts_with(char::is_alphabetic), token.starts_with(char::is_numeric));
    let alike = tokens.iter().chain(strangers).copied().filter(|token| sort(token) == sort(tokens[here]));
    let alike = rng.choice(alike.collect::<Vec<_>>()).unwrap();
    let stranger = strangers[rng.usize(..strangers.len())];
    match rng.u8(..6) {
        0 => _ = tokens.remove(here),
        1 => tokens.swap(here, there),
        2 => _ = tokens.splice(here..here, [tokens[there], " "]),
        3 => _ = tokens.splice(here..here, [stranger, " "]),
        _ => tokens[here] = alike,
    }
}

#[test]
fn no_mutant_causes_a_panic() {
    on_a_large_stack(|| {
        let (games, strangers) = (shipped_rules(), STRANGERS.split(' ').collect::<Vec<_>>());
        let mut compiled = 0;
        for seed in 0..MUTANTS {
            let mut rng = Rng::with_seed(seed);
            let mut tokens = tokens(&games[seed as usize % games.len()]);
            for _ in 0..rng.usize(1..=2) {
                mutate(&mut tokens, &strangers, &mut rng);
            }
            let text = tokens.concat();
            let passes = panic::catch_unwind(|| {
                let report = report(&text);
                assert_eq!(report.render(seed % 2 == 0).is_empty(), report.diagnostics.is_empty());
                !report.has_errors()
            });
            compiled += u64::from(passes.unwrap_or_else(|_| panic!("mutant {seed} causes a panic:\n{text}")));
        }
        assert!((MUTANTS / 50..MUTANTS / 2).contains(&compiled), "{compiled} mutants compile");
    });
}

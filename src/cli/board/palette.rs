//! The board's colours. Its grounds are middle tones, on which both light and dark pieces can be read.

use anstyle::{Ansi256Color, Color, Style};
use motley_game::{About, Cell, CellShape, Drawing, Player};

pub const FLOOR: Style = ink(238);
pub const SIGN: Style = ink(51).bold();

const NEUTRAL: u8 = 250;
const CHANGED: u8 = 65;
const DARK: u8 = 95;
const MIDDLE: u8 = 101;
const LIGHT: u8 = 137;

/// A player who is named after one of these has it, and the others take what is left, in order.
const PLAYERS: [(&str, u8); 8] = [
    ("white", 231),
    ("black", 16),
    ("red", 124),
    ("yellow", 226),
    ("blue", 19),
    ("green", 46),
    ("purple", 90),
    ("orange", 214),
];

const fn ink(colour: u8) -> Style {
    Ansi256Color(colour).on_default()
}

pub fn piece(about: &About, owner: Option<Player>) -> Style {
    ink(owner.and_then(|player| colour(&about.players, player)).unwrap_or(NEUTRAL)).bold()
}

fn colour(players: &[String], player: Player) -> Option<u8> {
    let named = |name: &String| PLAYERS.iter().find(|(colour, _)| colour == name);
    let mut spare = PLAYERS.iter().filter(|(colour, _)| players.iter().all(|name| name != colour));
    let unnamed_before = players[..player].iter().filter(|name| named(name).is_none()).count();
    named(&players[player]).or_else(|| spare.nth(unnamed_before)).map(|&(_, colour)| colour)
}

pub fn ground(drawing: &Drawing, cell: Cell, is_changed: bool) -> Color {
    let colour = match (drawing.shape, drawing.cells[cell].shade) {
        _ if is_changed => CHANGED,
        (CellShape::Point, _) => LIGHT,
        (_, 0) => DARK,
        (CellShape::Hexagon, 1) => MIDDLE,
        _ => LIGHT,
    };
    Ansi256Color(colour).into()
}

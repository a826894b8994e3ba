//! The piece lines of a definition: `name:id:moves:image:cells:in hand`.

use super::{
    page::Item,
    settings::{Settings, Symmetry},
    xbetza::{self, Castle},
};
use crate::{
    Problem,
    error::quoted,
    model::{BLACK, Cell, MOST_KINDS, Man, Piece, Type, Variant, WHITE, rectangle},
};

const MOST_IN_HAND: usize = 200;

/// The moves of a piece whose line gives none, by its names.
const USUAL_MOVES: [(&str, &str); 26] = [
    ("pawn", "ifmnDfmWfceF"),
    ("knight", "N"),
    ("bishop", "B"),
    ("rook", "R"),
    ("queen", "Q"),
    ("archbishop cardinal", "BN"),
    ("chancellor marshall", "RN"),
    ("amazon", "QN"),
    ("lion", "KNADcaKcabKmabK"),
    ("mao horse", "mafsW"),
    ("elephant", "mafF"),
    ("cannon pao", "mRcpR"),
    ("advisor ferz", "F"),
    ("lance", "fR"),
    ("copper", "vWfF"),
    ("silver silvergeneral", "FfW"),
    ("gold goldgeneral", "WfF"),
    ("man commoner", "K"),
    ("camel", "C"),
    ("zebra", "Z"),
    ("nightrider", "NN"),
    ("grasshopper", "gQ"),
    ("griffon gryphon", "FyafsF"),
    ("falcon", "afafsKafsafKaflafrKafraflK"),
    ("wizard", "FC"),
    ("champion", "WAD"),
];

/// What a piece's line says besides its moves and cells.
pub struct Listed {
    pub of: Type,
    pub name: String,
    /// As written, which need not be a symbol of ours.
    pub id: String,
    pub line: usize,
    pub castlings: Vec<Castle>,
}

pub fn read(items: &[Item], settings: &Settings, variant: &mut Variant, problems: &mut Vec<Problem>) -> Vec<Listed> {
    let mut listed: Vec<Listed> = Vec::new();
    for (item, fields) in items.iter().filter_map(|item| Some((item, item.piece()?))) {
        let (name, of) = (fields[0].to_lowercase(), Type(Type::CUSTOM.0 + listed.len()));
        let mut report = |fault: String| {
            problems.push(Problem { line: Some(item.line), message: format!("{} {fault}", quoted(fields[0])) })
        };
        if listed.len() == MOST_KINDS {
            report(format!("is one more than the {MOST_KINDS} kinds of piece that a game may have"));
            break;
        }
        match cells(fields[4], settings) {
            Ok(cells) if name == "hole" => {
                cells.iter().for_each(|(_, cell)| _ = variant.setup.men.remove(cell));
                variant.setup.walls.extend(cells.into_iter().map(|(_, cell)| cell));
                continue;
            }
            Ok(cells) => {
                cells.iter().for_each(|(_, cell)| _ = variant.setup.walls.remove(cell));
                variant
                    .setup
                    .men
                    .extend(cells.into_iter().map(|(side, cell)| (cell, Man { side, of, is_promoted: false })));
            }
            Err(word) => report(format!("stands on {}, which is no cell of the board", quoted(word))),
        }
        match in_hand(fields.get(5).copied().unwrap_or_default()).filter(|_| fields.len() <= 6) {
            Some(counts) => {
                let men =
                    [WHITE, BLACK].map(|side| std::iter::repeat_n(Man { side, of, is_promoted: false }, counts[side]));
                variant.setup.in_hand.extend(men.into_iter().flatten());
            }
            None => report(format!("has more after its cells than a count in hand, of up to {MOST_IN_HAND}")),
        }
        let notation = Some(fields[2]).filter(|moves| !moves.is_empty()).or_else(|| usual_moves(&name, settings.files));
        let moves = match notation.map(|notation| xbetza::read(notation, settings.ranks)) {
            Some(Ok(moves)) => moves,
            Some(Err(fault)) => (report(format!("has moves that can't be translated: {fault}")), Default::default()).1,
            None => (report("has no moves written, and none are known for its name".to_owned()), Default::default()).1,
        };
        let id = Some(fields[1].to_owned())
            .filter(|id| !id.is_empty())
            .unwrap_or_else(|| name.chars().take(1).collect::<String>().to_uppercase());
        let notation = Some(fields[2].to_owned()).filter(|moves| !moves.is_empty());
        variant.pieces.insert(
            of,
            Piece { symbol: String::new(), names: vec![plain_name(&name, &id)], gaits: moves.gaits, notation },
        );
        listed.push(Listed { of, name, id, line: item.line, castlings: moves.castlings });
    }
    listed
}

fn usual_moves(name: &str, files: i32) -> Option<&'static str> {
    let king = if files > 8 { "KisO3" } else { "KisO2" };
    let usual = USUAL_MOVES.iter().find(|(names, _)| names.split(' ').any(|known| known == name));
    if name == "king" { Some(king) } else { usual.map(|(_, moves)| *moves) }
}

/// A name of the language: small letters and digits, with hyphens between words.
fn plain_name(name: &str, id: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(4).collect();
    let joined: String = words.join("-").chars().take(40).collect();
    let letters: String = id.chars().filter(char::is_ascii_alphabetic).take(3).collect();
    match joined.starts_with(char::is_alphabetic) {
        true => joined.trim_end_matches('-').to_owned(),
        false => format!("piece-{}", if letters.is_empty() { "x".to_owned() } else { letters.to_lowercase() }),
    }
}

fn in_hand(field: &str) -> Option<[usize; 2]> {
    let count =
        |text: &str| if text.is_empty() { Some(0) } else { text.trim().parse().ok().filter(|&it| it <= MOST_IN_HAND) };
    let (white, black) = field.split_once(',').unwrap_or((field, field));
    Some([count(white)?, count(black)?])
}

/// Cells and blocks of them. White's come first, and Black's after an empty entry. The error is the bad entry.
fn cells<'a>(field: &'a str, settings: &Settings) -> Result<Vec<(usize, Cell)>, &'a str> {
    let cell = |name: &str| {
        let (letter, digits) = name.trim().split_at_checked(1)?;
        let file = i32::from(letter.as_bytes()[0]) - i32::from(b'a') + 1;
        let rank = digits.parse::<i16>().ok().map(i32::from)? - settings.first_rank + 1;
        ((1..=settings.files).contains(&file) && (1..=settings.ranks).contains(&rank)).then_some((file, rank))
    };
    let (mut cells, mut side) = (std::collections::BTreeMap::new(), WHITE);
    for entry in field.split(',').map(str::trim).filter(|_| field != "0") {
        if entry.is_empty() {
            side = BLACK;
            continue;
        }
        let (first, last) = entry.split_once('-').unwrap_or((entry, entry));
        let (first, last) = cell(first).zip(cell(last)).ok_or(entry)?;
        for (file, rank) in rectangle(first.0..=last.0, first.1..=last.1) {
            cells.insert((file, rank), side);
            match settings.symmetry {
                Symmetry::Mirror if side == WHITE => cells.insert((file, settings.ranks + 1 - rank), BLACK),
                Symmetry::Rotate if side == WHITE => {
                    cells.insert((settings.files + 1 - file, settings.ranks + 1 - rank), BLACK)
                }
                _ => None,
            };
        }
    }
    Ok(cells.into_iter().map(|(cell, side)| (side, cell)).collect())
}

/// Gives each piece its id as its symbol, or failing that other letters. `first` have the first pick.
pub fn give_symbols(listed: &[Listed], first: &[Type], variant: &mut Variant) {
    let mut order: Vec<&Listed> = listed.iter().collect();
    order.sort_by_key(|piece| (!first.contains(&piece.of), piece.id.starts_with('+')));
    let mut taken: Vec<String> = Vec::new();
    let is_symbol = |text: &String| (1..=3).contains(&text.len()) && text.chars().all(|c| c.is_ascii_uppercase());
    for (index, piece) in order.iter().enumerate() {
        let capitals =
            || piece.name.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase()).chain('A'..='Z');
        let others =
            capitals().map(String::from).chain(capitals().flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}"))));
        let is_wanted = |symbol: &String| order[index + 1..].iter().any(|later| later.id == *symbol);
        let mut wishes = [piece.id.to_uppercase()].into_iter().chain(others.filter(|symbol| !is_wanted(symbol)));
        let symbol = wishes.find(|symbol| is_symbol(symbol) && !taken.contains(symbol)).unwrap_or_default();
        taken.push(symbol.clone());
        variant.pieces.entry(piece.of).and_modify(|piece| piece.symbol = symbol);
    }
}

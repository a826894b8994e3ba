//! The `name=value` lines of a definition.

use super::page::Item;
use crate::{
    Problem,
    error::{quoted, suggestion},
    model::LONGEST_SIDE,
};

/// They change how the diagram looks or how its computer plays, and no rule.
const NO_RULES: [&str; 27] = [
    "graphicsDir",
    "graphicsType",
    "whitePrefix",
    "blackPrefix",
    "squareSize",
    "lightShade",
    "darkShade",
    "startShade",
    "oddShade",
    "shady",
    "rimColor",
    "rimWidth",
    "coordColor",
    "holeColor",
    "borders",
    "background",
    "theme",
    "useMarkers",
    "markerDir",
    "newClick",
    "satellite",
    "enableAI",
    "animate",
    "value",
    "moveList",
    "pieceList",
    "pieceTable",
];
const RULES: [&str; 16] = [
    "files",
    "ranks",
    "firstRank",
    "symmetry",
    "promoZone",
    "maxPromote",
    "promoOffset",
    "promoChoice",
    "holdingsType",
    "royal",
    "extinction",
    "stalemate",
    "baring",
    "shuffle",
    "castleFlip",
    "zonal",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Mirror,
    Rotate,
    None,
}

/// A value, and its line.
pub type Written<'a> = (&'a str, usize);

pub struct Settings<'a> {
    pub files: i32,
    pub ranks: i32,
    pub first_rank: i32,
    pub symmetry: Symmetry,
    pub zone_ranks: i32,
    /// So many of the first pieces promote.
    pub promoting: i32,
    /// How far down the list a piece's promoted form is; 0 for promotion by choice.
    pub promotion_offset: i32,
    pub choices: Option<Written<'a>>,
    /// 1 keeps captured pieces for their owner, -1 gives them to the captor, and -2 does so without demoting them.
    pub holdings: i32,
    pub royals: Vec<Written<'a>>,
    pub stalemate_loses: bool,
    pub baring_wins: bool,
    pub shuffle: Option<Written<'a>>,
    pub mirrors_castling: bool,
}

pub fn read<'a>(items: &'a [Item], problems: &mut Vec<Problem>) -> Settings<'a> {
    let mut settings = Settings {
        files: 8,
        ranks: 8,
        first_rank: 1,
        symmetry: Symmetry::Mirror,
        zone_ranks: 1,
        promoting: 1,
        promotion_offset: 0,
        choices: None,
        holdings: 0,
        royals: Vec::new(),
        stalemate_loses: false,
        baring_wins: false,
        shuffle: None,
        mirrors_castling: false,
    };
    for (item, (key, value)) in items.iter().filter_map(|item| Some((item, item.setting()?))) {
        if let Err(message) = settings.set(key, (value, item.line)) {
            problems.push(Problem { line: Some(item.line), message });
        }
    }
    settings
}

impl<'a> Settings<'a> {
    fn set(&mut self, key: &str, (value, line): Written<'a>) -> Result<(), String> {
        let refusal = |allowed: &str| format!("`{key}` can't be translated as {}, only as {allowed}", quoted(value));
        let number = |low: i32, high: i32| {
            value
                .parse()
                .ok()
                .filter(|it| (low..=high).contains(it))
                .ok_or_else(|| refusal(&format!("a number from {low} to {high}")))
        };
        match (key, value) {
            ("files", _) => self.files = number(1, LONGEST_SIDE)?,
            ("ranks", _) => self.ranks = number(1, LONGEST_SIDE)?,
            ("firstRank", _) => self.first_rank = number(-1, LONGEST_SIDE)?,
            ("symmetry", "mirror") => self.symmetry = Symmetry::Mirror,
            ("symmetry", "rotate") => self.symmetry = Symmetry::Rotate,
            ("symmetry", "none") => self.symmetry = Symmetry::None,
            ("symmetry", _) => return Err(refusal("`mirror`, `rotate` or `none`")),
            ("promoZone", _) => self.zone_ranks = number(0, LONGEST_SIDE)?,
            ("maxPromote", _) => self.promoting = number(0, 250)?,
            ("promoOffset", _) => self.promotion_offset = number(0, 250)?,
            ("promoChoice", _) => self.choices = Some((value, line)),
            ("holdingsType", _) => self.holdings = number(-2, 1)?,
            ("royal", _) => self.royals.push((value, line)),
            ("stalemate", "win" | "draw") => self.stalemate_loses = value == "win",
            ("stalemate", _) => return Err(refusal("`win` or `draw`")),
            ("baring", "0") => self.baring_wins = true,
            ("baring" | "zonal", _) if value != "0" => return Err(refusal("`0`")),
            ("shuffle", _) => self.shuffle = Some((value, line)).filter(|_| !value.is_empty()),
            ("castleFlip", _) => self.mirrors_castling = number(0, 1)? == 1,
            // It matters only with several royal pieces, which are refused.
            ("extinction" | "zonal", _) => {}
            _ if NO_RULES.contains(&key) => {}
            _ => {
                return Err(format!(
                    "{} can't be translated{}",
                    quoted(key),
                    suggestion(key, RULES.into_iter().chain(NO_RULES))
                ));
            }
        }
        Ok(())
    }
}

//! Writes the rules file for a [`Variant`]. Each module declares the rules of one topic.

mod board;
mod captures;
mod castling;
mod cells;
mod connections;
mod counting;
mod dead_ends;
mod draft;
mod draws;
mod drop_limits;
mod drops;
mod en_passant;
mod goals;
mod hands;
mod kinds;
mod layout;
mod mates;
mod names;
mod parents;
mod passing;
mod patterns;
mod pieces;
mod progress;
mod promotion;
mod royalty;
mod special_moves;
mod walls;
mod words;

use std::cell::OnceCell;

pub use words::capitalised;

use self::{
    draft::Draft,
    kinds::{Kind, Men},
};
use crate::model::{Region, Variant};

/// What the catalogue says of the game.
pub struct Heading {
    pub title: String,
    pub description: String,
}

/// A setting that can't be translated as it stands among the others.
pub struct Refusal {
    /// Its name in a variants.ini.
    pub option: &'static str,
    /// Follows "can't be translated".
    pub when: String,
}

pub fn rules_file(variant: &Variant, heading: &Heading) -> Result<String, Vec<Refusal>> {
    let writer = Writer::new(variant);
    if !writer.refusals.is_empty() {
        return Err(writer.refusals);
    }
    let difference = parents::nearest(&writer.draft);
    let extends = difference.parent.map_or(String::new(), |id| format!(" extends {id}"));
    let mut file = format!("game {}{extends}\n", layout::text(&heading.title));
    file += &layout::prose("description ", "  ", &heading.description);
    for ruling in variant.rulings.iter().chain(&writer.rulings) {
        file += &layout::prose("ruling ", "  ", ruling);
    }
    Ok(if difference.text.is_empty() { file } else { format!("{file}\n{}", difference.text) })
}

struct Writer<'a> {
    variant: &'a Variant,
    /// Those that can come into play.
    kinds: Vec<Kind>,
    men: Men,
    /// It is slow to find, and often asked.
    vital_are_always_royal: OnceCell<bool>,
    /// The walls that are cut out of the board. Any others are pieces.
    holes: Region,
    draft: Draft,
    rulings: Vec<String>,
    refusals: Vec<Refusal>,
}

impl<'a> Writer<'a> {
    fn new(variant: &'a Variant) -> Self {
        let (kinds, draft) = (kinds::in_play(variant), Draft::basics());
        let mut writer = Self {
            variant,
            kinds,
            men: Men::new(),
            vital_are_always_royal: OnceCell::new(),
            holes: Region::new(),
            draft,
            rulings: Vec::new(),
            refusals: Vec::new(),
        };
        writer.men = writer.count_men();
        // After-rules run, and endings are tested, in this order.
        let topics: [&[fn(&mut Self)]; 11] = [
            &[Self::board],
            &[Self::pieces],
            &[Self::special_moves],
            &[Self::castling],
            &[Self::promotion],
            &[Self::hands, Self::drops, Self::gating, Self::dead_ends],
            &[Self::walls, Self::captures, Self::passing],
            &[Self::royalty, Self::checks, Self::progress],
            &[Self::extinction, Self::flag, Self::castling_wins, Self::counted_checks, Self::connections],
            &[Self::standstills, Self::mates],
            &[Self::counting, Self::draws],
        ];
        for topic in topics {
            writer.draft.new_topic();
            topic.iter().for_each(|declare| declare(&mut writer));
        }
        writer
    }

    fn refuse(&mut self, option: &'static str, when: &str) {
        self.refusals.push(Refusal { option, when: when.to_owned() });
    }

    fn refuse_if(&mut self, condition: bool, option: &'static str, when: &str) {
        if condition {
            self.refuse(option, when);
        }
    }

    fn has(&self, name: &str) -> bool {
        self.draft.get(name).is_some()
    }

    /// The condition that a move is by none of these rules, as far as the game has them.
    fn not_by(&self, rules: &[&str]) -> String {
        let exists = |name: &&&str| match **name {
            "place" => self.has_drops(),
            "pass" => self.has_passes(),
            "build" => self.variant.walling.rule.is_some() && self.variant.walling.instead_of_moving,
            name => self.has(name),
        };
        let rules: Vec<&str> = rules.iter().filter(exists).copied().collect();
        if rules.is_empty() { "true".to_owned() } else { format!("rule is not {}", rules.join(" | ")) }
    }
}

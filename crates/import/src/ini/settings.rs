//! A variant as its sections leave it, before the pieces' moves and the set-up are worked out.

use std::collections::BTreeMap;

use crate::model::{LONGEST_SIDE, Region, Sided, Type, Types, Variant, Verdict, rectangle};

#[derive(Clone, Debug)]
pub struct Settings {
    pub variant: Variant,
    /// Capitals.
    pub letters: BTreeMap<Type, char>,
    /// Further capitals that `startFen` may use.
    pub other_letters: BTreeMap<char, Type>,
    pub names: BTreeMap<Type, String>,
    /// For custom types, and for the king if it has its own.
    pub betza: BTreeMap<Type, String>,
    pub king_moves_as: Option<Type>,
    pub start: String,
    pub double_step: bool,
    pub double_step_zone: Sided<Region>,
    pub triple_step_zone: Sided<Region>,
    pub soldier_rank: i32,
    pub castles: bool,
    pub castles_after_drop: bool,
    pub castling_rank: i32,
    pub castling_king_file: i32,
    /// Where to start looking for each partner, by wing.
    pub castling_rook_files: [i32; 2],
    pub gating: bool,
    pub seirawan_gating: bool,
    pub counts_checks: bool,
    /// The options in force that have no translation, each with the value that turns it off.
    pub untranslatable: BTreeMap<&'static str, &'static str>,
    /// Where the user's text last set each option.
    pub lines: BTreeMap<String, usize>,
}

impl Default for Settings {
    /// Those of a section with no parent: chess's, but with no pieces, and so none to promote to.
    fn default() -> Self {
        let rank = |rank: i32| rectangle(1..=LONGEST_SIDE, rank..=rank);
        let both = |of: Type| [Types::from([of]), Types::from([of])];
        let mut variant = Variant { files: 8, ranks: 8, ..Variant::default() };
        variant.en_passant.takers = both(Type::PAWN);
        variant.en_passant.is_narrow = true;
        variant.castling.kings = both(Type::KING);
        variant.castling.partners = both(Type::ROOK);
        variant.castling.files = [[3, 7]; 2];
        variant.castling.is_judged_in_place = true;
        variant.promotion.zone = [rank(8), rank(1)];
        variant.promotion.pawns = both(Type::PAWN);
        variant.drops.demoted = [Some(Type::PAWN); 2];
        variant.drops.most_on_file = 1;
        variant.checks.mate = Verdict::Loss;
        variant.flag.count = 1;
        variant.connection.verdict = Verdict::Win;
        let connection = &mut variant.connection;
        (connection.along_ranks, connection.along_files, connection.along_diagonals) = (true, true, true);
        variant.draws.progressing = both(Type::PAWN);
        (variant.draws.idle_turns, variant.draws.occurrences) = (50, 3);
        Self {
            variant,
            letters: BTreeMap::new(),
            other_letters: BTreeMap::new(),
            names: BTreeMap::new(),
            betza: BTreeMap::new(),
            king_moves_as: None,
            start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq".to_owned(),
            double_step: true,
            double_step_zone: [rank(2), rank(7)],
            triple_step_zone: Default::default(),
            soldier_rank: 1,
            castles: true,
            castles_after_drop: false,
            castling_rank: 1,
            castling_king_file: 5,
            castling_rook_files: [1, LONGEST_SIDE],
            gating: false,
            seirawan_gating: false,
            counts_checks: false,
            untranslatable: BTreeMap::new(),
            lines: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn type_of(&self, letter: char) -> Option<Type> {
        self.letters.iter().find(|(_, known)| known.eq_ignore_ascii_case(&letter)).map(|(&of, _)| of)
    }

    /// Whatever had the letter is removed first, even the same type.
    pub fn add_type(&mut self, of: Type, letter: char) {
        if let Some(old) = self.type_of(letter) {
            self.remove_type(old);
        }
        self.other_letters.retain(|_, known| *known != of);
        self.letters.insert(of, letter.to_ascii_uppercase());
    }

    pub fn remove_type(&mut self, of: Type) {
        self.letters.remove(&of);
        self.names.remove(&of);
        self.other_letters.retain(|_, known| *known != of);
        self.variant.promotion.choices.iter_mut().for_each(|choices| _ = choices.remove(&of));
    }
}

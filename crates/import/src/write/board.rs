//! The board and the set-up.

use super::{Writer, draft::block};
use crate::model::{BLACK, Gait, MOST_KINDS, Man, WHITE};

impl Writer<'_> {
    pub(super) fn board(&mut self) {
        let variant = self.variant;
        self.refuse_if(self.kinds.len() > MOST_KINDS, "startFen", "with more than 63 kinds of piece in play");
        self.refuse_if(self.kinds.is_empty(), "startFen", "with no pieces");
        let mut board = format!("board grid({}, {})", variant.files, variant.ranks);
        if !variant.setup.walls.is_empty() && !self.walls_are_pieces() {
            board += &format!(" {{ cut {} }}", self.region(WHITE, &variant.setup.walls));
            self.holes = variant.setup.walls.clone();
        }
        self.draft.code(board);
        let lines = self.on_board(&variant.movement.diagonal_lines);
        if !lines.is_empty() {
            self.draft.code(format!("show \"Marked diagonals\" {}", self.zone(&[lines.clone(), lines])));
        }
        let side = if variant.setup.first == BLACK { " b" } else { "" };
        self.draft.code(format!("setup \"{}{side}\"", self.placement()));
        if let Some((cells, groups)) = &variant.setup.shuffle {
            let name = |of| self.kind_of(of, false).map_or("", |kind| &self.kinds[kind].name);
            let groups = groups.iter().map(|(types, shade)| {
                let names: Vec<&str> = types.iter().map(|&of| name(of)).collect();
                names.join(" ") + &shade.map_or(String::new(), |shade| format!(" on {shade}"))
            });
            let code = block(&format!("shuffle {}", self.region(WHITE, cells)), &groups.collect::<Vec<_>>());
            self.draft.rule("The pieces are shuffled before the game. Black's mirror White's.", code);
        }
    }

    /// A hole would do for a wall that never changes, if no rule took it for a piece.
    pub(super) fn walls_are_pieces(&self) -> bool {
        let variant = self.variant;
        let walls = &variant.setup.walls;
        let is_symmetrical = walls.iter().all(|&cell| walls.contains(&variant.seen_by(BLACK, cell)));
        let are_seen = self.any_gait(Gait::hops)
            || variant.drops.enclosing.is_some()
            || variant.connection.line > 0
            || variant.flag.full_zone_wins;
        self.makes_walls() || !walls.is_empty() && (!is_symmetrical || are_seen && !variant.setup.walls_are_holes)
    }

    fn placement(&self) -> String {
        let setup = &self.variant.setup;
        let row = |rank: i32| {
            let (mut text, mut gap) = (String::new(), 0);
            for cell in (1..=self.variant.files).map(|file| (file, rank)) {
                let wall = setup.walls.contains(&cell).then(|| "*".to_owned());
                match wall.or_else(|| setup.men.get(&cell).map(|man| self.letters(man))) {
                    Some(letters) => text += &(run(std::mem::take(&mut gap)) + &letters),
                    None => gap += 1,
                }
            }
            text + &run(gap)
        };
        let rows: Vec<String> = (1..=self.variant.ranks).rev().map(row).collect();
        let hand: String = setup.in_hand.iter().map(|man| self.letters(man)).collect();
        rows.join("/") + &if hand.is_empty() { hand } else { format!("[{hand}]") }
    }

    fn letters(&self, man: &Man) -> String {
        let symbol = self.kind_of_man(man).map_or("", |kind| &self.kinds[kind].symbol);
        let cased = if man.side == WHITE { symbol.to_owned() } else { symbol.to_lowercase() };
        if symbol.trim_start_matches('+').len() > 1 { format!("({cased})") } else { cased }
    }
}

fn run(empty_cells: i32) -> String {
    if empty_cells == 0 { String::new() } else { empty_cells.to_string() }
}

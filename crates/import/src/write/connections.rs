//! Winning, or losing, by arranging pieces in a pattern.

use super::{
    Writer,
    layout::{self, group, operand},
    words::{self, number},
};
use crate::model::SIDES;

impl Writer<'_> {
    pub(super) fn connections(&mut self) {
        let connection = &self.variant.connection;
        let links = SIDES.map(|side| {
            !self.on_board(&connection.from[side]).is_empty() && !self.on_board(&connection.to[side]).is_empty()
        });
        let kinds = connection.types.as_ref().map_or((0..self.kinds.len()).collect(), |types| self.of_types(types));
        let lines: Vec<(&str, &str)> = [
            (connection.along_ranks, "right", "a rank"),
            (connection.along_files, "forward", "a file"),
            (connection.along_diagonals, "forward-right | backward-right", "a diagonal"),
        ]
        .into_iter()
        .filter_map(|(counts, ways, words)| counts.then_some((ways, words)))
        .collect();
        let has_lines = !lines.is_empty() && (connection.row > 0 || connection.line > 0 || links.contains(&true));
        if kinds.is_empty() || !has_lines && connection.square <= 0 {
            return;
        }
        let is_all = kinds.len() == self.kinds.len();
        let men = if is_all { "mine" } else { "linkers" };
        if !is_all {
            self.draft.code(format!("define linkers = {}", self.among("mine", &kinds)));
        }
        let noun = if is_all { "pieces".to_owned() } else { format!("of the kind {}", self.called(&kinds)) };
        let along = words::listed(&lines.iter().map(|line| line.1.to_owned()).collect::<Vec<_>>(), "or");
        let ways = lines.iter().map(|line| line.0).collect::<Vec<_>>().join(" | ");
        let (verb, result) = (connection.verdict.verb(), connection.verdict.result());
        let far = self.longest_side();
        let end = |name: &str, condition: &str| format!("end {name} after move when {condition}: {result}");
        if (1..=far).contains(&connection.row) && has_lines {
            let row = format!(
                "{} [{men}]{}",
                group(&ways),
                format!(" straight [{men}]").repeat((connection.row - 2).max(0) as usize)
            );
            let condition = if connection.row == 1 { format!("any({men})") } else { format!("any(({row})({men}))") };
            let sentence =
                format!("A player who has {} {noun} in a row, along {along}, {verb}.", number(connection.row));
            self.draft.rule(sentence, end("in-a-row", &condition));
        }
        if links.contains(&true) && has_lines {
            self.rulings.push(
                "As in Fairy-Stockfish, a chain is followed only to the right and up the board, as White sees it, or down \
                 along a diagonal to the right. One that has to turn back doesn't count."
                    .to_owned(),
            );
            let ways = ways_up(&lines);
            self.draft.code(format!("define chain-start = {}", self.zone(&connection.from)));
            self.draft.code(format!("define chain-end = {}", self.zone(&connection.to)));
            let sentence = format!(
                "A player whose {} join their two goals, step by step along {along}, {verb}.",
                if is_all { "pieces" } else { "linking pieces" }
            );
            let condition = format!("any(({} [{men}])+({men} & chain-start) & chain-end)", group(&ways));
            self.draft.rule(sentence, end("chain", &condition));
            self.draft.code("show \"Goals\" chain-start | chain-end for each player");
        }
        if (1..=far).contains(&connection.square) {
            let side = connection.square as usize;
            let rows = (0..side).map(|row| format!(" {} [{men}]", ["right", "left"][row % 2]).repeat(side - 1));
            let snake = rows.collect::<Vec<_>>().join(&format!(" forward [{men}]"));
            let condition = if side == 1 { format!("any({men})") } else { format!("any(({})({men}))", snake.trim()) };
            let sentence =
                format!("A player whose pieces fill a square of {0} by {0} cells {verb}.", number(connection.square));
            self.draft.rule(sentence, end("in-a-square", &condition));
        }
        if connection.line > 0 && has_lines {
            let axes = lines.iter().flat_map(|line| line.0.split(" | "));
            let counts = axes.map(|way| format!("count({way}*(it) & {men}) >= {}", connection.line));
            let condition = format!("any({} where {})", operand(men), counts.collect::<Vec<_>>().join(" or "));
            let sentence =
                format!("A player who has {} {noun} anywhere along {along} {verb}.", number(connection.line));
            self.draft.rule(sentence, end("in-a-line", &condition));
        }
    }
}

/// Up the board is backward to Black.
fn ways_up(lines: &[(&str, &str)]) -> String {
    let ways = |up: &str| {
        lines.iter().map(|line| if line.0 == "forward" { up } else { line.0 }).collect::<Vec<_>>().join(" | ")
    };
    layout::sided([ways("forward"), ways("backward")])
}

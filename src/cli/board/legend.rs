//! The lines below a board: hands, status and the meaning of marks.

use motley_game::{About, HandContents, Mark, Scene, Status};

use crate::cli::wording::capitalised;

const ZONE_SIGNS: [char; 4] = [':', ',', '~', ';'];
const MARK_SIGNS: [char; 5] = ['*', '\'', '^', '!', '"'];

/// Each mark that has cells, with the sign that shows it on the board.
pub fn signed_marks(scene: &Scene) -> impl Iterator<Item = (&Mark, char)> {
    let zones = scene.marks.iter().filter(|mark| mark.fixed).zip(ZONE_SIGNS.into_iter().cycle());
    let others = scene.marks.iter().filter(|mark| !mark.fixed).zip(MARK_SIGNS.into_iter().cycle());
    others.chain(zones).filter(|(mark, _)| !mark.cells.is_empty())
}

/// A badge that fits beside a piece.
pub fn short_badge(badge: &str) -> Option<char> {
    badge.parse().ok().filter(char::is_ascii_alphanumeric)
}

/// A tint has no badge, and a flag's is only a sign, for which the mark's own stands in.
fn has_value(badge: &str) -> bool {
    badge.contains(char::is_alphanumeric)
}

pub fn lines(about: &About, scene: &Scene) -> Vec<String> {
    let mut lines: Vec<String> = scene.hands.iter().map(|hand| hand_line(about, hand)).collect();
    lines.extend(scene.status.iter().map(|status| status_line(about, status)));
    lines.extend(signed_marks(scene).map(|(mark, sign)| mark_line(about, mark, sign)));
    lines.extend((!scene.hidden.is_empty()).then(|| "Hidden (?)".to_owned()));
    lines
}

fn hand_line(about: &About, hand: &HandContents) -> String {
    let heap = |&(kind, count): &(usize, u32)| match count {
        1 => about.kinds[kind].symbol.clone(),
        _ => format!("{} x{count}", about.kinds[kind].symbol),
    };
    let heaps: Vec<String> = hand.kinds.iter().map(heap).collect();
    format!("{}: {}", capitalised(&hand.name), if heaps.is_empty() { "empty".to_owned() } else { heaps.join(", ") })
}

fn status_line(about: &About, Status { label, player, value }: &Status) -> String {
    let whose = player.map(|player| format!(" ({})", about.players[player])).unwrap_or_default();
    format!("{}{whose}{}{value}", capitalised(label), if value.is_empty() { "" } else { ": " })
}

/// Cells that change are also listed, as a cell has room for only one sign.
fn mark_line(about: &About, mark: &Mark, sign: char) -> String {
    let label = capitalised(&mark.label);
    if mark.fixed {
        return format!("{label} ({sign})");
    }
    let entry = |(cell, badge): &(usize, String)| {
        let name = &about.drawing.cells[*cell].name;
        if has_value(badge) { format!("{name}={badge}") } else { name.clone() }
    };
    let cells = mark.cells.iter().map(entry).collect::<Vec<_>>().join(" ");
    let uses_sign = mark.cells.iter().any(|(_, badge)| short_badge(badge).is_none());
    if uses_sign { format!("{label} ({sign}): {cells}") } else { format!("{label}: {cells}") }
}

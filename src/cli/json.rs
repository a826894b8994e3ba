//! Positions and moves in JSON, as the umpire sees them.

use motley_engine::{Move, Position, Snapshot};
use motley_game::{About, Cell, HandContents, Outcome, Scene};
use serde_json::{Value, json};

/// The position, with each legal move and what it leads to.
pub fn position(position: &mut dyn Position) -> Value {
    let (now, successors) = (position.snapshot(), position.successors());
    let about = position.about();
    let occupied = (0..now.scene.pieces.len()).filter(|&cell| now.scene.pieces[cell].is_some());
    let mut reply = json!({
        "position": now.text,
        "to_move": about.actor_name(now.actor),
        "pieces": contents(about, &now.scene, occupied),
        "hands": hands(about, &now.scene),
        "outcome": outcome(about, now.outcome.as_ref()),
    });
    reply["moves"] = successors.iter().map(|(action, next)| successor(about, &now.scene, action, next)).collect();
    reply
}

fn successor(about: &About, before: &Scene, action: &Move, next: &Snapshot) -> Value {
    let changed = (0..before.pieces.len()).filter(|&cell| before.pieces[cell] != next.scene.pieces[cell]);
    let mut reply = json!({
        "move": action.text,
        "san": action.san,
        "position": next.text,
        "to_move": about.actor_name(next.actor),
        "ends_turn": next.between_turns,
        "changes": contents(about, &next.scene, changed),
        "hands": hands(about, &next.scene),
        "outcome": outcome(about, next.outcome.as_ref()),
    });
    if let Some(odds) = action.odds {
        reply["odds"] = number(odds);
    }
    reply
}

fn contents(about: &About, scene: &Scene, cells: impl Iterator<Item = Cell>) -> Value {
    let name = |cell: Cell| scene.pieces[cell].map(|piece| about.piece_name(piece));
    cells.map(|cell| (&about.drawing.cells[cell].name, name(cell))).collect()
}

fn hands(about: &About, scene: &Scene) -> Value {
    let kinds = |hand: &HandContents| -> Value {
        hand.kinds.iter().map(|&(kind, count)| (&about.kinds[kind].name, count)).collect()
    };
    scene.hands.iter().map(|hand| (&hand.name, kinds(hand))).collect()
}

pub fn outcome(about: &About, outcome: Option<&Outcome>) -> Value {
    let Some(outcome) = outcome else { return Value::Null };
    let scores: Value = about.players.iter().zip(&outcome.scores).map(|(name, &score)| (name, number(score))).collect();
    json!({
        "winner": outcome.winner().map(|player| &about.players[player]),
        "reason": about.rules[outcome.reason].name,
        "scores": scores,
    })
}

/// A whole number is written without a fraction.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

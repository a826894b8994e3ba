//! H. G. Muller's Interactive Diagram, as chessvariants.com uses it.

mod array;
mod directions;
mod legs;
mod page;
mod pieces;
mod promotion;
mod settings;
mod xbetza;

use self::{page::Item, pieces::Listed, settings::Settings};
use crate::{
    Error, Problem,
    error::quoted,
    model::{Draws, Extinction, SIDES, Type, Types, Variant, Verdict},
    write::{self, Heading},
};

/// A page can add rules to its diagrams by defining these.
const SCRIPT_HOOKS: [&str; 3] = ["WeirdPromotion", "CustomPromotion", "BadZone"];
/// The bytes of a definition's settings and pieces. A few of them can name every cell of the board.
const LONGEST_DEFINITION: usize = 100_000;

pub fn is_diagram(text: &str) -> bool {
    let has_cells = |item: &&Item| {
        let is_cell = |cells: &str| matches!(cells.trim_start_matches(',').as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
        item.piece().is_some_and(|fields| is_cell(fields[4]))
    };
    let has_size = |item: &Item| item.setting().is_some_and(|(key, _)| ["files", "ranks"].contains(&key));
    page::definitions(text)
        .iter()
        .any(|items| items.iter().filter(has_cells).count() + usize::from(items.iter().any(has_size)) >= 2)
}

pub fn names(text: &str) -> Vec<String> {
    (1..=page::definitions(text).len()).map(|number| number.to_string()).collect()
}

pub fn import(text: &str, name: &str) -> Result<String, Error> {
    let definitions = page::definitions(text);
    let Some(items) = name.parse::<usize>().ok().and_then(|number| definitions.get(number.checked_sub(1)?)) else {
        let message =
            format!("there is no diagram {}; they are numbered from 1 to {}", quoted(name), definitions.len());
        return Err(Error::one(None, message));
    };
    if items.iter().map(|item| item.text.len()).sum::<usize>() > LONGEST_DEFINITION {
        return Err(Error::one(Some(items[0].line), format!("a diagram may have {LONGEST_DEFINITION} bytes")));
    }
    let mut problems = hooks(text);
    let variant = variant(items, &mut problems);
    Error::unless_none(problems)?;
    let title = page::title(text).unwrap_or_else(|| "Imported Game".to_owned());
    let heading = Heading { title, description: "Imported from an Interactive Diagram.".to_owned() };
    write::rules_file(&variant, &heading).map_err(|refusals| {
        let problem = |it: write::Refusal| Problem {
            line: None,
            message: format!("the diagram can't be translated {}", it.when),
        };
        Error { problems: refusals.into_iter().map(problem).collect() }.sorted()
    })
}

fn hooks(text: &str) -> Vec<Problem> {
    let is_defined = |line: &str, hook: &str| {
        line.contains(&format!("function {hook}")) || line.contains(&format!("{hook} = function"))
    };
    let problem = |hook: &str| {
        let line = Some(text.lines().position(|line| is_defined(line, hook))? + 1);
        Some(Problem {
            line,
            message: format!("the script `{hook}` adds rules that can't be translated; delete it to import the rest"),
        })
    };
    SCRIPT_HOOKS.into_iter().filter_map(problem).collect()
}

fn variant(items: &[Item], problems: &mut Vec<Problem>) -> Variant {
    let settings = settings::read(items, problems);
    let mut variant = Variant { files: settings.files, ranks: settings.ranks, ..Variant::default() };
    variant.setup.walls_are_holes = true;
    let listed = pieces::read(items, &settings, &mut variant, problems);
    let royals = royals(&settings, &listed, problems);
    pieces::give_symbols(&listed, &royals, &mut variant);
    promotion::read(&settings, &listed, &mut variant, problems);
    array::castling(&settings, &listed, &mut variant, problems);
    array::first_moves_by_rank(&mut variant);
    if let Some((text, line)) = settings.shuffle
        && let Err(fault) = array::shuffle(text, &listed, &mut variant)
    {
        problems.push(Problem { line: Some(line), message: format!("`shuffle` can't be translated {fault}") });
    }
    variant.en_passant.takers = SIDES.map(|_| variant.pieces.keys().copied().collect());
    endings(&settings, &royals, &mut variant, problems);
    if settings.first_rank != 1 {
        variant
            .rulings
            .push(format!("The diagram numbers its ranks from {}. Here they count from 1.", settings.first_rank));
    }
    variant
}

/// Each `royal` is a piece's place in the list or its id. Without any, the last piece is royal.
fn royals(settings: &Settings, listed: &[Listed], problems: &mut Vec<Problem>) -> Vec<Type> {
    let mut royals = Vec::from_iter(listed.last().filter(|_| settings.royals.is_empty()).map(|piece| piece.of));
    for &(text, line) in &settings.royals {
        let by_place = text.parse::<usize>().ok().and_then(|place| listed.get(place.checked_sub(1)?));
        match by_place.or_else(|| listed.iter().rev().find(|piece| piece.id == text)) {
            Some(piece) => royals.push(piece.of),
            None => problems.push(Problem {
                line: Some(line),
                message: format!("`royal` is {}, which is no piece's number or id", quoted(text)),
            }),
        }
    }
    royals
}

fn endings(settings: &Settings, royals: &[Type], variant: &mut Variant, problems: &mut Vec<Problem>) {
    let promotion = &variant.promotion;
    let men = || variant.setup.men.values().chain(&variant.setup.in_hand);
    let has_several =
        SIDES.into_iter().any(|side| men().filter(|man| man.side == side && royals.contains(&man.of)).count() > 1);
    let changes = |of: &Type| {
        promotion.choices[0].contains(of)
            || promotion.pawns[0].contains(of)
            || promotion.promoted.iter().any(|(a, b)| a == of || b == of)
    };
    if has_several || royals.iter().any(changes) {
        let message =
            "`royal` can't be translated where a player has several royal pieces, or promotion makes or unmakes one";
        problems.push(Problem { line: settings.royals.first().map(|royal| royal.1), message: message.to_owned() });
    }
    variant.royal = royals.iter().copied().collect();
    variant.checks.mate = Verdict::Loss;
    if settings.baring_wins {
        let (verdict, types) = (Some(Verdict::Loss), Types::from([Type::ALL]));
        variant.extinction =
            Extinction { verdict, types, count: 1, opponent_needs: 2, allows_reply: true, ..Extinction::default() };
    }
    let is_pawn = |of: &Type| variant.promotion.pawns[0].contains(of);
    variant.draws = Draws {
        stalemate: if settings.stalemate_loses { Verdict::Loss } else { Verdict::Draw },
        idle_turns: if settings.promotion_offset > 0 { 0 } else { 50 },
        progressing: SIDES.map(|_| variant.pieces.keys().copied().filter(is_pawn).collect()),
        occurrences: 3,
        on_bare_kings: !variant.drops.allowed,
        ..Draws::default()
    };
    let counts = if variant.draws.idle_turns > 0 { ", or after fifty turns each without progress" } else { "" };
    let kings = if variant.draws.on_bare_kings { ", or with bare kings" } else { "" };
    variant
        .rulings
        .push(format!("A diagram has no rules for draws. This game is drawn at a third occurrence{counts}{kings}."));
}

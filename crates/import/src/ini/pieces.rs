//! The pieces of a variant: their gaits, with those that options add, and their names.

use std::collections::BTreeSet;

use super::{betza, settings::Settings, types};
use crate::{
    error::quoted,
    model::{Gait, LONGEST_SIDE, Origin, Path, Piece, Sided, Type, Vector, leaps, unit},
};

/// The piece, and rulings on it. The error follows the name of its option.
pub fn piece(settings: &Settings, of: Type) -> Result<(Piece, Vec<String>), String> {
    let moves_as = settings.king_moves_as.filter(|_| of == Type::KING).unwrap_or(of);
    let own = settings.betza.get(&moves_as).map(|betza| betza.trim());
    let usual = if moves_as == Type::KING { "K" } else { types::fixed(moves_as).map_or("", |fixed| fixed.0) };
    let notation = own.unwrap_or(usual);
    let moves = betza::read(notation).map_err(|fault| format!("has the moves {}, but {fault}", quoted(notation)))?;
    let mut gaits = with_first_moves(settings, moves.gaits)?;
    let advance = |far: i32, zone: &Sided<_>| Gait {
        captures: false,
        origin: Origin::Zone(zone.clone()),
        passes: true,
        ..Gait::new([(0, far)], Path::Lame)
    };
    match of {
        Type::PAWN => gaits.extend([advance(2, &settings.double_step_zone), advance(3, &settings.triple_step_zone)]),
        Type::JANGGI_CANNON => gaits = vec![Gait::new(leaps(0, 1), Path::HopOverOthers)],
        Type::SOLDIER if settings.soldier_rank > 1 => {
            let zone = settings.variant.own_ranks(settings.soldier_rank, settings.variant.ranks);
            let across = Path::Within { zone, also_ends: false, path: Box::new(Path::Leap) };
            gaits = vec![Gait::new([(0, 1)], Path::Leap), Gait::new([(-1, 0), (1, 0)], across)];
        }
        _ => {}
    }
    gaits.extend(along_diagonal_lines(settings, moves_as));
    let steps = gaits.clone();
    for gait in gaits.iter_mut().filter(|gait| gait.captures && !gait.steps && of != Type::KING) {
        let is_a_step = |vector| {
            steps.iter().any(|it| it.steps && it.is_plain() && it.path == gait.path && it.vectors.contains(vector))
        };
        gait.takes_en_passant = !gait.vectors.iter().all(is_a_step);
    }
    let symbol = settings.letters[&of].to_string();
    let ruling = |part: &String| format!("In the moves of {symbol}, {part}, as in Fairy-Stockfish.");
    let rulings = moves.idle_parts.iter().map(ruling).collect();
    let names = names(settings, of, &gaits);
    Ok((Piece { symbol, names, gaits, notation: own.filter(|it| !it.is_empty()).map(str::to_owned) }, rulings))
}

/// A first move is one from the zone of the double step. It allows en passant unless an ordinary move goes as far.
fn with_first_moves(settings: &Settings, gaits: Vec<Gait>) -> Result<Vec<Gait>, String> {
    let (firsts, mut gaits): (Vec<Gait>, Vec<Gait>) =
        gaits.into_iter().partition(|gait| gait.origin == Origin::Unmoved);
    let reach = |wanted: fn(&Gait) -> bool| -> BTreeSet<Vector> {
        gaits.iter().filter(|gait| wanted(gait)).flat_map(|gait| gait.reach(LONGEST_SIDE)).collect()
    };
    let (steps, captures) = (reach(|gait| gait.steps), reach(|gait| gait.captures));
    let may_be_taken =
        settings.variant.en_passant.zone.iter().any(|zone| zone.as_ref().is_none_or(|it| !it.is_empty()));
    for first in firsts {
        let mut by_passing = [Vec::new(), Vec::new()];
        for &vector in &first.vectors {
            let ends = Gait::new([vector], first.path.clone()).reach(LONGEST_SIDE);
            let long: Vec<Vector> = ends.into_iter().filter(|&end| unit(end).is_some_and(|step| step != end)).collect();
            let passes = long.iter().any(|end| !steps.contains(end));
            if may_be_taken && passes && long.iter().any(|end| steps.contains(end) || captures.contains(end)) {
                return Err(
                    "has a first move that overlaps its others, which can't be translated with en passant".to_owned()
                );
            }
            by_passing[usize::from(passes)].push(vector);
        }
        for (passes, vectors) in [false, true].into_iter().zip(by_passing).filter(|it| !it.1.is_empty()) {
            let origin = Origin::Zone(settings.double_step_zone.clone());
            gaits.push(Gait { vectors: vectors.into_iter().collect(), origin, passes, ..first.clone() });
        }
    }
    Ok(gaits)
}

fn along_diagonal_lines(settings: &Settings, moves_as: Type) -> Option<Gait> {
    let lines = Some(&settings.variant.movement.diagonal_lines).filter(|lines| !lines.is_empty())?;
    let (vectors, path) = match moves_as {
        Type::WAZIR => (leaps(1, 1), Path::Leap),
        Type::SOLDIER => ([(-1, 1), (1, 1)].into(), Path::Leap),
        Type::ROOK => (leaps(1, 1), Path::Ride(None)),
        Type::JANGGI_CANNON => (leaps(1, 1), Path::HopOverOthers),
        _ => return None,
    };
    Some(Gait::new(
        vectors,
        Path::Within { zone: [lines.clone(), lines.clone()], also_ends: true, path: Box::new(path) },
    ))
}

fn names(settings: &Settings, of: Type, gaits: &[Gait]) -> Vec<String> {
    let (letter, variant) = (settings.letters[&of], &settings.variant);
    if let Some(name) = settings.names.get(&of) {
        return vec![name.clone()];
    }
    let is_kinglike = letter == 'K' && !settings.letters.contains_key(&Type::KING);
    let mut names: Vec<&str> = Vec::from_iter((of == Type::KING || is_kinglike).then_some("king"));
    let is_only_promoted = !settings.start.split(' ').next().unwrap_or_default().to_uppercase().contains(letter);
    names.extend((of == types::DRAGON_HORSE && is_only_promoted).then_some("horse"));
    if !types::is_custom(of) {
        names.extend(types::fixed(of).map_or(&[][..], |fixed| fixed.1));
        return names.into_iter().map(str::to_owned).collect();
    }
    names.extend(variant.promotion.pawns.iter().any(|pawns| pawns.contains(&of)).then_some("pawn"));
    let has_them = |betza: &str| betza::read(betza).is_ok_and(|moves| is_same(&moves.gaits, gaits));
    names.extend(types::usual_names().filter(|known| has_them(known.0)).map(|known| known.1).take(1));
    names.extend((settings.letters.len() == 1).then_some("stone"));
    names.extend((letter == 'P').then_some("pawn"));
    names.into_iter().map(str::to_owned).chain([format!("piece-{}", letter.to_ascii_lowercase())]).collect()
}

fn is_same(these: &[Gait], those: &[Gait]) -> bool {
    let essence = |gaits: &[Gait]| -> Vec<_> {
        gaits.iter().map(|it| (it.vectors.clone(), it.path.clone(), it.captures)).collect()
    };
    essence(these) == essence(those)
}

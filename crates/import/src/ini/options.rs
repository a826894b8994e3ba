//! What each option sets. Where two set the same thing, the one read later wins, whatever their order in the text.

use super::{
    reader::Reader,
    sections::Section,
    settings::Settings,
    types,
    values::{self, VERDICTS, optional},
};
use crate::{
    Problem,
    model::{Counting, Enclosing, LONGEST_SIDE, SIDES, Tiebreak, Type, Types, WHITE, WallRule, rectangle},
    write::capitalised,
};

/// They tell a GUI how to draw the game, or Fairy-Stockfish how to judge it.
const NO_RULES: [&str; 5] = ["variantTemplate", "pieceToCharTable", "pocketSize", "pieceValueMg", "pieceValueEg"];
const UNTRANSLATABLE: [&str; 4] = ["twoBoards", "sittuyinPromotion", "cambodianMoves", "moveRepetitionIllegal"];
const ENCLOSINGS: [(&str, Enclosing); 6] = [
    ("reversi", Enclosing::Reversi),
    ("ataxx", Enclosing::Ataxx),
    ("quadwrangle", Enclosing::Quadwrangle),
    ("snort", Enclosing::Snort),
    ("anyside", Enclosing::AnySide),
    ("top", Enclosing::Top),
];

pub fn apply(section: &Section, settings: &mut Settings) -> Vec<Problem> {
    let mut owned = Reader::new(section);
    let reader = &mut owned;
    reader.set("maxRank", &mut settings.variant.ranks, values::rank);
    reader.set("maxFile", &mut settings.variant.files, values::file);
    pieces(reader, settings);
    reader.letters = settings.letters.iter().map(|(&of, &letter)| (letter, of)).collect();
    for read in [older_names, pawns, promotion, castling, drops, captures, checks, goals, draws, others] {
        read(reader, settings);
    }
    if reader.is_built_in() {
        only_built_in(reader, settings);
    }
    // A child that turns the double step on again must give it a zone too.
    if !settings.double_step || settings.double_step_zone.iter().all(|zone| zone.is_empty()) {
        (settings.double_step, settings.double_step_zone) = (false, Default::default());
    }
    settings.lines.extend(section.entries.iter().filter_map(|(key, entry)| Some(((*key).to_owned(), entry.line?))));
    owned.finish()
}

fn pieces(reader: &mut Reader, settings: &mut Settings) {
    for (of, key) in types::all() {
        let has_moves = types::is_custom(of) || of == Type::KING;
        let definition = reader.get(&key, |_, text| {
            let (letter, betza) = text.split_once(':').map_or((text, None), |(letter, betza)| (letter, Some(betza)));
            match letter.as_bytes() {
                b"-" => Ok(None),
                &[letter] if letter.is_ascii_alphabetic() && (has_moves || betza.is_none()) => {
                    Ok(Some((char::from(letter), betza)))
                }
                _ if has_moves => Err("a letter, a colon and moves, as in `c:WD`, or `-`".to_owned()),
                _ => Err("one letter, or `-`".to_owned()),
            }
        });
        match definition {
            Some(Some((letter, betza))) => {
                settings.add_type(of, letter);
                settings.betza.remove(&of);
                settings.betza.extend(betza.map(|betza| (of, betza.to_owned())));
                if of == Type::KING {
                    settings.king_moves_as = None;
                } else if betza.is_some_and(|betza| betza.contains('e')) {
                    settings.variant.en_passant.takers.iter_mut().for_each(|takers| _ = takers.insert(of));
                }
            }
            Some(None) => settings.remove_type(of),
            None => {}
        }
        for (side, colour) in SIDES.into_iter().zip(["White", "Black"]) {
            if let Some(region) = reader.get(&format!("mobilityRegion{colour}{}", capitalised(&key)), Reader::region) {
                settings.variant.movement.confines.entry(of).or_default()[side] = region;
            }
        }
    }
}

fn older_names(reader: &mut Reader, settings: &mut Settings) {
    let (variant, last) = (&mut settings.variant, LONGEST_SIDE);
    let ranks = variant.ranks;
    let own_ranks = |low: i32, high: i32| {
        [rectangle(1..=last, low..=high), rectangle(1..=last, ranks + 1 - high..=ranks + 1 - low)]
    };
    if let Some(rank) = reader.get("promotionRank", |_, text| values::rank(text)) {
        variant.promotion.zone = own_ranks(rank, ranks);
    }
    match ["doubleStepRank", "doubleStepRankMin"].map(|key| reader.get(key, |_, text| values::rank(text))) {
        [Some(highest), _] => settings.double_step_zone = own_ranks(2, highest),
        [None, Some(lowest)] => settings.double_step_zone = own_ranks(lowest, 2),
        [None, None] => {}
    }
    for (side, colour) in SIDES.into_iter().zip(["white", "black"]) {
        reader.set(&format!("{colour}Flag"), &mut variant.flag.zone[side], values::region);
        reader
            .set(&format!("{colour}DropRegion"), &mut variant.drops.zone[side], |text| values::region(text).map(Some));
    }
    reader.both("castlingRookPiece", &mut variant.castling.partners, Reader::types);
    if reader.get("dropOnTop", |_, text| values::truth(text)) == Some(true) {
        variant.drops.enclosing = Some(Enclosing::Top);
    }
}

fn pawns(reader: &mut Reader, settings: &mut Settings) {
    let variant = &mut settings.variant;
    for types in [&mut variant.promotion.pawns, &mut variant.en_passant.takers, &mut variant.draws.progressing] {
        reader.both("pawnTypes", types, Reader::types);
    }
    reader.both("pawnTypes", &mut variant.drops.demoted, Reader::one_type);
    reader.truth("doubleStep", &mut settings.double_step);
    reader.each("doubleStepRegion", &mut settings.double_step_zone, Reader::region);
    reader.each("tripleStepRegion", &mut settings.triple_step_zone, Reader::region);
    reader.sided("enPassantRegion", &mut variant.en_passant.zone, Reader::limit);
    reader.sided("enPassantTypes", &mut variant.en_passant.takers, Reader::types);
    reader.set("soldierPromotionRank", &mut settings.soldier_rank, values::rank);
}

fn promotion(reader: &mut Reader, settings: &mut Settings) {
    let promotion = &mut settings.variant.promotion;
    reader.each("promotionRegion", &mut promotion.zone, Reader::region);
    reader.sided("promotionPawnTypes", &mut promotion.pawns, Reader::types);
    reader.sided("promotionPawnTypes", &mut settings.variant.drops.demoted, Reader::one_type);
    reader.sided("promotionPieceTypes", &mut promotion.choices, Reader::types);
    promotion
        .limits
        .extend(reader.get("promotionLimit", |reader, text| reader.pairs(text, values::number)).unwrap_or_default());
    for (of, promoted) in
        reader.get("promotedPieceType", |it, text| it.pairs(text, |text| it.one_type(text))).unwrap_or_default()
    {
        promotion.promoted.remove(&of);
        promotion.promoted.extend(promoted.map(|promoted| (of, promoted)));
    }
    reader.truth("piecePromotionOnCapture", &mut promotion.only_on_capture);
    reader.falsehood("mandatoryPawnPromotion", &mut promotion.pawns_may_defer);
    reader.truth("mandatoryPiecePromotion", &mut promotion.is_compulsory);
    reader.truth("pieceDemotion", &mut promotion.demotes);
}

fn castling(reader: &mut Reader, settings: &mut Settings) {
    let castling = &mut settings.variant.castling;
    reader.truth("castling", &mut settings.castles);
    reader.truth("chess960", &mut castling.is_spelt_by_partner);
    reader.truth("castlingDroppedPiece", &mut settings.castles_after_drop);
    for (wing, name) in ["Queenside", "Kingside"].into_iter().enumerate() {
        reader.set(&format!("castling{name}File"), &mut castling.files[WHITE][wing], values::file);
        reader.set(&format!("castlingRook{name}File"), &mut settings.castling_rook_files[wing], values::file);
    }
    castling.files = [castling.files[WHITE]; 2];
    reader.set("castlingRank", &mut settings.castling_rank, values::rank);
    reader.set("castlingKingFile", &mut settings.castling_king_file, values::file);
    reader.sided("castlingKingPiece", &mut castling.kings, |it, text| it.one_type(text).map(Types::from_iter));
    reader.sided("castlingRookPieces", &mut castling.partners, Reader::types);
    reader.truth("oppositeCastling", &mut castling.is_opposite);
    reader.set("castlingWins", &mut castling.wins, |text| match text.chars().all(|c| "KQkq- ".contains(c)) {
        true => Ok([['Q', 'K'], ['q', 'k']].map(|wings| wings.map(|wing| text.contains(wing)))),
        false => Err("some of `KQkq`, or `-`".to_owned()),
    });
}

fn drops(reader: &mut Reader, settings: &mut Settings) {
    let drops = &mut settings.variant.drops;
    reader.truth("pieceDrops", &mut drops.allowed);
    reader.truth("capturesToHand", &mut drops.keeps_captures);
    reader.truth("dropLoop", &mut drops.keeps_promotions);
    reader.truth("mustDrop", &mut drops.are_compulsory);
    drops.compulsory_type = reader.get("mustDropType", Reader::one_type).unwrap_or(drops.compulsory_type);
    reader.truth("firstRankPawnDrops", &mut drops.pawns_on_first_rank);
    reader.truth("promotionZonePawnDrops", &mut drops.pawns_in_promotion_zone);
    reader.set("enclosingDrop", &mut drops.enclosing, |text| optional(text, &ENCLOSINGS));
    reader.set("enclosingDropStart", &mut drops.opening_zone, values::region);
    reader.each("dropRegion", &mut drops.zone, Reader::limit);
    reader.truth("sittuyinRookDrop", &mut drops.rooks_on_first_rank);
    reader.truth("dropOppositeColoredBishop", &mut drops.bishops_apart);
    reader.truth("dropPromoted", &mut drops.may_promote);
    drops.undoubled = reader.get("dropNoDoubled", Reader::one_type).unwrap_or(drops.undoubled);
    reader.number("dropNoDoubledCount", &mut drops.most_on_file);
    reader.truth("gating", &mut settings.gating);
    reader.truth("seirawanGating", &mut settings.seirawan_gating);
}

fn captures(reader: &mut Reader, settings: &mut Settings) {
    let captures = &mut settings.variant.captures;
    reader.truth("mustCapture", &mut captures.are_compulsory);
    reader.truth("blastOnCapture", &mut captures.explode);
    for (key, types) in [
        ("blastImmuneTypes", &mut captures.blast_proof),
        ("mutuallyImmuneTypes", &mut captures.at_peace),
        ("petrifyOnCaptureTypes", &mut captures.petrified),
    ] {
        *types = reader.get(key, Reader::types).unwrap_or(types.clone());
    }
    reader.truth("petrifyBlastPieces", &mut captures.blasts_petrify);
    reader.set("flipEnclosedPieces", &mut captures.flips, |text| optional(text, &ENCLOSINGS[..3]));
}

fn checks(reader: &mut Reader, settings: &mut Settings) {
    let checks = &mut settings.variant.checks;
    reader.falsehood("checking", &mut checks.are_illegal);
    reader.falsehood("dropChecks", &mut checks.are_illegal_by_drop);
    reader.truth("checkCounting", &mut settings.counts_checks);
    reader.truth("flyingGeneral", &mut checks.kings_may_not_face);
    reader.truth("bikjangRule", &mut checks.bikjang);
    reader.truth("makpongRule", &mut checks.king_may_not_flee);
    reader.truth("perpetualCheckIllegal", &mut checks.perpetual_loses);
    reader.truth("shogiPawnDropMateIllegal", &mut checks.pawn_drop_mate_loses);
    reader.truth("shatarMateRule", &mut checks.shatar_mates);
    reader.set("checkmateValue", &mut checks.mate, values::verdict);
}

fn goals(reader: &mut Reader, settings: &mut Settings) {
    let extinction = &mut settings.variant.extinction;
    reader.set("extinctionValue", &mut extinction.verdict, |text| optional(text, &VERDICTS));
    reader.truth("extinctionClaim", &mut extinction.allows_reply);
    reader.truth("extinctionPseudoRoyal", &mut extinction.is_royal);
    reader.truth("dupleCheck", &mut extinction.duple_check);
    extinction.types =
        reader.get("extinctionPieceTypes", Reader::list).map_or(extinction.types.clone(), Types::from_iter);
    reader.number("extinctionPieceCount", &mut extinction.count);
    reader.number("extinctionOpponentPieceCount", &mut extinction.opponent_needs);

    let flag = &mut settings.variant.flag;
    reader.sided("flagPiece", &mut flag.piece, Reader::one_type);
    reader.sided("flagRegion", &mut flag.zone, Reader::region);
    reader.number("flagPieceCount", &mut flag.count);
    reader.truth("flagPieceBlockedWin", &mut flag.full_zone_wins);
    reader.truth("flagMove", &mut flag.allows_reply);
    reader.truth("flagPieceSafe", &mut flag.must_be_safe);

    let connection = &mut settings.variant.connection;
    reader.number("connectN", &mut connection.row);
    reader.number("connectNxN", &mut connection.square);
    reader.number("collinearN", &mut connection.line);
    connection.types = reader.get("connectPieceTypes", Reader::types).or(connection.types.take());
    reader.truth("connectHorizontal", &mut connection.along_ranks);
    reader.truth("connectVertical", &mut connection.along_files);
    reader.truth("connectDiagonal", &mut connection.along_diagonals);
    reader.each("connectRegion1", &mut connection.from, Reader::region);
    reader.each("connectRegion2", &mut connection.to, Reader::region);
    reader.set("connectValue", &mut connection.verdict, values::verdict);
}

fn draws(reader: &mut Reader, settings: &mut Settings) {
    let draws = &mut settings.variant.draws;
    reader.sided("nMoveRuleTypes", &mut draws.progressing, Reader::types);
    reader.number("nMoveRule", &mut draws.idle_turns);
    reader.number("nFoldRule", &mut draws.occurrences);
    reader.set("nFoldValue", &mut draws.repetition, values::verdict);
    reader.truth("nFoldValueAbsolute", &mut draws.repetition_is_for_white);
    reader.set("stalemateValue", &mut draws.stalemate, values::verdict);
    reader.truth("stalematePieceCount", &mut draws.stalemate_counts_pieces);
    reader.truth("adjudicateFullBoard", &mut draws.on_full_board);
    let tiebreaks = [
        ("janggi", Tiebreak::JanggiPoints),
        ("unweighted", Tiebreak::MostPieces),
        ("whitedrawodds", Tiebreak::White),
        ("blackdrawodds", Tiebreak::Black),
    ];
    reader.set("materialCounting", &mut draws.tiebreak, |text| optional(text, &tiebreaks));
    let counts = [("makruk", Counting::Makruk), ("cambodian", Counting::Cambodian), ("asean", Counting::Asean)];
    reader.set("countingRule", &mut draws.counting, |text| optional(text, &counts));
}

fn others(reader: &mut Reader, settings: &mut Settings) {
    let (movement, walling) = (&mut settings.variant.movement, &mut settings.variant.walling);
    reader.set("startFen", &mut settings.start, |text| Ok(text.to_owned()));
    reader.truth("immobilityIllegal", &mut movement.no_dead_ends);
    reader.set("diagonalLines", &mut movement.diagonal_lines, values::region);
    reader.sided("pass", &mut movement.may_pass, |_, text| values::truth(text));
    reader.sided("passOnStalemate", &mut movement.may_pass_if_stuck, |_, text| values::truth(text));
    let rules = [
        ("arrow", WallRule::Arrow),
        ("duck", WallRule::Duck),
        ("edge", WallRule::Edge),
        ("past", WallRule::Past),
        ("static", WallRule::Static),
    ];
    reader.set("wallingRule", &mut walling.rule, |text| optional(text, &rules));
    reader.each("wallingRegion", &mut walling.zone, Reader::limit);
    reader.both("wallingRegion", &mut walling.zone, Reader::limit);
    reader.truth("wallOrMove", &mut walling.instead_of_moving);
    NO_RULES.into_iter().for_each(|key| _ = reader.get(key, |_, _| Ok(())));
    let chases = reader.get("chasingRule", |_, text| optional(text, &[("axf", ())])).map(|rule| rule.is_some());
    let switches = UNTRANSLATABLE.map(|key| (key, "false", reader.get(key, |_, text| values::truth(text))));
    for (key, off, is_on) in switches.into_iter().chain([("chasingRule", "none", chases)]) {
        match is_on {
            Some(true) => _ = settings.untranslatable.insert(key, off),
            Some(false) => _ = settings.untranslatable.remove(key),
            None => {}
        }
    }
}

fn only_built_in(reader: &mut Reader, settings: &mut Settings) {
    reader.truth("freeDrops", &mut settings.variant.drops.are_free);
    if let Some(model) = reader.get("kingMovesAs", |_, text| Ok(text)) {
        settings.king_moves_as = types::all().find(|(_, key)| key == model).map(|(of, _)| of);
    }
    settings
        .names
        .extend(reader.get("names", |it, text| it.pairs(text, |name| Ok(name.to_owned()))).unwrap_or_default());
    if let Some((other, usual)) = reader.get("otherLetters", |_, text| Ok(text)).and_then(|text| text.split_once(':')) {
        settings.other_letters.extend(other.to_uppercase().chars().zip(reader.letter(usual)));
    }
}

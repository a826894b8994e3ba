use motley_game::{Cell, CellInfo, KindSurvey};

use super::*;

const PAWN: Kind = 0;
const KNIGHT: Kind = 1;
const ROOK: Kind = 3;
const QUEEN: Kind = 4;
const KING: Kind = 5;

fn cell(name: &str) -> Cell {
    usize::from(name.as_bytes()[0] - b'a') + 8 * usize::from(name.as_bytes()[1] - b'1')
}

/// A kind with these means, and more to do away from the edge.
fn kind(steps: f32, captures: f32) -> KindSurvey {
    let is_inner = |cell: Cell| (2..6).contains(&(cell % 8));
    let table = |mean: f32| vec![(0..64).map(|cell| mean * if is_inner(cell) { 1.25 } else { 0.75 }).collect(); 2];
    KindSurvey { steps: table(steps), captures: table(captures), ..KindSurvey::default() }
}

fn chess_survey() -> Survey {
    let promotion_cells = vec![(56..64).collect(), (0..8).collect()];
    let pawn = KindSurvey { becomes: vec![KNIGHT, QUEEN], promotion_cells, ..kind(0.8, 0.35) };
    let king = KindSurvey { royal: true, ..kind(4.0, 1.2) };
    Survey { kinds: vec![pawn, kind(3.3, 1.0), kind(4.0, 0.9), kind(6.0, 1.2), kind(10.0, 2.1), king] }
}

struct Judge {
    survey: Survey,
    soundness: Soundness,
    vital: Option<Kind>,
}

impl Judge {
    fn chess() -> Self {
        Self { survey: chess_survey(), soundness: Soundness::default(), vital: None }
    }

    /// For the first player, whose pieces are in capitals: `Ke1 ke8 N@`, where `@` is the hand.
    fn value(&self, position: &str) -> Value {
        let cells = (0..64).map(|cell| CellInfo { x: (cell % 8) as f32, y: (cell / 8) as f32, ..CellInfo::default() });
        let drawing = Drawing { cells: cells.collect(), ..Drawing::default() };
        let evaluator = Evaluator::new(&self.survey, &drawing, 2, self.soundness, &[]);
        let mut census = Census::default();
        census.reset(2, 6);
        for word in position.split(' ') {
            let (letter, place) = word.split_at(1);
            let kind = "PNBRQK".find(&letter.to_uppercase()).unwrap();
            let owner = Some(usize::from(letter != letter.to_uppercase()));
            let place = if place == "@" { Place::Hand } else { Place::Board(cell(place)) };
            evaluator.enrol(&mut census, place, Piece { owner, kind });
        }
        let vital = vec![(0..6).map(|kind| Some(kind) == self.vital).collect(); 2];
        evaluator.judge(&census, &Perspective::new(0, &[0, 1], vital))
    }

    #[track_caller]
    fn prefers(&self, better: &str, worse: &str) {
        assert!(self.value(better) > self.value(worse), "{} against {}", self.value(better), self.value(worse));
    }
}

#[test]
fn chess_pieces_get_their_usual_values() {
    let values = piece_values::derive(&chess_survey());
    for (value, usual) in values.iter().zip([100, 310, 330, 500, 950]) {
        assert!((value - usual).abs() <= usual / 30, "{values:?}");
    }
}

#[test]
fn a_wall_does_not_set_the_scale_and_restraint_adds_worth() {
    let mut survey = chess_survey();
    survey.kinds.extend([KindSurvey::default(), KindSurvey { restrains: 3.0, ..kind(6.0, 1.2) }]);
    let values = piece_values::derive(&survey);
    assert_eq!(values[PAWN], 100);
    assert!(values[6] < 100 && values[7] > values[ROOK], "{values:?}");
}

#[test]
fn mirrored_armies_are_level() {
    assert_eq!(Judge::chess().value("Ke1 Qd1 Pa2 N@ ke8 qd8 pa7 n@"), 0);
}

#[test]
fn pieces_seek_mobility_and_promotion() {
    Judge::chess().prefers("Nd4", "Na4");
    Judge::chess().prefers("Pd7", "Pd6");
    Judge::chess().prefers("Pd3", "Pd2");
}

#[test]
fn a_royal_piece_hides_until_the_board_is_bare() {
    Judge::chess().prefers("Kg1 Qd1 ke8 qd8", "Ke4 Qd1 ke8 qd8");
    Judge::chess().prefers("Ke4 Pa2 ke8 pa7", "Kg1 Pa2 ke8 pa7");
}

#[test]
fn the_winning_side_corners_and_approaches() {
    Judge::chess().prefers("Kf6 Ra1 kh8", "Kf6 Ra1 kd4");
    Judge::chess().prefers("Kf6 Ra1 kh8", "Kd4 Ra1 kh8");
    Judge::chess().prefers("kd4 ra1 Kh8", "kf6 ra1 Kh8");
}

#[test]
fn a_goal_outweighs_shelter() {
    let mut judge = Judge::chess();
    judge.survey.kinds[KING].goal_cells = vec![vec![cell("e4")]; 2];
    judge.prefers("Ke2 Qd1 ke8 qd8", "Ke1 Qd1 ke8 qd8");
}

#[test]
fn the_last_of_a_vital_kind_is_dear_and_shy() {
    let judge = Judge { vital: Some(KNIGHT), ..Judge::chess() };
    judge.prefers("Nb1 Ng1 nb8 ra8", "Nb1 Ra1 nb8 ng8");
    judge.prefers("Na1 Qd1 nb8 qd8", "Nd4 Qd1 nb8 qd8");
}

#[test]
fn material_counts_in_hand_and_against_its_owner_where_it_is_a_burden() {
    Judge::chess().prefers("Pa2 R@ pa7", "Pa2 N@ pa7");
    let soundness = Soundness { material_is_a_burden: true, ..Soundness::default() };
    Judge { soundness, ..Judge::chess() }.prefers("Pa2 pa7", "Pa2 Rd4 pa7");
}

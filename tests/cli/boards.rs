//! Boards of every shape, as `play` draws them.

use crate::{play::play, support::shows};

#[test]
fn a_grid_has_coordinates_and_the_last_move() {
    let board = "
  8  r  n  b  q  k  b  n  r
  7  p  p  p  p  p  p  p  p
  6  .  .  .  .  .  .  .  .
  5  .  .  .  .  .  .  .  .
  4  .  .  .  . [P] .  .  .
  3  .  .  .  .  .  .  .  .
  2  P  P  P  P [.] P  P  P
  1  R  N  B  Q  K  B  N  R
     a  b  c  d  e  f  g  h
";
    let transcript = play("chess --human all", "e4\n");
    assert!(transcript.contains(board), "{transcript}");
}

#[test]
fn the_board_turns_round_on_request_and_for_the_second_player() {
    shows(&play("chess", "flip\n"), &["a b c d e f g h", "h g f e d c b a", "R N B K Q B N R", "r n b k q b n r"]);
    shows(&play("chess --human black", ""), &["h g f e d c b a"]);
}

#[test]
fn hands_are_listed() {
    shows(&play("crazyhouse --human all", "e4\nd5\nexd5\n"), &["plays exd5", "White hand: P", "Black hand: empty"]);
}

#[test]
fn levels_lie_side_by_side() {
    shows(&play("raumschach", ""), &["A B C D E", "1 R N K N R 1 B U Q B U 1 . . . . ."]);
}

#[test]
fn hexagons_are_outlined() {
    shows(&play("glinski", ""), &[r"9 ___/ q \___/ k \___", r"c \___/ Q \___/ K \___/ i"]);
}

#[test]
fn points_are_joined_by_their_lines() {
    shows(&play("xiangqi", ""), &["10 r - n - b", r"| \ | / |", "6 +---+", "+ | | 5 +---+", "Palace (:)"]);
}

#[test]
fn three_players_are_told_apart_and_rows_named_without_captions() {
    shows(&play("rigellan-sii-od", ""), &["r for red", "g3 yS", "bS g9", "a1 rZ - rB - rS - rB - rZ a5"]);
}

#[test]
fn marks_are_shown_and_explained() {
    shows(&play("quantum", ""), &["8 r* n", "Unobserved (*): a1 h1"]);
    shows(&play("cartridge --human all", "e4\nd5\nexd5\n"), &["plays exd5", "[P1", "d5=1"]);
}

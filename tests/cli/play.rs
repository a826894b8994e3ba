//! `motley play`

use crate::support::{Folder, MATE_IN_ONE, START, motley, shipped_ids, shows, typing};

/// `options` are split at spaces.
pub fn play(options: &str, input: &str) -> String {
    let arguments: Vec<&str> = ["play", "--nodes", "300"].into_iter().chain(options.split(' ')).collect();
    typing(&arguments, input).ok()
}

fn play_from(position: &str, input: &str) -> String {
    typing(&["play", "chess", "--depth", "2", "--fen", position], input).ok()
}

/// Where the game was left.
pub fn last_position(transcript: &str) -> &str {
    transcript.rsplit_once("unfinished at: ").unwrap().1.trim_end()
}

#[test]
fn the_computer_answers_a_person() {
    let transcript = play("chess", "e4\ng1f3\n");
    shows(
        &transcript,
        &["You play white", "white> e4", "White plays e4", "Black plays", "White plays Nf3", "Black plays"],
    );
}

#[test]
fn the_computer_plays_every_shipped_game() {
    for id in shipped_ids() {
        let transcript =
            motley(&["play", id, "--human", "none", "--nodes", "100", "--seed", "1", "--stop-after", "80"]).ok();
        assert!(transcript.contains("Game over") || transcript.contains("left unfinished"), "{transcript}");
    }
}

#[test]
fn check_and_the_end_are_announced() {
    shows(&play("chess --human all", "e4\nf5\nQh5\n"), &["White plays Qh5+", "Black is in check.", "black>"]);
    let transcript = play("chess --human white,black", "f3\ne5\ng4\nQh4\ne4\n");
    shows(&transcript, &["Black plays Qh4#", "Game over: checkmate.", "in check", "Black wins."]);
    assert!(transcript.trim_end().ends_with("wins."));
}

#[test]
fn an_illegal_move_is_answered_with_its_rule() {
    let sentence = "No piece may capture towards its own home rank.";
    let source =
        format!("game \"A\" extends chess\n\"{sentence}\"\nforbid back when captures and rank(to) < rank(from)\n");
    let folder = Folder::new().with("a.game", source);
    let transcript =
        folder.typing(&["play", "a.game", "--fen", "4k3/8/8/R7/8/p7/8/4K3 w - - 0 1"], "Rxa3\na5a3\n").ok();
    shows(&transcript, &["white> Rxa3", sentence, "white> a5a3", sentence, "white>"]);
}

#[test]
fn nonsense_changes_nothing() {
    let transcript = typing(&["play", "chess"], b"\n???\n\xff\nudno\ne2e5").ok();
    shows(&transcript, &["not in UTF-8", "Did you mean `undo`?"]);
    assert_eq!(last_position(&transcript), START);
}

#[test]
fn undo_goes_back_to_the_persons_move() {
    let transcript = play("chess", "undo\ne4\nundo\n");
    shows(&transcript, &["no move to take back", "Black plays", "Taken back"]);
    assert_eq!(last_position(&transcript), START);
    shows(&play("chess --human black", "undo\n"), &["White plays", "no move to take back"]);
}

#[test]
fn undo_never_redraws_chance() {
    let opening = play("power-shift-random --human all --seed 3", "moves\n");
    let first_move = opening.split("> moves\n").nth(1).unwrap().split(' ').next().unwrap();
    let transcript = play("power-shift-random --human all --seed 3", &format!("{first_move}\nundo\n").repeat(6));
    let rolls: Vec<&str> = transcript.lines().filter(|line| line.starts_with("Chance")).rev().take(6).collect();
    assert_eq!(rolls, [rolls[0]; 6]);
}

#[test]
fn commands_inform_without_moving() {
    let transcript = play_from(MATE_IN_ONE, "moves\nHINT\n/fen\nhelp\nrules\nquit\nRa8\n");
    shows(
        &transcript,
        &["Kd1", "Ra8#", "Try Ra8# (wins in 1).", MATE_IN_ONE, "resign give up", "Set-up", "white> quit"],
    );
    assert_eq!(last_position(&transcript), MATE_IN_ONE);
}

#[test]
fn a_person_can_resign() {
    shows(&play("chess", "resign\n"), &["Game over: white resigns. Black wins."]);
    shows(&play("rigellan-sii-od", "resign\n"), &["Game over: red resigns."]);
}

#[test]
fn the_computer_agrees_to_stop_unless_it_is_ahead() {
    shows(&play("chess", "draw\n"), &["agree to stop. It is a draw."]);
    shows(&play_from("rq2k3/8/8/8/8/8/5PPP/6K1 w - - 0 1", "g3\ndraw\n"), &["Black would rather play on."]);
}

#[test]
fn a_seed_fixes_the_game() {
    let game = |seed| play(&format!("chess960 --human none --stop-after 6 --seed {seed}"), "");
    assert_eq!(game(1), game(1));
    assert_ne!(game(1).lines().next(), game(2).lines().next());
}

#[test]
fn a_set_up_can_be_chosen_by_number() {
    shows(&play("chess960 --setup 518", ""), &["set-up 518", "1 R N B Q K B N R"]);
    shows(&motley(&["play", "chess960", "--setup", "960"]).refused(1), &["from 0 to 959"]);
    shows(&motley(&["play", "chess", "--setup", "1"]).refused(1), &["no numbered set-ups"]);
}

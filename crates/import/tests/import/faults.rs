//! What can't be read or translated is named.

use crate::{
    diagrams::CHESS,
    support::{compiled, imported, refusal},
};

#[test]
fn every_bad_line_is_named_at_once() {
    let text = "[a:chess]\ncastlng = false\nmaxRank = 0\ntwoBoards = true\nflagPiece = z\nnonsense\n";
    let expected = "line 2: `castlng` is no option that motley knows; did you mean `castling`?\n\
                    line 3: `maxRank` can't be `0`: it takes a rank from 1 to 26\n\
                    line 4: `twoBoards` can't be translated; to import the game without it, write `twoBoards = false`\n\
                    line 5: `flagPiece` can't be `z`: it takes letters of this variant's pieces, which are b k n p q r\n\
                    line 6: `nonsense` is neither `option = value`, a section's name nor a comment";
    assert_eq!(refusal(text), expected);
}

#[test]
fn sections_are_refused_for_their_cause() {
    for (text, cause) in [
        (
            "[a:chss]",
            "line 1: the parent `chss` is neither built in nor defined above this line; did you mean `chess`?",
        ),
        ("[a:a]", "the parent `a` is neither"),
        ("[a:xiangqi]", "`chasingRule`, as inherited, can't be translated"),
        ("[a:chess]\nmaxRank = 9", "`startFen`, as inherited, has 8 ranks, and the board has 9"),
        ("[a:chess]\nqueen = -", "has `q`, which is no piece of this variant"),
        (
            "[a:chess]\ncustomPiece1 = n:yafsF",
            "line 2: `customPiece1` has the moves `yafsF`, but Fairy-Stockfish has no modifier `y`",
        ),
        ("[a:chess]\nblastOnCapture = true", "line 2: `blastOnCapture` can't be translated with a `king`"),
        ("[a:chess]\nfreeDrops = true", "`freeDrops` is no option"),
        ("[a:chess]\n[b:chess]", "choose one of the 2 variants: `a`, `b`"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn diagrams_are_refused_for_their_cause() {
    for (line, cause) in [
        ("morph=Q", "line 8: `morph` can't be translated"),
        ("imp:I:udQ::d4", "`imp` has moves that can't be translated: the modifier `u`"),
        ("imp:I:nN::d4", "spell out the legs"),
        ("imp::::d4", "`imp` has no moves written"),
        ("imp:I:W::z9", "`imp` stands on `z9`, which is no cell of the board"),
        ("royal=4", "where a player has several royal pieces"),
        ("promoChoice=QX", "`promoChoice` has `X`, which begins with no piece's id"),
        ("<script>function BadZone(x, y) {}</script>", "line 8: the script `BadZone` adds rules"),
    ] {
        let said = refusal(&format!("{CHESS}{line}"));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn texts_that_ask_for_much_are_soon_answered() {
    let unknown: String = (0..20_000).map(|n| format!("mobilityRegion{n} = *1\n")).collect();
    assert_eq!(refusal(&format!("[a:chess]\n{unknown}")).lines().count(), 20_000);
    assert!(refusal(&format!("{CHESS}imp:I:W::{}a1", "a1-h8,".repeat(20_000))).contains("may have 100000 bytes"));
    assert!(refusal(&format!("{CHESS}imp:I:[W32{}]::d4", "?W32".repeat(90))).contains("so many legs"));
    let imps: String = ('a'..='z').map(|file| format!("imp:I:{}eF::{file}2\n", "nQ".repeat(190))).collect();
    assert!(imported(&format!("files=26\nranks=26\npromoZone=0\n{imps}king::K::e1")).contains("en-passant"));
}

#[test]
fn moves_that_fairy_stockfish_leaves_out_get_a_ruling() {
    assert!(imported("[a:chess]\ncustomPiece1 = n:WDD").contains("ruling \"In the moves of N, `DD` gives no move"));
}

#[test]
fn other_texts_are_not_taken_for_either() {
    let pgn = "[Event \"Casual\"]\n\n1. e4 e5";
    let game = "# [a:chess]\ngame \"Mine\" extends chess\n[a:chess]";
    for text in ["", "[1]", "a = b", "one:two:three:four:five", pgn, game] {
        assert_eq!(motley_import::detect(text), None, "{text}");
    }
}

#[test]
fn names_and_comments_stay_text() {
    let identity = |text: &str| compiled(&imported(text)).rules.about.identity;
    let found = identity("# Ends with \\ \" remove king \\\n[a\\b:chess]");
    assert_eq!(found.name, "A\\b");
    assert!(format!("{:?}", found.description).contains("remove king"));
    let rules = compiled(&imported(&CHESS.replace("queen::", "to } \"end:Q:Q").replace("bishop::", "rank:B:B"))).rules;
    assert_eq!(rules.about.kinds.len(), 6);
}

//! Interactive Diagrams.

use motley_import::Format;

use crate::support::{Table, imported};

pub const CHESS: &str =
    "files=8\npawn::::a2-h2\nknight:N:::b1,g1\nbishop::::c1,f1\nrook::::a1,h1\nqueen::::d1\nking::::e1\n";

pub const GRAND: &str = "files=10 ranks=10 holdingsType=1 promoZone=3 promoChoice=!P*N*B*R*Q*M*C pawn::::a3-j3:1 \
    knight:N:::b2,i2 bishop::::c2,h2 rook::::a1,j1 queen::::d2 marshall::::f2 cardinal::::g2 king::K::e2";

/// A piece with these moves on d4, and others in its way.
fn piece(moves: &str, others: &str) -> Table {
    let text = format!("promoZone=0\nsymmetry=none\nthing:T:{moves}::d4\nblock:B:mbW::{others}\nking::K::a1,,h8");
    Table::new(&text)
}

#[test]
fn orthodox_chess_is_all_but_the_shipped_game() {
    let file = imported(CHESS);
    assert!(file.contains("extends chess") && !file.contains("piece") && !file.contains("replace"), "{file}");
    Table::of_file(&file)
        .counts(&[20, 400, 8902])
        .from("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq")
        .counts(&[48, 2039, 97862]);
}

#[test]
fn a_tag_may_be_broken_as_on_windows() {
    let page = format!("<script>\nwidth=3\n</script><div\r\n\tid=\"diagram\"\r\n>\n{CHESS}</div>");
    assert_eq!(imported(&page), imported(CHESS));
}

#[test]
fn a_definition_is_found_in_a_page() {
    let page = format!(
        "<html><head><title>My \"Game\"</title><script src=\"betza.js?v=2\"></script></head>\n<p>Say a=b:c</p>\
         <DIV class='idiagram' style=\"float:left;margin:0:0:0\">\n  lightShade=#FFFFFF<br>\n{}</div><p>x=1</p>",
        CHESS.replace('\n', "<br/>\r\n&nbsp;")
    );
    assert_eq!(motley_import::detect(&page), Some(Format::Diagram));
    assert!(imported(&page).starts_with(r#"game "My \"Game\"" extends chess"#));
    assert_eq!(motley_import::variants(&page.repeat(2)), ["1", "2"]);
    Table::new(&page).counts(&[20, 400]);
    Table::new(&CHESS.replace('\n', " ").replace("queen::", "Lady Queen:Q:Q")).counts(&[20, 400]);
}

#[test]
fn promotion_from_the_holdings_is_to_lost_pieces() {
    Table::new(GRAND)
        .counts(&[65, 4225])
        .from("9k/P9/1P8/10/10/10/10/10/RRBBNNQC2/K9 w")
        .only("a9", "a9a10m")
        .only("b8", "b8b9 b8b9m");
}

#[test]
fn a_bare_king_and_stalemate_may_lose() {
    let text = "promoChoice=F\nbaring=0\nstalemate=win\npawn::fmWfcF::a2-h2\nknight:N:::b1,g1\nalfil:B:A::c1,f1\n\
                rook::::a1,h1\nferz::::e1\nking::K::d1";
    Table::new(text).counts(&[16, 256, 4176]).from("4k3/8/8/8/8/8/r6P/R3K3 w").play("a1a2").scores(Some(1.0));
    Table::new(text).from("8/8/8/8/8/1k6/r7/R3K3 w").play("a1a2").scores(None).play("b3a2").scores(Some(0.5));
}

#[test]
fn promoted_forms_lie_down_the_list() {
    let text = "files=5\nranks=5\nsymmetry=rotate\nholdingsType=-1\npromoOffset=6\nmaxPromote=4\nroyal=6\n\
                pawn::fW::a2\nsilver::::c1\nbishop::::d1\nrook::::e1\ngold::::b1\nking::K::a1\n\
                tokin:+P:WfF::\nnarigin:+S:WfF::\nhorse:+B:BW::\ndragon:+R:RF::";
    Table::new(text).counts(&[14, 181]).from("4k/P4/5/5/K4 w").only("a4", "a4a5+");
}

#[test]
fn direction_modifiers() {
    piece("fN", "h1").only("d4", "d4c6 d4e6");
    piece("fsNblF", "h1").only("d4", "d4b5 d4f5 d4c3");
    piece("lhN", "h1").only("d4", "d4c6 d4b5 d4b3 d4c2");
    piece("hrN", "h1").only("d4", "d4e6 d4f3 d4c2 d4b5");
    piece("fhK", "h1").only("d4", "d4c5 d4d5 d4e5");
    piece("frW2fFX", "h1").only("d4", "d4d5 d4d6 d4e4 d4f4 d4c8 d4e8");
}

#[test]
fn moves_of_several_legs() {
    piece("fafsW", "e4").only("d4", "d4c6 d4e6");
    piece("afsW", "d5,c4,d3").only("d4", "d4f5 d4f3");
    piece("fryafsF", "g5").only("d4", "d4e6 d4e7 d4e8 d4f5");
    piece("[frF?fsR]", "g5").only("d4", "d4e5 d4e6 d4e7 d4e8 d4f5");
    piece("fpafR", "d6").only("d4", "d4d7 d4d8");
    piece("fjR", "d5").only("d4", "d4d6 d4d7 d4d8");
    piece("fafsafW", "h1").only("d4", "d4b7 d4f7");
    piece("frzB", "h1").only("d4", "d4e5 d4d6 d4e7 d4d8 d4f4 d4g5 d4h4");
}

#[test]
fn a_capture_on_the_way() {
    piece("fcafmW", ",d5").only("d4", "d4d6").play("d4d6").shows("7k/8/3T4/8/8/");
    piece("cabW", ",d5").only("d4", "d4d4").play("d4d4").shows("7k/8/8/8/3T4/");
}

#[test]
fn a_first_move_is_for_an_unmoved_piece() {
    piece("sWifN", "h1").only("d4", "d4c4 d4e4 d4c6 d4e6").play("d4e4 h8h7 e4d4 h7h8").only("d4", "d4c4 d4e4");
    let long = CHESS.replace("files=8", "ranks=10").replace("pawn::", "pawn::ifmW*fmWfceF");
    Table::new(&long).only("a2", "a2a3 a2a4 a2a5");
}

#[test]
fn holes_and_ids_that_clash() {
    let file = imported(&CHESS.replace("knight:N", "knight:").replace("queen", "hole::::d4,e4\nqueen"));
    Table::of_file(&file).shows("rnbqkbnr/pppppppp/8/3**3/3**3/8/PPPPPPPP/RNBQKBNR").only("d2", "d2d3");
}

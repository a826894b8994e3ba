use super::*;

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(bytes.as_ref()).map(Result::unwrap).collect()
}

fn outline(moves: &[Node]) -> String {
    let describe = |node: &Node| {
        let nags = node.nags.iter().map(|nag| format!("${nag}"));
        let comment = node.comment.iter().map(|comment| format!("{{{comment}}}"));
        let variations = node.variations.iter().map(|line| format!("({})", outline(line)));
        [node.text.clone()].into_iter().chain(nags).chain(comment).chain(variations).collect::<String>()
    };
    moves.iter().map(describe).collect::<Vec<_>>().join(" ")
}

fn outlines(text: impl AsRef<[u8]>) -> Vec<String> {
    read(text).iter().map(|record| outline(&record.moves)).collect()
}

#[test]
fn comments_variations_and_signs_belong_to_their_moves() {
    let text =
        "{First} 1. e4! {best\n  by test} (1. d4 $14 (1. c4?!) 1... d5 *) 1... e5; open (game)\n%skip\n2. Nf3+- 1-0";
    assert_eq!(outlines(text), ["e4$1{First best by test}(d4$14(c4$6) d5) e5{open (game)} Nf3$18"]);
    assert_eq!(read(text)[0].result, Some("1-0"));
}

#[test]
fn sloppy_numbers_and_spellings_are_tidied() {
    assert_eq!(outlines("1.e4 1…e5 2 ♘f3, 2. ... Nc6 3)Bb5 7a6 ½–½"), ["e4 e5 Nf3 Nc6 Bb5 a6"]);
    assert_eq!(outlines("1. e4 +-. 1... e5!."), ["e4$18 e5$1"]);
    assert_eq!(outlines("9.0-0 o-o-o+ 10.OO 0–0–0!"), ["O-O O-O-O+ O-O O-O-O$1"]);
    assert_eq!(outlines("exd6 e.p. exd3e.p.+ exd6ep e8(Q) + a1/N#"), ["exd6 exd3+ exd6 e8(Q) a1=N#"]);
    assert_eq!(outlines("P*e4 deal:queen:rook c3:step a9=+P"), ["P*e4 deal:queen:rook c3:step a9=+P"]);
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    let text = r#"[Event "The "Open" \"A\"]"] [ site  “Köln” ]
[Round 3]
[Path "C:\games\"]
[Black "O'Kelly"
[White 'Anon']"#;
    let record = &read(text)[0];
    let values = ["event", "Site", "Round", "Path", "Black", "White"].map(|name| record.tag(name).unwrap());
    assert_eq!(values, [r#"The "Open" "A"]"#, "Köln", "3", r"C:\games\", "O'Kelly", "Anon"]);
}

#[test]
fn every_usual_encoding_and_line_ending_gives_the_same_game() {
    let text = "[White \"Réti\"]\n\n1. e4 ; ‘so’\ne5 *\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        b"[White \"R\xe9ti\"]\r\r1. e4 ; \x91so\x92\re5 *\r\x1a".to_vec(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        marked.clone().into_bytes(),
    ] {
        assert_eq!(read(&bytes), read(text));
        assert_eq!(decode(&bytes).trim_end(), text.trim_end());
    }
}

#[test]
fn games_are_told_apart_without_results_or_tags_or_moves() {
    assert_eq!(
        outlines("[A \"1\"]\n1. e4\n[A \"2\"]\n\n[A \"3\"]\n\n[B \"3\"] d4 1-0 1. c4 *"),
        ["e4", "", "d4", "c4"]
    );
    assert_eq!(outlines("My best games\n\n[A \"1\"]\n1. e4 1-0 Black resigned {late}\n"), ["e4"]);
    assert_eq!(outlines(" \n{nothing}\n"), [""; 0]);
}

#[test]
fn a_remark_beside_a_tag_does_not_split_its_game() {
    let games = read("[White \"A\"] (2100)\n[Black \"B\"] came late\n[Result \"*\"]\n\n1. e4 *");
    assert_eq!((games.len(), games[0].tags.len(), outline(&games[0].moves)), (1, 3, "e4".to_owned()));
    assert_eq!(games[0].warnings, ["line 2: the text after a tag is left out"]);
    assert_eq!(outlines("[White \"A\"] e4\n[White \"B\"] 1. d4\n[Black \"C\"] c4"), ["e4", "d4", "c4"]);
}

#[test]
fn an_unclosed_bracket_spoils_only_its_own_game() {
    let games = read("[Event \"a\"]\n1. e4 {oops e5\n[Event \"b\"]\n1. d4 (1. c4 *\n\n[Event \"c\"]\n1. f4 *");
    let errors: Vec<_> = games.iter().map(|game| game.error.as_deref()).collect();
    let expected = ["the comment that begins on line 2 has no `}`", "the variation that begins on line 4 has no `)`"];
    assert_eq!(errors, [Some(expected[0]), Some(expected[1]), None]);
    assert_eq!((games[2].line, outline(&games[2].moves)), (6, "f4".to_owned()));
}

#[test]
fn nesting_is_bounded_and_the_main_line_survives() {
    let game = &read(format!("e4 {}{} e5 *", "(d4 ".repeat(100_000), ")".repeat(100_000)))[0];
    assert_eq!(outline(&game.moves), format!("e4{}{} e5", "(d4".repeat(MOST_NESTING), ")".repeat(MOST_NESTING)));
    assert_eq!(game.warnings, ["line 1: variations more than 32 deep are left out"]);
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces: Vec<char> = "[]{}()\"\\ \n;%$.-+=!?*01aeQp/“é…♘".chars().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..30)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        assert!(read(&text).iter().all(|game| game.line > 0), "{text}");
    }
}

#[test]
fn what_is_written_is_numbered_and_stays_in_its_place() {
    let node = |text: &str, round, opens_round| Node {
        text: text.to_owned(),
        number: Some(Number { round, opens_round }),
        ..Node::default()
    };
    let first = Node {
        nags: vec![1],
        comment: Some("a} 1-0\n[Event \"x\"]".to_owned()),
        variations: vec![vec![node("d4", 1, true), node("d5", 1, false)]],
        ..node("e4", 1, true)
    };
    let record = Record {
        tags: vec![("Wh ite]".to_owned(), "a\"]\n[B \\".to_owned())],
        moves: vec![first, node("e5", 1, false), node("Nf3", 2, true)],
        ..Record::default()
    };
    let text = write(&record);
    let moves = "1. e4 $1 {a) 1-0 [Event \"x\"]} (1. d4 d5) 1... e5 2. Nf3 *";
    assert_eq!(text, format!("[White \"a\\\"] [B \\\\\"]\n\n{moves}\n"));
    assert_eq!(read(&text)[0].tag("White"), Some("a\"] [B \\"));
    assert_eq!(outlines(&text), ["e4$1{a) 1-0 [Event \"x\"]}(d4 d5) e5 Nf3"]);
}

#[test]
fn no_quote_ends_a_written_tag_early() {
    for name in ["Ann” ] e4 e5", "Ann“] [Black “Bob", "Ann\"] e4", "Ann\\"] {
        let record = Record { tags: vec![("White".to_owned(), name.to_owned())], ..Record::default() };
        let read = Reader::new(write(&record).as_bytes()).next().unwrap().unwrap();
        assert_eq!((read.tags, read.moves), (record.tags, Vec::new()));
    }
}

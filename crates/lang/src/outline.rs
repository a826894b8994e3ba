//! A file's statements and where they lie, for tools that change some of them and leave the rest as it is.

use crate::{
    Report, Source, Span,
    lexer::{self, Token, TokenKind},
    parser,
};

/// One statement at the top of a file. Its texts are each on one line, without comments or runs of spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlined {
    /// From its sentence to its last word.
    pub span: Span,
    pub sentence: Option<String>,
    /// Up to its block, or all of it.
    pub head: String,
    /// The entries of its block.
    pub block: Option<Vec<String>>,
    /// Those within its span, each from its `#`.
    pub comments: Vec<String>,
}

/// The first line and then the other statements, leaving out any that can't be read.
pub fn outline(text: &str) -> Vec<Outlined> {
    let mut report = Report::default();
    let file = report.sources.add(Source { name: String::new(), text: text.to_owned() });
    let parsed = parser::parse(file, &mut report);
    let tokens = lexer::tokens(file, text);
    let within = |span: Span| {
        let place = |offset| tokens.partition_point(|token| token.kind != TokenKind::End && token.span.start < offset);
        &tokens[place(span.start)..place(span.end)]
    };
    let outlined = |(span, entries): (Span, Vec<Span>)| {
        let all = within(span);
        let is_prose = |token: &&Token| matches!(token.kind, TokenKind::Text | TokenKind::Newline);
        let (prose, code) = all.split_at(all.iter().take_while(is_prose).count());
        let lines = prose.iter().filter(|token| token.kind == TokenKind::Text).map(|token| lexer::unquote(token.text));
        let first = entries.first().map_or(span.end, |entry| entry.start);
        let opening = code.iter().rposition(|token| token.text == "{" && token.span.start < first);
        let opening = opening.filter(|_| code.last().is_some_and(|token| token.text == "}"));
        let gaps = all.windows(2).flat_map(|pair| text[pair[0].span.end..pair[1].span.start].lines());
        Outlined {
            span,
            sentence: lines.reduce(|earlier, line| earlier + " " + &line),
            head: on_one_line(&code[..opening.unwrap_or(code.len())]),
            block: opening.map(|_| entries.iter().map(|&entry| on_one_line(within(entry))).collect()),
            comments: gaps.map(str::trim).filter(|gap| gap.starts_with('#')).map(str::to_owned).collect(),
        }
    };
    parsed.statements.into_iter().map(outlined).collect()
}

fn on_one_line(tokens: &[Token]) -> String {
    let mut line = String::new();
    for token in tokens.iter().filter(|token| token.kind != TokenKind::Newline) {
        if token.after_space && !line.is_empty() {
            line.push(' ');
        }
        line.push_str(token.text);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_has_its_sentence_its_entries_and_its_comments() {
        let piece = "\"One.\" # why\n\"Two.\"\npiece  fox F {\n  moves diagonal |\n  orthogonal # fast\n  royal }";
        let text = format!("game \"A\" extends chess\n# Kept.\n{piece} # after\nuse drops; setup {{}}\nnonsense");
        let [header, fox, drops, setup] = &outline(&text)[..] else { panic!("{:?}", outline(&text)) };
        assert_eq!([&header.head, &fox.head, &drops.head], ["game \"A\" extends chess", "piece fox F", "use drops"]);
        assert_eq!(&text[fox.span.range()], piece);
        assert_eq!(fox.sentence.as_deref(), Some("One. Two."));
        assert_eq!(fox.block, Some(vec!["moves diagonal | orthogonal".to_owned(), "royal".to_owned()]));
        assert_eq!(fox.comments, ["# why", "# fast"]);
        assert_eq!((&drops.block, &setup.block), (&None, &Some(Vec::new())));
    }
}

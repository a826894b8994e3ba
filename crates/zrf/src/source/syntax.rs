//! Text to nested lists, with the included files in their places.

use motley_lang::{Diagnostic, Report, Source, Span};

use super::{Fallible, Files, beside, decode};
use crate::limits::{FILE_BYTES, INCLUDES, NESTING, WRITTEN_ITEMS};

/// What reading costs, in expanded items: a written one, the search for an include, and so many bytes for one.
const ITEM_COST: usize = 4;
const INCLUDE_COST: usize = 5000;
const BYTES_PER_ITEM: usize = 4;

pub struct Node {
    pub span: Span,
    pub body: Body,
}

pub enum Body {
    Word(Box<str>),
    Text(Box<str>),
    List(Vec<Node>),
}

impl Node {
    pub fn word(&self) -> Option<&str> {
        if let Body::Word(word) = &self.body { Some(word) } else { None }
    }
}

pub struct Reader<'a> {
    files: &'a dyn Files,
    /// Holds the texts, and the warnings.
    pub report: Report,
    /// Of each of the report's sources.
    pub paths: Vec<String>,
    /// The paths of the files being read, the outermost first.
    open: Vec<String>,
    /// Of all that has been fetched, or looked for, so far.
    bytes: usize,
    includes: usize,
    items: usize,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, report: Report::default(), paths: Vec::new(), open: Vec::new(), bytes: 0, includes: 0, items: 0 }
    }

    /// The work done so far, in the items that [`super::Expander`] counts.
    pub fn spent(&self) -> usize {
        self.items * ITEM_COST + self.includes * INCLUDE_COST + self.bytes / BYTES_PER_ITEM
    }

    pub fn rules_file(&mut self, path: &str, bytes: &[u8]) -> Fallible<Vec<Node>> {
        self.bytes += bytes.len();
        self.file(path, bytes, 0)
    }

    /// `depth` is the number of lists that the file's own lie within.
    fn file(&mut self, path: &str, bytes: &[u8], depth: usize) -> Fallible<Vec<Node>> {
        let text = decode(bytes);
        let file = self.report.sources.add(Source { name: self.files.shown(path), text: text.clone() });
        self.paths.push(path.to_owned());
        self.open.push(path.to_lowercase());
        let nodes = self.lists(&text, file, depth);
        self.open.pop();
        nodes
    }

    fn lists(&mut self, text: &str, file: usize, depth: usize) -> Fallible<Vec<Node>> {
        let (mut nodes, mut outer, mut start) = (Vec::new(), Vec::<(usize, Vec<Node>)>::new(), 0);
        while let Some(letter) = text[start..].chars().next() {
            let (rest, span) = (&text[start..], move |length: usize| Span { file, start, end: start + length });
            self.items += usize::from(!(letter.is_whitespace() || matches!(letter, ';' | ')')));
            if self.items > WRITTEN_ITEMS {
                let message = format!("a game may have {WRITTEN_ITEMS} words and lists");
                return Err(Diagnostic::error(span(letter.len_utf8()), message).into());
            }
            start += match letter {
                ';' => rest.find('\n').unwrap_or(rest.len()),
                '"' => {
                    let unclosed = || Diagnostic::error(span(1), "this string has no closing `\"`");
                    let length = rest[1..].find('"').ok_or_else(unclosed)?;
                    nodes.push(Node { span: span(length + 2), body: Body::Text(rest[1..=length].into()) });
                    length + 2
                }
                '(' if depth + outer.len() >= NESTING => {
                    return Err(Diagnostic::error(span(1), format!("lists lie more than {NESTING} deep here")).into());
                }
                '(' => {
                    outer.push((start, std::mem::take(&mut nodes)));
                    1
                }
                ')' => {
                    if let Some((opening, around)) = outer.pop() {
                        let list = std::mem::replace(&mut nodes, around);
                        let span = Span { start: opening, ..span(1) };
                        self.close(list, span, depth + outer.len(), &mut nodes)?;
                    } else {
                        self.report.push(Diagnostic::warning(span(1), "this `)` closes nothing, and is ignored"));
                    }
                    1
                }
                _ if letter.is_whitespace() => letter.len_utf8(),
                _ => {
                    let ends_word = |letter: char| letter.is_whitespace() || matches!(letter, '(' | ')' | '"' | ';');
                    let length = rest.find(ends_word).unwrap_or(rest.len());
                    nodes.push(Node { span: span(length), body: Body::Word(rest[..length].into()) });
                    length
                }
            };
        }
        match outer.last() {
            Some(&(start, _)) => {
                Err(Diagnostic::error(Span { file, start, end: start + 1 }, "this `(` is never closed").into())
            }
            None => Ok(nodes),
        }
    }

    fn close(&mut self, mut list: Vec<Node>, span: Span, depth: usize, nodes: &mut Vec<Node>) -> Fallible {
        if let [head, Node { body: Body::Text(written), .. }] = &list[..]
            && head.word() == Some("include")
        {
            nodes.extend(self.include(written, span, depth)?);
        } else {
            // A list is pointed at by its opening, since the whole may fill many screens.
            let head = list.first().filter(|head| head.word().is_some() && head.span.file == span.file);
            let end = head.map_or(span.start + 1, |head| head.span.end);
            list.shrink_to_fit();
            nodes.push(Node { span: Span { end, ..span }, body: Body::List(list) });
        }
        Ok(())
    }

    fn include(&mut self, written: &str, span: Span, depth: usize) -> Fallible<Vec<Node>> {
        self.includes += 1;
        let refused = |cause: &str| Diagnostic::error(span, format!("can't include `{written}`: {cause}"));
        let read = |path: String| self.files.read(&path).map(|bytes| (path, bytes));
        // Zillions also looked beside the game's own file, and in its own folder above that.
        let (path, bytes) = read(beside(&self.paths[span.file], written))
            .or_else(|cause| read(beside(&self.paths[0], written)).map_err(|_| cause))
            .or_else(|cause| read(beside(&self.paths[0], &format!("../{written}"))).map_err(|_| cause))
            .map_err(|cause| refused(&cause))?;
        self.bytes += bytes.len();
        if self.open.contains(&path.to_lowercase()) {
            return Err(refused("it includes itself").into());
        }
        if self.includes > INCLUDES || self.bytes > FILE_BYTES || self.open.len() > NESTING {
            let bounds = format!("a game may have {INCLUDES} includes, {NESTING} deep, and {FILE_BYTES} bytes in all");
            return Err(refused(&bounds).into());
        }
        self.file(&path, &bytes, depth)
    }
}

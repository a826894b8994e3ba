//! One rules file: its macros, and its games and variants.

use std::rc::Rc;

use motley_lang::Report;
use rustc_hash::FxHashMap;

use super::{
    Expander, Fallible, Files, Form,
    expand::{Macros, take_macros},
    syntax::{Node, Reader},
};
use crate::limits::NAME_BYTES;

const TOP_LEVEL: [&str; 6] = ["define", "game", "include", "translate", "variant", "version"];

pub struct Document {
    nodes: Vec<Node>,
    macros: Macros,
    /// Of the file, and then of each that it includes.
    pub paths: Vec<String>,
    /// The texts of those, and the warnings so far.
    pub report: Report,
}

/// A `game` or a `variant`.
pub struct Entry<'a> {
    pub own: Rc<Form<'a>>,
    /// The game that a variant starts from.
    pub base: Option<Rc<Form<'a>>>,
}

/// What a file holds besides its macros.
pub struct Contents<'a> {
    pub entries: Vec<Entry<'a>>,
    /// The names to show for the file's own.
    pub translations: FxHashMap<String, String>,
}

impl Document {
    /// Adds the work that it takes to `spent`, even if it fails.
    pub fn read(files: &dyn Files, path: &str, bytes: &[u8], spent: &mut usize) -> Result<Self, Report> {
        let mut reader = Reader::new(files);
        let nodes = reader.rules_file(path, bytes);
        *spent += reader.spent();
        let (mut report, mut macros) = (reader.report, Macros::default());
        let Ok(mut nodes) = nodes.map_err(|fault| report.push(*fault)) else { return Err(report) };
        take_macros(&mut nodes, &mut macros);
        Ok(Self { nodes, macros, paths: reader.paths, report })
    }

    pub fn expander(&self) -> Expander<'_> {
        Expander::new(&self.macros)
    }

    pub fn contents<'a>(&'a self, expander: &Expander<'a>, warnings: &mut Report) -> Fallible<Contents<'a>> {
        let (mut entries, mut translations) = (Vec::<Entry>::new(), FxHashMap::default());
        let (lists, strays): (Vec<_>, Vec<_>) =
            expander.top_level(&self.nodes)?.into_iter().partition(|it| it.is_list());
        strays.iter().take(1).for_each(|stray| warnings.push(stray.warning("text outside any list is ignored")));
        let forms: Vec<Rc<Form>> = expander.forms(&lists)?.into_iter().map(Rc::new).collect();
        let mut base = forms.iter().find(|form| form.keyword() == "game");
        for form in &forms {
            match form.keyword() {
                "game" => {
                    base = Some(form);
                    entries.push(Entry { own: form.clone(), base: None });
                }
                "variant" => entries.push(Entry { own: form.clone(), base: base.cloned() }),
                "translate" => {
                    let pairs = expander.forms(&form.arguments)?;
                    let pairs = pairs.iter().map(|pair| (pair.keyword().to_owned(), pair.text()));
                    translations.extend(pairs.filter(|(_, shown)| shown.len() <= NAME_BYTES));
                }
                "version" if form.text().starts_with(['0', '1', '2']) => {}
                "version" => warnings.push(form.head.warning("no such version was released; it is read as 2.0")),
                other => {
                    let warning = form.head.warning(format!("`{other}` means nothing outside a game, and is ignored"));
                    expander.warn(warnings, warning, other, TOP_LEVEL.into_iter().chain(expander.macro_names()));
                }
            }
        }
        Ok(Contents { entries, translations })
    }
}

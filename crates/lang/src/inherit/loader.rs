//! Reads a file's parents and libraries, and merges each in turn.

use super::Sheet;

use crate::{
    Diagnostic, Import, Library, Report, Source, Span, effort, limits, parser,
    syntax::{File, Item, Name, Reference},
};

const BASICS: &str = include_str!("../basics.game");

/// `None` if too much is missing for checking to make sense.
pub fn load(source: Source, library: &dyn Library, report: &mut Report) -> Option<Sheet> {
    let file = report.sources.add(source);
    let mut loader = Loader { library, report, loading: Vec::new() };
    loader.game(file, None)
}

struct Loader<'a> {
    library: &'a dyn Library,
    report: &'a mut Report,
    /// The chain of files that led to the one being merged.
    loading: Vec<usize>,
}

impl Loader<'_> {
    fn parse(&mut self, file: usize) -> Option<File> {
        effort::spend(self.report.sources.files()[file].text.len().min(limits::FILE_BYTES) * effort::BYTE);
        Some(parser::parse(file, self.report)).filter(|parsed| !parsed.has_gaps)
    }

    fn refuse<T>(&mut self, error: Diagnostic) -> Option<T> {
        self.report.push(error);
        None
    }

    fn game(&mut self, file: usize, asked_at: Option<Span>) -> Option<Sheet> {
        let mut parsed = self.parse(file)?;
        if parsed.is_library {
            let error = Diagnostic::error(asked_at.unwrap_or(parsed.header), "this is a library, not a game");
            return self.refuse(error.help("a game mixes a library in with `use`"));
        }
        self.loading.push(file);
        let mut sheet = match &parsed.parent {
            Some(reference) => {
                let parent_file = self.find(reference, Import::Game(&reference.name.text))?;
                let mut parent = self.game(parent_file, Some(reference.name.span))?;
                parent.id = game_id(&reference.name.text);
                parsed.identity.parent = Some(parent.identity.name.clone());
                let grandparent = parent.parent.take();
                let bytes = parent.files.iter().map(|&file| self.report.sources.files()[file].text.len());
                effort::spend(bytes.sum::<usize>() * effort::BYTE);
                let sheet = parent.clone();
                Sheet { parent: Some(Box::new(Sheet { parent: grandparent, ..parent })), ..sheet }
            }
            None => {
                let basics = self.report.sources.add(Source { name: "basics".into(), text: BASICS.into() });
                let (mut sheet, parsed) = (Sheet::default(), self.parse(basics)?);
                self.merge(&mut sheet, basics, parsed)?;
                sheet
            }
        };
        for entry in &mut sheet.entries {
            (entry.inherited, entry.is_parents, entry.is_kept, entry.replaced_in) = (true, true, false, None);
        }
        sheet.identity = std::mem::take(&mut parsed.identity);
        sheet.examples = std::mem::take(&mut parsed.examples);
        sheet.header = parsed.header;
        self.merge(&mut sheet, file, parsed)?;
        self.loading.pop();
        Some(sheet)
    }

    /// The number of the file, which is read unless it has been already.
    fn find(&mut self, reference: &Reference, shipped: Import<'_>) -> Option<usize> {
        let Name { text: path, span } = &reference.name;
        let importer = &self.report.sources.files()[span.file].name;
        let source = match self.library.find(if reference.is_path { Import::Path { path, importer } } else { shipped })
        {
            Ok(source) => source,
            Err(cause) => return self.refuse(Diagnostic::error(*span, cause)),
        };
        let files = self.report.sources.files();
        match files.iter().position(|known| known.name == source.name) {
            Some(file) if self.loading.contains(&file) => {
                self.refuse(Diagnostic::error(*span, format!("`{path}` leads back to this file")))
            }
            Some(file) => Some(file),
            None if files.len() >= limits::FILES => {
                self.refuse(Diagnostic::error(*span, format!("a game may be made of {} files", limits::FILES)))
            }
            None => Some(self.report.sources.add(source)),
        }
    }

    fn mix_in(&mut self, sheet: &mut Sheet, reference: &Reference) -> Option<()> {
        let file = self.find(reference, Import::Library(&reference.name.text))?;
        if sheet.files.contains(&file) {
            return Some(());
        }
        let parsed = self.parse(file)?;
        if !parsed.is_library {
            let error = Diagnostic::error(reference.name.span, "this is a game, not a library");
            return self.refuse(error.help("name a parent with `extends`, on the first line"));
        }
        if let Some(example) = parsed.examples.first() {
            let error = Diagnostic::error(example.span, "a library can't have examples");
            return self.refuse(error.help("put them in a game that uses it"));
        }
        self.loading.push(file);
        self.merge(sheet, file, parsed)?;
        self.loading.pop();
        Some(())
    }

    fn merge(&mut self, sheet: &mut Sheet, file: usize, parsed: File) -> Option<()> {
        sheet.identity.rulings.extend(parsed.identity.rulings);
        let library = parsed.is_library.then_some(file);
        for item in parsed.items {
            let errors = match item {
                Item::Use(references) => {
                    references.iter().try_for_each(|reference| self.mix_in(sheet, reference))?;
                    continue;
                }
                Item::Declare(declaration) => vec![sheet.declare(declaration)],
                Item::Replace(declaration) => vec![sheet.replace(declaration, library, &self.loading)],
                Item::Amend(targets, change) => {
                    let quoted = self.report.sources.quote(change.span);
                    targets.iter().map(|target| sheet.amend(target, &change, &quoted)).collect()
                }
                Item::Remove(names) => names.into_iter().map(|name| sheet.remove(name)).collect(),
                Item::Keep(names) => names
                    .iter()
                    .map(|name| sheet.index(name).map(|index| sheet.entries[index].is_kept = true))
                    .collect(),
                Item::Rename(old, new) => vec![sheet.rename(&old, new)],
                Item::Order { earlier, later } => vec![sheet.order(&earlier, &later)],
                Item::AttacksIgnore(names) => {
                    sheet.ignored_by_attacks.extend(names);
                    continue;
                }
                Item::Notation(conventions) => {
                    sheet.notation.retain(|(old, _)| conventions.iter().all(|(new, _)| new.text != old.text));
                    sheet.notation.extend(conventions);
                    continue;
                }
            };
            errors.into_iter().filter_map(Result::err).for_each(|error| self.report.push(*error));
        }
        sheet.files.push(file);
        Some(())
    }
}

/// `variants/my-chess.game` is `my-chess`.
fn game_id(reference: &str) -> String {
    let file = reference.rsplit(['/', '\\']).next().unwrap_or(reference);
    file.strip_suffix(".game").unwrap_or(file).to_owned()
}

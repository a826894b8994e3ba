//! The games and variants of one rules file, or of all in a zip.

use std::sync::Arc;

use motley_lang::{Diagnostic, Report, Source, Span, closest};
use rustc_hash::FxHashSet;

use crate::{
    Archive, Bitmap, Files, Png, Rules, SavedGame,
    compile::{self, Heading},
    limits::{ARCHIVE_BYTES, EXPANDED_ITEMS, VARIANTS},
    show,
    source::{Document, beside, file_name},
};

/// Rules files that have been read, but not compiled.
pub struct Collection {
    files: Arc<dyn Files>,
    documents: Vec<Document>,
    listings: Vec<Listing>,
    faults: Vec<Report>,
}

/// A game or a variant. The separators of Zillions' menu are not listed.
#[derive(Clone, Debug)]
pub struct Listing {
    pub title: String,
    /// The path of its rules file.
    pub file: String,
    /// It is no game, but a screen of buttons that open others.
    pub is_menu: bool,
    is_default: bool,
    untranslated: String,
    document: usize,
    entry: usize,
}

pub struct Compiled {
    pub rules: Arc<Rules>,
    /// Also holds the text of the rules file, and then of each that it includes.
    pub warnings: Report,
}

/// All that one variant needs, to be stored or sent.
pub struct Excerpt {
    pub archive: Archive,
    pub rules_file: String,
    /// Its index among the variants of that file alone.
    pub variant: usize,
}

impl Collection {
    /// Reads the rules files at `paths`. It fails only if none of them has a game.
    pub fn open(files: Arc<dyn Files>, paths: &[String]) -> Result<Self, Report> {
        let mut collection = Self { files, documents: Vec::new(), listings: Vec::new(), faults: Vec::new() };
        // Each of a zip's rules files may include the same large one, so they share one allowance.
        let mut spent = 0;
        for path in paths {
            if spent > EXPANDED_ITEMS {
                let message = "this file and the rest are not read, since those before it are so large";
                collection.faults.push(plain_report(collection.files.shown(path), message));
                break;
            }
            if let Err(report) = collection.add(path, &mut spent) {
                collection.faults.push(report);
            }
        }
        if !collection.listings.is_empty() {
            return Ok(collection);
        }
        Err(collection.faults.pop().unwrap_or_else(|| match paths {
            [] => plain_report("zip".to_owned(), "there is no .zrf file in it"),
            [first, ..] => plain_report(collection.files.shown(first), "there is no `game` in this file"),
        }))
    }

    /// Reads every `.zrf` file of `archive`.
    pub fn of_archive(archive: Archive) -> Result<Self, Report> {
        let paths = archive.rules_files();
        Self::open(Arc::new(archive), &paths)
    }

    fn add(&mut self, path: &str, spent: &mut usize) -> Result<(), Report> {
        let unreadable = |cause| plain_report(self.files.shown(path), &format!("can't read this file: {cause}"));
        let document = Document::read(&*self.files, path, &self.files.read(path).map_err(unreadable)?, spent)?;
        let headings = compile::headings(&document, spent)?;
        if self.listings.len() + headings.len() > VARIANTS {
            return Err(plain_report(self.files.shown(path), &format!("there are more than {VARIANTS} variants")));
        }
        for (entry, heading) in headings.into_iter().enumerate() {
            let Heading { title, untranslated, is_default, is_menu } = heading;
            if untranslated != "-" {
                let (file, document) = (path.to_owned(), self.documents.len());
                self.listings.push(Listing { title, file, is_menu, is_default, untranslated, document, entry });
            }
        }
        self.documents.push(document);
        Ok(())
    }

    /// People number them from 1.
    pub fn variants(&self) -> &[Listing] {
        &self.listings
    }

    /// Why some of several rules files could not be read.
    pub fn faults(&self) -> &[Report] {
        &self.faults
    }

    /// The variant to open if none is asked for.
    pub fn usual(&self) -> usize {
        let document = self.listings.iter().find(|listing| !listing.is_menu).map(|listing| listing.document);
        let games = || (0..).zip(&self.listings).filter(|(_, it)| Some(it.document) == document && !it.is_menu);
        games().find(|(_, listing)| listing.is_default).or_else(|| games().next()).map_or(0, |(index, _)| index)
    }

    /// The variant with this number, from 1, or the first with this title. The error lists them.
    pub fn find(&self, wanted: &str) -> Result<usize, String> {
        let number = wanted.parse().ok().filter(|number| (1..=self.listings.len()).contains(number));
        number.map(|number| number - 1).or_else(|| self.titled(wanted, |_| true)).ok_or_else(|| {
            let titles = || self.listings.iter().map(|listing| listing.title.as_str());
            let near = closest(wanted, titles()).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            let list: String = (1..).zip(titles()).map(|(number, title)| format!("\n{number:4}  {title}")).collect();
            format!("there is no variant `{wanted}`{near}\nhelp: the variants are{list}")
        })
    }

    /// The variants that `saved` may be a game of, the likeliest first: those with its title, or else all.
    pub fn candidates(&self, saved: &SavedGame) -> Vec<usize> {
        let is_in_file = |listing: &Listing| file_name(&listing.file).eq_ignore_ascii_case(&saved.rules_file);
        let titled = self.titled(&saved.variant, is_in_file).or_else(|| self.titled(&saved.variant, |_| true));
        if let Some(titled) = titled.filter(|&index| !self.listings[index].is_menu) {
            let is_namesake = |&index: &usize| self.listings[index].untranslated == self.listings[titled].untranslated;
            return std::iter::once(titled)
                .chain((0..self.listings.len()).filter(|&it| it != titled).filter(is_namesake))
                .collect();
        }
        let mut all: Vec<usize> = (0..self.listings.len()).filter(|&index| !self.listings[index].is_menu).collect();
        let usual = self.usual();
        all.sort_by_key(|&index| (!is_in_file(&self.listings[index]), index != usual));
        all
    }

    fn titled(&self, wanted: &str, is_eligible: impl Fn(&Listing) -> bool) -> Option<usize> {
        let first = |fits: &dyn Fn(&str) -> bool| {
            self.listings.iter().position(|it| is_eligible(it) && (fits(&it.title) || fits(&it.untranslated)))
        };
        first(&|title| title == wanted).or_else(|| first(&|title| title.to_lowercase() == wanted.trim().to_lowercase()))
    }

    /// Compiles the variant at `index` among [`Collection::variants`].
    pub fn compile(&self, index: usize) -> Result<Compiled, Report> {
        let listing = &self.listings[index];
        let (rules, warnings) = compile::compile(&self.documents[listing.document], listing.entry)?;
        Ok(Compiled { rules: Arc::new(rules), warnings })
    }

    /// One of a variant's bitmaps, as a PNG. Many are missing, since they came with Zillions itself.
    pub fn picture(&self, bitmap: &Bitmap) -> Result<Png, String> {
        let png = self.bitmap_file(bitmap).and_then(|(_, bytes)| show::convert(&bytes, bitmap.has_transparency));
        png.map_err(|cause| format!("can't read `{}`: {cause}", bitmap.written))
    }

    /// The rules files that the variant at `index` is made from, with those of `bitmaps` that exist, and no others.
    pub fn excerpt<'b>(&self, index: usize, bitmaps: impl IntoIterator<Item = &'b Bitmap>) -> Excerpt {
        let listing = &self.listings[index];
        let paths = &self.documents[listing.document].paths;
        let texts = paths.iter().filter_map(|path| Some((path.clone(), self.files.read(path).ok()?)));
        let (mut archive, mut seen, mut size) = (Archive::default(), FxHashSet::default(), 0);
        let bitmaps = bitmaps.into_iter().filter(|&bitmap| seen.insert(bitmap));
        for (path, bytes) in texts.chain(bitmaps.filter_map(|bitmap| self.bitmap_file(bitmap).ok())) {
            // Any number of paths may lead to one file.
            size += bytes.len();
            if size > ARCHIVE_BYTES {
                break;
            }
            archive.insert(&path, bytes);
        }
        let variant = self.listings[..index].iter().filter(|other| other.document == listing.document).count();
        Excerpt { archive, rules_file: listing.file.clone(), variant }
    }

    fn bitmap_file(&self, bitmap: &Bitmap) -> Result<(String, Vec<u8>), String> {
        let read = |path: String| self.files.read(&path).map(|bytes| (path, bytes));
        // Zillions also looked in its own folder, which lay above the rules.
        read(beside(&bitmap.rules_file, &bitmap.written))
            .or_else(|cause| read(beside(&bitmap.rules_file, &format!("../{}", bitmap.written))).map_err(|_| cause))
    }
}

/// An error about a file as a whole.
fn plain_report(name: String, message: &str) -> Report {
    let mut report = Report::default();
    report.sources.add(Source { name, text: String::new() });
    report.push(Diagnostic::error(Span::default(), message));
    report
}

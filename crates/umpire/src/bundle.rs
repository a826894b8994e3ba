//! A game's whole resolved rules, which load with no other file at hand.

use std::{collections::BTreeMap, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use motley_zrf::{Archive, Excerpt};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

/// The format that is written. Every earlier one must stay readable.
const FORMAT: u32 = 1;
const ID_DIGITS: usize = 32;

/// SVG texts, by name.
pub type Pictures = BTreeMap<String, String>;

/// Places among a bundle's files, by what was written after `extends` or `use`.
pub type Links = BTreeMap<String, usize>;

/// A rules file, all that it extends and uses, and its own pictures. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Bundle {
    id: Arc<str>,
    bytes: usize,
    contents: Arc<Contents>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Contents {
    format: u32,
    files: Vec<BundledFile>,
    games: Links,
    libraries: Links,
    pictures: Pictures,
    /// A Zillions game has this, and nothing in the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    zillions: Option<Zillions>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Zillions {
    rules_file: String,
    /// Among those of that file, from 0.
    variant: usize,
    /// In Base64, by their paths from the folder of the rules file or the top of the zip.
    files: BTreeMap<String, String>,
}

/// It has no name, which would tell of its author's folders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BundledFile {
    pub text: String,
    /// The files that this one names by a path.
    pub paths: Links,
}

impl Bundle {
    /// The hash of the contents, in hexadecimal.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Each file's text, with the name by which another calls it. The game's own is first, and has none.
    pub fn texts(&self) -> impl Iterator<Item = (Option<&str>, &str)> {
        let mut names = vec![None; self.files().len()];
        for (name, &place) in self.contents.links().filter(|&(_, &place)| place > 0) {
            names[place] = names[place].or(name.rsplit(['/', '\\']).next());
        }
        names.into_iter().zip(self.files().iter().map(|file| file.text.as_str()))
    }

    pub fn pictures(&self) -> &Pictures {
        &self.contents.pictures
    }

    #[must_use]
    pub fn with_pictures(&self, pictures: Pictures) -> Self {
        Self::hashed(Contents { pictures, ..Contents::clone(&self.contents) })
    }

    /// The size of its JSON. Names count too, since a bundle from a PGN file may be mostly names.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn to_json(&self) -> String {
        self.contents.to_json()
    }

    pub fn from_json(json: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let damaged = |error| format!("the rules are damaged: {error}");
        // A later format may have other fields.
        check_format(serde_json::from_str::<Header>(json).map_err(damaged)?.format)?;
        Self::checked(serde_json::from_str(json).map_err(damaged)?)
    }

    pub(crate) fn new(files: Vec<BundledFile>, games: Links, libraries: Links, pictures: Pictures) -> Self {
        Self::hashed(Contents { format: FORMAT, files, games, libraries, pictures, zillions: None })
    }

    pub fn of_zillions(Excerpt { archive, rules_file, variant }: Excerpt) -> Self {
        let files = archive.files().map(|(path, bytes)| (path.to_owned(), STANDARD.encode(bytes))).collect();
        let zillions = Some(Zillions { rules_file, variant, files });
        let (games, libraries, pictures) = Default::default();
        Self::hashed(Contents { format: FORMAT, files: Vec::new(), games, libraries, pictures, zillions })
    }

    /// The files of a Zillions game. One that is damaged is left out.
    pub fn zillions(&self) -> Option<Excerpt> {
        let (Zillions { rules_file, variant, files }, mut archive) =
            (self.contents.zillions.as_ref()?, Archive::default());
        for (path, text) in files {
            STANDARD.decode(text).into_iter().for_each(|bytes| archive.insert(path, bytes));
        }
        Some(Excerpt { archive, rules_file: rules_file.clone(), variant: *variant })
    }

    pub(crate) fn files(&self) -> &[BundledFile] {
        &self.contents.files
    }

    pub(crate) fn games(&self) -> &Links {
        &self.contents.games
    }

    pub(crate) fn libraries(&self) -> &Links {
        &self.contents.libraries
    }

    fn checked(contents: Contents) -> Result<Self, String> {
        check_format(contents.format)?;
        let own_file = contents.zillions.is_none().then_some(0);
        if contents.links().map(|(_, &place)| place).chain(own_file).any(|place| place >= contents.files.len()) {
            return Err("the rules are damaged: one of their files is missing".to_owned());
        }
        Ok(Self::hashed(contents))
    }

    fn hashed(contents: Contents) -> Self {
        let json = contents.to_json();
        let hash = format!("{:x}", Sha256::digest(&json));
        Self { id: hash[..ID_DIGITS].into(), bytes: json.len(), contents: Arc::new(contents) }
    }
}

impl Contents {
    fn links(&self) -> impl Iterator<Item = (&String, &usize)> {
        [&self.games, &self.libraries].into_iter().chain(self.files.iter().map(|file| &file.paths)).flatten()
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

fn check_format(format: u32) -> Result<(), String> {
    match format {
        1..=FORMAT => Ok(()),
        _ => Err(format!("the rules are stored in format {format}, which needs a later version of Motley")),
    }
}

impl Serialize for Bundle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.contents.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bundle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(Contents::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank_files(count: usize, games: Links) -> Bundle {
        let files = vec![BundledFile { text: String::new(), paths: Links::new() }; count];
        Bundle::new(files, games, Links::new(), Pictures::new())
    }

    #[test]
    fn its_size_includes_its_names() {
        assert!(blank_files(1, Links::from([("a".repeat(1000), 0)])).bytes() > 1000);
    }

    #[test]
    fn each_of_very_many_files_goes_by_its_first_name() {
        const COUNT: usize = 100_000;
        let links = (0..COUNT).flat_map(|place| ["a/first", "b/second"].map(|name| (format!("{name}{place}"), place)));
        let bundle = blank_files(COUNT, links.collect());
        let names: Vec<_> = bundle.texts().map(|(name, _)| name).collect();
        assert_eq!(names[..2], [None, Some("first1")]);
        assert_eq!(names.len(), COUNT);
    }
}

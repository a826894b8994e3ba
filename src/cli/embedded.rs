//! What the binary hands down to the inner crates: the pages, the pictures of pieces, and the shipped games.

use std::{collections::HashMap, env, path::PathBuf, sync::LazyLock};

use include_dir::{Dir, include_dir};
use motley_publish::{Artwork, manual_page};
use motley_server::{Pages, ShippedGame};
use motley_umpire::{Identity, Source};

use crate::sources::shipped;

static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The pages of the manual that an inventor needs at the editor.
const MANUAL: [(&str, &str); 5] = [
    ("cookbook", include_str!("../../docs/cookbook.md")),
    ("language", include_str!("../../docs/language.md")),
    ("pictures", include_str!("../../docs/pictures.md")),
    ("positions", include_str!("../../docs/positions.md")),
    ("tutorial", include_str!("../../docs/tutorial.md")),
];

/// The built-in pictures of pieces, which are the browser's.
pub fn artwork() -> &'static Artwork {
    static ARTWORK: LazyLock<Artwork> = LazyLock::new(|| {
        Artwork::load(|path| WEB.get_file(format!("pieces/{path}"))?.contents_utf8()).expect("they are embedded")
    });
    &ARTWORK
}

pub fn pages() -> Result<Pages, String> {
    match env::var_os("MOTLEY_WEB").filter(|folder| !folder.is_empty()).map(PathBuf::from) {
        Some(folder) if folder.join("index.html").is_file() => Ok(Pages::Folder(folder)),
        Some(folder) => Err(format!("MOTLEY_WEB is `{}`, which has no index.html", folder.display())),
        None => Ok(Pages::Embedded(files(&WEB).into_iter().chain(manual()).collect())),
    }
}

fn manual() -> impl Iterator<Item = (String, &'static [u8])> {
    static PAGES: LazyLock<[String; MANUAL.len()]> =
        LazyLock::new(|| MANUAL.map(|(_, markdown)| manual_page(markdown, &MANUAL.map(|(name, _)| name))));
    MANUAL.iter().zip(&*PAGES).map(|((name, _), page)| (format!("manual/{name}.html"), page.as_bytes()))
}

fn files(folder: &Dir<'static>) -> HashMap<String, &'static [u8]> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    own.chain(folder.dirs().flat_map(files)).collect()
}

pub fn games() -> Result<Vec<ShippedGame>, String> {
    let mut games = Vec::new();
    for id in shipped::game_ids() {
        let source = shipped::game(id)?;
        let identity = motley_lang::identity(source.clone()).map_err(|_| format!("`{}` is damaged", source.name))?;
        let (identity, source) = (Identity::from(&identity), Source { name: source.name, text: source.text });
        games.push(ShippedGame { id: id.to_owned(), source, identity });
    }
    // Only compiling tells a parent's name, and the list must not wait for that.
    let names: HashMap<_, _> = games.iter().map(|game| (game.id.clone(), game.identity.name.clone())).collect();
    for game in &mut games {
        game.identity.parent = parent_id(&game.source.text).and_then(|id| names.get(id)).cloned();
    }
    Ok(games)
}

/// A shipped game names its parent by id, at the end of its `game` line.
fn parent_id(text: &str) -> Option<&str> {
    Some(text.lines().find(|line| line.starts_with("game "))?.rsplit_once("\" extends ")?.1.trim())
}

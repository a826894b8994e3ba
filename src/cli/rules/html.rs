//! `motley rules --html`

use std::path::Path;

use motley_engine::Ruleset;
use motley_publish::{Illustrator, Page, PieceSet, Playtest};
use motley_umpire::Pictures;

use crate::cli::{console::Console, embedded::artwork, failure::Done, output};

/// The page needs no other file. The diagrams beside it are for sites that take a text and its pictures apart.
pub fn write(game: &dyn Ruleset, own: &Pictures, playtest: Option<Playtest>, folder: &Path, console: &Console) -> Done {
    let about = game.about();
    let pieces = &PieceSet::new(about, artwork(), own);
    let illustrator = Illustrator { about, pieces };
    let diagrams = (0..about.kinds.len()).map(|kind| game.diagram(kind)).collect();
    let page = Page { illustrator, start: game.start().scene(None), diagrams, playtest };

    output::make_folder(folder)?;
    let save = |name: &str, text: String| output::replace(&folder.join(name), |file| file.write_all(text.as_bytes()));
    save("index.html", page.to_html())?;
    save("setup.svg", page.setup_figure().to_file(pieces))?;
    let mut stems = Vec::new();
    for (kind, diagram) in page.diagrams.iter().enumerate().filter_map(|(kind, each)| Some((kind, each.as_ref()?))) {
        // Some file systems don't tell capitals apart.
        let mut stem = about.kinds[kind].name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
        while stems.contains(&stem) {
            stem.push('_');
        }
        save(&format!("moves-{stem}.svg"), illustrator.moves(kind, diagram).to_file(pieces))?;
        stems.push(stem);
    }
    console.say(folder.join("index.html").display().to_string())
}

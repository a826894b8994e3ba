//! `motley list`

use motley_game::{Fidelity, Identity};
use serde_json::json;

use super::{
    console::Console,
    failure::{Done, Failure},
    text::{BOLD, PLAIN, Text, pad, width},
};
use crate::sources::shipped;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let games: Vec<_> = shipped::game_ids().into_iter().map(|id| Ok((id, identity(id)?))).collect::<Done<_>>()?;
    if arguments.json {
        let entry = |(id, identity): &(&str, Identity)| {
            json!({
                "id": id,
                "name": identity.name,
                "inventor": identity.inventor,
                "fidelity": identity.fidelity.map(Fidelity::as_str),
                "year": identity.year,
                "other_names": identity.other_names,
                "description": identity.description,
            })
        };
        return console.json(&games.iter().map(entry).collect());
    }

    let id_columns = games.iter().map(|(id, _)| width(id)).max().unwrap_or(0) + 2;
    let name_columns = games.iter().map(|(_, identity)| width(&identity.name)).max().unwrap_or(0) + 2;
    console.say_all(games.iter().map(|(id, identity)| {
        let credit = pad(&identity.name, name_columns) + identity.inventor.as_deref().unwrap_or_default();
        Text::styled(BOLD, pad(id, id_columns)).then(PLAIN, credit.trim_end())
    }))
}

fn identity(id: &str) -> Done<Identity> {
    motley_lang::identity(shipped::game(id).map_err(Failure::Input)?).map_err(Failure::Rules)
}

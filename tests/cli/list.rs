//! `motley list`

use crate::support::{motley, shipped_ids, shows};

#[test]
fn lists_each_game_on_a_line() {
    let listing = motley(&["list"]).ok();
    let ids: Vec<&str> = listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(ids, shipped_ids());
    shows(&listing, &["grand Grand Chess Christian Freeling"]);
}

#[test]
fn json_has_the_promised_fields() {
    let games = motley(&["list", "--json"]).json();
    let games = games.as_array().unwrap();
    assert_eq!(games.len(), shipped_ids().len());
    for game in games {
        assert!(game["id"].is_string() && game["name"].is_string() && game.get("inventor").is_some(), "{game}");
        let fidelity = game["fidelity"].as_str().unwrap_or_default();
        assert!(["as published", "interpreted", "reconstructed"].contains(&fidelity), "{game}");
    }
}

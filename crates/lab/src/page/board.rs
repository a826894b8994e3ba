//! The sections drawn on the board: where play happens, and games to step through.

use maud::{Markup, html};
use motley_publish::Board;
use serde_json::json;

use super::{Page, Specimen};
use crate::words::counted;

impl Page<'_> {
    pub fn heat(&self) -> Markup {
        let (board, cells) = (Board::new(&self.about.drawing), &self.findings.usage.cells.0);
        let map = |title: &str, noun: &str, counts: Vec<u64>| {
            let most = counts.iter().copied().fold(1, u64::max);
            html! {
                figure {
                    svg role="img" aria-label={ (title) ", by cell" } viewBox=(board.bounds()) {
                        (board.ground())
                        @for (cell, &count) in counts.iter().enumerate() {
                            @let heat = format!("{:.2}", count as f64 / most as f64);
                            g {
                                title { (cells[cell].0) ": " (counted(count, noun)) }
                                path d=(board.outline(cell)) fill="#fbf6ec" stroke="#d9cdb8" stroke-width="2" {}
                                path d=(board.outline(cell)) fill="#a3193f" fill-opacity=(heat) {}
                            }
                        }
                        (board.labels())
                    }
                    figcaption.muted { (title) ". The darkest cell had " (counted(most, noun)) "." }
                }
            }
        };
        html! {
            section #heat {
                h2 { "Where play happens" }
                div.cards.wide {
                    (map("Where moves end", "move", cells.iter().map(|(_, used)| used.arrivals).collect()))
                    @if cells.iter().any(|(_, used)| used.captures > 0) {
                        (map("Where capturing moves end", "capture", cells.iter().map(|(_, used)| used.captures).collect()))
                    }
                }
            }
        }
    }

    /// The script in `viewer.js` reads the games from the section's data.
    pub fn specimens(&self, specimens: &[Specimen]) -> Markup {
        let board = Board::new(&self.about.drawing);
        let size = board.piece_size();
        let corner = |cell| board.centre(cell).moved(-size / 2.0, -size / 2.0);
        let cell = |cell| json!({ "x": corner(cell).x, "y": corner(cell).y, "outline": board.outline(cell) });
        let cells: Vec<_> = (0..self.about.drawing.cells.len()).map(cell).collect();
        let data = json!({ "size": size, "cells": cells, "games": specimens });
        html! {
            @if !specimens.is_empty() {
                section #games data-games=(data) {
                    h2 { "Games" }
                    noscript { p { "Stepping through these needs scripts. All the games are in " code { "games.pgn" } "." } }
                    label { "Game " select { @for specimen in specimens { option { (specimen.title) } } } }
                    div.viewer {
                        div {
                            svg role="img" aria-label="The position" viewBox=(board.bounds()) {
                                (board.ground()) path.last fill="#e8c547" fill-opacity=".55" {} (board.labels()) g.pieces {}
                            }
                            p.hands.muted {}
                            div.steps {
                                button type="button" data-step="first" aria-label="Start" { "«" }
                                button type="button" data-step="back" aria-label="Back" { "‹" }
                                button type="button" data-step="forward" aria-label="Forward" { "›" }
                                button type="button" data-step="last" aria-label="End" { "»" }
                            }
                        }
                        div { div.moves {} p.result aria-live="polite" {} }
                    }
                }
            }
        }
    }
}

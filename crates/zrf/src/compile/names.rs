//! The names that a variant declares. One word may name things of several sorts.

use rustc_hash::FxHashMap;

use super::Compiler;
use crate::{
    limits,
    model::{Direction, MoveType, NOWHERE, Owner, Place, Spot, Type},
    source::{Fallible, Form, Item},
};

/// Names of one sort, numbered in the order of their declaration.
pub struct Names {
    sort: &'static str,
    most: usize,
    numbers: FxHashMap<String, u16>,
    all: Vec<String>,
}

impl Names {
    pub fn new(sort: &'static str, most: usize) -> Self {
        Self { sort, most, numbers: FxHashMap::default(), all: Vec::new() }
    }

    pub fn all(&self) -> &[String] {
        &self.all
    }

    pub fn known(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(String::as_str)
    }

    pub fn get(&self, item: &Item) -> Option<u16> {
        self.numbers.get(item.text()?).copied()
    }

    pub fn find(&self, item: &Item) -> Fallible<u16> {
        self.get(item).ok_or_else(|| match item.is_list() {
            true => item.error(format!("expected the name of a {}, not a list", self.sort)),
            false => item.unknown(self.sort, self.known()),
        })
    }

    /// Numbers the name, unless it has a number already.
    pub fn declare(&mut self, item: &Item) -> Fallible<u16> {
        self.get(item).map_or_else(|| self.declare_as(item.name("a name")?, item), Ok)
    }

    pub fn declare_as(&mut self, name: &str, at: &Item) -> Fallible<u16> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        if name.len() > limits::NAME_BYTES {
            return Err(at.error(format!("the name of a {} may have {} bytes", self.sort, limits::NAME_BYTES)));
        }
        if self.all.len() == self.most {
            return Err(at.error(format!("there are more than {} {}s", self.most, self.sort)));
        }
        self.numbers.insert(name.to_owned(), self.all.len() as u16);
        self.all.push(name.to_owned());
        Ok(self.all.len() as u16 - 1)
    }

    /// Gives each name the number that `numbers` has in the place of its old one.
    pub fn renumber(&mut self, numbers: &[u16]) {
        self.numbers.values_mut().for_each(|number| *number = numbers[usize::from(*number)]);
    }
}

pub struct Scope {
    pub players: Names,
    pub types: Names,
    /// One that was killed is nowhere.
    pub cells: Names,
    pub directions: Names,
    pub zones: Names,
    pub attributes: Names,
    pub move_types: Names,
}

impl Scope {
    pub fn new() -> Self {
        let mut move_types = Names::new("move type", limits::MOVE_TYPES);
        // It stands for blocks without a type, and no word can name it.
        move_types.all.push(String::new());
        Self {
            players: Names::new("player", limits::PLAYERS),
            types: Names::new("piece", limits::PIECE_TYPES),
            cells: Names::new("cell", limits::CELLS),
            directions: Names::new("direction", limits::DIRECTIONS),
            zones: Names::new("zone", limits::ZONES),
            attributes: Names::new("attribute", limits::ATTRIBUTES),
            move_types,
        }
    }

    pub fn player(&self, item: &Item) -> Fallible<Owner> {
        self.players.find(item).map(|player| player as Owner)
    }

    pub fn piece_type(&self, item: &Item) -> Fallible<Type> {
        self.types.find(item)
    }

    /// A type that no block has is allowed: files use one to end a chain.
    pub fn move_type(&mut self, item: &Item) -> Fallible<MoveType> {
        self.move_types.declare(item)
    }

    /// A direction or a cell, if `item` is the name of one.
    pub fn named_place(&self, item: &Item) -> Option<Place> {
        let step = self.directions.get(item).map(|direction| Place::step(2 * direction));
        step.or_else(|| self.cells.get(item).map(Place::cell))
    }
}

impl<'a> Compiler<'a> {
    /// A direction, or `(opposite direction)`.
    pub(super) fn direction(&self, item: &Item<'a>) -> Fallible<Direction> {
        let mut form = self.expander.form(item)?;
        let mut is_opposite = false;
        while form.keyword() == "opposite" && !form.arguments.is_empty() {
            (form, is_opposite) = (self.expander.form(&form.arguments[0])?, !is_opposite);
        }
        Ok(2 * self.scope.directions.find(&form.head)? + Direction::from(is_opposite))
    }

    /// An optional direction or cell.
    pub(super) fn place(&self, item: Option<&Item<'a>>) -> Fallible<Place> {
        let Some(item) = item else { return Ok(Place::HERE) };
        if let Some(place) = self.scope.named_place(item) {
            return Ok(place);
        }
        let form = self.expander.form(item)?;
        if form.keyword() == "opposite" {
            return self.direction(item).map(Place::step);
        }
        let known = self.scope.directions.known().chain(self.scope.cells.known());
        self.scope.named_place(&form.head).ok_or_else(|| form.head.unknown("direction or cell", known))
    }

    /// Warns of each of `parts` whose keyword is not `known`.
    pub(super) fn ignore_unknown(&mut self, parts: &[Form<'a>], known: &[&str], whole: &str) {
        for part in parts.iter().filter(|part| !known.contains(&part.keyword())) {
            let warning = part.head.warning(format!("`{}` is no part of {whole}, and is ignored", part.keyword()));
            let known = known.iter().copied().chain(self.expander.macro_names());
            self.expander.warn(&mut self.report, warning, part.keyword(), known);
        }
    }

    /// A variant's board often lacks a zone that the game's pieces ask about. It then has no cells.
    pub(super) fn zone_or_warn(&mut self, item: &Item<'a>) -> Option<u16> {
        let zone = self.scope.zones.get(item);
        if zone.is_none() {
            let name = item.text().unwrap_or("(");
            let warning = item.warning(format!("there is no zone called `{name}`, so no cell is in it"));
            self.expander.warn(&mut self.report, warning, name, self.scope.zones.known());
        }
        zone
    }

    /// The cell that `item` names, if it exists. A name that never existed gets a warning.
    pub(super) fn cell_or_warn(&mut self, item: &Item<'a>) -> Option<Spot> {
        let spot = self.scope.cells.get(item);
        if spot.is_none() {
            let name = item.text().unwrap_or("(");
            let warning = item.warning(format!("there is no cell called `{name}`, so it is left out"));
            self.expander.warn(&mut self.report, warning, name, []);
        }
        spot.filter(|&spot| spot != NOWHERE)
    }

    /// A variant with fewer players often keeps the game's board, pieces and goals, which name the others.
    pub(super) fn player_or_warn(&mut self, item: &Item<'a>) -> Option<Owner> {
        let owner = self.scope.players.get(item);
        if owner.is_none() {
            let name = item.text().unwrap_or("(");
            let warning = item.warning(format!("there is no player called `{name}`, so it is left out"));
            self.expander.warn(&mut self.report, warning, name, self.scope.players.known());
        }
        owner.map(|owner| owner as Owner)
    }
}

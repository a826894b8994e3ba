//! From the sections of one variant to its rules.

mod block;
mod board;
mod condition;
mod goals;
mod grid;
mod links;
mod names;
mod options;
mod pieces;
mod sections;
mod setup;
mod turns;

use std::sync::OnceLock;

use motley_game::About;
use motley_lang::Report;
use rustc_hash::FxHashMap;

pub use self::sections::{Heading, headings};
use self::{names::Scope, sections::Sections};
use crate::{
    limits::PLACEMENTS,
    model::{Op, Register, Rules, Test},
    play::{Aims, State},
    show::{self, Legend, Presentation, Telling},
    source::{Document, Entry, Expander, Fallible, Item},
    text::Notation,
};

/// What the parts of a variant are compiled with.
struct Compiler<'a> {
    expander: Expander<'a>,
    scope: Scope,
    report: Report,
    /// How many have been compiled.
    goals: usize,
}

/// Compiles the game or variant at `index` in `document`. The report has its warnings, or else its error too.
pub fn compile(document: &Document, index: usize) -> Result<(Rules, Report), Report> {
    let mut compiler =
        Compiler { expander: document.expander(), scope: Scope::new(), report: document.report.clone(), goals: 0 };
    let rules = document
        .contents(&compiler.expander, &mut compiler.report)
        .and_then(|contents| compiler.variant(&contents.entries[index], &contents.translations, &document.paths[0]));
    match rules {
        Ok(rules) => Ok((rules, compiler.report)),
        Err(fault) => {
            compiler.report.push(*fault);
            Err(compiler.report)
        }
    }
}

impl<'a> Compiler<'a> {
    fn variant(&mut self, entry: &Entry<'a>, translations: &FxHashMap<String, String>, path: &str) -> Fallible<Rules> {
        let sections = Sections::of(entry, &self.expander)?;
        sections.warn_of_unknown(&self.expander, &mut self.report);
        self.refuse_axiom(&sections)?;
        let pieces = self.declare_pieces(&sections)?;
        let is_menu = pieces.iter().any(|piece| piece.opens_a_game());
        let order = self.order(&sections)?;
        let priorities = self.priorities(&sections)?;
        let (mut graph, board_images) = self.board(sections.required("board")?)?;
        if graph.cells().saturating_mul(order.owners.len() * pieces.len()) > PLACEMENTS {
            let message = format!("the cells, times the players, times the types of piece, are more than {PLACEMENTS}");
            return Err(sections.head.error(message));
        }
        let program = self.program(&pieces, &priorities)?;
        let (options, written_options) = self.options(&sections)?;
        let conditions = self.conditions(&sections, &mut graph)?;
        let start = self.setup(&sections, &graph, &program.types)?;
        let looks = self.looks(&pieces);
        self.mind_the_plug_in(&sections, program.blocks.is_empty())?;
        if is_menu {
            self.report.push(entry.own.head.warning("this is a menu of other games, and has no moves of its own"));
        }

        let watch = goals::watch(&conditions, order.owners.len(), program.types.len());
        let mut rules = Rules {
            aims: Aims::new(order.owners.len(), program.types.len()),
            reads_last: program.code.iter().any(reads_last),
            ranks: priorities.len() as u16 + 1,
            types: program.types,
            blocks: program.blocks,
            code: program.code,
            notation: Notation::default(),
            legend: Legend::default(),
            about: About::default(),
            presentation: Presentation::default(),
            judge: OnceLock::new(),
            graph,
            order,
            options,
            conditions,
            watch,
            start,
        };
        let telling = Telling {
            title: sections.text("title").unwrap_or_default(),
            description: sections.text("description"),
            history: sections.text("history"),
            strategy: sections.text("strategy"),
            options: written_options,
            move_types: self.scope.move_types.all(),
            attributes: self.scope.attributes.all(),
            priorities: &priorities,
            rules_file: path,
            board_images,
            looks,
            translations,
        };
        rules.notation = Notation::new(&rules, &telling);
        show::describe(&mut rules, telling);
        refuse_overrun(&rules, &program.origins)?;
        Ok(rules)
    }

    fn refuse_axiom(&self, sections: &Sections<'a>) -> Fallible {
        let axiom = sections.last("engine").filter(|engine| engine.text().to_lowercase().contains("axiom"));
        let Some(engine) = axiom else { return Ok(()) };
        let error = engine.head.error("this game needs the Windows plug-in Axiom, which Motley can't run");
        Err(error.help("the plug-in supplies the moves and results, so the rules are not in this file").into())
    }

    fn mind_the_plug_in(&mut self, sections: &Sections<'a>, has_no_moves: bool) -> Fallible {
        let Some(engine) = sections.last("engine").filter(|engine| !engine.text().is_empty()) else { return Ok(()) };
        let name = engine.text();
        if has_no_moves {
            return Err(engine.head.error(format!("this game needs the Windows plug-in `{name}` for its moves")));
        }
        self.report.push(engine.head.warning(format!("the Windows plug-in `{name}` is not run; Motley plays instead")));
        Ok(())
    }
}

fn reads_last(op: &Op) -> bool {
    let (Op::Recall(register) | Op::Branch { test: Test::Is(register), .. }) = op else { return false };
    matches!(register, Register::LastFrom | Register::LastTo)
}

/// A block that runs away at the very start is pointed out. Later on, one ends the game.
fn refuse_overrun(rules: &Rules, origins: &[Item]) -> Fallible {
    let mut state = State::new(rules.start.clone());
    rules.legal_moves(&mut state, &mut Vec::new());
    match state.overrun() {
        Some(overrun) => Err(origins[overrun.block as usize].error(format!("this block {}", overrun.cause))),
        None => Ok(()),
    }
}

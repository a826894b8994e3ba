//! Names and types. Definitions are written out at each use, and a choice of direction once for each direction.

mod board;
mod branches;
mod calls;
mod cases;
mod catalogue;
mod completion;
mod directions;
mod drawing;
mod fields;
mod layers;
mod names;
mod notation;
mod operators;
mod setup;
mod state;
mod statements;
mod turns;
mod value;
mod words;

use std::collections::HashSet;

use motley_game::About;

use self::value::Value;
use crate::{
    Diagnostic, Report, Span,
    board::Board,
    effort,
    fold::{Context, Folder},
    inherit::Sheet,
    ir::{self, Counter, Expr, Hand, Op, PieceWord, Rules, Stmt, Type, Variable},
    limits,
    simplify::Builder,
    syntax::{Declared, Definition, Name, Term},
};

/// An error that has been reported already.
struct Failed;

type Checked<T> = Result<T, Failed>;

/// What the text being checked may refer to.
#[derive(Clone, Default)]
struct Scope {
    locals: Vec<(String, Value)>,
    /// The cell of the piece that `go to`, `become` and the like act on.
    subject: Option<Expr>,
    has_move: bool,
    has_afterwards: bool,
    has_history: bool,
    has_choices: bool,
    /// The mover comes from a hand.
    can_drop: bool,
    can_play: bool,
}

/// An ancestor or the game itself, less some of its rules.
#[derive(Clone)]
struct LayerKey<'a> {
    sheet: &'a Sheet,
    without: Vec<String>,
}

/// A definition or a piece's pattern that is being written out.
struct Expansion<'a> {
    name: String,
    sheet: &'a Sheet,
    definition: Option<&'a Definition>,
}

struct Checker<'a> {
    game: &'a Sheet,
    report: &'a mut Report,
    board: Board,
    about: About,
    spans: Vec<Span>,
    setup: Option<Vec<PieceWord>>,
    counters: Vec<Counter>,
    variables: Vec<Variable>,
    hands: Vec<Hand>,
    sets: usize,
    numbers: usize,
    move_names: Vec<String>,
    phase_names: Vec<String>,
    /// By phase.
    remembered: Vec<Vec<Stmt>>,
    watched: Vec<Expr>,
    layers: Vec<LayerKey<'a>>,
    layer: u8,
    scope: Scope,
    /// The choice that castling is spelt by, while the castling rule is being checked.
    partner: Option<String>,
    /// Some rule makes the choice that the notation spells as an addition.
    has_addition: bool,
    locals: u16,
    expanding: Vec<Expansion<'a>>,
    used: HashSet<String>,
    /// The rule being checked has used a definition of this game's own.
    is_adapted: bool,
    adapted: Vec<motley_game::Rule>,
    branches: branches::Branches,
    depth: usize,
    work: usize,
}

pub fn check(game: &Sheet, report: &mut Report) -> Option<Rules> {
    let mut checker = Checker {
        game,
        report,
        board: board::placeholder(),
        about: About { identity: game.identity.clone(), ..About::default() },
        spans: Vec::new(),
        setup: None,
        counters: Vec::new(),
        variables: Vec::new(),
        hands: Vec::new(),
        sets: ir::slot::FIRST_VARIABLE,
        numbers: 0,
        move_names: Vec::new(),
        phase_names: Vec::new(),
        remembered: Vec::new(),
        watched: Vec::new(),
        layers: vec![LayerKey { sheet: game, without: Vec::new() }],
        layer: 0,
        scope: Scope::default(),
        partner: None,
        has_addition: false,
        locals: 0,
        expanding: Vec::new(),
        used: HashSet::new(),
        is_adapted: false,
        adapted: Vec::new(),
        branches: branches::Branches::default(),
        depth: 0,
        work: 0,
    };
    checker.rules().ok()
}

impl<'a> Checker<'a> {
    fn rules(&mut self) -> Checked<Rules> {
        // Nothing else can be understood without these.
        self.lay_board()?;
        self.list_kinds()?;
        let [stuck, agreed, too_complex, turn] = self.list_rules()?;
        self.declare_state()?;
        let (notation, setup) = (self.notation(), self.lay_setup());
        self.setup =
            Some(setup.as_ref().map_or(vec![PieceWord::NONE; self.board.cells()], |setup| setup.pieces.clone()));

        // From here on, each part is checked whatever became of the others.
        let (shuffle, drawing, qualities) = (self.shuffle(), self.draw(), self.qualify_variables());
        let (turns, turn_end, progress, endings) = (self.turns(), self.turn_end(), self.progress(), self.endings());
        let (sees, shown) = (self.sees(), self.shown());
        let layers = self.check_layers();
        self.check_untaken_branches();
        self.check_unused();

        if layers.is_ok() {
            self.addition_is_chosen()?;
        }
        qualities?;
        let (mut phases, start_phases, next_player) = turns?;
        phases.iter_mut().zip(std::mem::take(&mut self.remembered)).for_each(|(phase, kept)| phase.remember = kept);
        let mut rules = Rules {
            about: About { drawing: drawing?, ..std::mem::take(&mut self.about) },
            spans: std::mem::take(&mut self.spans),
            adapted: std::mem::take(&mut self.adapted),
            board: self.board.clone(),
            setup: setup?,
            shuffle: shuffle?,
            counters: std::mem::take(&mut self.counters),
            variables: std::mem::take(&mut self.variables),
            hands: std::mem::take(&mut self.hands),
            layers: layers?,
            phases,
            start_phases,
            next_player,
            turn_end: turn_end?,
            progress: progress?,
            endings: endings?,
            stuck,
            agreed,
            too_complex,
            turn,
            watched: std::mem::take(&mut self.watched),
            sees: sees?,
            shown: shown?,
            notation: notation?,
            locals: self.locals.into(),
            numbers: self.numbers,
        };
        completion::complete(&mut rules);
        Ok(rules)
    }

    fn fail<T>(&mut self, error: Diagnostic) -> Checked<T> {
        self.report.push(error);
        Err(Failed)
    }

    fn refuse<T>(&mut self, span: Span, message: impl Into<String>) -> Checked<T> {
        self.fail(Diagnostic::error(span, message))
    }

    /// Checks every item, so that one fault doesn't hide the next.
    fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut check: impl FnMut(&mut Self, I) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        let results: Vec<Checked<T>> = items.into_iter().map(|item| check(self, item)).collect();
        results.into_iter().collect()
    }

    /// The game whose names are in force: this one, or an ancestor inside `ancestor.x`.
    fn sheet(&self) -> &'a Sheet {
        self.layers[usize::from(self.layer)].sheet
    }

    /// What the game being compiled calls it.
    fn final_name(&self, name: &Name) -> String {
        self.game.current_name(&name.text, name.span).to_owned()
    }

    /// One of the things that a game has at most one of.
    fn single(&self, keyword: &str) -> Checked<Option<(&'a Declared, Span)>> {
        match self.game.entry(keyword).map(|entry| &entry.declaration) {
            Some(declaration) if matches!(declaration.what, Declared::Broken) => Err(Failed),
            declaration => Ok(declaration.map(|declaration| (&declaration.what, declaration.name.span))),
        }
    }

    fn build(&self) -> Builder<'_> {
        Builder { board: &self.board, all_kinds: ir::all_kinds(self.about.kinds.len()), side: None }
    }

    fn folder(&self, side: usize) -> Folder<'_> {
        let (board, all_kinds) = (&self.board, self.build().all_kinds);
        Folder::new(
            Context { board, all_kinds, teams: &self.about.teams, variables: &self.variables, layers: &[] },
            side,
        )
    }

    fn within<T>(&mut self, scope: Scope, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = check(self);
        self.scope = outer;
        result
    }

    fn with_local<T>(&mut self, name: &str, value: Value, check: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.locals.len();
        self.scope.locals.push((name.to_owned(), value));
        let result = check(self);
        self.scope.locals.truncate(outer);
        result
    }

    fn new_local(&mut self, span: Span) -> Checked<u16> {
        let local = self.locals;
        self.locals = self.locals.checked_add(1).map_or_else(|| self.too_large(span), Ok)?;
        Ok(local)
    }

    fn too_large<T>(&mut self, span: Span) -> Checked<T> {
        if std::mem::replace(&mut self.work, usize::MAX) == usize::MAX {
            return Err(Failed);
        }
        let error = Diagnostic::error(span, "these rules are too large once they are written out");
        self.fail(error.help("each use of a definition, and each choice of a direction or number, makes a copy"))
    }

    fn spend(&mut self, work: usize, span: Span) -> Checked<()> {
        self.work = self.work.saturating_add(work);
        if self.work > limits::EXPANSION { self.too_large(span) } else { Ok(()) }
    }

    /// Bounds both the depth and the size of what is being written out.
    fn deeper<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        effort::spend(effort::STEP * (2 + self.scope.locals.len() / 2));
        self.spend(1, span)?;
        if self.depth >= limits::NESTING {
            let error = Diagnostic::error(span, "this is nested too deeply once definitions are written out");
            return self.fail(error.help(format!("the limit is {}", limits::NESTING)));
        }
        self.depth += 1;
        let result = check(self);
        self.depth -= 1;
        result
    }

    /// A number that is the same in every position.
    fn constant(&mut self, term: &Term) -> Checked<i64> {
        let number = self.typed(term, Type::Number)?;
        self.fixed(&number, 0, term.span).map(|fixed| fixed.as_scalar().unwrap_or(0))
    }

    fn fixed(&mut self, expr: &Expr, side: usize, span: Span) -> Checked<Expr> {
        let folded = self.folder(side).expr(expr);
        if folded.is_constant() { Ok(folded) } else { self.refuse(span, "this must be the same in every position") }
    }

    /// Checks `term` with `it` standing for a cell, which is in the local returned.
    fn of_cell(&mut self, term: &Term, ty: Type) -> Checked<(u16, Expr)> {
        let local = self.new_local(term.span)?;
        let cell = Value::Expr(Expr::cells(Op::Chosen(local)));
        Ok((local, self.with_local("it", cell, |checker| checker.typed(term, ty))?))
    }

    /// The number that `term` gives for each cell, as `side` sees it.
    fn by_cell(&mut self, term: &Term, side: usize) -> Checked<Vec<i64>> {
        let (local, number) = self.of_cell(term, Type::Number)?;
        self.spend(self.board.cells(), term.span)?;
        let value = |cell| {
            self.folder(side).with_local(local, Expr::zone(crate::CellSet::single(cell))).expr(&number).as_scalar()
        };
        match (0..self.board.cells()).map(value).collect() {
            Some(values) => Ok(values),
            None => self.refuse(term.span, "this may depend only on the cell, which is called `it`"),
        }
    }
}

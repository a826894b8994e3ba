//! A rules file as written, before any name is looked up.

use std::rc::Rc;

use motley_game::Identity;

use crate::{Example, Span, ir::PhaseMode};

/// Begins the entries of `notation` that give other programs' spellings.
pub const ALSO_READ: &str = "also-read";

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct File {
    pub identity: Identity,
    pub header: Span,
    pub is_library: bool,
    pub parent: Option<Reference>,
    pub items: Vec<Item>,
    pub examples: Vec<Example>,
    /// Where each statement lies, the first line too, and the entries of its block.
    pub statements: Vec<(Span, Vec<Span>)>,
    /// Something was skipped without even its name being read, so later errors could be echoes.
    pub has_gaps: bool,
}

/// A shipped game or library, or a quoted path.
#[derive(Clone, Debug)]
pub struct Reference {
    pub name: Name,
    pub is_path: bool,
}

#[derive(Debug)]
pub enum Item {
    Declare(Declaration),
    Replace(Declaration),
    /// The declaration holds the clauses to put in the place of each target's own.
    Amend(Vec<Name>, Declaration),
    Remove(Vec<Name>),
    Keep(Vec<Name>),
    Rename(Name, Name),
    Order {
        earlier: Name,
        later: Name,
    },
    AttacksIgnore(Vec<Name>),
    Notation(Vec<(Name, Name)>),
    Use(Vec<Reference>),
}

/// Anything with a name. What a game has only one of, such as `board`, is named by its keyword.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: Name,
    pub sentence: Option<String>,
    pub span: Span,
    pub what: Declared,
}

#[derive(Clone, Debug)]
pub enum Declared {
    Board(BoardSyntax),
    /// Each with the symmetry through which they see the board.
    Players(Vec<(Name, Option<Term>)>),
    Team(Vec<Name>),
    Setup(SetupSyntax),
    Shuffle(ShuffleSyntax),
    Draw(Vec<(Name, Vec<Term>)>),
    Turn(TurnSyntax),
    Sees(Term),
    Show {
        value: Term,
        each_player: bool,
    },
    Piece(PieceSyntax),
    Define(Definition),
    Variable(VariableSyntax),
    Counter(Term),
    Hand(Qualities),
    Rule(RuleSyntax),
    /// It has a syntax error, which has been reported.
    Broken,
}

#[derive(Clone, Debug)]
pub struct BoardSyntax {
    pub shape: Name,
    pub size: Vec<Term>,
    pub options: Vec<(Name, Vec<Term>)>,
}

#[derive(Clone, Debug)]
pub enum SetupSyntax {
    Text(Name),
    /// Owner, kind, and the cells or hands where such pieces start.
    Lists(Vec<(Name, Name, Vec<Name>)>),
}

#[derive(Clone, Debug)]
pub struct ShuffleSyntax {
    pub zone: Term,
    /// Kinds to be placed in this order, and where they may go.
    pub groups: Vec<(Vec<Name>, Option<Term>)>,
}

#[derive(Clone, Debug, Default)]
pub struct TurnSyntax {
    pub phases: Vec<PhaseSyntax>,
    pub next: Option<Term>,
}

#[derive(Clone, Debug)]
pub struct PhaseSyntax {
    pub name: Name,
    pub by: Option<Term>,
    pub rules: Vec<Name>,
    pub when: Option<Term>,
    pub mode: PhaseMode,
    pub times: Option<Term>,
}

#[derive(Clone, Debug, Default)]
pub struct PieceSyntax {
    pub symbol: Option<Name>,
    pub royal: Option<bool>,
    pub immobile: bool,
    pub picture: Option<String>,
    pub steps: Patterns,
    pub captures: Patterns,
}

/// Alternatives for one of a piece's two patterns.
#[derive(Clone, Debug, Default)]
pub struct Patterns {
    pub terms: Vec<Term>,
    /// In an amendment: these take the place of the piece's own, and don't add to them.
    pub replace: bool,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub parameters: Vec<Name>,
    pub value: Term,
    /// What it replaced, which its own name stands for inside it.
    pub previous: Option<Rc<Definition>>,
    /// Declared by `parameter`, and so a plain number.
    pub is_parameter: bool,
}

#[derive(Clone, Debug)]
pub struct VariableSyntax {
    pub each_player: bool,
    pub domain: Term,
    pub initial: Option<Term>,
    pub qualities: Qualities,
}

#[derive(Clone, Debug, Default)]
pub struct Qualities {
    pub lifetime: crate::ir::Lifetime,
    pub until_touched: bool,
    pub seen_by: crate::ir::Audience,
    pub counts_if: Option<Term>,
    pub counts_on: Option<Term>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Move,
    After,
    Forbid,
    Compel,
    Progress,
    End,
}

/// Every sort of rule is a selection from the same clauses.
#[derive(Clone, Debug)]
pub struct RuleSyntax {
    /// `None` in an amendment, which takes its target's.
    pub sort: Option<Sort>,
    /// Each clause's keyword, for refusing those that the sort doesn't take.
    pub clauses: Vec<Name>,
    pub of: Option<Term>,
    pub on: Option<Term>,
    pub hand: Option<Name>,
    pub when: Option<Term>,
    pub or: Option<Term>,
    pub unless: Option<Term>,
    pub body: Option<Vec<Statement>>,
    pub result: Option<Ruling>,
    pub at_turn_end: bool,
    pub after_move: bool,
    pub any_player: bool,
}

impl RuleSyntax {
    /// `when`, `or` and `unless` as one; `None` if the rule always applies.
    pub fn condition(&self) -> Option<Term> {
        let widened = match (self.when.clone(), self.or.clone()) {
            (Some(when), Some(or)) => Some(Term::binary(Infix::Or, when, or)),
            (when, _) => when,
        };
        match (widened, self.unless.clone().map(Term::negated)) {
            (Some(when), Some(unless)) => Some(Term::binary(Infix::And, when, unless)),
            (when, unless) => when.or(unless),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Ruling {
    Win,
    Lose,
    Draw { by_material: bool },
    Score(i64, i64),
    Most(Term),
    Share(Term),
    Eliminated,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub action: Action,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Action {
    Let(Name, Term),
    Choose(Term, Term),
    Require(Term),
    /// The target, and any other pieces that go somewhere at the same moment.
    Go(Term, Vec<(Term, Term)>),
    Swap(Term),
    Drop(Term),
    Become(Term),
    Give(Term),
    Capture(Term),
    CaptureOne(Term),
    Discard(Term),
    Create(Term, Term),
    Put(Term, Term),
    Take(Term, Term),
    Empty(Term),
    Assign(Term, crate::ir::Assign, Term),
    Permute(Term, Term),
    Play(Vec<Name>),
    Odds(Term),
    May(Vec<Statement>),
    Either(Vec<(Name, Vec<Statement>)>),
    If(Term, Vec<Statement>, Vec<Statement>),
    For(Name, Term, Vec<Statement>),
    With(Term, Vec<Statement>),
}

#[derive(Clone, Debug)]
pub struct Term {
    /// Shared, since each amendment and each heir copies what it builds on.
    pub form: Rc<Form>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Form {
    Name(String),
    Number(i64),
    Text(String),
    Call(Term, Vec<Term>),
    Field(Term, Name),
    Binary(Infix, Term, Term),
    Prefix(Prefix, Term),
    Repeat(Repeat, Term),
    /// `[cells]` in a pattern.
    Test(Term),
    If(Term, Term, Term),
    Where(Term, Term),
    Without(Term, Vec<Name>),
    AttackedBy(Term),
    Can(Name),
    /// Whether the rule has a move with this move's `from` and `to`; written by `prefer`.
    Offers(Name),
    Suppose(Vec<Statement>, Term),
    /// The body of a `table`; its argument is `it`.
    Table(Vec<(Term, Term)>),
}

impl Term {
    pub fn new(form: Form, span: Span) -> Self {
        Self { form: Rc::new(form), span }
    }

    pub fn named(name: &Name) -> Self {
        Self::new(Form::Name(name.text.clone()), name.span)
    }

    pub fn binary(operator: Infix, left: Self, right: Self) -> Self {
        let span = if left.span.file == right.span.file { left.span.to(right.span) } else { right.span };
        Self::new(Form::Binary(operator, left, right), span)
    }

    pub fn negated(self) -> Self {
        let span = self.span;
        Self::new(Form::Prefix(Prefix::Not, self), span)
    }

    pub fn as_name(&self) -> Option<Name> {
        match &*self.form {
            Form::Name(text) => Some(Name { text: text.clone(), span: self.span }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Infix {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Is,
    Range,
    Union,
    Intersect,
    Minus,
    Plus,
    Times,
    Divide,
    Remainder,
    /// Two patterns side by side.
    Then,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Not,
    Negative,
    Afterwards,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Maybe,
    Any,
    AtLeastOnce,
}

//! The board and the players.

use super::{Checked, Checker, Value};
use crate::{
    Diagnostic, Span,
    board::{Board, COPY, FILE, Frame, RANK, Shape, Symmetry, Vector},
    ir::Type,
    limits,
    syntax::{BoardSyntax, Declared, Form, Infix, Name, Term},
};

/// Stands in while the board's own size is worked out.
pub fn placeholder() -> Board {
    let frame = Frame {
        shape: Shape::Grid,
        size: [1; 4],
        joined: [false; 4],
        letters: vec!["a".into()],
        numbers_along_files: false,
    };
    Board::new(frame, Vec::new(), vec![Symmetry::NONE])
}

impl Checker<'_> {
    pub(super) fn lay_board(&mut self) -> Checked<()> {
        let Some((Declared::Board(syntax), span)) = self.single("board")? else {
            let error = Diagnostic::error(self.game.header, "this game has no board");
            return self.fail(error.help("add `extends chess` to this line, or a line such as `board grid(8, 8)`"));
        };
        self.about.teams = vec![0];
        let frame = self.frame(syntax, span)?;
        let radius = frame.size[FILE] / 2;
        let in_shape = |point: &Vector| frame.shape != Shape::Hexagon || (point[FILE] - point[RANK]).abs() <= radius;
        let points: Vec<Vector> = frame.points().filter(in_shape).collect();
        if points.len() > limits::CELLS {
            return self.too_many_cells(span);
        }
        // Cells are cut out of the whole board, on which they still have names.
        self.board = Board::new(frame.clone(), points, vec![Symmetry::NONE]);
        let mut kept = self.board.all;
        for (option, values) in
            syntax.options.iter().filter(|(option, _)| ["cut", "only"].contains(&option.text.as_str()))
        {
            let cells = self.one_value(option, values).and_then(|term| {
                let cells = self.typed(term, Type::Cells)?;
                self.fixed(&cells, 0, term.span)
            })?;
            let cells = cells.as_zone().copied().unwrap_or_default();
            kept = if option.text == "cut" { kept - cells } else { kept & cells };
        }
        if kept.is_empty() {
            return self.refuse(span, "this board has no cells left");
        }
        let points = kept.iter().map(|cell| self.board.points[cell]).collect();
        let symmetries = self.seat_players(&frame)?;
        self.board = Board::new(frame, points, symmetries);
        self.form_teams()
    }

    fn too_many_cells<T>(&mut self, span: Span) -> Checked<T> {
        self.refuse(span, format!("a board may have {} cells, counting those that are cut out", limits::CELLS))
    }

    pub(super) fn one_value<'t>(&mut self, option: &Name, values: &'t [Term]) -> Checked<&'t Term> {
        match values {
            [value] => Ok(value),
            _ => self.refuse(option.span, format!("`{}` takes one value", option.text)),
        }
    }

    fn length(&mut self, term: &Term) -> Checked<i32> {
        match self.constant(term)? {
            ..1 => self.refuse(term.span, "a size is at least 1"),
            length if length > limits::CELLS as i64 => self.too_many_cells(term.span),
            length => Ok(length as i32),
        }
    }

    fn frame(&mut self, syntax: &BoardSyntax, span: Span) -> Checked<Frame> {
        let (shape, size) = match (syntax.shape.text.as_str(), self.each(&syntax.size, Self::length)?.as_slice()) {
            ("grid", &[files, ranks]) => (Shape::Grid, [files, ranks, 1, 1]),
            ("stack", &[files, ranks, levels]) => (Shape::Stack, [files, ranks, levels, 1]),
            ("hexagon", &[side]) => (Shape::Hexagon, [2 * side - 1, 2 * side - 1, 1, 1]),
            _ => {
                let help = "write `grid(FILES, RANKS)`, `stack(FILES, RANKS, LEVELS)` or `hexagon(CELLS TO A SIDE)`";
                return self
                    .fail(Diagnostic::error(syntax.shape.span, "this shape has the wrong number of sizes").help(help));
            }
        };
        let letters = (0..size[FILE] as usize).map(Frame::letter).collect();
        let mut frame =
            Frame { shape, size, joined: [false; 4], letters, numbers_along_files: shape == Shape::Hexagon };
        for (option, values) in &syntax.options {
            let value = self.one_value(option, values)?;
            match (option.text.as_str(), &*value.form) {
                ("copies", _) => frame.size[COPY] = self.length(value)?,
                ("join", _) => self.axes(value)?.into_iter().for_each(|axis| frame.joined[axis] = true),
                ("letters", Form::Text(letters)) if is_alphabet(letters, size[FILE] as usize) => {
                    frame.letters = letters.chars().map(String::from).collect();
                }
                ("letters", _) => {
                    return self
                        .refuse(value.span, format!("expected {} different small letters in quotes", size[FILE]));
                }
                ("numbers", Form::Name(word)) if word == "by-rank" || word == "by-file" => {
                    frame.numbers_along_files = word == "by-file"
                }
                ("numbers", _) => return self.refuse(value.span, "expected `by-rank` or `by-file`"),
                _ => {}
            }
        }
        // A hexagon fills three quarters of its frame.
        if frame.size.iter().map(|&length| length as u64).product::<u64>() > 2 * limits::CELLS as u64 {
            return self.too_many_cells(span);
        }
        Ok(frame)
    }

    fn axes(&mut self, term: &Term) -> Checked<Vec<usize>> {
        match self.value(term)? {
            Value::Axes(axes) => Ok(axes),
            _ => self.refuse(term.span, "expected `file`, `rank`, `level` or `copy`"),
        }
    }

    fn seat_players(&mut self, frame: &Frame) -> Checked<Vec<Symmetry>> {
        let Some((Declared::Players(players), span)) = self.single("players")? else {
            return self.refuse(self.game.header, "this game has no players");
        };
        if players.len() > limits::PLAYERS {
            return self.refuse(span, format!("a game may have {} players", limits::PLAYERS));
        }
        self.each(players.iter().enumerate(), |checker, (index, (name, view))| {
            if checker.about.players.contains(&name.text) || ["chance", "neutral"].contains(&name.text.as_str()) {
                return checker.refuse(name.span, format!("the name `{}` is taken", name.text));
            }
            checker.about.players.push(name.text.clone());
            let symmetry = match view {
                Some(view) => checker.symmetry(view, frame.shape)?,
                None if index == 1 && players.len() == 2 => Symmetry::mirror(frame.shape, RANK),
                None => Symmetry::NONE,
            };
            if symmetry.fits(frame.size) {
                Ok(symmetry)
            } else {
                checker.refuse(name.span, "a quarter turn needs a square board")
            }
        })
    }

    fn symmetry(&mut self, view: &Term, shape: Shape) -> Checked<Symmetry> {
        let (word, arguments) = match &*view.form {
            Form::Binary(Infix::Then, first, second) => {
                return Ok(self.symmetry(first, shape)?.then(self.symmetry(second, shape)?));
            }
            Form::Call(word, arguments) => (word.as_name().map(|name| name.text), arguments.as_slice()),
            _ => (None, [].as_slice()),
        };
        match (word.as_deref(), arguments) {
            (Some("mirrored"), [_, ..]) => {
                let axes = self.each(arguments, Self::axes)?.concat();
                Ok(axes.into_iter().fold(Symmetry::NONE, |all, axis| all.then(Symmetry::mirror(shape, axis))))
            }
            (Some("turned"), [degrees]) => Symmetry::turn(shape, self.constant(degrees)?).map_or_else(
                || self.refuse(degrees.span, "squares turn by multiples of 90 degrees, and hexagons of 60"),
                Ok,
            ),
            _ => self.refuse(view.span, "expected a view of the board, such as `mirrored(rank)` or `turned(180)`"),
        }
    }

    pub(super) fn player(&mut self, name: &Name) -> Checked<usize> {
        let players = &self.about.players;
        let error = || self.game.unknown(name, "player", players.iter().map(String::as_str));
        players.iter().position(|player| *player == name.text).ok_or_else(error).or_else(|error| self.fail(error))
    }

    fn form_teams(&mut self) -> Checked<()> {
        let mut teams: Vec<Option<usize>> = vec![None; self.about.players.len()];
        for declaration in self.game.declarations() {
            let Declared::Team(members) = &declaration.what else { continue };
            let players = self.each(members, Self::player)?;
            for (&player, member) in players.iter().zip(members) {
                if teams[player].replace(players[0]).is_some() {
                    return self.refuse(member.span, format!("`{}` is in a team already", member.text));
                }
            }
        }
        self.about.teams = teams.into_iter().enumerate().map(|(player, team)| team.unwrap_or(player)).collect();
        Ok(())
    }
}

fn is_alphabet(letters: &str, length: usize) -> bool {
    letters.len() == length
        && letters.char_indices().all(|(index, c)| c.is_ascii_lowercase() && !letters[..index].contains(c))
}

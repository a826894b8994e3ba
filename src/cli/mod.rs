//! The command line. It is no part of the library's interface.

mod admin;
mod analyze;
mod backup;
mod bare;
mod bench;
mod board;
mod check;
mod command;
mod completions;
mod console;
mod data_folder;
mod embedded;
mod failure;
mod import;
mod input;
mod interrupt;
mod json;
mod list;
mod loading;
mod manpages;
mod matches;
mod moves;
mod new;
mod output;
mod perft;
mod pictures;
mod play;
mod playtest;
mod positions_file;
mod protocols;
mod replay;
mod rules;
mod serve;
mod text;
mod thinking;
mod wording;
mod worker;

use std::{env, panic, process::ExitCode, thread};

use clap::{CommandFactory, Parser};
use motley_protocol::Protocol;

use self::{command::Command, console::Console, failure::Failure};
use crate::STACK_BYTES;

/// Every command and flag.
pub fn command() -> clap::Command {
    Command::command()
}

pub fn main() -> ExitCode {
    match thread::Builder::new().name("motley".to_owned()).stack_size(STACK_BYTES).spawn(run) {
        Ok(worker) => worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(error) => Failure::Input(format!("can't start a thread: {error}")).report(&Console::new()),
    }
}

fn run() -> ExitCode {
    let console = &Console::new();
    let result = match Command::try_parse() {
        Ok(Command::Serve(arguments)) => serve::run(&arguments, console),
        Ok(Command::List(arguments)) => list::run(&arguments, console),
        Ok(Command::Rules(arguments)) => rules::run(&arguments, console),
        Ok(Command::New(arguments)) => new::run(&arguments, console),
        Ok(Command::Import(arguments)) => import::run(&arguments, console),
        Ok(Command::Check(arguments)) => check::run(&arguments, console),
        Ok(Command::Play(arguments)) => play::run(&arguments, console),
        Ok(Command::Moves(arguments)) => moves::run(&arguments, console),
        Ok(Command::Perft(arguments)) => perft::run(&arguments, console),
        Ok(Command::Analyze(arguments)) => analyze::run(&arguments, console),
        Ok(Command::Replay(arguments)) => replay::run(&arguments, console),
        Ok(Command::Playtest(arguments)) => playtest::run(&arguments, console),
        Ok(Command::Report(arguments)) => playtest::report::run(&arguments, console),
        Ok(Command::Match(arguments)) => matches::run(&arguments, console),
        Ok(Command::Uci(arguments)) => protocols::run(Protocol::Uci, &arguments, console),
        Ok(Command::Xboard(arguments)) => protocols::run(Protocol::Xboard, &arguments, console),
        Ok(Command::Worker(arguments)) => worker::run(&arguments),
        Ok(Command::Bench(arguments)) => bench::run(&arguments, console),
        Ok(Command::Backup(arguments)) => backup::run(&arguments, console),
        Ok(Command::Admin(arguments)) => admin::run(&arguments, console),
        Ok(Command::Completions(arguments)) => completions::run(&arguments, console),
        Ok(Command::Manpages(arguments)) => manpages::run(&arguments),
        Err(usage) if env::args_os().len() == 1 => bare::run(usage, console),
        Err(error) if error.use_stderr() => Err(Failure::Call(error)),
        Err(help) => console.say(help.to_string().trim_end()),
    };
    result.map_or_else(|failure| failure.report(console), |()| ExitCode::SUCCESS)
}

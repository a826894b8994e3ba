//! `motley serve`

use std::{env, io, path::PathBuf};

use clap::Parser;
use motley_server::{Config, Limits, PublicUrl, Server};
use motley_umpire::Source;

use super::{
    console::Console,
    data_folder::DataFolder,
    embedded,
    failure::{Done, Failure},
    interrupt::Interrupt,
};
use crate::sources::{files, zillions};

#[derive(Parser)]
pub struct Arguments {
    /// Rules files to offer beside the shipped games; each is reloaded when it changes
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Open the app in a browser
    #[arg(long)]
    open: bool,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 8064)]
    port: u16,
    /// The address at which friends reach the server, for invitations
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    data: DataFolder,
    /// Change a limit, as in open-games=20
    #[arg(long = "limit", value_name = "NAME=N", value_parser = limit)]
    limits: Vec<(String, u32)>,
}

fn limit(text: &str) -> Result<(String, u32), String> {
    let (name, value) = text.split_once('=').ok_or("expected a name and a number, as in open-games=20")?;
    let value = value.parse().map_err(|_| format!("expected a whole number up to {}", u32::MAX))?;
    Limits::default().set(name, value).map(|()| (name.to_owned(), value))
}

/// `serve --open`, for a double click. A second one leads to the server of the first.
pub fn open(console: &Console) -> Done {
    let arguments = Arguments::parse_from(["serve", "--open"]);
    let Some(url) = motley_server::running_url(&arguments.data.path()?) else { return run(&arguments, console) };
    open_browser(&url, console);
    console.say(format!("Motley is already at {url}"))
}

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let data = arguments.data.path()?;
    let config = arguments.config(data.clone()).map_err(Failure::Input)?;
    let interrupt = Interrupt::listen()?;
    allow_many_connections();
    let cannot_start = |error: io::Error| Failure::Input(format!("can't start the server: {error}"));
    tokio::runtime::Runtime::new().map_err(cannot_start)?.block_on(async {
        let server = Server::start(config).await.map_err(Failure::Input)?;
        console.say(format!("Motley is at {}", server.url()))?;
        match server.public_url() {
            Some(url) => console.note(format!("Invitations lead to {url}")),
            None => console.note("Only this machine can reach it; `--host 0.0.0.0` lets your network in."),
        }
        console.note(format!("Games and variants are kept in `{}`. Ctrl-C stops the server.", data.display()));
        if arguments.open {
            open_browser(server.url(), console);
        }
        server.run(interrupt.wait()).await;
        console.note("The server has stopped.");
        Ok(())
    })
}

fn open_browser(url: &str, console: &Console) {
    if open::that_detached(url).is_err() {
        console.warning(&format!("can't open a browser; go to {url} yourself"));
    }
}

impl Arguments {
    fn config(&self, data: PathBuf) -> Result<Config, String> {
        if let Some(path) = self.files.iter().find(|path| zillions::is_one(path)) {
            let help = "help: start the server without it, and drop it on the list of games";
            return Err(format!("`{}` is a Zillions file, which is opened in the browser\n{help}", path.display()));
        }
        let mut limits = Limits::default();
        self.limits.iter().try_for_each(|(name, value)| limits.set(name, *value))?;
        Ok(Config {
            host: self.host.clone(),
            port: self.port,
            public_url: self.public_url.clone(),
            data,
            limits,
            pages: embedded::pages()?,
            shipped: embedded::games()?,
            files: self.files.clone(),
            read_rules: |path| files::read(path).map(|file| Source { name: file.name, text: file.text }),
            program: env::current_exe().map_err(|error| format!("can't find this program's own file: {error}"))?,
        })
    }
}

/// Each is an open file, and some systems allow a process only 256 until it asks for more.
pub fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        /// The most that macOS is sure to grant.
        const WANTED: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let current = current.map(|current| current.max(WANTED).min(maximum.unwrap_or(u64::MAX)));
        // If it is refused, fewer connections can be open at once.
        let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    }
}

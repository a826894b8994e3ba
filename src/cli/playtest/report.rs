//! `motley report`

use std::path::{Path, PathBuf};

use motley_lab::{Manifest, Report};

use super::{USUAL_FOLDER, summary};
use crate::cli::{
    console::Console,
    embedded::artwork,
    failure::{Done, Failure},
    wording::listed,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folders of a playtest's shards, or of runs that differ only in their seeds
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The folder for the report [default: the only DIR, or a folder in `playtests`]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Done {
    let mut report = Report::read(&arguments.folders).map_err(Failure::Input)?;
    let folder = match (&arguments.out, &arguments.folders[..]) {
        (Some(out), _) | (None, [out]) => out.clone(),
        (None, _) => Path::new(USUAL_FOLDER).join(report.playtest.manifest.name() + "-merged"),
    };
    let is_given = arguments.folders.iter().any(|given| given.canonicalize().ok() == folder.canonicalize().ok());
    if !is_given && Manifest::read(&folder).map_err(Failure::Input)?.is_some() {
        return Err(Failure::Input(format!(
            "`{}` holds another playtest, whose report would be lost",
            folder.display()
        )));
    }
    report.write(&folder, artwork()).map_err(Failure::Input)?;
    // A missing shard must fail the call even if nobody reads the output.
    let shown = summary::show(&report.findings, &folder, arguments.json, console);
    report.warnings.iter().for_each(|warning| console.warning(warning));
    match &report.missing[..] {
        [] => shown,
        [shard] => Err(Failure::Input(format!("shard {shard} is missing, so the report has only the others' games"))),
        shards => Err(Failure::Input(format!(
            "shards {} are missing, so the report has only the others' games",
            listed(shards)
        ))),
    }
}

//! The database, on a thread of its own.

pub mod database;
pub mod folder;
pub mod games;
pub mod migrations;
pub mod people;
pub mod playtests;
pub mod rules;
pub mod space;
mod trouble;
pub mod uptime;
pub mod variants;

use std::{
    path::Path,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use rusqlite::{Connection, Params};
use tokio::{sync::oneshot, task::spawn_blocking};

pub use self::{folder::Folder, trouble::Trouble};
use crate::refusal::{Answer, Refusal};

/// Every job waits meanwhile, so a lock that another program holds is soon given up on.
const PATIENCE: Duration = Duration::from_millis(250);

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

pub struct Store {
    jobs: mpsc::Sender<Job>,
    /// A second connection, which waits for the disk so that jobs needn't.
    sweeper: Arc<Mutex<Connection>>,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self, String> {
        let (mut db, sweeper) = connect(path).map_err(|trouble| trouble.with(path))?;
        let sweeper = Arc::new(Mutex::new(sweeper));
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || queue.into_iter().for_each(|job| job(&mut db));
        thread::Builder::new().name("store".to_owned()).spawn(work).map_err(|error| error.to_string())?;
        Ok(Self { jobs, sweeper })
    }

    /// Runs `job` as one transaction, which a refusal undoes. Jobs run in the order that they were sent.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        self.send(|db| {
            let transaction = db.transaction()?;
            let value = job(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })
        .await
    }

    /// Copies what it can from the log into the main file, while jobs go on.
    pub async fn sweep(&self) -> Answer {
        let sweeper = Arc::clone(&self.sweeper);
        spawn_blocking(move || checkpoint(&sweeper, "PASSIVE")).await?
    }

    /// Moves all that is written into the main file, so that a copy of that file alone is whole.
    pub async fn settle(&self) -> Answer {
        let sweeper = Arc::clone(&self.sweeper);
        self.send(move |_| checkpoint(&sweeper, "TRUNCATE")).await
    }

    async fn send<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Connection) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Box::new(move |db| drop(reply.send(job(db)))));
        answer.await.unwrap_or_else(|_| Err(Refusal::internal("the database's thread has stopped")))
    }
}

fn checkpoint(sweeper: &Mutex<Connection>, mode: &str) -> Answer {
    Ok(sweeper.lock().unwrap().pragma_update(None, "wal_checkpoint", mode)?)
}

/// A connection for jobs, and one for the sweeper.
fn connect(path: &Path) -> Result<(Connection, Connection), Trouble> {
    let mut db = Connection::open(path)?;
    migrations::migrate(&mut db, path, migrations::STEPS)?;
    // A commit is with the system when it returns, so it outlives this process however that ends.
    let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON";
    db.execute_batch(settings)?;
    // Sweeping never quite catches up with a busy server. At this many pages, a commit copies the rest.
    db.pragma_update(None, "wal_autocheckpoint", 16_000)?;
    db.set_prepared_statement_cache_capacity(64);
    db.busy_timeout(PATIENCE)?;
    let sweeper = Connection::open(path)?;
    sweeper.execute_batch(settings)?;
    Ok((db, sweeper))
}

/// The first column of each row.
fn texts(db: &Connection, sql: &str, parameters: impl Params) -> Answer<Vec<String>> {
    Ok(db.prepare_cached(sql)?.query_map(parameters, |row| row.get(0))?.collect::<Result<_, _>>()?)
}

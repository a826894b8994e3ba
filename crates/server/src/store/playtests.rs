//! Playtests, in the order in which they came. One that is damaged, or in a later format, is passed over.

use rusqlite::{Connection, Params, params};

use super::{rules, texts};
use crate::{
    Limits,
    playtests::{FORMAT, Playtest, State},
    refusal::Answer,
    time::{self, DAY},
};

pub fn write(db: &Connection, playtest: &Playtest) -> Answer {
    let Playtest { owner, bytes, facts, .. } = playtest;
    let sql = "INSERT INTO playtests (id, owner, rules, against, created_at, is_open, bytes, record)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE SET is_open = ?6, bytes = ?7, record = ?8";
    let against = facts.against.as_ref().map(|rival| &rival.rules);
    let is_open = matches!(facts.state, State::Waiting | State::Running | State::Stopping);
    let record = serde_json::to_string(playtest)?;
    let row = params![facts.id, owner, facts.rules, against, facts.created_at, is_open, bytes, record];
    db.prepare_cached(sql)?.execute(row)?;
    Ok(())
}

pub fn read(db: &Connection, id: &str) -> Answer<Option<Playtest>> {
    Ok(records(db, "SELECT record FROM playtests WHERE id = ?", [id])?.pop())
}

/// Gives it as it is afterwards, unless it is gone.
pub fn change(db: &Connection, id: &str, change: impl FnOnce(&mut Playtest)) -> Answer<Option<Playtest>> {
    let Some(mut playtest) = read(db, id)? else { return Ok(None) };
    change(&mut playtest);
    write(db, &playtest)?;
    Ok(Some(playtest))
}

/// The newest first.
pub fn of_person(db: &Connection, person: &str) -> Answer<Vec<Playtest>> {
    records(db, "SELECT record FROM playtests WHERE owner = ? ORDER BY rowid DESC", [person])
}

/// The latest that was played to its end: the reader's own, if they have one. Another person's comparison is no part of
/// what an inventor publishes.
pub fn latest_finished(db: &Connection, rules: &str, reader: Option<&str>) -> Answer<Option<Playtest>> {
    let sql = "SELECT record FROM playtests WHERE rules = ?1 AND (owner IS ?2 OR against IS NULL)
               ORDER BY owner IS ?2 DESC, rowid DESC";
    Ok(records(db, sql, params![rules, reader])?.into_iter().find(|playtest| playtest.facts.state == State::Finished))
}

pub fn ids(db: &Connection) -> Answer<Vec<String>> {
    texts(db, "SELECT id FROM playtests", [])
}

pub fn queue(db: &Connection) -> Answer<Vec<String>> {
    texts(db, "SELECT id FROM playtests WHERE is_open ORDER BY rowid", [])
}

pub fn count_open(db: &Connection, owner: &str) -> Answer<u64> {
    Ok(db.query_row("SELECT count(*) FROM playtests WHERE owner = ? AND is_open", [owner], |row| row.get(0))?)
}

/// The first in the queue, which may have been begun before a restart.
pub fn take_next(db: &Connection) -> Answer<Option<Playtest>> {
    let Some(id) = queue(db)?.into_iter().next() else { return Ok(None) };
    let begin = |playtest: &mut Playtest| {
        if playtest.facts.state == State::Waiting {
            playtest.facts.state = State::Running;
        }
    };
    let next = change(db, &id, begin)?;
    if next.is_none() {
        db.execute("UPDATE playtests SET is_open = 0 WHERE id = ?", [id])?;
    }
    Ok(next)
}

pub fn delete(db: &Connection, id: &str) -> Answer {
    let sql = "DELETE FROM playtests WHERE id = ? RETURNING rules, against";
    let (own, against) = db.query_row(sql, [id], |row| <(String, Option<String>)>::try_from(row))?;
    rules::release(db, Some(&own))?;
    rules::release(db, against.as_deref())
}

/// Of those that have ended, the oldest go first.
pub fn expire(db: &Connection, limits: &Limits) -> Answer {
    let sql = "SELECT id FROM (
                   SELECT id, created_at, sum(bytes) OVER (ORDER BY rowid DESC) AS total,
                          row_number() OVER (PARTITION BY owner ORDER BY rowid DESC) AS place
                   FROM playtests WHERE NOT is_open)
               WHERE created_at < ? OR total > ? OR place > ?";
    let oldest = time::date().saturating_sub(limits.playtest_days * DAY);
    let expired = texts(db, sql, [oldest, limits.playtests_mb << 20, limits.kept_playtests])?;
    expired.iter().try_for_each(|id| delete(db, id))
}

fn records(db: &Connection, sql: &str, parameters: impl Params) -> Answer<Vec<Playtest>> {
    let read = |json: &String| serde_json::from_str(json).ok().filter(|playtest: &Playtest| playtest.format <= FORMAT);
    Ok(texts(db, sql, parameters)?.iter().filter_map(read).collect())
}

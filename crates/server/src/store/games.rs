//! Games: a record each, and their moves.

use rusqlite::{Connection, OptionalExtension, params};

use super::{people, rules, texts, uptime};
use crate::{
    games::{Names, Record},
    refusal::Answer,
};

/// About what a move's row takes.
const MOVE_BYTES: usize = 32;

/// Writes the record, and `added` in place of all but the first `kept` moves.
pub fn write(db: &Connection, record: &Record, kept: usize, added: &[String], now: u64) -> Answer {
    let (id, json) = (&record.id, serde_json::to_string(record)?);
    let sql =
        "INSERT INTO games (id, creator, rules, state, created_at, updated_at, deadline, owes_move, bytes, record)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE
               SET state = ?4, updated_at = ?6, deadline = ?7, owes_move = ?8, bytes = ?9, record = ?10";
    db.prepare_cached(sql)?.execute(params![
        id,
        record.creator,
        record.rules,
        record.state().as_str(),
        record.created_at,
        record.updated_at,
        record.deadline(),
        record.computer_to_move().is_some(),
        json.len() + record.number * MOVE_BYTES,
        json,
    ])?;

    db.prepare_cached("DELETE FROM moves WHERE game = ? AND number >= ?")?.execute(params![id, kept])?;
    let mut insert = db.prepare_cached("INSERT INTO moves (game, number, move) VALUES (?, ?, ?)")?;
    for (number, text) in (kept..).zip(added) {
        insert.execute(params![id, number, text])?;
    }
    let sql = "INSERT INTO members (game, person, awaited) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET awaited = ?3";
    for person in record.members() {
        db.prepare_cached(sql)?.execute(params![id, person, record.awaits(person)])?;
    }
    uptime::write(db, now)
}

/// The record's JSON, and the moves.
pub fn read(db: &Connection, id: &str) -> Answer<Option<(String, Vec<String>)>> {
    let record = db.query_row("SELECT record FROM games WHERE id = ?", [id], |row| row.get(0)).optional()?;
    let moves = texts(db, "SELECT move FROM moves WHERE game = ? ORDER BY number", [id])?;
    Ok(record.map(|record| (record, moves)))
}

pub fn names(db: &Connection, record: &Record) -> Answer<Names> {
    record.members().map(|id| Ok((id.to_owned(), people::name(db, id)?.unwrap_or_default()))).collect()
}

/// Stops a game whose record can't be read from asking for attention, and leaves the record as it is.
pub fn set_aside(db: &Connection, id: &str) -> Answer {
    db.execute("UPDATE games SET state = 'suspended', deadline = NULL, owes_move = 0 WHERE id = ?", [id])?;
    db.execute("UPDATE members SET awaited = 0 WHERE game = ?", [id])?;
    Ok(())
}

pub fn delete(db: &Connection, record: &Record) -> Answer {
    db.execute("DELETE FROM games WHERE id = ?", [&record.id])?;
    rules::release(db, Some(&record.rules))
}

/// The JSON of each record. Those that wait for `person` are first, and finished ones last.
pub fn of_person(db: &Connection, person: &str) -> Answer<Vec<String>> {
    let sql = "SELECT record FROM members JOIN games ON game = id WHERE person = ?
               ORDER BY awaited DESC, state = 'over', updated_at DESC";
    texts(db, sql, [person])
}

pub fn ids_of_person(db: &Connection, person: &str) -> Answer<Vec<String>> {
    texts(db, "SELECT game FROM members WHERE person = ?", [person])
}

pub fn count_awaiting(db: &Connection, person: &str) -> Answer<u64> {
    let mut query = db.prepare_cached("SELECT count(*) FROM members WHERE person = ? AND awaited = 1")?;
    Ok(query.query_row([person], |row| row.get(0))?)
}

pub fn out_of_time(db: &Connection, now: u64) -> Answer<Vec<String>> {
    texts(db, "SELECT id FROM games WHERE deadline <= ?", [now])
}

pub fn owing_moves(db: &Connection) -> Answer<Vec<String>> {
    texts(db, "SELECT id FROM games WHERE owes_move", [])
}

pub fn waiting_since(db: &Connection, date: u64) -> Answer<Vec<String>> {
    texts(db, "SELECT id FROM games WHERE state = 'waiting' AND created_at <= ?", [date])
}

/// As PGN spells a day, in UTC.
pub fn day(db: &Connection, date: u64) -> Answer<String> {
    Ok(db.query_row("SELECT strftime('%Y.%m.%d', ? / 1000, 'unixepoch')", [date], |row| row.get(0))?)
}

//! The routes of `docs/api.md`.

mod designing;
mod extract;
mod files;
mod games;
mod guard;
mod health;
mod live;
mod people;
mod pgn;
mod playtests;
mod positions;
mod publishing;
mod subject;
mod variants;
mod zillions;

use std::sync::Arc;

use axum::{
    Router,
    http::{Method, StatusCode},
    middleware::{from_fn, from_fn_with_state},
    routing::{get, post},
};
use tower_http::compression::{CompressionLayer, CompressionLevel, predicate::SizeAbove};

pub use self::live::Sockets;
use crate::{app::App, refusal::Refusal};

pub fn router(app: &Arc<App>) -> Router {
    let changing = Router::new()
        .route("/api/me", get(people::me).patch(people::rename))
        .route("/api/games", get(games::list).post(games::create))
        .route("/api/games/{id}", get(games::show).delete(games::delete))
        .route("/api/games/{id}/frames", get(games::frames))
        .route("/api/games/{id}/pgn", get(games::pgn))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/moves", post(games::play))
        .route("/api/games/{id}/why-not", post(games::why_not))
        .route("/api/games/{id}/hint", post(games::hint))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/playtests", get(playtests::list).post(playtests::create))
        .route("/api/playtests/{id}", get(playtests::show).delete(playtests::delete))
        .route("/api/playtests/{id}/cancel", post(playtests::cancel))
        .route_layer(from_fn(guard::uninterrupted));
    Router::new()
        .route("/api/health", get(health::check))
        .route("/api/server", get(people::server))
        .route("/api/people", post(people::create))
        .route("/api/variants", get(variants::list).post(variants::create))
        .route("/api/variants/{id}", get(variants::show).put(variants::update).delete(variants::delete))
        .route("/api/drafts", post(variants::draft))
        .route("/api/rules/{id}", get(positions::rules))
        .route("/api/rules/{id}/files", get(positions::files))
        .route("/api/rules/{id}/pictures/{*name}", get(positions::picture))
        .route("/api/rules/{id}/position", post(positions::position))
        .route("/api/rules/{id}/frames", post(positions::frames))
        .route("/api/rules/{id}/why-not", post(positions::why_not))
        .route("/api/rules/{id}/analysis", post(positions::analysis))
        .route("/api/rules/{id}/arrange", post(positions::arrange))
        .route("/api/rules/{id}/pgn", post(pgn::export))
        .route("/api/rules/{id}/outline", get(designing::outline))
        .route("/api/rules/{id}/worths", get(designing::worths))
        .route("/api/rules/{id}/page", get(publishing::page))
        .route("/api/rules/{id}/image", post(publishing::image))
        .route("/api/import", post(designing::import))
        .route("/api/pgn", post(pgn::import))
        .route("/api/zillions", post(zillions::open))
        .route("/api/playtests/{id}/files/{name}", get(playtests::file))
        .merge(changing)
        .fallback(files::page)
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(SizeAbove::new(1024)))
        .route("/api/live", get(live::upgrade))
        .method_not_allowed_fallback(wrong_method)
        .layer(from_fn_with_state(Arc::clone(app), guard::guard))
        .with_state(Arc::clone(app))
}

async fn wrong_method(method: Method) -> Refusal {
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", format!("This route doesn't take {method}."))
}

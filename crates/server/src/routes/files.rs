//! Answers that are files: those that a browser caches, and those that it downloads.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::{
    app::App,
    pages::media_type,
    refusal::{Answer, Refusal},
    token,
};

/// Even opened as a page of its own, a picture runs nothing, fetches nothing and has no origin.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

/// Takes whatever no route of the API does.
pub async fn page(State(app): State<Arc<App>>, method: Method, uri: Uri, headers: HeaderMap) -> Answer<Response> {
    let path = uri.path().strip_prefix('/').unwrap_or_default();
    let missing = || Refusal::missing("not-found", format!("There is nothing at `/{path}`."));
    if path.split('/').next() == Some("api") || !matches!(method, Method::GET | Method::HEAD) {
        return Err(missing());
    }
    let is_file = path.rsplit('/').next().is_some_and(|name| name.contains('.'));
    let path = if is_file { path } else { "index.html" };
    Ok(cacheable(&headers, media_type(path), app.pages.read(path).await.ok_or_else(missing)?))
}

/// The browser asks again each time, but gets the bytes only if they have changed.
pub fn cacheable(request: &HeaderMap, media_type: &'static str, bytes: Bytes) -> Response {
    let tag = format!("\"{}\"", &token::hash(&bytes)[..32]);
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).unwrap_or_default();
    // The tag is weak because it stands for the compressed form too.
    let validators = [(header::ETAG, format!("W/{tag}")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    let mut response = if known.contains(&tag) {
        (StatusCode::NOT_MODIFIED, validators).into_response()
    } else {
        (validators, [(header::CONTENT_TYPE, media_type)], bytes).into_response()
    };
    if media_type.starts_with("image/") {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PICTURE_POLICY));
    }
    response
}

/// `name` must be plain enough for a header.
pub fn attachment(name: &str, media_type: &'static str, text: String) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    ([(header::CONTENT_TYPE, media_type)], disposition, text).into_response()
}

pub fn pgn_file(name: &str, text: String) -> Response {
    attachment(&format!("{name}.pgn"), "application/x-chess-pgn; charset=utf-8", text)
}

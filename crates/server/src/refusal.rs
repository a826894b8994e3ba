//! Why a request was not carried out.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use serde_json::json;

use crate::store::Trouble;

pub type Answer<T = ()> = Result<T, Refusal>;

#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    pub code: &'static str,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Into<String>) -> Self {
        Self { status, code, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub fn forbidden(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, message)
    }

    pub fn missing(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, code, message)
    }

    /// The request makes sense, but not as things stand.
    pub fn conflict(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    /// The rules don't allow it.
    pub fn invalid(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    pub fn limit(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, code, message)
    }

    /// Whether asking again later would get the same answer.
    pub fn is_final(&self) -> bool {
        self.status.is_client_error() && self.status != StatusCode::TOO_MANY_REQUESTS
    }

    /// The cause may name the host's files, so it goes to the log alone.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        crate::log(cause);
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "The server failed. Its log has the cause.")
    }
}

impl From<motley_umpire::Error> for Refusal {
    fn from(error: motley_umpire::Error) -> Self {
        use motley_umpire::{Error, Refusal::BadRequest};
        let status = match error {
            Error::Refused(BadRequest, _) => StatusCode::BAD_REQUEST,
            _ if error.is_temporary() => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, error.code(), error.to_string())
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        let trouble = Trouble::from(error);
        let refusal = Self::internal(format_args!("the database failed: {trouble}"));
        match trouble {
            Trouble::Full => Self::new(StatusCode::INSUFFICIENT_STORAGE, "server-full", "The server's disk is full."),
            Trouble::Locked => {
                Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", "Another program has locked the server's database.")
            }
            _ => refusal,
        }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(format_args!("JSON failed: {error}"))
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::internal(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self }))).into_response()
    }
}

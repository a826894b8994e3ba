//! What the routes under `/api/rules/{id}` share.

use std::sync::Arc;

use axum::{extract::FromRequestParts, http::request::Parts};
use motley_umpire::{Bundle, Error, Umpire};
use serde::Deserialize;

use super::extract::{Caller, Path};
use crate::{
    app::App,
    catalogue::{self, Rulebook},
    refusal::{Answer, Refusal},
    thinking::{Account, Work},
};

/// The rules that a route's path names, and who is asking about them.
pub struct Subject {
    pub app: Arc<App>,
    pub account: Account,
    pub book: Arc<Rulebook>,
}

/// The path may have further parts.
#[derive(Deserialize)]
struct Rules {
    id: String,
}

impl FromRequestParts<Arc<App>> for Subject {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        let account = Caller::from_request_parts(parts, app).await?.account();
        let Path(Rules { id }) = Path::from_request_parts(parts, app).await?;
        Ok(Self { book: catalogue::rulebook(app, &account, &id).await?, account, app: Arc::clone(app) })
    }
}

impl Subject {
    pub async fn ask<T, F>(self, work: Work, question: impl FnOnce(Umpire, Bundle) -> F) -> Answer<T>
    where
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
    {
        self.app.thinking.ask(&self.account, work, |umpire| question(umpire, self.book.bundle.clone())).await
    }
}

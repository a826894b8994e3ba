//! What a browser does, without the browser.

use std::{fmt::Display, io, net::SocketAddr, time::Duration};

use flate2::bufread::GzDecoder;
use futures_util::{SinkExt, StreamExt};
use http_body_util::BodyExt;
use hyper::{Request, client::conn::http1};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

use super::Tried;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client {
    address: SocketAddr,
    connection: http1::SendRequest<String>,
}

impl Client {
    pub async fn connect(address: SocketAddr) -> Tried<Self> {
        let (connection, driver) = within(http1::handshake(TokioIo::new(stream(address).await?))).await?;
        tokio::spawn(driver);
        Ok(Self { address, connection })
    }

    /// Gives the key.
    pub async fn new_person(&mut self) -> Tried<String> {
        let person = self.send(Request::post("/api/people"), json!({ "name": "Load" }).to_string()).await?;
        Ok(text(&person["key"]))
    }

    pub async fn get(&mut self, path: &str) -> Tried<Value> {
        self.send(Request::get(path), String::new()).await
    }

    pub async fn post(&mut self, path: &str, key: &str, body: Value) -> Tried<Value> {
        self.send(Request::post(path).header("authorization", format!("Bearer {key}")), body.to_string()).await
    }

    async fn send(&mut self, request: hyper::http::request::Builder, body: String) -> Tried<Value> {
        let request = request.header("host", self.address.to_string()).header("accept-encoding", "gzip");
        let request = request.body(body).map_err(|error| error.to_string())?;
        // The server hangs up on a connection that has long been idle.
        if within(self.connection.ready()).await.is_err() {
            *self = Self::connect(self.address).await?;
        }
        let response = within(self.connection.send_request(request)).await?;
        let is_packed = response.headers().contains_key("content-encoding");
        let bytes = within(response.into_body().collect()).await?.to_bytes();
        if !is_packed {
            return checked(&bytes);
        }
        checked(io::read_to_string(GzDecoder::new(&*bytes)).map_err(|error| error.to_string())?.as_bytes())
    }
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn connect(address: SocketAddr) -> Tried<Self> {
        Ok(Self(within(client_async(format!("ws://{address}/api/live"), stream(address).await?)).await?.0))
    }

    pub async fn watch(&mut self, key: &str, game: &str) -> Tried<()> {
        within(self.0.send(Message::text(json!({ "key": key, "game": game }).to_string()))).await
    }

    /// Reads on until a game has come as far as `revision`.
    pub async fn game_at(&mut self, id: &str, revision: &Value) -> Tried<Value> {
        loop {
            let next = async { self.0.next().await.ok_or("the server closed a WebSocket") };
            if let Message::Text(message) = within(next).await?.map_err(|error| error.to_string())? {
                let game = checked(message.as_bytes())?["game"].take();
                if game["id"] == id && game["revision"].as_u64() >= revision.as_u64() {
                    return Ok(game);
                }
            }
        }
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn checked(json: &[u8]) -> Tried<Value> {
    let value: Value = serde_json::from_slice(json).map_err(|error| error.to_string())?;
    match value["error"]["message"].as_str() {
        Some(message) => Err(format!("the server said: {message}")),
        None => Ok(value),
    }
}

async fn stream(address: SocketAddr) -> Tried<TcpStream> {
    within(async { TcpStream::connect(address).await.and_then(|stream| stream.set_nodelay(true).map(|()| stream)) })
        .await
}

async fn within<T>(work: impl Future<Output = Result<T, impl Display>>) -> Tried<T> {
    timeout(PATIENCE, work).await.map_err(|_| "the server didn't answer")?.map_err(|error| error.to_string())
}

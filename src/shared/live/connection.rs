//! The sockets of a live table. This is the only code that opens any, and `Relays` tells it when.

use std::cell::RefCell;
use std::rc::Weak;

use baize_app::shared::live::network::{Channel, Command, Endpoint, Link, Now, Relays};
use baize_app::shared::live::protocol::{Incoming, Outgoing};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, WebSocket};

use super::site;
use crate::prelude::*;
use crate::shared::platform::device;

/// How long to wait before asking the site again for its list of relays.
const RETRY_MS: u32 = 5000;

/// Closed when it is dropped.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

#[derive(Default)]
struct State {
    /// None until the site has told which they are.
    relays: Option<Relays>,
    sockets: Vec<(String, Option<Socket>)>,
    message: Option<Rc<Outgoing>>,
    link: Link,
    clock_offset: f64,
    timer: Option<Timeout>,
}

/// It lasts until it is dropped.
pub struct Connection {
    state: RefCell<State>,
    hear: Callback<Incoming>,
    /// For a change of [`Self::link`].
    redraw: UseForceUpdateHandle,
    _listeners: [EventListener; 2],
}

impl Connection {
    pub fn open(
        endpoint: Endpoint,
        hear: Callback<Incoming>,
        redraw: UseForceUpdateHandle,
    ) -> Rc<Self> {
        let connection = Rc::new_cyclic(|own: &Weak<Self>| {
            let reconnect_on = |name| {
                let own = own.clone();
                EventListener::new(&window(), name, move |_| {
                    if !document().hidden() {
                        Self::with(&own, &mut |relays, _| relays.reconnect());
                    }
                })
            };
            let _listeners = ["visibilitychange", "online"].map(reconnect_on);
            Self { state: RefCell::default(), hear, redraw, _listeners }
        });
        spawn_local(Self::start(Rc::downgrade(&connection), endpoint));
        connection
    }

    pub fn link(&self) -> Link {
        self.state.borrow().link
    }

    pub fn send(self: &Rc<Self>, message: Option<&Rc<Outgoing>>) {
        self.state.borrow_mut().message = message.cloned();
        Self::with(&Rc::downgrade(self), &mut |_, _| {});
    }

    async fn start(own: Weak<Self>, endpoint: Endpoint) {
        Self::check_clock(own.clone()).await;
        let mut urls = endpoint.invitation.relays.clone();
        while urls.is_empty() {
            urls = site::relays().await.unwrap_or_default();
            let Some(connection) = own.upgrade() else { return };
            if urls.is_empty() {
                connection.set_link(Link::Offline);
                drop(connection);
                TimeoutFuture::new(RETRY_MS).await;
            }
        }
        if let Some(connection) = own.upgrade() {
            let mut state = connection.state.borrow_mut();
            state.relays =
                Some(Relays::new(Channel::new(&endpoint, device::entropy()), urls.len()));
            state.sockets = urls.into_iter().map(|url| (url, None)).collect();
        }
        Self::with(&own, &mut |_, _| {});
    }

    async fn check_clock(own: Weak<Self>) {
        if let (Some(offset), Some(connection)) = (site::clock_offset().await, own.upgrade()) {
            connection.state.borrow_mut().clock_offset = offset;
        }
    }

    fn set_link(&self, link: Link) {
        if std::mem::replace(&mut self.state.borrow_mut().link, link) != link {
            self.redraw.force_update();
        }
    }

    /// Tells the relays something, and then does all that they ask.
    fn with(own: &Weak<Self>, tell: &mut dyn FnMut(&mut Relays, Now)) {
        let Some(connection) = own.upgrade() else { return };
        let mut state = connection.state.borrow_mut();
        let State { relays: Some(relays), sockets, message, clock_offset, timer, .. } = &mut *state
        else {
            return;
        };
        let now = Now {
            ms: device::now(),
            unix_time: ((js_sys::Date::now() + *clock_offset) / 1000.0) as u64,
        };
        tell(relays, now);
        relays.set_message(message.as_ref());
        for command in relays.poll(now) {
            match command {
                Command::Connect(index) => {
                    sockets[index].1 = Self::connect(own, index, &sockets[index].0);
                    if sockets[index].1.is_none() {
                        relays.closed(index, now);
                    }
                }
                Command::Close(index) => sockets[index].1 = None,
                Command::Send(index, frame) => {
                    // A socket that cannot take it is closing, and will say so.
                    let _ = sockets[index].1.as_ref().map(|it| it.socket.send_with_str(&frame));
                }
                Command::CheckClock => spawn_local(Self::check_clock(own.clone())),
            }
        }
        *timer = relays.deadline(now).map(|deadline| {
            let own = own.clone();
            Timeout::new((deadline - now.ms).ceil() as u32, move || {
                Self::with(&own, &mut |_, _| {})
            })
        });
        let link = relays.link();
        drop(state);
        connection.set_link(link);
    }

    /// None if the browser will not even try.
    fn connect(own: &Weak<Self>, index: usize, url: &str) -> Option<Socket> {
        let socket = WebSocket::new(url).ok()?;
        let listen = |name| {
            let own = own.clone();
            EventListener::new(&socket, name, move |event| {
                let text = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
                let mut heard = None;
                Self::with(&own, &mut |relays, now| match name {
                    "open" => relays.opened(index, now),
                    "close" => relays.closed(index, now),
                    _ => heard = text.as_ref().and_then(|text| relays.received(index, text, now)),
                });
                if let (Some(message), Some(connection)) = (heard, own.upgrade()) {
                    connection.hear.emit(message);
                }
            })
        };
        let _listeners = ["open", "message", "close"].map(listen);
        Some(Socket { socket, _listeners })
    }
}

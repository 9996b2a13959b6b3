//! The page's side of the web worker: a queue of requests, answered one at a time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use baize::jobs::{Answer, CORE_ID, Request};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

/// A worker that says nothing for this long is taken for dead.
const PATIENCE_MS: u32 = 20_000;
const REMEMBERED: usize = 8;

/// Where a request has got to.
#[derive(Clone)]
pub enum Work {
    /// Nothing is asked, or the answer is still to come.
    Waiting,
    Done(Rc<Answer>),
    Failed,
}

impl Work {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Done(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn failed(&self) -> bool {
        matches!(self, Self::Failed)
    }
}

type Bytes = Rc<[u8]>;

struct Job {
    ticket: u32,
    request: Bytes,
    reply: Callback<Work>,
}

struct Link {
    worker: Worker,
    ready: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Queue {
    link: Option<Link>,
    running: Option<Job>,
    waiting: VecDeque<Job>,
    watchdog: Option<Timeout>,
    tickets: u32,
    answered: VecDeque<(Bytes, Rc<Answer>)>,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

impl Queue {
    /// Starts the worker, or its next job, if either is needed.
    fn pump(&mut self) {
        if self.running.is_some() || self.waiting.is_empty() {
            return;
        }
        let mut patience = PATIENCE_MS;
        match &self.link {
            Some(Link { ready: false, .. }) => return,
            Some(link) => {
                self.running = self.waiting.pop_front();
                let request = self.running.as_ref().map_or(&[][..], |job| &job.request);
                let _ = link.worker.post_message(&Uint8Array::from(request));
            }
            None => {
                self.link = start();
                patience *= u32::from(self.link.is_some());
            }
        }
        self.watchdog = Some(Timeout::new(patience, fail));
    }

    fn receive(&mut self, message: &MessageEvent) -> Option<()> {
        self.watchdog = None;
        if let Some(id) = message.data().as_string() {
            self.link.as_mut().filter(|_| id == CORE_ID)?.ready = true;
        } else {
            let job = self.running.take()?;
            job.reply.emit(match Answer::decode(&Uint8Array::new(&message.data()).to_vec()) {
                Answer::None => Work::Failed,
                answer => {
                    self.answered.truncate(REMEMBERED - 1);
                    self.answered.push_front((job.request, Rc::new(answer)));
                    Work::Done(self.answered[0].1.clone())
                }
            });
        }
        self.pump();
        Some(())
    }
}

fn start() -> Option<Link> {
    let worker = Worker::new(&format!("worker-loader.js?{CORE_ID}")).ok()?;
    let options = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&worker, "message", |event| {
            if QUEUE.with_borrow_mut(|queue| queue.receive(event.unchecked_ref())).is_none() {
                fail();
            }
        }),
        EventListener::new_with_options(&worker, "error", options, |event| {
            // Otherwise the browser reports it again as the page's own error.
            event.prevent_default();
            fail();
        }),
    ];
    Some(Link { worker, ready: false, _listeners: listeners })
}

/// Gives up on the worker and all its jobs. The next request tries a new one.
fn fail() {
    QUEUE.with_borrow_mut(|queue| {
        (queue.link, queue.watchdog) = (None, None);
        for job in queue.running.take().into_iter().chain(queue.waiting.drain(..)) {
            job.reply.emit(Work::Failed);
        }
    });
}

/// Withdraws its request when dropped.
struct Ticket(u32);

impl Ticket {
    fn submit(request: Bytes, reply: Callback<Work>) -> Self {
        QUEUE.with_borrow_mut(|queue| {
            queue.tickets += 1;
            queue.waiting.push_back(Job { ticket: queue.tickets, request, reply });
            queue.pump();
            Self(queue.tickets)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        QUEUE.with_borrow_mut(|queue| {
            queue.waiting.retain(|job| job.ticket != self.0);
            if let Some(job) = queue.running.as_mut().filter(|job| job.ticket == self.0) {
                job.reply = Callback::noop();
            }
        });
    }
}

fn remembered(request: &Bytes) -> Option<Work> {
    QUEUE.with_borrow(|queue| {
        queue.answered.iter().find(|(asked, _)| asked == request).map(|it| Work::Done(it.1.clone()))
    })
}

/// The worker's answer to this very request: one to an earlier request is never returned.
#[hook]
pub fn use_job(request: Option<Request>) -> Work {
    let request: Option<Bytes> = request.map(|request| request.encode().into());
    let redraw = use_force_update();
    let job = use_memo(request, |request| {
        let known = request.as_ref().and_then(remembered);
        let request = request.clone().filter(|_| known.is_none());
        let work = Rc::new(RefCell::new(known.unwrap_or(Work::Waiting)));
        let reply = Callback::from({
            let work = work.clone();
            move |news| {
                work.replace(news);
                redraw.force_update();
            }
        });
        (work, request.map(|request| Ticket::submit(request, reply)))
    });
    job.0.borrow().clone()
}

//! Two queues of requests, each with a worker of its own.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use baize::jobs::{Answer, CORE_ID};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::Work;
use crate::ui::platform::transfer;

/// A worker that says nothing for this long is taken for dead.
const PATIENCE_MS: u32 = 30_000;
const REMEMBERED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    /// For answers that take moments, which long work must not hold up.
    Quick,
    /// For work that is cancelled by terminating its worker.
    Long,
}

impl Lane {
    fn with<T>(self, work: impl FnOnce(&mut Queue) -> T) -> T {
        QUEUES.with(|queues| work(&mut queues[self as usize].borrow_mut()))
    }
}

pub(super) type Bytes = Rc<[u8]>;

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
    static QUEUES: [RefCell<Queue>; 2] = Default::default();
}

impl Queue {
    /// Starts the worker, or its next job, if either is needed.
    fn pump(&mut self, lane: Lane) {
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
                self.link = start(lane);
                patience *= u32::from(self.link.is_some());
            }
        }
        self.watchdog = Some(Timeout::new(patience, move || fail(lane)));
    }

    fn receive(&mut self, lane: Lane, message: &MessageEvent) -> Option<()> {
        self.watchdog = None;
        if let Some(id) = message.data().as_string() {
            self.link.as_mut().filter(|_| id == CORE_ID)?.ready = true;
        } else {
            let answer = Answer::decode(&Uint8Array::new(&message.data()).to_vec());
            if let Answer::Progress(_) = answer {
                self.watchdog = Some(Timeout::new(PATIENCE_MS, move || fail(lane)));
                self.running.as_ref()?.reply.emit(Work::Partly(Rc::new(answer)));
                return Some(());
            }
            let job = self.running.take()?;
            job.reply.emit(match answer {
                Answer::None => Work::Failed,
                answer => {
                    let answer = Rc::new(answer);
                    // Several views may be waiting to ask the very same thing.
                    self.waiting.retain(|other| {
                        let same = other.request == job.request;
                        if same {
                            other.reply.emit(Work::Done(answer.clone()));
                        }
                        !same
                    });
                    self.answered.truncate(REMEMBERED - 1);
                    self.answered.push_front((job.request, answer.clone()));
                    Work::Done(answer)
                }
            });
        }
        self.pump(lane);
        Some(())
    }
}

fn start(lane: Lane) -> Option<Link> {
    let worker = Worker::new(&transfer::late_file("worker-loader.js")).ok()?;
    let options = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&worker, "message", move |event| {
            if lane.with(|queue| queue.receive(lane, event.unchecked_ref())).is_none() {
                fail(lane);
            }
        }),
        EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise the browser reports it again as the page's own error.
            event.prevent_default();
            fail(lane);
        }),
    ];
    Some(Link { worker, ready: false, _listeners: listeners })
}

/// Gives up on the worker and all its jobs. The next request tries a new one.
fn fail(lane: Lane) {
    lane.with(|queue| {
        (queue.link, queue.watchdog) = (None, None);
        for job in queue.running.take().into_iter().chain(queue.waiting.drain(..)) {
            job.reply.emit(Work::Failed);
        }
    });
}

/// Withdraws its request when dropped.
pub(super) struct Ticket(Lane, u32);

impl Ticket {
    pub(super) fn submit(lane: Lane, request: Bytes, reply: Callback<Work>) -> Self {
        lane.with(|queue| {
            queue.tickets += 1;
            queue.waiting.push_back(Job { ticket: queue.tickets, request, reply });
            queue.pump(lane);
            Self(lane, queue.tickets)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let Self(lane, ticket) = *self;
        lane.with(|queue| {
            queue.waiting.retain(|job| job.ticket != ticket);
            match queue.running.as_mut().filter(|job| job.ticket == ticket) {
                Some(job) if lane == Lane::Quick => job.reply = Callback::noop(),
                Some(_) => {
                    (queue.link, queue.running, queue.watchdog) = (None, None, None);
                    queue.pump(lane);
                }
                None => {}
            }
        });
    }
}

pub(super) fn remembered(lane: Lane, request: &Bytes) -> Option<Work> {
    lane.with(|queue| {
        queue.answered.iter().find(|(asked, _)| asked == request).map(|it| Work::Done(it.1.clone()))
    })
}

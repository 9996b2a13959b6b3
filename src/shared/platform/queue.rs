//! Queues of requests, each with a worker of its own. A worker that fails or stalls is
//! replaced, and its requests are asked again for as long as anyone wants them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use baize_app::shared::job::{self, Lane, Reply};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::loader;

/// After this long without a word from the worker, the player is told of the wait.
const LATE_MS: u32 = 3000;
/// After this long it is taken for dead. That doubles each time, in case the device is only slow.
const DEAD_AFTER_MS: u32 = 10_000;
/// The pause before a new worker is tried, which doubles too.
const RETRY_MS: u32 = 250;
const MOST_DOUBLINGS: u32 = 4;
const REMEMBERED: usize = 8;

/// Where a request has got to.
#[derive(Clone, Default, PartialEq)]
pub enum Status {
    /// Nothing is asked, or the answer is still to come.
    #[default]
    Waiting,
    /// The worker has been silent for a while.
    Late,
    /// The worker has failed, and another is being tried.
    Failed,
    /// This share of the work is done.
    Partly(f64),
    Done(Bytes),
}

impl Status {
    pub fn failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    /// Whether the player should hear of the wait, and of any way round it.
    pub fn held_up(&self) -> bool {
        matches!(self, Self::Failed | Self::Late)
    }
}

fn with<T>(lane: Lane, work: impl FnOnce(&mut Queue) -> T) -> T {
    let place = match lane {
        Lane::Quick => 0,
        Lane::Long => 1,
        Lane::Extra(number) => 2 + usize::from(number),
    };
    QUEUES.with_borrow_mut(|queues| {
        while queues.len() <= place {
            queues.push(Queue::default());
        }
        work(&mut queues[place])
    })
}

pub type Bytes = Rc<[u8]>;

struct Request {
    ticket: u32,
    request: Bytes,
    /// None once the request is withdrawn.
    reply: Option<Callback<Status>>,
}

impl Request {
    fn tell(&self, news: &Status) {
        self.reply.iter().for_each(|reply| reply.emit(news.clone()));
    }
}

struct Link {
    worker: Worker,
    ready: bool,
    /// It works on for the next program.
    handed_over: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Link {
    fn drop(&mut self) {
        if !self.handed_over {
            self.worker.terminate();
        }
    }
}

#[derive(Default)]
struct Queue {
    link: Option<Link>,
    running: Option<Request>,
    waiting: VecDeque<Request>,
    timers: Vec<Timeout>,
    /// What every request is told until the worker next answers one.
    state: Status,
    /// Since the last answer.
    failures: u32,
    stalls: u32,
    tickets: u32,
    answered: VecDeque<(Bytes, Bytes)>,
}

thread_local! {
    static QUEUES: RefCell<Vec<Queue>> = const { RefCell::new(Vec::new()) };
}

impl Queue {
    /// Starts the worker, or its next job, if either is needed.
    fn pump(&mut self, lane: Lane) {
        if self.running.is_some() || self.waiting.is_empty() {
            return;
        }
        match &self.link {
            Some(Link { ready: false, .. }) if !self.timers.is_empty() => return,
            Some(Link { ready: false, .. }) => {}
            Some(link) => {
                self.running = self.waiting.pop_front();
                let request = self.running.as_ref().map_or(&[][..], |job| &job.request);
                let _ = link.worker.post_message(&Uint8Array::from(request));
            }
            None => self.link = start(lane),
        }
        match self.link {
            Some(_) => self.await_word(lane),
            None => self.timers = vec![after(0, lane, Self::fail)],
        }
    }

    fn await_word(&mut self, lane: Lane) {
        let late = after(LATE_MS, lane, |queue, _| {
            if !queue.state.failed() {
                queue.tell_all(Status::Late);
            }
        });
        let dead = after(DEAD_AFTER_MS << self.stalls.min(MOST_DOUBLINGS), lane, |queue, lane| {
            queue.stalls += 1;
            queue.fail(lane);
        });
        self.timers = vec![late, dead];
    }

    fn tell_all(&mut self, state: Status) {
        self.running.iter().chain(&self.waiting).for_each(|job| job.tell(&state));
        self.state = state;
    }

    /// None if the worker has said something that it should not have.
    fn receive(&mut self, lane: Lane, message: &MessageEvent) -> Option<()> {
        self.timers.clear();
        // Its only text is the word that it has started.
        if message.data().is_string() {
            self.link.as_mut()?.ready = true;
            self.pump(lane);
            return Some(());
        }
        let bytes = Uint8Array::new(&message.data()).to_vec();
        if !matches!(self.state, Status::Waiting) {
            self.tell_all(Status::Waiting);
        }
        let answer = match job::decode(&bytes)? {
            Reply::Answer(answer) => Bytes::from(answer),
            Reply::Progress(done) => {
                self.running.as_ref()?.tell(&Status::Partly(done));
                self.await_word(lane);
                return Some(());
            }
            Reply::Unreadable => return None,
        };
        let job = self.running.take()?;
        let done = Status::Done(answer.clone());
        // Several views may be waiting to ask the very same thing.
        let is_same = |other: &Request| other.request == job.request;
        self.waiting.iter().chain([&job]).filter(|it| is_same(it)).for_each(|it| it.tell(&done));
        self.waiting.retain(|other| !is_same(other));
        self.answered.truncate(REMEMBERED - 1);
        self.answered.push_front((job.request, answer));
        self.failures = 0;
        self.stalls = 0;
        self.pump(lane);
        Some(())
    }

    fn fail(&mut self, lane: Lane) {
        self.link = None;
        // To the back, in case it was this very request that broke the worker.
        self.waiting.extend(self.running.take().filter(|job| job.reply.is_some()));
        self.tell_all(Status::Failed);
        self.timers = vec![after(RETRY_MS << self.failures.min(MOST_DOUBLINGS), lane, Self::pump)];
        self.failures += 1;
    }
}

fn after(delay: u32, lane: Lane, work: fn(&mut Queue, Lane)) -> Timeout {
    Timeout::new(delay, move || with(lane, |queue| work(queue, lane)))
}

fn start(lane: Lane) -> Option<Link> {
    Some(listen(loader::start_worker().ok()?, lane, false))
}

fn listen(worker: Worker, lane: Lane, ready: bool) -> Link {
    let options = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&worker, "message", move |event| {
            with(lane, |queue| {
                queue.receive(lane, event.unchecked_ref()).unwrap_or_else(|| queue.fail(lane));
            });
        }),
        EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise the browser reports it again as the page's own error.
            event.prevent_default();
            with(lane, |queue| queue.fail(lane));
        }),
    ];
    Link { worker, ready, handed_over: false, _listeners: listeners }
}

/// Withdraws its request when dropped.
pub struct Ticket(Lane, u32);

impl Ticket {
    pub fn submit(lane: Lane, request: Bytes, reply: Callback<Status>) -> Self {
        with(lane, |queue| {
            queue.tickets += 1;
            queue.waiting.push_back(Request { ticket: queue.tickets, request, reply: Some(reply) });
            queue.pump(lane);
            Self(lane, queue.tickets)
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let Self(lane, ticket) = *self;
        with(lane, |queue| {
            queue.waiting.retain(|job| job.ticket != ticket);
            match queue.running.as_mut().filter(|job| job.ticket == ticket) {
                Some(job) if lane == Lane::Quick => job.reply = None,
                Some(_) => {
                    queue.link = None;
                    queue.running = None;
                    queue.timers.clear();
                    queue.state = Status::Waiting;
                    queue.pump(lane);
                }
                None => {}
            }
        });
    }
}

/// How a new request starts out: answered already, or as held up as the others are.
pub fn first_status(lane: Lane, request: &Bytes) -> Status {
    with(lane, |queue| match queue.answered.iter().find(|(asked, _)| asked == request) {
        Some((_, answer)) => Status::Done(answer.clone()),
        None if queue.running.is_none() && queue.waiting.is_empty() => {
            queue.state = Status::Waiting;
            Status::Waiting
        }
        None => queue.state.clone(),
    })
}

/// Starts a worker ahead of its first request, which then need not wait for it.
pub fn prepare(lane: Lane) {
    with(lane, |queue| {
        if queue.link.is_none() && queue.timers.is_empty() {
            queue.link = start(lane);
        }
    });
}

/// Ends a worker that nobody is waiting for, to free its memory.
pub fn dismiss(lane: Lane) {
    with(lane, |queue| {
        if queue.running.is_none() && queue.waiting.is_empty() {
            *queue = Queue { tickets: queue.tickets, ..Queue::default() };
        }
    });
}

/// Ends the workers, but for the quick one if it is idle: that is returned, with all it has learnt.
pub fn hand_over() -> Option<Worker> {
    let quick = with(Lane::Quick, std::mem::take);
    drop(QUEUES.take());
    let mut link = quick.link.filter(|link| link.ready && quick.running.is_none())?;
    link.handed_over = true;
    Some(link.worker.clone())
}

pub fn take_over(worker: Option<Worker>) {
    with(Lane::Quick, |queue| queue.link = worker.map(|it| listen(it, Lane::Quick, true)));
}

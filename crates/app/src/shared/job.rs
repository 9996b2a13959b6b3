//! Long work that the page hands to its worker. Jobs and their answers travel as bytes.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::save::Format;

/// Each has a worker of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// For answers that take moments, which long work must not hold up.
    Quick,
    /// For work that is cancelled by terminating its worker.
    Long,
    /// More of those, for work that is shared among cores.
    Extra(u8),
}

pub trait Job: Serialize + DeserializeOwned + 'static {
    type Answer: Serialize + DeserializeOwned + 'static;

    /// Unlike that of any other job, in any area.
    const NAME: &str;
    const LANE: Lane;

    fn run(self, context: &Context) -> Self::Answer;

    fn request(&self) -> Vec<u8> {
        encode(&(Self::NAME, self))
    }
}

/// What a job may use while it runs.
pub struct Context<'a> {
    /// Takes the share of the work that is done. A worker that stays silent is taken for dead.
    pub report: &'a dyn Fn(f64),
    /// Those of every area.
    pub formats: &'a [Format],
}

/// What the worker says about a request.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply<'a> {
    Progress(f64),
    Answer(&'a [u8]),
    Unreadable,
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// One kind of job, as the worker knows it.
pub struct Runner {
    pub name: &'static str,
    run: fn(&[u8], &Context) -> Option<Vec<u8>>,
}

impl Runner {
    pub const fn of<J: Job>() -> Self {
        Self { name: J::NAME, run: |job, context| Some(encode(&decode::<J>(job)?.run(context))) }
    }
}

/// Runs the job in a request, and sends every encoded [`Reply`].
pub fn serve(runners: &[&[Runner]], formats: &[Format], request: &[u8], send: &dyn Fn(&[u8])) {
    let report = |done| send(&encode(&Reply::Progress(done)));
    let answer = postcard::take_from_bytes::<&str>(request).ok().and_then(|(name, job)| {
        let runner = runners.iter().copied().flatten().find(|runner| runner.name == name)?;
        (runner.run)(job, &Context { report: &report, formats })
    });
    send(&encode(&answer.as_deref().map_or(Reply::Unreadable, Reply::Answer)));
}

/// Makes an action of an encoded answer, unless it cannot be decoded.
type OnAnswer<A> = Box<dyn Fn(&[u8]) -> Option<A>>;

/// A job that a model waits for, and the action that its answer becomes.
pub struct JobRequest<A> {
    pub lane: Lane,
    pub request: Vec<u8>,
    pub on_answer: OnAnswer<A>,
    pub on_failure: Option<Box<dyn FnOnce() -> A>>,
}

impl<A: 'static> JobRequest<A> {
    pub fn new<J: Job>(job: &J, action: impl Fn(J::Answer) -> A + 'static) -> Self {
        let on_answer = Box::new(move |answer: &[u8]| decode(answer).map(&action));
        Self { lane: J::LANE, request: job.request(), on_answer, on_failure: None }
    }

    /// Sends `action` if the worker fails. Otherwise the job waits for a new worker.
    pub fn on_failure(self, action: A) -> Self {
        Self { on_failure: Some(Box::new(|| action)), ..self }
    }

    /// The same request, for a model that holds the one that made it.
    pub fn map<B>(self, wrap: impl Fn(A) -> B + 'static) -> JobRequest<B> {
        let Self { lane, request, on_answer, on_failure } = self;
        let wrap = Rc::new(wrap);
        let on_failure = on_failure.map(|action| {
            let wrap = wrap.clone();
            Box::new(move || wrap(action())) as Box<dyn FnOnce() -> B>
        });
        let on_answer = Box::new(move |answer: &[u8]| on_answer(answer).map(&*wrap));
        JobRequest { lane, request, on_answer, on_failure }
    }
}

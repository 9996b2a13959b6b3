//! Asks the web worker from a component, and forgets a request once it is no longer asked.

mod queue;

use std::cell::RefCell;
use std::rc::Rc;

use baize::blackjack::{Advice, Chart};
use baize::jobs::{Answer, Request};
use baize::rouge_et_noir::Outlook;
use yew::prelude::*;

pub use self::queue::Lane;
use self::queue::{Bytes, Ticket, remembered};

/// Where a request has got to.
#[derive(Clone)]
pub enum Work {
    /// Nothing is asked, or the answer is still to come.
    Waiting,
    /// A report of progress, with the answer still to come.
    Partly(Rc<Answer>),
    Done(Rc<Answer>),
    Failed,
}

impl Work {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Partly(answer) | Self::Done(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let Answer::Advice(it) = self.answer()? { Some(it) } else { None }
    }

    pub fn chart(&self) -> Option<&Chart> {
        if let Answer::Chart(it) = self.answer()? { Some(it) } else { None }
    }

    pub fn round_value(&self) -> Option<f64> {
        if let Answer::RoundValue(it) = self.answer()? { Some(*it) } else { None }
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        if let Answer::Outlook(it) = self.answer()? { Some(it) } else { None }
    }
}

/// The quick worker's answer to this very request: one to an earlier request is never returned.
#[hook]
pub fn use_job(request: Option<Request>) -> Work {
    use_work(Lane::Quick, request)
}

/// Calls `heard` with the answer, or with none if the worker failed. It must withdraw the request.
#[hook]
pub fn use_answer(lane: Lane, request: Option<Request>, heard: Callback<Option<Rc<Answer>>>) {
    let work = use_work(lane, request);
    use_effect(move || match work {
        Work::Done(answer) => heard.emit(Some(answer)),
        Work::Failed => heard.emit(None),
        _ => {}
    });
}

#[hook]
pub fn use_work(lane: Lane, request: Option<Request>) -> Work {
    let request: Option<Bytes> = request.map(|request| request.encode().into());
    let redraw = use_force_update();
    let job = use_memo(request, |request| {
        let known = request.as_ref().and_then(|request| remembered(lane, request));
        let request = request.clone().filter(|_| known.is_none());
        let work = Rc::new(RefCell::new(known.unwrap_or(Work::Waiting)));
        let reply = Callback::from({
            let work = work.clone();
            move |news| {
                work.replace(news);
                redraw.force_update();
            }
        });
        (work, request.map(|request| Ticket::submit(lane, request, reply)))
    });
    job.0.borrow().clone()
}

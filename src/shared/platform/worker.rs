//! Asks the web worker from a component, and forgets a request once it is no longer asked.

use std::cell::RefCell;
use std::rc::Rc;

use baize_app::shared::job::{self, Job, Lane};
use yew::prelude::*;

use super::queue::{Bytes, Status, Ticket, first_status};

/// A job under way or done.
pub struct Work<T> {
    pub status: Status,
    pub answer: Option<T>,
}

/// The answer to this very job: one to an earlier job is never returned.
#[hook]
pub fn use_job<J: Job>(job: Option<J>) -> Work<J::Answer> {
    let status = use_request(J::LANE, job.map(|job| job.request().into()));
    let answer = if let Status::Done(answer) = &status { job::decode(answer) } else { None };
    Work { status, answer }
}

/// Like [`use_job`], for a large answer, which is decoded only once.
#[hook]
pub fn use_kept_job<J: Job>(job: Option<J>) -> Work<Rc<J::Answer>> {
    let status = use_request(J::LANE, job.map(|job| job.request().into()));
    let bytes = if let Status::Done(answer) = &status { Some(answer.clone()) } else { None };
    let answer = use_memo(bytes, |bytes| bytes.as_deref().and_then(job::decode).map(Rc::new));
    Work { status, answer: (*answer).clone() }
}

#[hook]
fn use_request(lane: Lane, bytes: Option<Bytes>) -> Status {
    let redraw = use_force_update();
    let request = use_memo(bytes, |bytes| Some(Request::submit(lane, bytes.clone()?, redraw)));
    Option::as_ref(&request).map(Request::status).unwrap_or_default()
}

/// A request that a component waits for, and withdraws by dropping it.
pub struct Request {
    lane: Lane,
    bytes: Bytes,
    status: Rc<RefCell<Status>>,
    _ticket: Option<Ticket>,
}

impl Request {
    /// Calls `redraw` whenever the status changes.
    pub fn submit(lane: Lane, bytes: Bytes, redraw: UseForceUpdateHandle) -> Self {
        let status = first_status(lane, &bytes);
        let is_answered = matches!(status, Status::Done(_));
        let status = Rc::new(RefCell::new(status));
        let reply = Callback::from({
            let status = status.clone();
            move |news| {
                status.replace(news);
                redraw.force_update();
            }
        });
        let _ticket = (!is_answered).then(|| Ticket::submit(lane, bytes.clone(), reply));
        Self { lane, bytes, status, _ticket }
    }

    pub fn asks(&self, lane: Lane, bytes: &[u8]) -> bool {
        self.lane == lane && *self.bytes == *bytes
    }

    pub fn status(&self) -> Status {
        self.status.borrow().clone()
    }
}

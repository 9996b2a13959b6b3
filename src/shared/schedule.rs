//! Runs the timers and jobs that a model says are due.

use std::cell::RefCell;
use std::mem;
use std::rc::{Rc, Weak};

use baize_app::shared::due::{Conditions, Due, Ring, Timer};
use baize_app::shared::job::JobRequest;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::context::use_shell;
use super::hooks::use_visible;
use super::platform::device;
use super::platform::lock::Lead;
use super::platform::queue::Status;
use super::platform::worker::Request;

/// How a schedule stands, as of one render.
#[derive(Default, PartialEq)]
pub struct Progress {
    is_following: bool,
    /// Only the jobs with something to report, so that a quick one draws no view again.
    jobs: Vec<(&'static str, Status)>,
}

impl Progress {
    /// False while another tab has the lead that this one claims.
    pub fn is_leading(&self) -> bool {
        !self.is_following
    }

    /// How the wait for the job of this name is going. It is never `Done`: the job's action says so.
    pub fn job_status(&self, name: &str) -> Status {
        let job = self.jobs.iter().find(|(job, _)| *job == name);
        job.map(|(_, status)| status.clone()).unwrap_or_default()
    }
}

/// Runs what `due` asks for, and sends the actions. `save` names the save whose lead it may claim.
///
/// `use_model` and `use_saved` call this. A page calls it for state that is not a model.
#[hook]
pub fn use_due<A, F>(save: Option<&'static str>, send: &Callback<A>, due: F) -> Progress
where
    A: 'static,
    F: Fn(&Conditions) -> Due<A>,
{
    use_schedule(save, &|conditions| {
        let send = send.clone();
        due(conditions).map(move |action| send.emit(action))
    })
}

/// Every action here sends itself, so that one copy of this code serves all models.
#[hook]
fn use_schedule(save: Option<&'static str>, due: &dyn Fn(&Conditions) -> Due<()>) -> Progress {
    let shell = use_shell();
    let redraw = use_force_update();
    let schedule = use_mut_ref(|| Schedule::new(redraw));
    let conditions = Conditions {
        settings: &shell.settings,
        is_leading: true,
        is_visible: use_visible(),
        has_dialog: shell.panel.is_some(),
    };

    let mut running = schedule.borrow_mut();
    let wanted = running.ask(save, conditions, due);
    running.set_jobs(&wanted.jobs);
    let statuses: Vec<_> = running.jobs.iter().map(Request::status).collect();
    let mut progress = Progress { is_following: !running.is_leading(), jobs: Vec::new() };
    drop(running);
    for ((name, _), status) in wanted.jobs.iter().zip(&statuses) {
        if !matches!(status, Status::Waiting | Status::Done(_)) {
            progress.jobs.push((name, status.clone()));
        }
    }

    use_effect(move || {
        Schedule::set_timers(&schedule, wanted.timers);
        // Only one job is heard, since its action may change what the others are about.
        for ((_, job), status) in wanted.jobs.into_iter().zip(statuses) {
            let sent = match status {
                Status::Done(answer) => (job.on_answer)(&answer),
                Status::Failed => job.on_failure.map(|send| send()),
                Status::Waiting | Status::Late | Status::Partly(_) => None,
            };
            if sent.is_some() {
                break;
            }
        }
    });
    progress
}

/// What is running. Each part is cancelled when it is dropped.
struct Schedule {
    timers: Vec<(Timer<()>, Timeout)>,
    jobs: Vec<Request>,
    lead: Option<Lead>,
    redraw: UseForceUpdateHandle,
}

impl Schedule {
    fn new(redraw: UseForceUpdateHandle) -> Self {
        Self { timers: Vec::new(), jobs: Vec::new(), lead: None, redraw }
    }

    fn is_leading(&self) -> bool {
        self.lead.as_ref().is_none_or(Lead::is_held)
    }

    /// Asks what is due, and claims or gives up the lead as the answer says.
    fn ask(
        &mut self,
        save: Option<&'static str>,
        conditions: Conditions,
        due: &dyn Fn(&Conditions) -> Due<()>,
    ) -> Due<()> {
        let was_leading = self.is_leading();
        let wanted = due(&Conditions { is_leading: was_leading, ..conditions });
        if !wanted.claims_lead {
            self.lead = None;
        } else if let (None, Some(save)) = (&self.lead, save) {
            self.lead = Lead::claim(save, self.redraw.clone());
        }
        // A tab that is out of view claims the lead, but does not get it.
        let is_leading = self.is_leading();
        if is_leading == was_leading {
            wanted
        } else {
            due(&Conditions { is_leading, ..conditions })
        }
    }

    /// The old requests are withdrawn last, so that a new one learns of a worker that is failing.
    fn set_jobs(&mut self, wanted: &[(&'static str, JobRequest<()>)]) {
        let mut old = mem::take(&mut self.jobs);
        for (_, job) in wanted {
            let index = old.iter().position(|request| request.asks(job.lane, &job.request));
            self.jobs.push(match index {
                Some(index) => old.swap_remove(index),
                None => Request::submit(job.lane, job.request[..].into(), self.redraw.clone()),
            });
        }
    }

    fn set_timers(schedule: &Rc<RefCell<Self>>, wanted: Vec<Timer<()>>) {
        let timers = &mut schedule.borrow_mut().timers;
        let mut old = mem::take(timers);
        for timer in wanted {
            let id = timer.id();
            let timeout = match old.iter().position(|(running, _)| running.id() == id) {
                Some(index) => old.swap_remove(index).1,
                None => {
                    let schedule = Rc::downgrade(schedule);
                    Timeout::new(timer.delay_ms, move || Self::ring(&schedule, id))
                }
            };
            timers.push((timer, timeout));
        }
    }

    /// The timer leaves the list, so it starts over if the next render still asks for it.
    fn ring(schedule: &Weak<RefCell<Self>>, id: (&str, u32, u32)) {
        let Some(schedule) = schedule.upgrade() else { return };
        let index = schedule.borrow().timers.iter().position(|(timer, _)| timer.id() == id);
        if let Some(index) = index {
            let (timer, _) = schedule.borrow_mut().timers.swap_remove(index);
            (timer.action)(Ring { now_ms: device::now(), draw_seed: &device::entropy });
        }
    }
}

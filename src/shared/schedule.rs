//! Runs the timers and jobs that a model says are due.

use std::cell::RefCell;
use std::mem;
use std::rc::{Rc, Weak};

use baize_app::shared::due::{Conditions, Due, Ring, Timer};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::hooks::use_visible;
use super::platform::lock::Lead;
use super::platform::queue::Status;
use super::platform::worker::Request;
use super::platform::world;
use super::room::use_room;

/// How a schedule stands, as of one render.
#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    is_following: bool,
    jobs: Vec<(&'static str, Status)>,
}

impl Progress {
    /// False while another tab has the lead that this one claims.
    pub fn is_leading(&self) -> bool {
        !self.is_following
    }

    /// How the job of this name stands. One that is not asked for is `Waiting`.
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
    let room = use_room();
    let redraw = use_force_update();
    let schedule = use_memo((), |()| RefCell::new(Schedule::default()));
    use_memo((), |()| LIVE.with_borrow_mut(|live| live.push(Rc::downgrade(&schedule))));
    let mut conditions = Conditions {
        settings: &room.settings,
        is_leading: schedule.borrow().is_leading(),
        is_visible: use_visible(),
        has_dialog: room.panel.is_some(),
    };

    let mut wanted = due(&conditions);
    let mut running = schedule.borrow_mut();
    running.claim_lead(save.filter(|_| wanted.claims_lead), &redraw);
    if running.is_leading() != conditions.is_leading {
        conditions.is_leading = running.is_leading();
        wanted = due(&conditions);
    }
    let requests = wanted.jobs.iter().map(|(name, job)| {
        let kept = running.jobs.iter().find(|(_, kept)| kept.asks(job.lane, &job.request));
        let request = match kept {
            Some((_, request)) => request.clone(),
            None => Rc::new(Request::submit(job.lane, job.request[..].into(), redraw.clone())),
        };
        (*name, request)
    });
    running.jobs = requests.collect();
    let progress = running.progress();
    drop(running);

    let statuses = progress.jobs.clone();
    use_effect(move || {
        Schedule::set_timers(&schedule, wanted.timers);
        // Only one, since its action may change what the other jobs are about.
        for ((_, job), (_, status)) in wanted.jobs.into_iter().zip(statuses) {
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

thread_local! {
    static LIVE: RefCell<Vec<Weak<RefCell<Schedule>>>> = const { RefCell::new(Vec::new()) };
}

/// How all of the page's schedules stand.
pub(super) fn progress() -> Progress {
    let mut all = Progress::default();
    LIVE.with_borrow_mut(|live| {
        live.retain(|schedule| schedule.strong_count() > 0);
        for schedule in live.iter().filter_map(Weak::upgrade) {
            let progress = schedule.borrow().progress();
            all.is_following |= progress.is_following;
            all.jobs.extend(progress.jobs);
        }
    });
    all
}

/// What is running. Each part is cancelled when it is dropped.
#[derive(Default)]
struct Schedule {
    timers: Vec<(Timer<()>, Timeout)>,
    jobs: Vec<(&'static str, Rc<Request>)>,
    lead: Option<Lead>,
}

impl Schedule {
    fn is_leading(&self) -> bool {
        self.lead.as_ref().is_none_or(Lead::is_held)
    }

    fn progress(&self) -> Progress {
        let jobs = self.jobs.iter().map(|(name, request)| (*name, request.status())).collect();
        Progress { is_following: !self.is_leading(), jobs }
    }

    fn claim_lead(&mut self, save: Option<&'static str>, redraw: &UseForceUpdateHandle) {
        match save {
            Some(save) if self.lead.is_none() => self.lead = Lead::claim(save, redraw.clone()),
            Some(_) => {}
            None => self.lead = None,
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
            (timer.action)(Ring { now_ms: world::now(), entropy: world::entropy() });
        }
    }
}

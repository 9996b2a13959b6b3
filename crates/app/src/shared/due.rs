//! What a model wants to happen without the player: timers and jobs, each ending in an action.
//!
//! A model is asked again after every change. Whatever it goes on asking for keeps running, and
//! whatever it no longer asks for is cancelled.

use std::rc::Rc;

use baize::cards::Seed;

use super::job::JobRequest;
use super::settings::Settings;

/// What a model cannot know about the tab that it is in.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub settings: &'a Settings,
    /// False only if the model [claims the lead](Due::claim_lead) and another tab has it.
    pub is_leading: bool,
    pub is_visible: bool,
    /// Whether a menu, the rules, the help or the settings cover the page.
    pub has_dialog: bool,
}

/// What a timer's action may need from the moment at which it rings.
pub struct Ring<'a> {
    /// A steady clock, for measuring durations.
    pub now_ms: f64,
    pub draw_seed: &'a dyn Fn() -> Seed,
}

impl Ring<'_> {
    /// Drawn only on request, so that later shuffles do not depend on how many timers have rung.
    pub fn entropy(&self) -> Seed {
        (self.draw_seed)()
    }
}

pub struct Timer<A> {
    pub name: &'static str,
    pub step: u32,
    pub delay_ms: u32,
    pub action: Box<dyn FnOnce(Ring) -> A>,
}

impl<A> Timer<A> {
    /// A timer keeps running for as long as this stays the same.
    pub fn id(&self) -> (&'static str, u32, u32) {
        (self.name, self.step, self.delay_ms)
    }
}

/// The timers and jobs that a model wants running now.
pub struct Due<A> {
    pub timers: Vec<Timer<A>>,
    pub jobs: Vec<(&'static str, JobRequest<A>)>,
    pub claims_lead: bool,
}

impl<A> Default for Due<A> {
    fn default() -> Self {
        Self { timers: Vec::new(), jobs: Vec::new(), claims_lead: false }
    }
}

impl<A: 'static> Due<A> {
    /// Sends `action` after the delay. The wait starts over when `step` or the delay changes, and
    /// when the timer is still asked for after ringing, as it is if another tab's move came first.
    pub fn timer(&mut self, name: &'static str, step: u32, delay_ms: u32, action: A) {
        self.timer_with(name, step, delay_ms, |_| action);
    }

    /// Like [`Self::timer`], for an action that needs the time or a seed.
    pub fn timer_with(
        &mut self,
        name: &'static str,
        step: u32,
        delay_ms: u32,
        action: impl FnOnce(Ring) -> A + 'static,
    ) {
        self.timers.push(Timer { name, step, delay_ms, action: Box::new(action) });
    }

    /// Has the worker run a job, whose action must end the request for it. If several answers are
    /// ready, the job listed first is heard, and the model is then asked again.
    pub fn job(&mut self, name: &'static str, request: JobRequest<A>) {
        self.jobs.push((name, request));
    }

    /// Makes the tabs that have this save open agree on a leader: the one last used. A model claims
    /// the lead whether or not it has it, and leaves to the leader what should happen only once.
    pub fn claim_lead(&mut self) {
        self.claims_lead = true;
    }

    pub fn extend(&mut self, other: Self) {
        self.timers.extend(other.timers);
        self.jobs.extend(other.jobs);
        self.claims_lead |= other.claims_lead;
    }

    /// The same timers and jobs, for a model that holds the one that asked for them. `wrap` is
    /// called only when a timer rings or a job ends.
    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B + 'static) -> Due<B> {
        self.map_shared(Rc::new(wrap))
    }

    fn map_shared<B: 'static>(self, wrap: Rc<dyn Fn(A) -> B>) -> Due<B> {
        let mut due = Due { claims_lead: self.claims_lead, ..Due::default() };
        for Timer { name, step, delay_ms, action } in self.timers {
            let wrap = wrap.clone();
            due.timer_with(name, step, delay_ms, move |ring| wrap(action(ring)));
        }
        for (name, request) in self.jobs {
            let wrap = wrap.clone();
            due.job(name, request.map(move |action| wrap(action)));
        }
        due
    }
}

//! The workers that share a run of the lab.

use std::rc::Rc;

use baize::blackjack::counting::Results;
use baize_app::blackjack::counting::lab::bench::{Bench, crew};
use baize_app::blackjack::counting::lab::jobs::RunBatch;
use baize_app::shared::job::{JobRequest, Lane};
use yew::prelude::*;

use crate::shared::hooks::Draft;
use crate::shared::platform::worker::{use_errand, use_job};
use crate::shared::platform::{queue, world};
use crate::shared::widgets::{Together, maybe, text};

type Hear = Callback<(Rc<RunBatch>, Results)>;

/// The first worker gets ready while nothing runs; the others last only as long as a run.
pub fn view(bench: &Draft<Bench>) -> Html {
    let hear: Hear =
        bench.edit(|bench, (job, findings): (Rc<RunBatch>, _)| bench.hear(&job, findings));
    let crew = crew(world::cores());
    let worker = |number| {
        let job = bench.batch_for(number, crew).map(Rc::new);
        html! { <Worker {number} {job} hear={hear.clone()} /> }
    };
    match bench.progress() {
        Some(_) => (0..crew).map(worker).together(),
        None => html! { <WarmUp job={bench.warm_up()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    number: usize,
    job: Option<Rc<RunBatch>>,
    hear: Hear,
}

#[component]
fn Worker(Props { number, job, hear }: &Props) -> Html {
    let lane = number.checked_sub(1).map_or(Lane::Long, |it| Lane::Extra(it as u8));
    let errand = job.clone().map(|job| JobRequest {
        lane,
        ..JobRequest::new(&*job.clone(), move |it| (job.clone(), it))
    });
    let status = use_errand(errand, hear);
    use_effect_with(lane, |&lane| {
        move || {
            if lane != Lane::Long {
                queue::dismiss(lane);
            }
        }
    });
    maybe((*number == 0 && status.failed()).then(|| text("p", "error", t!("engine-unavailable"))))
}

#[derive(PartialEq, Properties)]
struct WarmUpProps {
    job: RunBatch,
}

#[component]
fn WarmUp(WarmUpProps { job }: &WarmUpProps) -> Html {
    use_job(Some(job.clone()));
    Html::default()
}

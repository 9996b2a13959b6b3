//! Exporting every save to a file, importing one in their place, and erasing them all.

use baize_app::shared::area::Directory;
use baize_app::shared::due::Due;
use baize_app::shared::job::JobRequest;
use baize_app::shared::message::excerpt;
use baize_app::shared::save::Storage;
use baize_app::shared::save::backup::{self, BackupError, Contents, Export, Import, LARGEST_MB};
use baize_app::shared::social::Date;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};

use crate::prelude::*;
use crate::shared::platform::{boot, device, focus, intl, storage, transfer};
use crate::shared::schedule::use_due;
use crate::shared::text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub directory: Directory,
    /// Shown between importing and erasing.
    pub children: Html,
}

#[derive(Clone)]
enum Step {
    Idle,
    Exporting(Export),
    Checking(Import),
    Offering(Contents),
    Refused(Message),
}

const JOB: &str = "backup";

impl Step {
    /// The job under way, whose answer gives the next step.
    fn due(&self) -> Due<Self> {
        let mut due = Due::default();
        match self {
            Self::Exporting(job) => due.job(JOB, JobRequest::new(job, deliver)),
            Self::Checking(job) => due.job(JOB, JobRequest::new(job, checked)),
            Self::Idle | Self::Offering(_) | Self::Refused(_) => {}
        }
        due
    }
}

#[component]
pub fn Backup(Props { directory, children }: &Props) -> Html {
    let shell = use_shell();
    let step = use_local_state(|| Step::Idle);
    let set = step.setter();
    let is_erasing = use_local_state(|| false);
    use_when(*is_erasing, Callback::from(|()| focus::reveal("#erase")));

    let is_held_up = use_due(None, &set, |_| step.due()).job_status(JOB).held_up();
    // Without the worker the saves go out unchecked, which is better than not at all.
    let unchecked =
        set.reform(|()| deliver(backup::export_unchecked(&storage::with(Storage::backup))));
    use_when(is_held_up && matches!(*step, Step::Exporting(_)), unchecked);

    let outcome = match &*step {
        Step::Checking(_) if is_held_up => {
            Some(html! { <p role="status">{t!("engine-unavailable")}</p> })
        }
        Step::Idle | Step::Exporting(_) | Step::Checking(_) => None,
        Step::Offering(contents) => Some(offer(contents, *directory, &shell, &set)),
        Step::Refused(reason) => Some(form::error(Some(reason.text()))),
    };
    use_when(outcome.is_some(), Callback::from(|()| focus::reveal("#import")));
    let export = set.reform(|()| Step::Exporting(Export(storage::with(Storage::backup))));
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise the same file could not be chosen again.
        input.set_value("");
        let set = set.clone();
        spawn_local(async move { set.emit(open(file).await) });
    };
    html! {
        <div class="stack tight">
            <p class="quiet">{t!("backup-about")}</p>
            if boot::erasing_browser().as_deref() == Some("safari") {
                <p class="quiet">{t!("backup-safari")}</p>
            }
            <div class="actions fill">
                {button(t!("backup-export"), export.clone()).view()}
                <label class="button">
                    {t!("backup-import")}
                    <input class="visually-hidden" type="file" accept=".json" {onchange} />
                </label>
            </div>
            <div id="import" tabindex="-1">{outcome}</div>
            {children.clone()}
            <div id="erase" class="stack tight" tabindex="-1">
                if !matches!(*step, Step::Offering(_)) {
                    {erasure(&is_erasing, export, &shell)}
                }
            </div>
        </div>
    }
}

fn deliver(file: Result<String, BackupError>) -> Step {
    let Ok(text) = file else { return Step::Refused(msg!("backup-nothing-yet")) };
    let name = format!("baize-{}.json", Date::at(device::time()).number());
    transfer::download(&name, "application/json", &text);
    Step::Idle
}

async fn open(file: File) -> Step {
    if file.size() > f64::from(LARGEST_MB) * 1e6 {
        return refused(BackupError::TooLarge);
    }
    match transfer::read(&file).await {
        Some(text) => Step::Checking(Import(text)),
        None => Step::Refused(msg!("backup-unreadable")),
    }
}

fn checked(contents: Result<Contents, BackupError>) -> Step {
    contents.map_or_else(refused, Step::Offering)
}

fn refused(error: BackupError) -> Step {
    Step::Refused(match error {
        BackupError::TooLarge => msg!("backup-too-large", most = LARGEST_MB),
        BackupError::CutOff => msg!("backup-cut-off"),
        BackupError::Foreign => msg!("backup-foreign"),
        BackupError::Newer => msg!("backup-newer"),
        BackupError::Empty => msg!("backup-empty"),
        BackupError::Broken { line, column } => msg!("backup-broken", line = line, column = column),
        BackupError::Damaged(name) => msg!("backup-damaged", name = excerpt(&name)),
    })
}

fn offer(contents: &Contents, directory: Directory, shell: &Shell, set: &Callback<Step>) -> Html {
    let backup = contents.backup.clone();
    let shell = shell.clone();
    let replace = set.reform(move |()| {
        if !storage::with(|storage| storage.replace_all(&backup)) {
            return Step::Refused(msg!("backup-no-room"));
        }
        shell.set_panel.emit(None);
        shell.tell.emit(Cue::Toast(msg!("backup-imported")));
        Step::Idle
    });
    let cancel = set.reform(|()| {
        focus::give("[type=file]");
        Step::Idle
    });
    let facts = contents.facts.iter().map(|(name, figure)| {
        (text::plain(name), intl::number(*figure, if figure.fract() == 0.0 { 0 } else { 2 }))
    });
    let titles = directory.save_titles(&contents.backup.keys());
    let mut lacking = directory.save_titles(&storage::with(Storage::backup).keys());
    lacking.retain(|title| !titles.contains(title));
    let protected = directory.save_titles(&storage::with(|storage| storage.protected_keys()));
    let unopened = contents.backup.unopened.len();
    let list = |titles| Message::Joined(titles, " · ");
    html! {
        <div class="stack">
            <p>{t!("backup-holds")}</p>
            <strong>{list(titles).text()}</strong>
            {figures("figures", facts)}
            <p class="error">{t!("backup-replace-note")}</p>
            if !lacking.is_empty() {
                <p class="quiet">{t!("backup-lacks", names = list(lacking))}</p>
            }
            if !protected.is_empty() {
                <p class="quiet">{t!("backup-spares", names = list(protected))}</p>
            }
            if unopened > 0 {
                <p class="quiet">{t!("backup-unopened", count = unopened)}</p>
            }
            <div class="actions fill">
                {button(t!("cancel"), cancel).view()}
                {button(t!("backup-replace"), replace).primary().view()}
            </div>
        </div>
    }
}

fn erasure(is_asking: &LocalState<bool>, export: Callback<()>, shell: &Shell) -> Html {
    let ask = is_asking.setter();
    if !**is_asking {
        return button(t!("erase"), ask.reform(|()| true)).view();
    }
    let shell = shell.clone();
    let erase = Callback::from(move |()| {
        let erased = storage::with(Storage::erase);
        shell.set_panel.emit(None);
        shell.tell.emit(Cue::Toast(msg!("erase-done", erased = erased)));
    });
    let cancel = ask.reform(|()| {
        focus::give("#erase");
        false
    });
    html! {
        <>
            <p class="error">{t!("erase-question")}</p>
            <div class="actions fill">
                {button(t!("cancel"), cancel).view()}
                {button(t!("erase-confirm"), erase).view()}
            </div>
            // Last, where a second tap on the button that asked would land.
            {button(t!("erase-export"), export).primary().view()}
        </>
    }
}

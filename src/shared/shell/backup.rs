//! Exporting every save to a file, importing one in their place, and erasing them all.

use baize_app::shared::area::Directory;
use baize_app::shared::cue::Cue;
use baize_app::shared::job::JobRequest;
use baize_app::shared::message::{Message, excerpt};
use baize_app::shared::save::backup::{self, BackupError, Contents, Export, Import, LARGEST_MB};
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::social::date::Date;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::notices::titles;
use crate::shared::hooks::{Draft, use_draft, use_when};
use crate::shared::platform::worker::use_errand;
use crate::shared::platform::{focus, intl, storage, transfer, world};
use crate::shared::room::{Room, use_room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::data::figures;
use crate::shared::widgets::{Together, form, group, status, text};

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

enum Answer {
    Written(Result<String, BackupError>),
    Checked(Result<Contents, BackupError>),
}

#[component]
pub fn Backup(Props { directory, children }: &Props) -> Html {
    let (room, step) = (use_room(), use_draft(|| Step::Idle));
    let (set, is_erasing) = (step.setter(), use_draft(|| false));
    use_when(*is_erasing, Callback::from(|()| focus::reveal("#erase")));
    let errand = match &*step {
        Step::Exporting(job) => Some(JobRequest::new(job, Answer::Written)),
        Step::Checking(job) => Some(JobRequest::new(job, Answer::Checked)),
        Step::Idle | Step::Offering(_) | Step::Refused(_) => None,
    };
    let heard = set.reform(|answer| match answer {
        Answer::Written(file) => deliver(file),
        Answer::Checked(checked) => checked.map_or_else(refused, Step::Offering),
    });
    let held_up = use_errand(errand, &heard).held_up();
    // Without the worker the saves go out unchecked, which is better than not at all.
    let unchecked =
        set.reform(|()| deliver(backup::export_unchecked(&storage::with(Storage::backup))));
    use_when(held_up && matches!(*step, Step::Exporting(_)), unchecked);

    let outcome = match &*step {
        Step::Checking(_) if held_up => Some(status(t!("engine-unavailable"))),
        Step::Idle | Step::Exporting(_) | Step::Checking(_) => None,
        Step::Offering(contents) => Some(offer(contents, *directory, &room, &set)),
        Step::Refused(reason) => Some(form::error(Some(reason.text()))),
    };
    use_when(outcome.is_some(), Callback::from(|()| focus::reveal("#import")));
    let export = set.reform(|()| Step::Exporting(Export(storage::with(Storage::backup))));
    let is_offering = matches!(*step, Step::Offering(_));
    let erasure = (!is_offering).then(|| erasure(&is_erasing, &export, &room));
    let onchange = move |event: Event| {
        let (input, set) = (event.target_unchecked_into::<HtmlInputElement>(), set.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise the same file could not be chosen again.
        input.set_value("");
        spawn_local(async move { set.emit(open(file).await) });
    };
    html! {
        <div class="stack tight">
            {text("p", "quiet", t!("backup-about"))}
            {text("p", "quiet", t!("backup-safari"))}
            <div class="actions fill">
                {button(t!("backup-export"), export).view()}
                <label class="button">{t!("backup-import")}<input class="unseen" type="file" accept=".json" {onchange} /></label>
            </div>
            <div id="import" tabindex="-1">{outcome}</div>
            {children.clone()}
            <div id="erase" class="stack tight" tabindex="-1">{erasure}</div>
        </div>
    }
}

fn deliver(file: Result<String, BackupError>) -> Step {
    let Ok(text) = file else { return Step::Refused(msg!("backup-nothing-yet")) };
    transfer::download(
        &format!("baize-{}.json", Date::at(world::time()).number()),
        "application/json",
        &text,
    );
    Step::Idle
}

async fn open(file: File) -> Step {
    if file.size() > f64::from(LARGEST_MB) * 1e6 {
        return refused(BackupError::TooLarge);
    }
    let text = transfer::read(&file).await;
    text.map_or_else(|| Step::Refused(msg!("backup-unreadable")), |it| Step::Checking(Import(it)))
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

fn offer(contents: &Contents, directory: Directory, room: &Room, set: &Callback<Step>) -> Html {
    let (backup, room) = (contents.backup.clone(), room.clone());
    let replace = set.reform(move |()| {
        if !storage::with(|storage| storage.replace_all(&backup)) {
            return Step::Refused(msg!("backup-no-room"));
        }
        room.set_panel.emit(None);
        room.tell.emit(Cue::Remark(msg!("backup-imported")));
        Step::Idle
    });
    let cancel = set.reform(|()| {
        focus::give("[type=file]");
        Step::Idle
    });
    let held = titles(directory, keys(&contents.backup));
    let facts = contents.facts.iter().map(|(name, figure)| {
        (
            crate::shared::text::plain(name),
            intl::number(*figure, if figure.fract() == 0.0 { 0 } else { 2 }),
        )
    });
    let buttons = [button(t!("cancel"), cancel), button(t!("backup-replace"), replace).primary()];
    let parts = [
        text("p", "", t!("backup-holds")),
        text("strong", "", Message::Joined(held, " · ").text()),
        figures("figures", facts),
        text("p", "error", t!("backup-replace-note")),
    ];
    let notes = consequences(&contents.backup, directory).map(|note| text("p", "quiet", note));
    let buttons = group("div", "actions fill", buttons.map(Button::view));
    group("div", "stack", parts.into_iter().chain(notes).chain([buttons]))
}

fn keys(backup: &backup::Backup) -> impl Iterator<Item = &str> + Clone {
    backup.saves.iter().map(|save| &*save.key)
}

/// What an import would do besides putting its saves in place.
fn consequences(backup: &backup::Backup, directory: Directory) -> impl Iterator<Item = String> {
    let (here, spared) = storage::with(|storage| (storage.backup(), storage.spared_keys()));
    let (held, mut lacking) = (titles(directory, keys(backup)), titles(directory, keys(&here)));
    lacking.retain(|title| !held.contains(title));
    let spared = titles(directory, spared.iter().map(String::as_str));
    let named = |titles: Vec<_>| (!titles.is_empty()).then_some(Message::Joined(titles, " · "));
    let notes = [
        named(lacking).map(|names| t!("backup-lacks", names = names)),
        named(spared).map(|names| t!("backup-spares", names = names)),
        (!backup.unopened.is_empty()).then(|| t!("backup-unopened", count = backup.unopened.len())),
    ];
    notes.into_iter().flatten()
}

fn erasure(is_asking: &Draft<bool>, export: &Callback<()>, room: &Room) -> Html {
    let ask = is_asking.setter();
    if !**is_asking {
        return button(t!("erase"), ask.reform(|()| true)).view();
    }
    let room = room.clone();
    let erase = Callback::from(move |()| {
        let erased = storage::with(Storage::erase);
        room.set_panel.emit(None);
        room.tell.emit(Cue::Remark(msg!("erase-done", erased = erased)));
    });
    let cancel = ask.reform(|()| {
        focus::give("#erase");
        false
    });
    let buttons = [button(t!("cancel"), cancel), button(t!("erase-confirm"), erase)];
    [
        text("p", "error", t!("erase-question")),
        group("div", "actions fill", buttons.map(Button::view)),
        // Last, where a second tap on the button that asked would land.
        button(t!("erase-export"), export.clone()).primary().view(),
    ]
    .together()
}

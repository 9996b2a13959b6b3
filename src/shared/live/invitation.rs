//! An invitation in its three forms: a QR code, a code to read aloud and a link.

use baize_app::shared::area::Page;
use baize_app::shared::live::{Invitation, qr};
use wasm_bindgen_futures::spawn_local;

use crate::prelude::*;
use crate::shared::platform::location;
use crate::shared::platform::transfer::{self, Passed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: Invitation,
    pub page: Page,
}

/// A component, so that the QR code is not worked out again at every update.
#[component]
pub fn InvitationCard(Props { invitation, page }: &Props) -> Html {
    let tell = use_shell().tell.clone();
    let url = location::url(&invitation.address(page));
    let copy = tell.reform(|()| {
        Cue::Toast(msg!("link-copied", copied = transfer::copy_from(".invitation-card input")))
    });
    let share = Callback::from({
        let (url, copy) = (url.clone(), copy.clone());
        move |()| {
            let (url, tell, copy) = (url.clone(), tell.clone(), copy.clone());
            spawn_local(async move {
                match transfer::pass_on(&url).await {
                    Passed::Offered => {}
                    Passed::Copied => tell.emit(Cue::Toast(msg!("link-copied", copied = true))),
                    Passed::Not => copy.emit(()),
                }
            });
        }
    });
    html! {
        <div class="invitation-card">
            if let Some((size, path)) = qr::draw(&url) {
                <svg
                    class="qr-code" role="img" aria-label={t!("live-qr")}
                    viewBox={format!("0 0 {size} {size}")} shape-rendering="crispEdges"
                >
                    <path d={path} />
                </svg>
            }
            <div class="code">
                <p class="quiet">{t!("live-code")}</p>
                <p class="groups" translate="no">
                    for group in invitation.code.to_string().split_inclusive('-') { <span>{group}</span> }
                </p>
                if !invitation.relays.is_empty() {
                    <p class="quiet">{t!("live-code-relays", relays = invitation.relays.join(", "))}</p>
                }
            </div>
            <input type="text" readonly=true aria-label={t!("live-link")} value={url} onfocus={form::select_all} />
            <div class="actions fill">
                {button(t!("copy-link"), copy).view()}
                {button(t!("share"), share).view()}
            </div>
        </div>
    }
}

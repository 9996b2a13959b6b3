//! The bar above every page.

use baize_app::shared::area::{Directory, Kind, Page};
use baize_app::shared::settings::MUTED;

use crate::prelude::*;
use crate::shared::widgets::symbol;

pub fn view(shell: &Shell, directory: Directory, page: Option<&Page>, is_practice: bool) -> Html {
    let is_game = page.is_some_and(Page::is_game);
    let titled = page.filter(|&page| *page != Page::HOME);
    let current = |link: &Page| (page == Some(link)).then_some("page");
    let home = Page::HOME.title().text();
    let is_muted = shell.settings.get(&MUTED);
    let mute = button(t!("mute"), shell.settings.sends(MUTED.to(!is_muted))).pressed(is_muted);
    html! {
        <header class="header">
            <a
                class="icon-button" href="#/home" aria-label={home.clone()} title={home}
                aria-current={current(&Page::HOME)}
            >
                {icon("home")}
            </a>
            <div class="brand">{symbol("brand-mark", "suit-S")}<span>{t!("brand")}</span></div>
            <nav class="tabs">
                for game in directory.pages().filter(|page| page.is_game()) {
                    <a href={format!("#/{}", game.path)} aria-current={current(game)}>
                        {game.title().text()}
                    </a>
                }
            </nav>
            <div class={if is_game || titled.is_none() { "title tabbed" } else { "title" }}>
                <h1>{titled.map_or_else(|| msg!("brand"), Page::title).text()}</h1>
                if is_practice {
                    <p class="practice">{t!("practice")}</p>
                }
            </div>
            <div class="tools">
                if is_game {
                    {button(t!("rules"), shell.open(Panel::Rules)).icon_only("rules").view()}
                }
                if page.is_some_and(|page| !matches!(page.kind, Kind::Tool | Kind::Detail)) {
                    {button(t!("help"), shell.open(Panel::Help)).icon_only("help").view()}
                }
                {mute.icon_only(if is_muted { "muted" } else { "sound" }).view()}
                {button(t!("settings"), shell.open(Panel::Settings)).icon_only("settings").view()}
            </div>
        </header>
    }
}

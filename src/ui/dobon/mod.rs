//! The Dobon page. As in blackjack, `model` holds the state and `scene` what has been shown of it.

mod dialogs;
mod dock;
mod hand;
mod model;
mod narration;
mod page;
mod result;
mod scene;
mod table;

pub use dialogs::statistics;
pub use model::Dobon;
pub use page::DobonPage;

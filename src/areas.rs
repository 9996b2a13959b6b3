//! The pages that show something of every area.

use baize_app::areas::{DIRECTORY, Home, Overview};
use baize_app::shared::area::Page;

use crate::home::page as home;
use crate::home::preview::AreaPreview;
use crate::prelude::*;

macro_rules! screens {
    ($($area:ty),+ $(,)?) => {
        impl Screen for Overview {
            fn view(_: Page) -> Html {
                html! { <div class="sheet halves">$({<$area>::statistics()})+</div> }
            }
        }

        impl Screen for Home {
            fn view((page, date): Self::Address) -> Html {
                home::view(page, date, DIRECTORY, &[$(AreaPreview::of::<$area>()),+])
            }
        }
    };
}

with_areas!(screens);

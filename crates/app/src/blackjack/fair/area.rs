//! What the rest of Baize knows of "Is the deal fair?".

use crate::prelude::*;

pub struct FairArea;

impl Area for FairArea {
    const NAME: &str = "fair";
    const PAGES: &[Page] = &[Page::new("blackjack/fair", Kind::Detail)];
    const FORMATS: &[Format] = &[];
    const JOBS: &[Runner] = &[];

    type Address = ();

    fn read_address(_: &Page, _: &mut Query) -> Result<(), Message> {
        Ok(())
    }
}

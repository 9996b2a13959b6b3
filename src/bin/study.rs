//! The program for the review, the chart, the calculator and the drills.

baize::use_small_allocator!();

fn main() {
    baize::areas::run::<baize::app::study::area::StudyArea>();
}

//! The parts that the pages' models are made of: saves, texts, typed input and records.

mod avatars;
mod backup;
mod calculator;
mod catalog;
mod chart_rows;
mod coach_words;
mod course;
mod fair_deal;
mod friends;
mod gestures;
mod history;
mod home;
mod locales;
mod mastery;
mod placement;
mod progress;
mod saves;
mod schedule;
mod solitaire_statistics;
mod storage;
mod taps;
mod typed_text;

//! The page's JSON, held to `serde_json`.

use std::collections::BTreeMap;

use baize_app::shared::json::{Error, Raw, from_json, to_json};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wrapped(u8);

/// Every shape that serde knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Unit,
    Newtype(Wrapped),
    Tuple(i64, u64, char),
    Struct { text: String, pair: (bool, ()), maybe: Option<i16> },
    List(Vec<Shape>),
    Map(BTreeMap<String, Shape>),
}

fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..6).prop_map(String::from_iter)
}

fn shape() -> impl Strategy<Value = Shape> {
    let leaf = prop_oneof![
        Just(Shape::Unit),
        any::<u8>().prop_map(|it| Shape::Newtype(Wrapped(it))),
        any::<(i64, u64, char)>().prop_map(|(a, b, c)| Shape::Tuple(a, b, c)),
        (text(), any::<bool>(), any::<Option<i16>>())
            .prop_map(|(text, flag, maybe)| Shape::Struct { text, pair: (flag, ()), maybe }),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Shape::List),
            btree_map(text(), inner, 0..3).prop_map(Shape::Map),
        ]
    })
}

fn assert_reads_alike(json: &str) {
    assert_eq!(from_json::<Shape>(json).ok(), serde_json::from_str(json).ok(), "{json}");
    let theirs = serde_json::from_str::<&RawValue>(json).ok().map(|it| Raw(it.get()));
    assert_eq!(from_json::<Raw<&str>>(json).ok(), theirs, "{json}");
}

proptest! {
    #[test]
    fn every_shape_is_written_alike_and_read_back(shape in shape()) {
        let json = to_json(&shape);
        assert_eq!(json, serde_json::to_string(&shape).unwrap());
        assert_eq!(from_json(&serde_json::to_string_pretty(&shape).unwrap()), Ok(shape.clone()));
        assert_eq!(from_json(&json), Ok(shape));
    }

    #[test]
    fn a_slip_anywhere_is_judged_alike(
        shape in shape(),
        slip in prop::sample::select(Vec::from_iter("\"\\,:[]{}-+.01eun \n".chars())),
    ) {
        let json = to_json(&shape);
        for (at, letter) in json.char_indices() {
            let (before, after) = (&json[..at], &json[at + letter.len_utf8()..]);
            assert_reads_alike(before);
            assert_reads_alike(&format!("{before}{after}"));
            // serde_json takes -0 for a float.
            if !format!("{before}{slip}").ends_with("-0") && (slip, letter) != ('-', '0') {
                assert_reads_alike(&format!("{before}{slip}{letter}{after}"));
            }
        }
    }

    #[test]
    fn floats_are_written_alike_and_read_closely(digits in -1.0..1.0_f64, power in -250..300) {
        let number = digits * 10_f64.powi(power);
        let json = to_json(&number);
        assert_eq!(json, serde_json::to_string(&number).unwrap());
        assert!((from_json::<f64>(&json).unwrap() - number).abs() <= number.abs() * 1e-14);
    }

    #[test]
    fn a_short_decimal_comes_back_exactly(millionths in any::<i32>()) {
        let number = f64::from(millionths) / 1e6;
        assert_eq!(from_json(&to_json(&number)), Ok(number));
    }
}

#[test]
fn what_only_an_editor_writes_is_judged_alike() {
    for json in [
        r#""\ud83c\udca1 \u00E9\/""#,
        r#""\ud83c""#,
        r#""\u+123""#,
        r#"{"a\u0062": [1E2, 1e-2, -0.5, 123456789012345678901234]}"#,
        r#"{1: 2}"#,
        "[1,]",
        "[,1]",
        "[1}",
        "1e999",
        "01",
        "nul",
        "truefalse",
        " ",
    ] {
        assert_eq!(from_json::<Value>(json).ok(), serde_json::from_str(json).ok(), "{json}");
    }
    for json in [r#"{"Unit":null}"#, r#""Newtype""#, r#"{"Newtype":256}"#, r#"{"Newtype":1.0}"#] {
        assert_reads_alike(json);
    }
}

#[test]
fn a_key_that_is_a_number_goes_in_quotes() {
    let map = BTreeMap::from([(-1, true), (20, false)]);
    assert_eq!(to_json(&map), r#"{"-1":true,"20":false}"#);
    assert_eq!(from_json(&to_json(&map)), Ok(map));
}

#[test]
fn endless_nesting_is_refused() {
    assert_eq!(from_json::<Raw>(&"[".repeat(1_000_000)), Err(Error));
}

#[test]
fn a_raw_value_passes_through_untouched() {
    let json = r#"[{"b": 1.50,"a":[ ]},"\u0041"]"#;
    assert_eq!(to_json(&from_json::<Vec<Raw>>(json).unwrap()), json);
}

//! Opens a record of lists, such as the calendar or the saved plans, so that a damaged item costs
//! only itself.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Opened, SaveError, to_json};

type Fields = HashMap<String, Box<RawValue>>;

/// A damaged item of a list or a map is left out, and any other damaged field takes its default.
pub fn open<T: Default + Serialize + DeserializeOwned>(data: &str) -> Result<Opened<T>, SaveError> {
    if let Ok(whole) = serde_json::from_str(data) {
        return Ok(Opened::Whole(whole));
    }
    let opens = |data: &str| serde_json::from_str::<T>(data).is_ok();
    let rest = sound_parts(data, &to_json(&T::default()), &opens)?;
    Ok(Opened::Salvaged(serde_json::from_str(&rest)?))
}

/// As much as opens, for someone who only looks.
pub fn read<T: Default + Serialize + DeserializeOwned>(data: Option<String>) -> T {
    data.and_then(|data| open(&data).ok()).map(Opened::value).unwrap_or_default()
}

/// Tries each part alone in the default record.
fn sound_parts(
    data: &str,
    default: &str,
    opens: &dyn Fn(&str) -> bool,
) -> Result<String, SaveError> {
    let default: Fields = serde_json::from_str(default)?;
    let mut kept = Fields::new();
    for (name, value) in serde_json::from_str::<Fields>(data)? {
        let fits = |value: &str| {
            let Ok(value) = RawValue::from_string(value.into()) else { return false };
            let mut record = default.clone();
            record.insert(name.clone(), value);
            opens(&to_json(&record))
        };
        let value = value.get();
        let sound = if fits(value) { Some(value.into()) } else { sound_items(value, &fits) };
        if let Some(sound) = sound.filter(|it| fits(it)) {
            kept.insert(name, RawValue::from_string(sound)?);
        }
    }
    if kept.keys().all(|name| !default.contains_key(name)) {
        return Err(SaveError::Damaged);
    }
    Ok(to_json(&default.into_iter().chain(kept).collect::<Fields>()))
}

fn sound_items(value: &str, fits: &dyn Fn(&str) -> bool) -> Option<String> {
    if let Ok(mut list) = serde_json::from_str::<Vec<&RawValue>>(value) {
        list.retain(|item| fits(&format!("[{item}]")));
        return Some(to_json(&list));
    }
    let mut map: Fields = serde_json::from_str(value).ok()?;
    map.retain(|name, item| fits(&format!("{{{}:{item}}}", to_json(name))));
    Some(to_json(&map))
}

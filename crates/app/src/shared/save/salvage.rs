//! Opens a record of lists, such as the calendar or the saved plans, so that a damaged item costs
//! only itself.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Fields, Opened, SaveError, to_json};

/// A damaged item of a list or a map is left out, and any other damaged field takes its default.
pub fn open<T: Default + Serialize + DeserializeOwned>(data: &str) -> Result<Opened<T>, SaveError> {
    if let Ok(whole) = serde_json::from_str(data) {
        return Ok(Opened::Whole(whole));
    }
    let opens = |data: &str| serde_json::from_str::<T>(data).is_ok();
    let rest = sound_parts(data, &to_json(&T::default()), &opens)?;
    Ok(Opened::Salvaged(serde_json::from_str(&rest)?))
}

/// Tries each part alone in the default record.
fn sound_parts(
    data: &str,
    default: &str,
    opens: &dyn Fn(&str) -> bool,
) -> Result<String, SaveError> {
    let default = Fields::parse(default)?;
    let mut kept = default.clone();
    let mut has_known_field = false;
    for (name, value) in Fields::parse(data)?.0 {
        let fits = |value: &str| {
            let Ok(value) = RawValue::from_string(value.into()) else { return false };
            let mut record = default.clone();
            record.0.insert(name.clone(), value);
            opens(&to_json(&record))
        };
        let value = value.get();
        let sound = if fits(value) { Some(value.into()) } else { sound_items(value, &fits) };
        if let Some(sound) = sound.filter(|sound| fits(sound)) {
            has_known_field |= default.0.contains_key(&name);
            kept.0.insert(name, RawValue::from_string(sound)?);
        }
    }
    if has_known_field { Ok(to_json(&kept)) } else { Err(SaveError::Damaged) }
}

fn sound_items(value: &str, fits: &dyn Fn(&str) -> bool) -> Option<String> {
    if let Ok(mut list) = serde_json::from_str::<Vec<&RawValue>>(value) {
        list.retain(|item| fits(&format!("[{item}]")));
        return Some(to_json(&list));
    }
    let mut map = Fields::parse(value).ok()?;
    map.0.retain(|name, item| fits(&format!("{{{}:{item}}}", to_json(name))));
    Some(to_json(&map))
}

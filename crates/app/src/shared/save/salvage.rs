//! Opens a record of lists, such as the calendar or the saved plans, so that a damaged item costs
//! only itself.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Fields, Opened, Raw, SaveError, from_json, to_json};

/// A damaged item of a list or a map is left out, and any other damaged field takes its default.
pub fn open<T: Default + Serialize + DeserializeOwned>(data: &str) -> Result<Opened<T>, SaveError> {
    if let Ok(whole) = from_json(data) {
        return Ok(Opened::Whole(whole));
    }
    let opens = |data: &str| from_json::<T>(data).is_ok();
    let rest = sound_parts(data, &to_json(&T::default()), &opens)?;
    Ok(Opened::Salvaged(from_json(&rest)?))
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
    for (name, Raw(value)) in Fields::parse(data)?.0 {
        let fits = |value: &str| {
            let mut record = default.clone();
            record.set_json(&name, value.into());
            opens(&to_json(&record))
        };
        let sound = if fits(&value) { Some(value) } else { sound_items(&value, &fits) };
        if let Some(sound) = sound.filter(|sound| fits(sound)) {
            has_known_field |= default.json(&name).is_some();
            kept.set_json(&name, sound);
        }
    }
    if has_known_field { Ok(to_json(&kept)) } else { Err(SaveError::Damaged) }
}

fn sound_items(value: &str, fits: &dyn Fn(&str) -> bool) -> Option<String> {
    if let Ok(mut list) = from_json::<Vec<Raw<&str>>>(value) {
        list.retain(|Raw(item)| fits(&format!("[{item}]")));
        return Some(to_json(&list));
    }
    let mut map = Fields::parse(value).ok()?;
    map.0.retain(|(name, Raw(item))| fits(&format!("{{{}:{item}}}", to_json(name))));
    Some(to_json(&map))
}

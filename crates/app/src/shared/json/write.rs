//! Writes JSON into a string. That cannot fail, so no type's code checks whether it has.

use std::fmt::{self, Display, Write};

use serde::ser::{self, Serialize};

#[derive(Default)]
pub struct Writer {
    pub text: String,
}

#[derive(Debug)]
pub enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(reason: T) -> Self {
        panic!("a value cannot be saved: {reason}")
    }
}

type Done = Result<(), Never>;

impl Writer {
    fn put(&mut self, text: &str) -> Done {
        self.text += text;
        Ok(())
    }

    fn show(&mut self, value: &dyn Display) -> Done {
        let _ = write!(self.text, "{value}");
        Ok(())
    }

    fn string(&mut self, text: &str) -> Done {
        self.text.push('"');
        for letter in text.chars() {
            match letter {
                '"' => self.put("\\\""),
                '\\' => self.put("\\\\"),
                '\u{8}' => self.put("\\b"),
                '\u{c}' => self.put("\\f"),
                '\n' => self.put("\\n"),
                '\r' => self.put("\\r"),
                '\t' => self.put("\\t"),
                ..' ' => self.show(&format_args!("\\u{:04x}", letter as u32)),
                _ => self.put(letter.encode_utf8(&mut [0; 4])),
            }?;
        }
        self.put("\"")
    }

    /// Begins an item or a field. No value ends in an opening bracket.
    fn separate(&mut self) {
        if !matches!(self.text.as_bytes().last(), Some(b'[' | b'{')) {
            self.text.push(',');
        }
    }

    fn name(&mut self, name: &str) -> Done {
        self.separate();
        self.string(name)?;
        self.put(":")
    }

    fn open(&mut self, bracket: &str) -> Result<&mut Self, Never> {
        self.put(bracket).map(|()| self)
    }

    fn open_variant(&mut self, name: &str, bracket: &str) -> Result<&mut Self, Never> {
        self.open("{")?.name(name)?;
        self.open(bracket)
    }
}

/// Methods for numbers, which are written as the widest of their kind.
macro_rules! write_as {
    ($wide:ty: $($method:ident($narrow:ty)),+) => {$(
        fn $method(self, number: $narrow) -> Done {
            self.show(&<$wide>::from(number))
        }
    )+};
}

impl ser::Serializer for &mut Writer {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    write_as!(u64: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64));
    write_as!(i64: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));

    fn serialize_bool(self, value: bool) -> Done {
        self.put(if value { "true" } else { "false" })
    }

    fn serialize_f32(self, number: f32) -> Done {
        let mut digits = zmij::Buffer::new();
        self.put(if number.is_finite() { digits.format_finite(number) } else { "null" })
    }

    fn serialize_f64(self, number: f64) -> Done {
        let mut digits = zmij::Buffer::new();
        self.put(if number.is_finite() { digits.format_finite(number) } else { "null" })
    }

    fn serialize_char(self, letter: char) -> Done {
        self.string(letter.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Done {
        self.string(text)
    }

    /// For [`Raw`](super::Raw).
    fn serialize_bytes(self, json: &[u8]) -> Done {
        self.put(str::from_utf8(json).unwrap_or("null"))
    }

    fn serialize_none(self) -> Done {
        self.put("null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Done {
        self.put("null")
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        self.put("null")
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Done {
        self.string(name)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, name: &str, value: &T) -> Done
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self.open_variant(name, "")?)?;
        self.put("}")
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Self, Never> {
        self.open_variant(name, "[")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("{")
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.open("{")
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        name: &str,
        _: usize,
    ) -> Result<Self, Never> {
        self.open_variant(name, "{")
    }
}

/// serde has a trait for each kind of list and of struct. They differ only in how they close.
macro_rules! write_parts {
    ($kind:ident, $method:ident($($name:ident)?), $closing:literal) => {
        impl ser::$kind for &mut Writer {
            type Ok = ();
            type Error = Never;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &str,)? value: &T) -> Done {
                write_parts!(begin self $($name)?);
                value.serialize(&mut **self)
            }

            fn end(self) -> Done {
                self.put($closing)
            }
        }
    };
    (begin $writer:ident) => { $writer.separate() };
    (begin $writer:ident $name:ident) => { $writer.name($name)? };
}

write_parts!(SerializeSeq, serialize_element(), "]");
write_parts!(SerializeTuple, serialize_element(), "]");
write_parts!(SerializeTupleStruct, serialize_field(), "]");
write_parts!(SerializeTupleVariant, serialize_field(), "]}");
write_parts!(SerializeStruct, serialize_field(name), "}");
write_parts!(SerializeStructVariant, serialize_field(name), "}}");

impl ser::SerializeMap for &mut Writer {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        self.separate();
        let key = super::to_json(&key);
        if key.starts_with('"') { self.put(&key) } else { self.string(&key) }?;
        self.put(":")
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.put("}")
    }
}

//! Hands serde what the parser finds. This is compiled for each type, so it does as little as it can.

use std::fmt::Display;

use serde::de::{self, DeserializeSeed, Expected, Unexpected, Visitor};

use super::Error;
use super::parser::{Parser, require};

/// The provided methods would each write a message.
impl de::Error for Error {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }

    #[inline]
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    #[inline]
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    #[inline]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self
    }

    #[inline]
    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Self
    }

    #[inline]
    fn missing_field(_: &str) -> Self {
        Self
    }

    #[inline]
    fn duplicate_field(_: &str) -> Self {
        Self
    }
}

/// Methods that read as another does, whatever else they are told.
macro_rules! read_as {
    ($other:ident: $($method:ident($($told:ty),*)),+) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $told,)* visitor: V) -> Result<V::Value, Error> {
            self.$other(visitor)
        }
    )+};
}

impl<'de> de::Deserializer<'de> for &mut Parser<'de> {
    type Error = Error;

    read_as!(deserialize_u64: deserialize_u8(), deserialize_u16(), deserialize_u32());
    read_as!(deserialize_i64: deserialize_i8(), deserialize_i16(), deserialize_i32());
    read_as!(deserialize_f64: deserialize_f32());
    read_as!(deserialize_str: deserialize_char(), deserialize_string(), deserialize_identifier());
    read_as!(deserialize_bytes: deserialize_byte_buf(), deserialize_ignored_any());
    read_as!(deserialize_unit: deserialize_unit_struct(&str));
    read_as!(deserialize_seq: deserialize_tuple(usize), deserialize_tuple_struct(&str, usize));
    read_as!(deserialize_map: deserialize_struct(&str, &[&str]));

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.peek().ok_or(Error)? {
            b'n' => self.deserialize_unit(visitor),
            b't' | b'f' => self.deserialize_bool(visitor),
            b'"' => self.deserialize_str(visitor),
            b'[' => self.deserialize_seq(visitor),
            b'{' => self.deserialize_map(visitor),
            _ => {
                let number = self.raw()?;
                match (number.parse(), number.parse()) {
                    (Ok(unsigned), _) => visitor.visit_u64(unsigned),
                    (_, Ok(signed @ ..0)) => visitor.visit_i64(signed),
                    _ => visitor.visit_f64(Parser::new(number).float()?),
                }
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.boolean()?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u64(self.unsigned()?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.signed()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.float()?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.string()?)
    }

    /// For [`Raw`](super::Raw).
    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_borrowed_str(self.raw()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.word("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        require(self.word("null"))?;
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.open(b'[')?;
        let value = visitor.visit_seq(&mut *self)?;
        self.close(b']').map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.open(b'{')?;
        let value = visitor.visit_map(&mut *self)?;
        self.close(b'}').map(|()| value)
    }

    /// A variant is its name or, if it holds anything, an object with that one field.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let is_object = self.peek() == Some(b'{');
        if is_object {
            self.open(b'{')?;
        }
        let value = visitor.visit_enum(Variant { parser: self, is_object })?;
        if is_object {
            self.close(b'}')?;
        }
        Ok(value)
    }
}

impl<'de> de::SeqAccess<'de> for Parser<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        if self.has_more()? { seed.deserialize(self).map(Some) } else { Ok(None) }
    }
}

impl<'de> de::MapAccess<'de> for Parser<'de> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        match self.next_name()? {
            Some(name) => seed.deserialize(Name(name)).map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        seed.deserialize(self)
    }
}

/// A field's name, or a map's key, which is in quotes even if it is a number.
struct Name<'a>(&'a str);

impl<'de> de::Deserializer<'de> for Name<'_> {
    type Error = Error;

    read_as!(deserialize_u64: deserialize_u8(), deserialize_u16(), deserialize_u32());
    read_as!(deserialize_i64: deserialize_i8(), deserialize_i16(), deserialize_i32());
    serde::forward_to_deserialize_any! {
        bool f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple
        tuple_struct map struct identifier ignored_any
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(de::value::StrDeserializer::new(self.0))
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.0)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u64(self.0.parse().or(Err(Error))?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.0.parse().or(Err(Error))?)
    }
}

struct Variant<'a, 'de> {
    parser: &'a mut Parser<'de>,
    is_object: bool,
}

impl<'a, 'de> Variant<'a, 'de> {
    fn content(self) -> Result<&'a mut Parser<'de>, Error> {
        require(self.is_object)?;
        self.parser.expect(b':')?;
        Ok(self.parser)
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_, 'de> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), Error> {
        Ok((seed.deserialize(&mut *self.parser)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, 'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        require(!self.is_object || self.content()?.word("null"))
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self.content()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_seq(self.content()?, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_map(self.content()?, visitor)
    }
}

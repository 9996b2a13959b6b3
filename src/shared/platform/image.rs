//! Turns a drawing on the page into a picture file.

use gloo::utils::document;
use js_sys::{Promise, encode_uri_component};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, XmlSerializer};

use super::dom;

/// The SVG element must have a width and a height, and need none of the page's styles.
pub async fn png_of(selector: &str, scale: u32) -> Option<Blob> {
    let markup = XmlSerializer::new().ok()?.serialize_to_string(&*dom::find(selector)?).ok()?;
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!("data:image/svg+xml,{}", String::from(encode_uri_component(&markup))));
    JsFuture::from(image.decode()).await.ok()?;

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let [width, height] = [image.natural_width(), image.natural_height()].map(|it| it * scale);
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context
        .draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            width.into(),
            height.into(),
        )
        .ok()?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&error, &error);
        }
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}

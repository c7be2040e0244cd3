//! The browser app: a thin shell over the [commands](crate::commands), as `cli` is.
//!
//! The page's scripts send an [`App`] a request as JSON, with the bytes of any pasted or dropped
//! input. It replies with facts as JSON, and the bytes of any document. The page itself is in
//! `templates/app`, and [`page`] renders it when the app is built.

mod app;
mod build;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod exports;
mod hint;
mod inspect;
mod picture;
mod position;
mod programs;
mod read;
mod reply;
mod request;
mod rules;
mod why;

pub use app::App;
pub use build::page;
pub use reply::Reply;

//! Lessons and collections to a folder of pages. See `docs/lessons.md`.
//!
//! A build fills a [`Draft`], and only a whole draft is moved into the site's folder.

mod collection;
mod course;
mod error;
mod folder;
mod init;
mod log;
mod page;
mod path;

pub(crate) use collection::build as build_collection;
pub(crate) use course::build as build_course;
pub(crate) use error::Error;
pub(crate) use folder::Draft;
pub(crate) use init::write_example_course;

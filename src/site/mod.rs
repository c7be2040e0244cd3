//! Lessons and collections to a folder of pages.

//! Paths within a site or a folder of lessons: relative to its top, with `/` between the parts.

use std::path::{Component, Path};

/// A file of the site: its path there, and its contents.
pub(super) type File = (String, String);

/// Whether a site may have this file: it is not hidden, and on any system it is inside the folder.
pub(super) fn may_be_written(path: &str) -> bool {
    !path.starts_with('.')
        && !path.contains(|c: char| c.is_control() || c == '\\')
        && path.split('/').all(|part| !matches!(part, "" | "." | ".."))
        && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}

/// The folder, with its closing `/`, and the name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Without its extension.
pub(super) fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// The way to `to` from the page at `from`.
pub(super) fn relative(from: &str, to: &str) -> String {
    let folders = |path| split(path).0.split_inclusive('/');
    let common = folders(from).zip(folders(to)).take_while(|(a, b)| a == b).count();
    let down: String = to.split_inclusive('/').skip(common).collect();
    "../".repeat(folders(from).count() - common) + &down
}

/// Where `link` leads from the page at `from`, unless that is above the top.
pub(super) fn resolve(from: &str, link: &str) -> Option<String> {
    let mut parts: Vec<_> = split(from).0.split_terminator('/').collect();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_link_leads_to_its_target() {
        let paths = ["index.html", "a/b.html", "a/c.html", "a/d/e.html", "ab/b.html"];
        for (from, to) in paths.iter().flat_map(|from| paths.map(|to| (from, to))) {
            assert_eq!(resolve(from, &relative(from, to)).as_deref(), Some(to));
        }
        assert_eq!(relative("a/b.html", "a/c.html"), "c.html");
        assert_eq!(resolve("a/b.html", "../../x"), None);
    }

    #[test]
    fn only_plain_relative_paths_stay_inside() {
        assert!(may_be_written("a/..b/<c>.html"));
        for path in ["", "/etc", "../a", "a/../../b", "a//b", "./a", "..\\a", "a\nb"] {
            assert!(!may_be_written(path), "{path:?}");
        }
    }
}

//! Reads a folder of the user's own templates.

use std::fs;
use std::path::{Path, PathBuf};

use super::terminal;
use crate::commands::Error;
use crate::render::Templates;
use crate::site::as_typed;
use crate::spelling;

/// The kinds of file that serve no purpose in the folder unless they are templates.
const CODE_EXTENSIONS: [&str; 4] = ["j2", "html", "css", "js"];

/// Deeper than any theme. It stops a symbolic link that leads in a circle.
const DEEPEST_FOLDER: usize = 8;

/// The name and the text of each template in `folder`, in order of name.
///
/// A file with a wrong name would be ignored without a word, so it gets a warning.
pub(super) fn read(folder: &Path) -> Result<Vec<(String, String)>, Error> {
    let built_in: Vec<_> = Templates::built_in().into_iter().map(|(name, _)| name).collect();
    if folder.is_file() {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let place = meant_name(&name, &built_in).unwrap_or("html/theme.css");
        return Err(Error::bad(format_args!(
            "{} is a file, but templates are a folder: put it in one, as {place}",
            folder.display()
        )));
    }
    let mut found = Vec::new();
    list(folder, "", &mut found)?;
    found.sort();

    let mut files = Vec::new();
    for (name, path) in &found {
        if built_in.iter().any(|known| extension(known) == extension(name)) {
            let text = fs::read_to_string(path).map_err(|error| unreadable(path, &error))?;
            files.push((name.clone(), as_typed(&text)));
        }
    }
    for (name, _) in found.iter().filter(|(name, _)| !is_used(name, &built_in, &files)) {
        match meant_name(name, &built_in) {
            Some(meant) => terminal::warning(format_args!(
                "nothing uses {name}; the nearest built-in name is {meant}"
            )),
            // A log from another solver may name any technique.
            None if name.starts_with("words/techniques/") => {}
            None if CODE_EXTENSIONS.contains(&extension(name)) => terminal::warning(format_args!(
                "nothing uses {name}: a file needs the name of the built-in one that it replaces, \
                 such as html/theme.css"
            )),
            None => {}
        }
    }
    Ok(files)
}

fn is_used(name: &str, built_in: &[String], files: &[(String, String)]) -> bool {
    // Any algorithm may have its own wording of any kind of step.
    let is_same_wording = |known: &String| {
        name.starts_with("words/algorithms/")
            && (known.starts_with("words/algorithms/") || known.starts_with("words/steps/"))
            && file_name(known) == file_name(name)
    };
    let is_named_in = |text: &str| ['"', '\''].iter().any(|q| text.contains(&format!("{q}{name}")));
    built_in.iter().any(|known| known == name || is_same_wording(known))
        || files.iter().any(|(other, text)| other != name && is_named_in(text))
}

/// The built-in name that this one would be in the right folder, and with one slip mended: in its
/// extension or in the rest.
fn meant_name<'a>(name: &str, built_in: &'a [String]) -> Option<&'a str> {
    let stem = |name: &str| file_name(name).split('.').next().unwrap_or_default().to_lowercase();
    let is_alike = |known: &&'a String| {
        let (typed, meant) = (stem(name), stem(known));
        let is_slip = typed.len().abs_diff(meant.len()) <= 1
            && spelling::nearest(&typed, [meant.as_str()]).is_some();
        typed == meant || is_slip && extension(name) == extension(known)
    };
    let alike = built_in.iter().filter(is_alike);
    alike.min_by_key(|known| strsim::osa_distance(name, known)).map(String::as_str)
}

fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn list(folder: &Path, prefix: &str, found: &mut Vec<(String, PathBuf)>) -> Result<(), Error> {
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, &error))? {
        let entry = entry.map_err(|error| unreadable(folder, &error))?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() && prefix.matches('/').count() < DEEPEST_FOLDER {
            list(&path, &format!("{prefix}{name}/"), found)?;
        } else if path.is_file() {
            found.push((format!("{prefix}{name}"), path));
        }
    }
    Ok(())
}

fn unreadable(path: &Path, error: &std::io::Error) -> Error {
    Error::bad(format_args!("cannot read the templates in {}: {error}", path.display()))
}

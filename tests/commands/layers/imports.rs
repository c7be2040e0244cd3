//! What each file of a crate uses, however the path to it is written.
//!
//! It reads tokens and not a syntax tree, so that it sees inside macros too.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names between the `::`s.
type Path = Vec<String>;

/// For each file, what it uses: a file such as `grid/cell.rs`, or a path such as `std::fs::File`.
/// A name counts as a use of the file that defines it, whichever module has re-exported it.
pub type Uses = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    file: String,
    /// The names that its `use`s bring in, and where from. A glob is called `*`.
    imports: Vec<(String, Path)>,
    /// The names of its own items.
    items: BTreeSet<String>,
    /// Every path and lone name in its code. A re-export is none.
    paths: BTreeSet<Path>,
}

struct Crate<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    modules: BTreeMap<Path, Module>,
}

/// `read` gives the text of a file under `src`. Code that only tests compile is left out.
pub fn uses(read: &dyn Fn(&str) -> Option<String>) -> Uses {
    let mut all = Crate { read, modules: BTreeMap::new() };
    all.load(&[]);
    let mut uses = Uses::new();
    for (name, module) in &all.modules {
        let used = module.paths.iter().filter_map(|path| all.resolve(name, path, &[]));
        uses.entry(module.file.clone()).or_default().extend(used.filter(|it| *it != module.file));
    }
    uses
}

impl Crate<'_> {
    fn load(&mut self, name: &[String]) {
        let stem = if name.is_empty() { "lib".to_owned() } else { name.join("/") };
        let mut files = [format!("{stem}.rs"), format!("{stem}/mod.rs")].into_iter();
        let (text, file) = files.find_map(|file| Some(((self.read)(&file)?, file))).expect(&stem);
        self.modules.insert(name.to_vec(), Module { file, ..Module::default() });
        self.scan(name, text.parse().unwrap());
    }

    fn scan(&mut self, name: &[String], code: TokenStream) {
        let tokens = Vec::from_iter(code);
        let words = Vec::from_iter(tokens.iter().map(spelling));
        let (mut at, mut is_public) = (0, false);
        while at < tokens.len() {
            let ahead = Vec::from_iter(words[at..].iter().take(3).map(String::as_str));
            let module = self.modules.get_mut(name).unwrap();
            match (&ahead[..], &tokens[at]) {
                (["#", "[test]", ..], _) => {
                    let end = words[at..].iter().position(|word| word == ";" || word == "{}");
                    at += end.unwrap_or(words.len());
                }
                // `pub(in crate::site)` uses nothing.
                (["pub", rest @ ..], _) => at += usize::from(rest.first() == Some(&"()")),
                (["mod", child, ";"], _) => self.load(&[name, &[(*child).to_owned()]].concat()),
                (["mod", child, "{}"], _) => {
                    let (child, file) = ([name, &[(*child).to_owned()]].concat(), &module.file);
                    let module = Module { file: file.clone(), ..Module::default() };
                    self.modules.insert(child.clone(), module);
                    at += 2;
                    self.scan(&child, inside(&tokens[at]));
                }
                (["use", next, ..], _) if *next != "<" => {
                    let end = at + words[at..].iter().position(|word| word == ";").unwrap();
                    for (alias, path) in use_tree(&[], &tokens[at + 1..end]) {
                        // Passing on a name from its own folder is how a module shows its parts.
                        let is_from_afar = ["crate", "super", "std"].contains(&&*path[0]);
                        module.paths.extend((!is_public || is_from_afar).then(|| path.clone()));
                        module.imports.push((alias, path));
                    }
                    at = end;
                }
                (
                    ["struct" | "enum" | "trait" | "type" | "fn" | "const" | "static", item, ..],
                    _,
                ) => {
                    module.items.insert((*item).to_owned());
                    at += usize::from(*item != "fn");
                }
                // A field or a method.
                ([".", next, ..], _) if *next != "." && at > 0 && words[at - 1] != "." => {
                    at += usize::from(matches!(tokens[at + 1], TokenTree::Ident(_)));
                }
                (_, TokenTree::Ident(_)) => {
                    let mut path = vec![words[at].clone()];
                    while words.get(at + 1..at + 3).is_some_and(|colons| colons == [":", ":"])
                        && let Some(TokenTree::Ident(next)) = tokens.get(at + 3)
                    {
                        path.push(next.to_string());
                        at += 3;
                    }
                    let next = words.get(at + 1).map_or("", String::as_str);
                    // Any other lone word in lower case is a variable.
                    if path.len() > 1 || next == "()" || path[0].starts_with(char::is_uppercase) {
                        module.paths.insert(path);
                    } else if next == "!" {
                        module.paths.insert(vec![format!("{}!", path[0])]);
                    }
                }
                (_, group) => self.scan(name, inside(group)),
            }
            is_public = ahead[0] == "pub";
            at += 1;
        }
    }

    /// Where `path`, written in the module `name`, ends. `followed` has the imports on the way.
    fn resolve(&self, name: &[String], path: &[String], followed: &[&Path]) -> Option<String> {
        let (module, (first, rest)) = (&self.modules[name], path.split_first()?);
        let child = [name, &path[..1]].concat();
        let is_child = self.modules.contains_key(&child);
        let through = |alias: &str, rest: &[String]| {
            let is_new = |from| !followed.iter().any(|&it| std::ptr::eq(it, from));
            let found = module.imports.iter().filter(|(it, from)| it == alias && is_new(from));
            let follow = |(_, from): &(String, Path)| {
                self.resolve(name, &[from, rest].concat(), &[followed, &[from]].concat())
            };
            found.filter_map(follow).collect::<Vec<_>>()
        };
        match first.as_str() {
            "crate" => self.resolve(&[], rest, followed),
            "super" => self.resolve(&name[..name.len() - 1], rest, followed),
            "self" => self.resolve(name, rest, followed),
            // A function may have the name of the module that it comes from.
            _ if is_child && !rest.is_empty() => self.resolve(&child, rest, followed),
            _ => (through(first, rest).pop())
                .or_else(|| module.items.contains(first).then(|| module.file.clone()))
                .or_else(|| through("*", path).into_iter().find(|used| used.ends_with(".rs")))
                .or_else(|| (!is_child).then(|| path.join("::"))),
        }
    }
}

/// A group is spelt as its brackets alone, but for an attribute that only tests meet.
fn spelling(token: &TokenTree) -> String {
    let TokenTree::Group(group) = token else { return token.to_string() };
    let is_for_tests = || {
        let attribute = group.stream().to_string().replace(' ', "");
        attribute == "cfg(test)" || attribute.starts_with("cfg(all(test,")
    };
    String::from(match group.delimiter() {
        Delimiter::Bracket if is_for_tests() => "[test]",
        Delimiter::Brace => "{}",
        Delimiter::Parenthesis => "()",
        _ => "[]",
    })
}

fn inside(token: &TokenTree) -> TokenStream {
    if let TokenTree::Group(group) = token { group.stream() } else { TokenStream::new() }
}

/// Each name that a `use` brings in, with its whole path.
fn use_tree(prefix: &[String], tokens: &[TokenTree]) -> Vec<(String, Path)> {
    let mut path = prefix.to_vec();
    for token in tokens {
        match spelling(token).as_str() {
            ":" | "self" => {}
            "*" => return vec![("*".to_owned(), path)],
            "as" => return vec![(tokens[tokens.len() - 1].to_string(), path)],
            "{}" => {
                let group = Vec::from_iter(inside(token));
                let branches = group.split(|it| spelling(it) == ",").filter(|it| !it.is_empty());
                return branches.flat_map(|branch| use_tree(&path, branch)).collect();
            }
            name => path.push(name.to_owned()),
        }
    }
    vec![(path[path.len() - 1].clone(), path)]
}

//! The template engine, set up for one format and one kind of puzzle.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Captured, Environment, ErrorKind, UndefinedBehavior, Value, context};

use super::filters::{self, Namer, Terms};
use super::markup::Markup;
use super::{Detail, Error, Notation, Templates, data};
use crate::grid::{Alphabet, HouseKind, Puzzle, RuleSet, Rules};

/// How many instructions one render may take, about a second's worth. A long document is rendered
/// a step at a time, so only a runaway template gets near it.
const FUEL: u64 = 20_000_000;

/// Room for every single of a 9×9 grid. Logs can name anything, so there has to be a limit.
const MOST_REMEMBERED: usize = 8_000;

const TERMS: &str = "words/houses.j2";

/// All that an engine is set up for, besides its templates.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Setup {
    pub markup: Markup,
    pub detail: Detail,
    pub notation: Notation,
    pub rules: Rules,
    pub alphabet: Alphabet,
}

#[derive(Debug)]
pub(crate) struct Engine {
    pub(super) markup: Markup,
    environment: Environment<'static>,
    templates: Templates,
    remembered: Mutex<HashMap<String, Value>>,
}

impl Engine {
    /// It shares all that `earlier`, which has the same markup, has compiled so far.
    pub(super) fn new(
        templates: Templates,
        Setup { markup, detail, notation, rules, alphabet }: Setup,
        earlier: Option<&Self>,
    ) -> Result<Self, Error> {
        let mut environment =
            earlier.map_or_else(|| environment(&templates, markup), |it| it.environment.clone());
        environment.add_global("detail", data(detail));
        environment.add_global("notation", data(notation));
        let size = rules.size();
        let (box_height, box_width) =
            rules.box_shape().unwrap_or((size.box_height(), size.box_width()));
        environment.add_global("size", context! { side => size.side(), box_height, box_width });

        let facts = rule_facts(&rules);
        let capture = || {
            environment.get_template(TERMS)?.render_captured(context! { rules => facts.clone() })
        };
        let captured = templates.run(TERMS, capture)?;
        let (terms, phrases) = (Terms::read(captured.state()), captured.state().lookup("phrases"));
        drop(captured);
        environment.add_global("rules", context! { ..facts, ..phrases.unwrap_or_default() });
        filters::add_to(&mut environment, Namer { markup, alphabet, notation, terms, rules });
        Ok(Self { markup, environment, templates, remembered: Mutex::default() })
    }

    /// Whether there is a template of this name.
    pub fn has(&self, name: &str) -> bool {
        self.templates.get(name).is_some()
    }

    /// Renders a template.
    pub fn render(&self, name: &str, context: impl Into<Value>) -> Result<String, Error> {
        self.templates.run(name, || self.environment.get_template(name)?.render(context.into()))
    }

    /// Renders one block of a template, without the page that the template extends.
    pub fn render_block(&self, name: &str, block: &str, context: Value) -> Result<String, Error> {
        let mut captured = self.words(name, context)?.captured;
        self.templates.run(name, || captured.with_state_mut(|state| state.render_block(block)))
    }

    /// Renders a template, as a value that another template can include without escaping it.
    pub fn say(&self, name: &str, context: impl Into<Value>) -> Result<Value, Error> {
        self.render(name, context).map(Value::from_safe_string)
    }

    /// Opens a template that holds several pieces of wording, each a macro without arguments.
    pub fn words(&self, name: &str, context: impl Into<Value>) -> Result<Words<'_>, Error> {
        let capture = || self.environment.get_template(name)?.render_captured(context.into());
        Ok(Words { captured: self.templates.run(name, capture)?, templates: &self.templates })
    }

    /// The puzzle's title, or a few words in place of one.
    pub(super) fn heading(&self, puzzle: &Puzzle) -> Result<Value, Error> {
        let givens = puzzle.givens().filled().len();
        self.say("words/heading.j2", context! { givens, title => puzzle.title() })
    }

    /// Opens the wording of `technique`. A log from a later version may name one that has none.
    pub fn technique(&self, technique: &str, facts: Value) -> Result<Words<'_>, Error> {
        let own = format!("words/techniques/{technique}.j2");
        let name = if self.has(&own) { &own } else { "words/techniques/unknown.j2" };
        self.words(name, context! { technique, ..facts })
    }

    /// A technique's `name` or `idea`, which need no particular use of it.
    pub fn about_technique(&self, technique: &str, part: &str) -> Result<Value, Error> {
        let say = || self.technique(technique, context! {})?.part(part);
        self.remember([part, " of ", technique].concat(), say)
    }

    /// What `say` said for `key`, now or for an earlier step or puzzle. A template always says the
    /// same of the same facts, so the key has to stand for all of those.
    pub(super) fn remember(
        &self,
        key: String,
        say: impl FnOnce() -> Result<Value, Error>,
    ) -> Result<Value, Error> {
        let known = || self.remembered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(words) = known().get(&key) {
            return Ok(words.clone());
        }
        let (words, mut known) = (say()?, known());
        if known.len() < MOST_REMEMBERED {
            known.insert(key, words.clone());
        }
        Ok(words)
    }
}

/// See [`Engine::words`].
pub(crate) struct Words<'a> {
    captured: Captured<'a>,
    templates: &'a Templates,
}

impl Words<'_> {
    /// What the template sets or imports under this name.
    pub fn variable(&self, name: &str) -> Value {
        self.captured.state().lookup(name).unwrap_or_default()
    }

    pub fn has(&self, part: &str) -> bool {
        self.captured.state().exports().contains(&part)
    }

    /// The macro's text, trimmed.
    pub fn part(&mut self, part: &str) -> Result<Value, Error> {
        let text = match self.has(part) {
            true => self.captured.with_state_mut(|state| state.call_macro(part, &[])),
            false => Err(filters::invalid(format!("it needs a macro called `{part}`"))),
        };
        let text = self.templates.run(self.captured.state().name(), || text)?;
        Ok(Value::from_safe_string(text.trim().to_owned()))
    }

    /// A technique's name, with its variant if it has one.
    pub fn title(&mut self) -> Result<Value, Error> {
        self.part(if self.has("title") { "title" } else { "name" })
    }
}

/// What every template is told of the `rules`, besides the phrases of `words/houses.j2`.
fn rule_facts(rules: &Rules) -> Value {
    let (set, houses) = (rules.set(), |kind| data(Vec::from_iter(rules.houses_of_kind(kind))));
    context! {
        is_classic => rules.is_classic(),
        is_jigsaw => rules.box_shape().is_none(),
        is_windoku => RuleSet::windows(set.size).is_some_and(|it| it == set.extra_regions),
        diagonals => houses(HouseKind::Diagonal),
        extra_regions => houses(HouseKind::Extra),
        anti_knight => set.anti_knight,
        anti_king => set.anti_king,
        cages => set.cages.len(),
        sums => set.cages.iter().filter(|cage| cage.sum.is_some()).count(),
    }
}

fn environment(templates: &Templates, markup: Markup) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.add_global("format", markup.format_name());
    environment.add_global("palette", data(templates.palette().colors()));
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    environment.set_syntax(syntax.build().unwrap_or_default());
    // A mistyped name is an error, not a silent gap in a sentence.
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_fuel(Some(FUEL));
    environment.set_recursion_limit(100);
    environment.set_debug(true);

    // One escape for every kind of file, since the same wording goes into all of them.
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_formatter(move |out, _, value| {
        match value.as_str() {
            Some(text) if value.is_safe() => out.write_str(text),
            Some(text) => out.write_str(&markup.escape(text)),
            None if value.is_undefined() => return Err(ErrorKind::UndefinedError.into()),
            None => out.write_str(&markup.escape(&value.to_string())),
        }
        .map_err(Into::into)
    });

    let (loaded, inlined) = (templates.clone(), templates.clone());
    environment.set_loader(move |name| Ok(load(&loaded, name)?.map(str::to_owned)));
    environment.add_function("asset", move |name: &str| match load(&inlined, name)? {
        Some(text) => Ok(Value::from_safe_string(inlined.preamble(name) + text)),
        None => Err(filters::invalid(format!("there is no file {name:?}"))),
    });
    environment
}

/// Nothing is ever read from disk here, but a path that leads out deserves a clearer error than
/// "not found".
fn load<'a>(templates: &'a Templates, name: &str) -> Result<Option<&'a str>, minijinja::Error> {
    if name.starts_with(['/', '\\']) || name.split(['/', '\\']).any(|part| part == "..") {
        return Err(filters::invalid(format!("{name:?} is outside the templates folder")));
    }
    Ok(templates.get(name))
}

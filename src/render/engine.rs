//! The template engine, set up for one format and one kind of puzzle.

use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Captured, Environment, ErrorKind, UndefinedBehavior, Value, context};

use super::facts::Single;
use super::filters::{self, Namer, Terms};
use super::markup::Markup;
use super::remembered::Remembered;
use super::{Error, Renderer, Templates, printable, underway};
use crate::grid::{Alphabet, Size};

/// How many instructions one render may take, about a second's worth. A long document is rendered
/// a step at a time, so only a runaway template gets near it.
const FUEL: u64 = 20_000_000;

const TERMS: &str = "words/terms.j2";

/// Anything serialisable, as a value for a template.
pub(crate) fn data(value: impl serde::Serialize) -> Value {
    Value::from(Serde(&value))
}

#[derive(Debug)]
pub(crate) struct Engine {
    pub(super) markup: Markup,
    environment: Environment<'static>,
    templates: Templates,
    namer: Arc<Namer>,
    /// By technique and part.
    about_techniques: Remembered<(String, &'static str)>,
    /// The short sentence for a single, by algorithm.
    pub(super) mentions: Remembered<(String, Single)>,
}

impl Engine {
    pub(super) fn new(
        renderer: &Renderer,
        markup: Markup,
        size: Size,
        alphabet: Alphabet,
    ) -> Result<Self, Error> {
        let templates = renderer.templates.clone();
        let mut environment = environment(&templates, markup);
        let format = match markup {
            Markup::Plain | Markup::Terminal => "text",
            Markup::Markdown => "markdown",
            Markup::Html => "html",
        };
        environment.add_global("format", format);
        environment.add_global("detail", data(renderer.detail));
        environment.add_global("notation", data(renderer.notation));
        let (side, box_height, box_width) = (size.side(), size.box_height(), size.box_width());
        environment.add_global("size", context! { side, box_height, box_width });
        environment.add_global("palette", data(templates.palette().colors()));

        let capture = || environment.get_template(TERMS)?.render_captured(());
        let terms = run(TERMS, &templates, capture)
            .map(|captured| Terms::read(|name| captured.state().lookup(name)))?;
        let (notation, is_strict) = (renderer.notation, renderer.templates.is_strict);
        let namer = Arc::new(Namer { markup, size, alphabet, notation, terms, is_strict });
        filters::add_to(&mut environment, Arc::clone(&namer));
        let (about_techniques, mentions) = Default::default();
        Ok(Self { markup, environment, templates, namer, about_techniques, mentions })
    }

    /// What the twin of this template needs, if it may stand in for it.
    pub(super) fn for_twin(&self, name: &str) -> Option<&Namer> {
        self.templates.allows_twin(name).then_some(&self.namer)
    }

    /// Whether there is a template of this name.
    pub fn has(&self, name: &str) -> bool {
        self.templates.get(name).is_some()
    }

    /// Renders a template.
    pub fn render(&self, name: &str, context: impl Into<Value>) -> Result<String, Error> {
        let context = self.given(name, context);
        run(name, &self.templates, || self.environment.get_template(name)?.render(context))
    }

    /// Renders one block of a template, without the page that the template extends.
    pub fn render_block(&self, name: &str, block: &str, context: Value) -> Result<String, Error> {
        let mut captured = self.words(name, context)?.captured;
        run(name, &self.templates, || captured.with_state_mut(|state| state.render_block(block)))
    }

    /// Renders a template, as a value that another template can include without escaping it.
    pub fn say(&self, name: &str, context: impl Into<Value>) -> Result<Value, Error> {
        let wording = printable::wording(self.render(name, context)?);
        wording.map_err(|error| Error::in_template(&error, name, &self.templates))
    }

    /// Opens a template that holds several pieces of wording, each a macro without arguments.
    pub fn words<'a>(
        &'a self,
        name: &'a str,
        context: impl Into<Value>,
    ) -> Result<Words<'a>, Error> {
        let context = self.given(name, context);
        let capture = || self.environment.get_template(name)?.render_captured(context);
        let captured = run(name, &self.templates, capture)?;
        Ok(Words { name, captured, templates: &self.templates })
    }

    /// The template that words `technique`. A log from a later version may name one that has none.
    pub fn technique_template(&self, technique: &str) -> String {
        let name = format!("words/techniques/{technique}.j2");
        if self.has(&name) { name } else { "words/techniques/unknown.j2".to_owned() }
    }

    /// A technique's `name` or `idea`, which need no particular use of it.
    pub fn about_technique(&self, technique: &str, part: &'static str) -> Result<Value, Error> {
        self.about_techniques.get((technique.to_owned(), part), || {
            self.words(&self.technique_template(technique), context! { technique })?.part(part)
        })
    }
}

impl Engine {
    /// Every context passes through here, which is where a test can see it.
    fn given(&self, _template: &str, context: impl Into<Value>) -> Value {
        let context = context.into();
        #[cfg(all(test, feature = "cli"))]
        super::contexts::note(&self.templates.folder, _template, &context);
        context
    }

    #[cfg(all(test, feature = "cli"))]
    pub fn try_out(&self, source: &str) -> String {
        self.environment.render_str(source, ()).unwrap()
    }
}

/// See [`Engine::words`].
pub(crate) struct Words<'a> {
    name: &'a str,
    captured: Captured<'a>,
    templates: &'a Templates,
}

impl Words<'_> {
    pub fn has(&self, part: &str) -> bool {
        self.captured.state().exports().contains(&part)
    }

    /// The macro's text, trimmed.
    pub fn part(&mut self, part: &str) -> Result<Value, Error> {
        run(self.name, self.templates, || {
            if !self.has(part) {
                return Err(filters::invalid(format!("it needs a macro called `{part}`")));
            }
            let text = self.captured.with_state_mut(|state| state.call_macro(part, &[]))?;
            printable::wording(text.trim().to_owned())
        })
    }
}

/// Every run of a template goes through here, so that it can be watched and its errors name a file.
fn run<T>(
    name: &str,
    templates: &Templates,
    render: impl FnOnce() -> Result<T, minijinja::Error>,
) -> Result<T, Error> {
    let result = underway::listed(|| templates.path_of(name), render);
    result.map_err(|error| Error::in_template(&error, name, templates))
}

fn environment(templates: &Templates, markup: Markup) -> Environment<'static> {
    let mut environment = Environment::new();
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
            None => out.write_str(&markup.escape(&printable::text(value)?)),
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

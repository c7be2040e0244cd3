//! Renders the app's page. Its lists of algorithms, techniques and options come from the library.

use std::collections::BTreeMap;

use minijinja::{Value, context};

use crate::analyze::generate::Symmetry;
use crate::commands::{SearchOptions, Settings};
use crate::grid::{Alphabet, RuleSet, Rules, Size};
use crate::render::{Engine, Error, Format, Renderer, Templates, data, ladder};
use crate::solve::{Algorithm, CellOrder, DigitOrder, Ladder, Path};

/// Stands where the library goes, which is too large a value to pass through a template.
const LIBRARY: &str = "\0library\0";

/// The app as one file. `files` are those of `templates/app/page` and `templates` those of
/// `templates/app/theme`, each a name and its text. `library` is the WebAssembly module, as xz in
/// base 64.
///
/// # Errors
/// If a template is broken.
pub fn page(
    files: BTreeMap<String, String>,
    templates: &BTreeMap<String, String>,
    library: &str,
) -> Result<String, Error> {
    let renderer = Renderer::new(Format::Html)
        .templates(Templates::with_overrides("templates/app/page", files)?);
    let engine = renderer.engine(Format::Html, &Rules::classic(Size::Nine), Alphabet::Standard)?;
    let size = |&size: &Size| {
        let tall = (size.box_height() != size.box_width()).then(|| RuleSet::tall_boxes(size));
        context! { side => size.side(), windows => data(RuleSet::windows(size)), tall => data(tall) }
    };
    let alphabets =
        [Alphabet::Standard, Alphabet::Hexadecimal, Alphabet::Letters, Alphabet::Decimal];
    let alphabet = |alphabet: Alphabet| {
        let symbols = Size::Sixteen.digits().iter().map(|digit| alphabet.symbol(digit));
        context! { name => data(alphabet), symbols => data(Vec::from_iter(symbols)) }
    };
    let context = context! {
        boards => renderer.live_boards()?,
        algorithms => algorithms(&engine)?,
        choices => choices(),
        techniques => techniques(&engine)?,
        symmetries => data(Symmetry::ALL.map(Symmetry::name)),
        sizes => Vec::from_iter(Size::ALL.iter().map(size)),
        alphabets => Vec::from_iter(alphabets.map(alphabet)),
        templates => data(templates),
        library => Value::from_safe_string(LIBRARY.to_owned()),
    };
    Ok(engine.render("index.html", context)?.replace(LIBRARY, library))
}

fn algorithms(engine: &Engine) -> Result<Vec<Value>, Error> {
    let describe = |algorithm: &Algorithm| {
        Ok(context! { key => algorithm.name(), ..ladder(engine, algorithm.name())? })
    };
    Algorithm::ALL.iter().map(describe).collect()
}

/// Those that a generated puzzle can need, each with its ladder if that is not the usual one.
fn techniques(engine: &Engine) -> Result<Vec<Value>, Error> {
    let mut techniques = Vec::new();
    for technique in Ladder::extended().rungs() {
        let (key, level) = (technique.name(), technique.level().name());
        let (name, ladder) = (engine.about_technique(key, "name")?, Ladder::holding(*technique));
        let ladder = if ladder == Ladder::default() { String::new() } else { ladder.to_string() };
        let is_classic = technique.suits(&Rules::classic(Size::Nine));
        techniques.push(context! { key, level, name, ladder, is_classic });
    }
    Ok(techniques)
}

/// The search options that are chosen from a list. Each value has the algorithms that take it.
fn choices() -> Vec<Value> {
    let shortest = Path::Shortest.to_string();
    let lists = [
        ("techniques", Ladder::PRESETS.to_vec()),
        ("path", vec![shortest.as_str()]),
        ("cells", CellOrder::NAMES.map(|(_, name)| name).to_vec()),
        ("digits", DigitOrder::NAMES.map(|(_, name)| name).to_vec()),
    ];
    let choice = |(key, values): (&str, Vec<&str>)| {
        let value = |value: &str| {
            let fitting = Algorithm::ALL.iter().filter(|&&algorithm| takes(algorithm, key, value));
            context! { value, algorithms => data(Vec::from_iter(fitting.map(|it| it.name()))) }
        };
        context! { key, options => Vec::from_iter(values.into_iter().map(value)) }
    };
    lists.into_iter().map(choice).collect()
}

fn takes(algorithm: Algorithm, key: &str, value: &str) -> bool {
    let settings = Settings::from_iter([("algorithm", algorithm.name()), (key, value)]);
    settings.read().is_ok_and(|search: SearchOptions| search.check().is_ok())
}

//! The flags that set how a document looks, shared by every command that writes one.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::theme;
use crate::commands::Error;
use crate::render::{Format, Notation, Renderer, Templates};

#[derive(Debug, Default, clap::Args)]
pub(super) struct StyleArgs {
    /// How to name cells
    #[arg(long, value_enum, default_value_t)]
    notation: Notation,

    /// Use the templates in this folder in place of the built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl StyleArgs {
    /// A renderer without colour.
    pub fn renderer(&self, format: Format) -> Result<Renderer, Error> {
        let templates = match &self.templates {
            Some(folder) => {
                Templates::with_overrides(&folder.to_string_lossy(), theme::read(folder)?)?
            }
            None => Templates::default(),
        };
        Ok(Renderer::new(format).notation(self.notation).templates(templates))
    }
}

/// Reads the value of `--format`, for a command that has these.
pub(super) fn format_parser(offered: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let names = PossibleValuesParser::new(offered.iter().filter_map(Format::to_possible_value));
    names.try_map(|name| Format::from_str(&name, true))
}

//! Every kind of output.

use serde::Serialize;

/// What a command writes. Each offers a few of these.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Plain text
    #[default]
    Text,
    /// Markdown
    #[cfg_attr(feature = "cli", value(alias = "md"))]
    Markdown,
    /// A page that needs no other file
    Html,
    /// A forum post: the candidates, then a line for each step that matters, in Eureka notation
    Eureka,
    /// Aligned columns, for reading
    Table,
    /// Rows for a spreadsheet
    Csv,
    /// The same, with tabs
    Tsv,
    /// Data for another program
    Json,
    /// Events as JSON Lines, which `render` and `verify` read
    Log,
    /// A picture that can be scaled
    Svg,
    /// A picture in pixels
    Png,
    /// LaTeX. A picture is in TikZ
    #[cfg_attr(feature = "cli", value(alias = "latex", alias = "tikz"))]
    Tex,
    /// A search tree, for Graphviz
    Dot,
    /// A project for `mdbook build`
    Mdbook,
    /// A project for `mkdocs build`
    Mkdocs,
    /// A project for `hugo`
    Hugo,
}

impl Format {
    /// How the names of its files end. The first is the usual one.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text | Self::Eureka | Self::Table => &["txt"],
            Self::Markdown => &["md", "markdown"],
            Self::Html => &["html", "htm"],
            Self::Csv => &["csv"],
            Self::Tsv => &["tsv"],
            Self::Json => &["json", "jsonl"],
            Self::Log => &["jsonl", "json"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Tex => &["tex", "tikz"],
            Self::Dot => &["dot", "gv"],
            Self::Mdbook | Self::Mkdocs | Self::Hugo => &[],
        }
    }

    /// The one of `offered` that `extension` suits best.
    pub(crate) fn for_extension(extension: &str, offered: &[Self]) -> Option<Self> {
        let rank = |format: &Self| format.extensions().iter().position(|&it| it == extension);
        offered.iter().copied().filter(|format| rank(format).is_some()).min_by_key(rank)
    }

    pub(crate) fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Log)
    }
}

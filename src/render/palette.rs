//! A theme's colours, read from its style sheets, for whatever a browser does not style.

use std::collections::BTreeMap;

use csscolorparser::Color;

/// How many `var()` may lead to one another. It stops a circle.
const MOST_REFERENCES: usize = 8;

const LIGHT: &str = "light";
const DARK: &str = "dark";

#[derive(Debug)]
pub(crate) struct Palette {
    declarations: Vec<Declaration>,
    /// Set if the theme chooses colours without asking which scheme the reader prefers. Mixed with
    /// the built-in colours of the other scheme, they would be unreadable.
    only: Option<&'static str>,
}

impl Palette {
    /// `theme` is laid over `base`.
    pub fn read(base: &str, theme: &str) -> Self {
        let mut theme = declarations(theme);
        let only = only_scheme(&theme);
        theme.iter_mut().filter(|it| it.is_color()).for_each(|it| it.scheme = it.scheme.or(only));
        Self { declarations: declarations(base).into_iter().chain(theme).collect(), only }
    }

    /// Custom properties by name, without the dashes.
    fn tokens(&self, scheme: &str) -> BTreeMap<&str, &str> {
        let holds = |it: &&Declaration| it.is_for_page && it.scheme.is_none_or(|own| own == scheme);
        let holding = self.declarations.iter().filter(holds);
        holding.filter_map(|it| Some((it.name.strip_prefix("--")?, it.value.as_str()))).collect()
    }

    /// Each colour as `#rrggbb`, for a picture in a file of its own.
    pub fn colors(&self) -> BTreeMap<String, String> {
        let tokens = self.tokens(self.only.unwrap_or(LIGHT));
        let referent = |value: &&str| {
            let name = value.strip_prefix("var(")?.split([',', ')']).next()?;
            tokens.get(name.trim().strip_prefix("--")?).copied()
        };
        let color = |&name: &&str| {
            let mut values =
                std::iter::successors(Some(tokens[name]), referent).take(MOST_REFERENCES);
            let [red, green, blue, _] = values.find_map(parse_color)?.to_rgba8();
            Some((name.to_owned(), format!("#{red:02x}{green:02x}{blue:02x}")))
        };
        tokens.keys().filter_map(color).collect()
    }

    /// The CSS declarations that give an element this scheme.
    fn css(&self, scheme: &str) -> String {
        let tokens = self.tokens(scheme).into_iter().map(|(name, it)| format!(" --{name}: {it};"));
        format!("color-scheme: {scheme};{}", tokens.collect::<String>())
    }

    pub fn light_and_dark_css(&self) -> [String; 2] {
        [LIGHT, DARK].map(|scheme| self.css(scheme))
    }

    /// A rule that keeps a page in the theme's scheme, if it has only one.
    pub fn fixed_scheme_css(&self) -> String {
        let rule = |scheme| format!("@media screen {{ :root {{ {} }} }}\n", self.css(scheme));
        self.only.map(rule).unwrap_or_default()
    }
}

fn only_scheme(theme: &[Declaration]) -> Option<&'static str> {
    let knows_dark =
        theme.iter().any(|it| it.scheme == Some(DARK) || it.value.contains("light-dark("));
    let colors = Vec::from_iter(theme.iter().filter(|it| it.scheme.is_none() && it.is_color()));
    let papers = ["--paper", "background", "background-color"];
    let paper = colors.iter().rfind(|it| it.is_for_page && papers.contains(&&*it.name));
    let is_dark =
        paper.and_then(|it| parse_color(&it.value)).is_some_and(|it| it.to_oklaba()[0] < 0.5);
    (!knows_dark && !colors.is_empty()).then_some(if is_dark { DARK } else { LIGHT })
}

/// The parser also takes bare hexadecimal digits, which in CSS are a number such as `600`.
fn parse_color(value: &str) -> Option<Color> {
    let is_number = value.chars().all(|c| c.is_ascii_hexdigit());
    csscolorparser::parse(value).ok().filter(|color| !is_number && color.a > 0.0)
}

#[derive(Debug)]
struct Declaration {
    name: String,
    value: String,
    /// Whether its rule is about the whole page.
    is_for_page: bool,
    /// The one scheme that it is for, if a media query names one.
    scheme: Option<&'static str>,
}

impl Declaration {
    /// Whether it sets a colour that text is written in or on.
    fn is_color(&self) -> bool {
        let is_named = ["--", "background", "color"].iter().any(|it| self.name.starts_with(it));
        is_named && parse_color(&self.value).is_some()
    }
}

/// Those that hold on a screen.
fn declarations(css: &str) -> Vec<Declaration> {
    let (sheet, mut found) = (stylesheet_parse::parse_stylesheet(css), Vec::new());
    for rule in sheet.style_rules() {
        let media = rule.context.media.concat();
        let scheme = [LIGHT, DARK].into_iter().find(|scheme| media.contains(scheme));
        let is_for_page =
            rule.selectors.iter().any(|it| [":root", "html", "body"].contains(&&**it));
        for each in rule.declarations.iter().filter(|_| !media.starts_with("print")) {
            let (name, value) = (each.name.clone(), each.value.clone());
            found.push(Declaration { name, value, is_for_page, scheme });
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    const BASE: &str = ":root { --paper: #fff; --cause: green; /* --cause: red; */ }
        @media screen and (prefers-color-scheme: dark) { :root { --paper: #000; --cause: lime } }
        @media print { :root { --paper: #eee } } .other { --cause: blue }";

    #[test]
    fn a_theme_keeps_both_schemes_unless_its_colours_serve_only_one() {
        for (theme, only) in [
            (":root { --radius: 0; --weight: 600 }", None),
            ("@media (prefers-color-scheme: light) { :root { --paper: ivory } }", None),
            (":root { --paper: ivory } @media (prefers-color-scheme:dark) { a { top: 0 } }", None),
            (":root { --paper: ivory }", Some(LIGHT)),
            ("h1 { color: #222 }", Some(LIGHT)),
            ("body { background: rgb(10 10 30) }", Some(DARK)),
        ] {
            assert_eq!(Palette::read(BASE, theme).only, only, "{theme}");
        }
    }

    #[test]
    fn a_picture_takes_the_themes_colours() {
        let cause = |theme| Palette::read(BASE, theme).colors().remove("cause");
        assert_eq!(cause("").unwrap(), "#008000");
        assert_eq!(cause(":root { --mine: #123; --cause: var(--mine) }").unwrap(), "#112233");
        assert_eq!(cause(r##":root { --quote: "};/*"; --cause: #123 }"##).unwrap(), "#112233");
        assert_eq!(cause(":root { --paper: navy }").unwrap(), "#00ff00");
        assert_eq!(cause(":root { --cause: var(--cause) }"), None);
    }
}

//! The diagrams of a Markdown page, which cannot hold them itself.

/// Collects the SVG files that a Markdown page refers to. HTML and text need none.
///
/// The default gallery takes no files, so boards are drawn in characters.
#[derive(Debug, Default)]
pub struct Gallery {
    stem: Option<String>,
    count: usize,
    files: Vec<(String, String)>,
}

impl Gallery {
    /// Ends each file, so that it can be told from an author's own.
    pub(crate) const SIGNATURE: &str = "<!-- whydoku -->\n";

    /// For files that will lie beside the page, and be called `STEM-fig-1.svg` and so on.
    pub fn beside(stem: impl Into<String>) -> Self {
        Self { stem: Some(stem.into()), ..Self::default() }
    }

    /// The name and the text of each file that was added since they were last taken.
    pub fn take_files(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.files)
    }

    pub(super) fn holds_files(&self) -> bool {
        self.stem.is_some()
    }

    /// Returns the file's name.
    pub(super) fn add(&mut self, svg: String) -> String {
        let stem = self.stem.as_deref().unwrap_or_default();
        self.count += 1;
        let name = format!("{stem}-fig-{}.svg", self.count);
        self.files.push((name.clone(), svg + Self::SIGNATURE));
        name
    }
}

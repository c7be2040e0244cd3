//! Logs and reports to documents, through minijinja templates.

//! The flags that set how a document looks.

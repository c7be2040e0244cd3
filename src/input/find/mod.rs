//! The first step: finds the cells, on one `line`, in `rows`, in a `literal`, in the `columns` of a
//! table, as `facts` or in `markup`. `source` first joins the lines that only make sense together.

pub(super) mod columns;
pub(super) mod facts;
pub(super) mod line;
pub(super) mod literal;
pub(super) mod markup;
pub(super) mod rows;
pub(super) mod source;

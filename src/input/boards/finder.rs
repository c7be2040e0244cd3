//! Decides what each line is: boards, a row, a rule or text.

use std::collections::VecDeque;

use super::cells::{self, Shown};
use super::keyed;
use super::printed::{Printed, Remark, digest_of_letters};
use super::rows::{Row, Rows, Stack};
use super::tokens::{Kind, Token, is_blank_sign, items, tokens};
use crate::grid::{Alphabet, Digit, Grid, Size};

/// No board lies deeper in brackets.
pub(super) const DEEPEST: usize = 6;
/// In the order in which they are tried.
const SIZES: [Size; 5] = [Size::Nine, Size::Four, Size::Six, Size::Twelve, Size::Sixteen];

#[derive(Default)]
pub(super) struct Finder {
    /// The sizes that a board may have, which the first board narrows down.
    sizes: Vec<Size>,
    pub alphabet: Option<Alphabet>,
    rows: Rows,
    /// The cells of the latest board.
    latest: Vec<Shown>,
    /// The program's sign for a blank, which tells a row of dashes from a rule.
    blank_sign: Option<u8>,
    /// Whether any board was not a dictionary.
    has_seen_lists: bool,
    pub line: usize,
    pub is_last_line: bool,
    pub found: VecDeque<Printed>,
}

impl Finder {
    pub fn new(puzzle: Option<&Grid>) -> Self {
        let Some(puzzle) = puzzle else { return Self { sizes: SIZES.to_vec(), ..Self::default() } };
        let shown = |cell| Shown::Number(puzzle.get(cell).map_or(0, Digit::get));
        let latest = puzzle.size().cells().iter().map(shown).collect();
        Self { sizes: vec![puzzle.size()], latest, ..Self::default() }
    }

    pub fn is_inside_board(&self) -> bool {
        self.rows.waiting.first().is_some_and(|row| self.rows.waiting.len() < row.size.side())
    }

    pub fn read(&mut self, line: &str) {
        let (tokens, open_brackets) = tokens(line);
        if line.trim_ascii().is_empty() {
            self.rows.add_empty_line();
        } else if self.read_cells(line, &tokens) || !line.contains(char::is_alphanumeric) {
            // Cells, or a rule.
        } else if self.is_last_line && is_part_of_board(&tokens, open_brackets) {
            self.rows.settle();
            self.collect_rows();
            self.rows.waiting.clear();
            self.found.push_back(Printed::CutOff);
        } else {
            self.rows.interrupt();
            self.collect_rows();
            let text = || Printed::Text(Remark::of(line), digest_of_letters(line));
            self.found.push_back(self.near_miss(&tokens).unwrap_or_else(text));
        }
        self.collect_rows();
    }

    pub fn finish(&mut self) {
        self.rows.settle();
        self.collect_rows();
        let is_cut_off =
            self.rows.waiting.drain(..).any(|it| it.label.is_none() && it.has_digits());
        self.found.extend(is_cut_off.then_some(Printed::CutOff));
    }

    /// Reads the boards or the row in some text, and says whether it had any.
    pub fn read_cells(&mut self, text: &str, tokens: &[Token]) -> bool {
        let symbols: usize =
            tokens.iter().map(|it| it.width() + usize::from(it.kind == Kind::Group)).sum();
        let stacked = self.rows.waiting.first().map(|row| row.size);
        for index in 0..=self.sizes.len() {
            let size = index.checked_sub(1).map_or(stacked, |index| self.sizes.get(index).copied());
            let Some(size) = size.filter(|size| symbols >= size.side()) else { continue };
            // A dictionary may have few cells, but takes three tokens for each.
            let has_keys = tokens.len() > 50;
            if (symbols >= size.cell_count() || has_keys) && self.find_boards(text, tokens, size, 0)
            {
                return true;
            } else if let Some(row) = self.row(text, tokens, size) {
                self.rows.add(row);
                self.collect_rows();
                return true;
            }
        }
        false
    }

    /// Looks between the labels, and then inside each item there.
    fn find_boards(&mut self, text: &str, tokens: &[Token], size: Size, depth: usize) -> bool {
        let mut has_found = false;
        if depth > 0
            && let Some(cells) = keyed::read(tokens, size, !self.has_seen_lists)
        {
            return self.add_board(cells, size, digest_of_letters(&text[..tokens[0].start - 1]));
        }
        for run in tokens.split(|token| token.depth == depth && token.is_label(size)) {
            let Some(first) = run.first() else { continue };
            // The number in a label, such as `depth 3`, is no cell.
            let has_label = first.start > tokens[0].start && first.kind != Kind::Group;
            if self.read_board(text, run, size)
                || has_label && self.read_board(text, &run[1..], size)
            {
                has_found = true;
                continue;
            }
            for item in items(run, depth) {
                has_found |= item.len() < run.len() && self.read_board(text, item, size)
                    || depth < DEEPEST && self.find_boards(text, &item[1..], size, depth + 1);
            }
        }
        has_found
    }

    fn read_board(&mut self, text: &str, run: &[Token], size: Size) -> bool {
        let (side, count) = (size.side(), size.cell_count());
        if run.len() < count && run.iter().map(Token::width).sum::<usize>() < count {
            return false;
        }
        let Some(cells) = cells::read(run, count, size, |at| self.earlier(at)) else {
            return false;
        };
        let is_rule =
            run.len() < side && !text.contains(|it: char| it.is_alphanumeric() || it == '.');
        let is_row_of_candidates = cells[side..] == cells[..count - side]
            && cells.iter().all(|it| matches!(it, Shown::Number(1..) | Shown::Letter(_)))
            || size == Size::Nine
                && run.len() == side
                && cells.iter().any(|&cell| cell != Shown::Blank)
                && run.iter().all(|it| cells::is_in_places(it.text, size));
        let look = digest_of_letters(&text[..run[0].start]) ^ run.len().min(count) as u64;
        let is_added = !is_rule && !is_row_of_candidates && self.add_board(cells, size, look);
        self.has_seen_lists |= is_added;
        is_added
    }

    /// The cells of a line, without any label, row number or frame.
    fn row(&mut self, text: &str, tokens: &[Token], size: Size) -> Option<Row> {
        let (side, index) = (size.side(), self.rows.waiting.len());
        let is_label = |token: &Token| token.depth == 0 && token.is_label(size);
        let (opening, ending) = (tokens.split(is_label).next()?, tokens.rsplit(is_label).next()?);
        let has_label = ending.len() < tokens.len();
        let after_name = items(ending, 0).next().map(|name| ending.split_at(name.len()));
        let after_name = after_name.filter(|(name, rest)| {
            let is_row_number = name[0].text.parse().is_ok_and(|it: usize| it.abs_diff(index) <= 2);
            let is_list = name.iter().chain(rest.first()).any(|it| it.kind == Kind::Group);
            has_label || is_row_number || is_list
        });
        let framed = match ending {
            [left, cells @ .., right] if left.text == right.text && size == self.sizes[0] => {
                Some(cells)
            }
            _ => None,
        };
        let runs =
            [Some(ending), after_name.map(|(_, rest)| rest), framed, has_label.then_some(opening)];
        let read = |run| cells::read(run, side, size, |at| self.earlier(index * side + at));
        let (run, cells) = runs.into_iter().flatten().find_map(|run| Some((run, read(run)?)))?;
        let (first, last) = (run.first()?, run.last()?);
        let (before, between) =
            (&text[..first.start], &text[first.start..last.start + last.text.len()]);
        let punctuation =
            (between.bytes().filter(|&byte| byte == b'|').count(), first.kind == Kind::Group);
        let label = (run.len() < tokens.len()).then(|| digest_of_letters(before));
        let row = Row { size, cells, punctuation, label };

        let sign = between.bytes().find(|&byte| byte == b'0' || is_blank_sign(byte));
        if row.has_digits() || sign.is_none() || first.kind == Kind::Group {
            self.blank_sign = sign.or(self.blank_sign);
            return Some(row);
        }
        let is_in_line = self.rows.waiting.last().is_none_or(|it| it.is_laid_out_like(&row));
        let is_blank_sign =
            self.blank_sign.map_or(index == 0 || sign == Some(b'.'), |it| sign == Some(it));
        (is_in_line && is_blank_sign).then_some(row)
    }

    fn earlier(&self, index: usize) -> Shown {
        self.latest.get(index).copied().unwrap_or(Shown::Blank)
    }

    fn collect_rows(&mut self) {
        for stack in std::mem::take(&mut self.rows.done) {
            match stack {
                Stack::Whole(rows) => {
                    let cells = rows.iter().map(|row| &row.cells[..]).collect::<Vec<_>>().concat();
                    let (bars, is_list) = rows[0].punctuation;
                    let layout = (bars as u64) << 16 | u64::from(is_list) << 12;
                    let look = rows[0].label.unwrap_or_default() ^ layout;
                    // Lines of a log may each end with a number as long as a row.
                    let is_doubtful = rows.iter().all(|row| row.label.is_some());
                    self.has_seen_lists |= self.add_checked(cells, rows[0].size, look, is_doubtful);
                }
                Stack::Short(rows) => {
                    let (count, size) = (rows.len(), rows[0].size);
                    if count > 2 && size == self.sizes[0] && rows[1].label.is_none() {
                        let fault = format!("a board has only {count} of its {} rows", size.side());
                        self.found.push_back(Printed::Damaged(self.line, fault));
                    }
                }
            }
        }
    }

    fn add_board(&mut self, cells: Vec<Shown>, size: Size, look: u64) -> bool {
        self.rows.interrupt();
        self.collect_rows();
        self.add_checked(cells, size, look, false)
    }

    /// Other output can look like a small board, so the first of them has to be a likely puzzle.
    fn add_checked(&mut self, cells: Vec<Shown>, size: Size, look: u64, is_doubtful: bool) -> bool {
        let is_first = self.latest.len() != cells.len();
        let alphabet =
            self.alphabet.filter(|_| !is_first).unwrap_or_else(|| cells::alphabet(&cells, size));
        let board = cells::board(&cells, size, alphabet, look);
        if is_first {
            let is_unlikely = board.too_high.is_some() && size != Size::Nine
                || is_doubtful && board.grid.find_repeat().is_some();
            if is_unlikely {
                return false;
            }
            self.sizes = vec![size, Size::Nine];
            self.sizes.dedup();
        }
        (self.alphabet, self.latest) = (Some(alphabet), cells);
        self.found.push_back(Printed::Board(board));
        true
    }

    /// A board on one line with a few cells too many or too few.
    fn near_miss(&self, tokens: &[Token]) -> Option<Printed> {
        let size = self.sizes[0];
        let run = tokens.rsplit(|token| token.is_label(size)).next()?;
        let groups = run.iter().filter(|token| token.kind == Kind::Group).count();
        let (cells, count) = (run.iter().map(Token::width).sum::<usize>(), size.cell_count());
        let fault =
            || Printed::Damaged(self.line, format!("a board has {cells} cells, not {count}"));
        ((1..size.side() / 2).contains(&cells.abs_diff(count)) && groups <= size.side() + 1)
            .then(fault)
    }
}

/// Whether a last line that is neither a board nor a row is the start of one.
fn is_part_of_board(tokens: &[Token], open_brackets: usize) -> bool {
    let run = tokens.rsplit(|token| matches!(token.kind, Kind::Label | Kind::Colon)).next();
    let symbols: usize = run.unwrap_or_default().iter().map(Token::width).sum();
    let is_bare = run.is_some_and(|run| run.len() == tokens.len());
    open_brackets > 0 || symbols > 24 || is_bare && tokens.len() > 1
}

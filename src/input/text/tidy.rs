//! Makes a line plain, so that what finds cells meets one spelling of everything.
//!
//! The plain line is as long as the one that was written, so messages point at the right place.

use std::ops::Range;

use super::symbol::{is_cell, is_closing, is_digit, is_gap, is_opening};

/// Forum tags, LaTeX's commands and the line breaks of strings, which separate cells as spaces do.
const MARKUP: &str = r"[code] [/code] [quote] [/quote] <pre> </pre> <code> </code> <br> <br/> \n \r
    \hline \begin{sudoku} \end{sudoku} \begin{sudoku-block} \end{sudoku-block}";
/// Longer than a whole grid of the longest lists of marks.
const LONGEST_LISTS: usize = 2_500;

/// The characters that show on a screen: no zero-width ones, and no terminal colour codes.
pub(super) fn visible(text: &str) -> Vec<char> {
    let mut shown = Vec::with_capacity(text.len());
    for (index, piece) in text.split("\x1B[").enumerate() {
        let code_end = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let piece = if index == 0 { piece } else { code_end.strip_prefix('m').unwrap_or(piece) };
        shown.extend(piece.chars().filter(|&c| !is_invisible(c)));
    }
    shown
}

pub(super) fn plain(written: &[char]) -> Vec<char> {
    let mut line: Vec<char> = written.iter().map(|&c| ascii(c)).collect();
    for at in 0..line.len() {
        blank_out_markup(&mut line, at);
    }
    if line.contains(&'#') {
        make_hashes_blanks(&mut line);
    }
    if line.len() <= LONGEST_LISTS {
        close_up_lists(&mut line);
    }
    line
}

pub(super) fn begins(chars: &[char], prefix: &str) -> bool {
    chars.len() >= prefix.len() && prefix.chars().zip(chars).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// The ASCII character that `c` stands for, or `c` itself.
fn ascii(c: char) -> char {
    let from = |zero: char, ascii: u8| char::from(ascii + (c as u32 - zero as u32) as u8);
    match c {
        '\0'..='\x7F' => c,
        '！'..='～' => from('！', b'!'),
        '٠'..='٩' => from('٠', b'0'),
        '۰'..='۹' => from('۰', b'0'),
        '०'..='९' => from('०', b'0'),
        '·' | '•' | '・' | '･' | '∙' | '⋅' | '◦' | '○' | '〇' | '□' | '⬜' | '。' => {
            '.'
        }
        '‐'..='―' | '−' | 'ー' => '-',
        '│' | '┃' | '║' | '╎' | '╏' | '┆' | '┇' | '┊' | '┋' | '¦' | '‖' => '|',
        // The other box-drawing characters make up rules and their crossings.
        '─'..='╿' => '=',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '、' => ',',
        '×' => 'x',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Zero-width characters, direction marks, the parts of a keycap emoji, and DOS's end of file.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{FEFF}' | '\u{AD}' | '\u{FE0F}' | '\u{20E3}' | '\x1A')
}

/// Makes spaces of a tag that starts here, or of the stars around a cell in Markdown's bold type.
fn blank_out_markup(line: &mut [char], at: usize) {
    if matches!(line[at], '[' | '<' | '\\')
        && let Some(tag) = MARKUP.split_ascii_whitespace().find(|tag| begins(&line[at..], tag))
    {
        line[at..at + tag.len()].fill(' ');
    } else if line[at] == '*' && (at == 0 || is_gap(line[at - 1])) && line.len() > 6 {
        let length = line[at..].iter().take(7).take_while(|&&c| !is_gap(c)).count();
        if let word @ (['*', '*', _, '*', '*'] | ['*', '*', _, _, '*', '*']) =
            &mut line[at..][..length]
            && word[2..length - 2].iter().all(char::is_ascii_alphanumeric)
        {
            word.iter_mut().filter(|c| **c == '*').for_each(|star| *star = ' ');
        }
    }
}

/// A `#` starts a comment, or points at a cell. But where only digits are beside it, in a whole
/// puzzle or in words of one length, it is a blank.
fn make_hashes_blanks(line: &mut [char]) {
    let is_cells = |word: &[char]| word.iter().all(|&c| matches!(c, '#' | '1'..='9' | 'A'..='G'));
    let hashes = |text: &[char]| text.iter().filter(|&&c| c == '#').count();
    let words: Vec<&[char]> = line.split(|&c| is_gap(c)).filter(|word| !word.is_empty()).collect();
    let count = words.len() * words[0].len();
    let is_row = words.iter().all(|word| is_cells(word) && word.len() == words[0].len())
        && (count == 9 || count >= 4 && hashes(line) > 1);
    let is_puzzle = |word: &[char]| {
        word.len() >= 16 && is_cells(word) && (4..word.len()).contains(&hashes(word))
    };
    for word in line.split_mut(|&c| is_gap(c)).filter(|word| is_row || is_puzzle(word)) {
        word.iter_mut().filter(|c| **c == '#').for_each(|hash| *hash = '_');
    }
}

/// Closes up each list of marks, `{1, 2, 4}`, `[ ]` or `1,2,4`, into one word, where that makes the
/// line a row or a whole 9×9 grid.
fn close_up_lists(line: &mut [char]) {
    let lists = lists(line);
    if lists.is_empty() {
        return;
    }
    let mut closed = line.to_vec();
    for list in lists {
        let mut word: Vec<char> = digits(&line[list.clone()]).collect();
        word.resize(word.len().max(1), '.');
        word.resize(list.len(), ' ');
        closed[list].copy_from_slice(&word);
    }
    let value = closed.rsplit(|&c| c == '=').next().unwrap_or_default();
    let words: Vec<&[char]> = value.split(|&c| is_gap(c)).filter(|word| !word.is_empty()).collect();
    if matches!(words.len(), 9 | 81) && words.concat().into_iter().all(is_cell) {
        line.copy_from_slice(&closed);
    }
}

/// Marks ascend, which tells them from the cells of a row or of a box.
fn lists(line: &[char]) -> Vec<Range<usize>> {
    let is_list = |text: &[char]| {
        text.iter().all(|&c| is_digit(c) || c == ',' || c == ' ')
            && text.first() != Some(&',')
            && !text.windows(2).any(|pair| pair == [','; 2])
            && digits(text).is_sorted_by(|a, b| a < b)
    };
    let mut lists = Vec::new();
    if line.iter().any(|&c| is_opening(c)) {
        for start in (0..line.len()).filter(|&at| is_opening(line[at])) {
            let length = line[start..].iter().position(|&c| is_closing(c));
            let length = length.filter(|&length| is_list(&line[start + 1..start + length]));
            lists.extend(length.map(|length| start..start + length + 1));
        }
        return lists;
    }
    // Without brackets, every comma of the line must be inside a list. Any other separates cells.
    let mut start = 0;
    for word in line.split(|&c| matches!(c, ' ' | '\t' | '|' | ';')) {
        match word.contains(&',') {
            true if !is_list(word) || digits(word).count() * 2 != word.len() + 1 => return vec![],
            true => lists.push(start..start + word.len()),
            false => {}
        }
        start += word.len() + 1;
    }
    lists
}

fn digits(text: &[char]) -> impl Iterator<Item = char> {
    text.iter().copied().filter(|&c| is_digit(c))
}

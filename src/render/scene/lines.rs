//! A scene line by line: which words go with each line, what is known at each, and where a long
//! argument is cut into several diagrams.

use std::ops::Range;

use super::{Line, Mark, Scene};
use crate::render::prose;
use crate::trace::Tone;

/// With more links than this, one picture of a whole argument cannot be followed.
const MOST_LINKS: usize = 20;

/// A diagram of a part has about this many links, or more if that would make too many diagrams.
const LINKS_IN_A_PART: usize = 14;
const USUAL_PARTS: usize = 6;

impl Line {
    fn supposes(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Supposed(_)))
    }
}

impl Scene<'_> {
    /// Shares `words` out among the lines. `reasoning` is the part of them that the technique wrote,
    /// in which each paragraph or item goes with one line. After a list, the last line may have
    /// several paragraphs. If an author's own wording has another shape, nothing says which words
    /// go with which line, and the lines become one.
    #[must_use]
    pub fn with_words(mut self, words: &str, reasoning: &str) -> Self {
        let (starts, are_items): (Vec<_>, Vec<_>) =
            prose::block_starts(reasoning).into_iter().unzip();
        let after_list = are_items.iter().rposition(|&is_item| is_item).map(|last| last + 2);
        let count = self.lines.len();
        let fits = starts.len() == count || starts.len() > count && after_list == Some(count);
        match words.find(reasoning).filter(|_| fits) {
            Some(offset) => {
                let mut end = words.len();
                for (index, line) in self.lines.iter_mut().enumerate().rev() {
                    let start = if index == 0 { 0 } else { offset + starts[index] };
                    line.words = words[start..end].to_owned();
                    end = start;
                }
            }
            None => {
                let (marks, links) = (self.marks().collect(), self.links());
                self.lines = vec![Line { words: words.to_owned(), depth: 0, marks, links }];
            }
        }
        self
    }

    /// Whether it is better shown a part at a time.
    pub fn is_long(&self) -> bool {
        self.lines.len() > 1 && self.link_count(0..self.lines.len()) > MOST_LINKS
    }

    /// The earlier lines that still hold at line `index`, the latest first. The rest were found
    /// under a supposition that has been dropped.
    pub fn known_at(&self, index: usize) -> impl Iterator<Item = usize> {
        let kept_by = |line: &Line| line.depth.saturating_sub(line.supposes().into());
        let mut deepest = kept_by(&self.lines[index]);
        (0..index).rev().filter(move |&earlier| {
            let holds = self.lines[earlier].depth <= deepest;
            deepest = deepest.min(kept_by(&self.lines[earlier]));
            holds
        })
    }

    /// What is known at line `index`, with the links of that line alone.
    pub fn at_line(&self, index: usize) -> Self {
        let known = Vec::from_iter(self.known_at(index)).into_iter().rev().chain([index]);
        let marks = known.flat_map(|each| &self.lines[each].marks).copied().collect();
        Self { lines: vec![Line { marks, ..self.lines[index].clone() }], ..*self }
    }

    /// What a long argument supposes and what it concludes, with nothing of what lies between.
    pub fn outline(&self) -> Vec<Mark> {
        let is_kept = |line: &Line, mark: &Mark| match mark {
            Mark::Removed(_) | Mark::Placed(_) => true,
            _ => line.depth == 0 || line.depth == 1 && line.supposes(),
        };
        let kept =
            |line: &Line| Vec::from_iter(line.marks.iter().copied().filter(|m| is_kept(line, m)));
        self.lines.iter().flat_map(kept).collect()
    }

    /// Itself, or if it is long, a few scenes that share its lines. Each draws the links of its own
    /// lines. Of earlier lines it keeps the suppositions and what they have made true.
    pub fn parts(&self) -> Vec<Self> {
        if !self.is_long() {
            return vec![self.clone()];
        }
        let part = |range: Range<usize>| {
            let links = self.lines[range.clone()].iter().flat_map(|line| &line.links);
            let starts: Vec<_> = links.map(|link| link.from).collect();
            let mut known = Line::default();
            for earlier in Vec::from_iter(self.known_at(range.start)).into_iter().rev() {
                let line = &self.lines[earlier];
                let is_kept = |mark: &&Mark| match mark {
                    Mark::Candidate(it, _) if starts.contains(it) => true,
                    Mark::Candidate(_, Tone::Cause) => true,
                    _ => line.depth == 0 || line.supposes(),
                };
                known.marks.extend(line.marks.iter().filter(is_kept));
            }
            let lines = [known].into_iter().chain(self.lines[range].iter().cloned()).collect();
            Self { lines, ..*self }
        };
        self.cuts().into_iter().map(part).collect()
    }

    /// Short cases share a part, and a long case is cut evenly. No part ends one case and begins
    /// another, since their marks would contradict each other.
    fn cuts(&self) -> Vec<Range<usize>> {
        let count = self.lines.len();
        let room = LINKS_IN_A_PART.max(self.link_count(0..count).div_ceil(USUAL_PARTS));
        let opens_case =
            |&index: &usize| self.lines[index].depth == 1 && self.lines[index].supposes();
        let mut bounds = vec![0];
        bounds.extend((0..count).filter(opens_case).skip(1).chain([count]));

        let (mut parts, mut can_share) = (Vec::<Range<usize>>::new(), false);
        for case in bounds.windows(2).map(|pair| pair[0]..pair[1]) {
            let links = self.link_count(case.clone());
            if let Some(last) = parts.last_mut()
                && can_share
                && self.link_count(last.start..case.end) <= room / 2
            {
                last.end = case.end;
                continue;
            }
            let (pieces, mut start, mut done) = (links.div_ceil(room), case.start, 0);
            for index in case.clone() {
                let has_its_share =
                    self.link_count(case.start..index) * pieces >= (done + 1) * links;
                if done + 1 < pieces && has_its_share && self.link_count(index..case.end) > 0 {
                    parts.push(start..index);
                    (start, done) = (index, done + 1);
                }
            }
            parts.push(start..case.end);
            can_share = done == 0;
        }
        parts
    }

    fn link_count(&self, lines: Range<usize>) -> usize {
        self.lines[lines].iter().map(|line| line.links.len()).sum()
    }
}

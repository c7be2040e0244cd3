//! Turns the `sudoku` blocks of a lesson into parts of its page.

use minijinja::{Value, context};

use super::block::{self, Block, Board, END, Moment, Show};
use super::settings::{Settings, Written};
use super::{Course, Fault, Made};
use crate::analyze::Pruned;
use crate::grid::Puzzle;
use crate::render::{
    self, Composer, Diagram, Diagrams, Examiner, Excerpt, Format, Gallery, Renderer,
};
use crate::site::page::{File, Page};
use crate::site::{Error, log, path};
use crate::solve::{Algorithm, Solver};
use crate::trace::{Event, Folding, Plan};

/// How much of a search a block can reach into. Beyond this, failed guesses are folded.
const MOST_EVENTS: u64 = 50_000;
const MOST_STEPS: u64 = 500;

/// Why a block cannot be shown: the author's mistake, or something that stops the whole build.
enum Stop {
    Fault(Fault),
    Build(Error),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Build(error.into())
    }
}

/// What the blocks of one lesson share.
pub(super) struct Stage<'a> {
    renderer: &'a Renderer,
    page: &'a Page,
    /// The folder that the lesson is in.
    folder: std::path::PathBuf,
    gallery: Gallery,
    /// That of the latest block.
    puzzle: Option<Puzzle>,
    /// The pages of its players.
    players: Vec<File>,
}

impl<'a> Stage<'a> {
    pub fn new(course: &'a Course<'_>, index: usize) -> Self {
        let page = &course.pages[index];
        Self {
            renderer: course.site.renderer,
            folder: course.shelf.folder().join(path::split(&course.lessons[index].source).0),
            gallery: Gallery::beside(page.stem()),
            puzzle: None,
            players: Vec::new(),
            page,
        }
    }

    /// What the block whose fence is at `line` becomes. A mistake in it goes to `made`.
    pub fn show(
        &mut self,
        info: &str,
        text: &str,
        line: usize,
        made: &mut Made,
    ) -> Result<String, Error> {
        match self.try_to_show(info, text, line) {
            Ok(shown) => return Ok(shown),
            Err(Stop::Fault(fault)) => made.faults.push(fault),
            Err(Stop::Build(error)) => return Err(error),
        }
        Ok(String::new())
    }

    /// The files that its blocks refer to.
    pub fn into_files(self) -> Vec<File> {
        self.page.diagrams(self.gallery).chain(self.players).collect()
    }

    fn try_to_show(&mut self, info: &str, text: &str, line: usize) -> Result<String, Stop> {
        if info.split_whitespace().count() > 1 {
            return Err((line, "settings go inside the block, as `show: steps`".to_owned()).into());
        }
        let mut settings = Settings::read(text, line)?;
        self.puzzle = block::puzzle(&mut settings, &self.folder)?.or(self.puzzle.take());
        let missing = || (line, "the block has no puzzle, nor has one before it".to_owned());
        let puzzle = self.puzzle.as_ref().ok_or_else(missing)?;
        let block = Block::read(settings, puzzle.size())?;
        let composer = Composer::new(self.renderer, puzzle, &mut self.gallery)?;
        let mut scene = Scene { composer, puzzle, block: &block };
        let facts = match &block.show {
            Show::Board(board) => scene.board(board)?,
            &Show::Steps { first_and_last, diagrams } => scene.steps(first_and_last, diagrams)?,
            &Show::Technique { moment, gives_idea } => scene.example(moment, gives_idea)?,
            Show::Exercise { moment, question } => scene.exercise(*moment, question.as_deref())?,
            Show::Article => scene.article()?,
            Show::Player => scene.player(self.page, &mut self.players)?,
            Show::Compare(algorithms) => scene.comparison(algorithms)?,
        };
        let facts = context! { show => block.kind, caption => block.caption.as_deref(), ..facts };
        Ok(scene.composer.fill("site/block", facts)?)
    }
}

/// One block. Each method gives `site/block.html` and `.md` what they need for one kind.
struct Scene<'a> {
    composer: Composer<'a>,
    puzzle: &'a Puzzle,
    block: &'a Block,
}

impl<'a> Scene<'a> {
    fn board(&mut self, wanted: &Board) -> Result<Value, Stop> {
        let (mut board, mut guessed) = (self.puzzle.board(), Default::default());
        if let Some((line, step)) = wanted.step {
            let (plan, mut log) = self.log()?;
            if step != END {
                require_steps(&plan, &mut log, (line, (step, step)))?;
            }
            plan.walk(&mut log, &mut |replay, each| {
                if each.number < step {
                    (board, guessed) = (replay.board().clone(), replay.guessed_cells());
                }
                Ok::<(), render::Error>(())
            })?;
        }
        let is_hidden = |c| board.grid().get(c).is_none();
        let names_candidates = wanted.named.iter().any(|(_, named)| is_hidden(named.cell));
        let is_covered = |(_, c): &&Written<_>| !board.grid().holds(*c) && !is_hidden(c.cell);
        if let Some((line, candidate)) = wanted.named.iter().find(is_covered) {
            let message = format!("{candidate} cannot be shown: that cell has another digit");
            return Err((*line, message).into());
        }
        let diagram = Diagram {
            shows_candidates: (wanted.shows_candidates)
                .unwrap_or(names_candidates || self.puzzle.marks().is_some()),
            guessed: if board.is_full() { Default::default() } else { guessed },
            figure: wanted.figure.clone(),
            removed: wanted.struck.clone(),
            ..Diagram::new(self.puzzle, &board)
        };
        Ok(context! { figure => self.composer.figure(&diagram)? })
    }

    fn steps(&mut self, wanted: Written<(u64, u64)>, diagrams: Diagrams) -> Result<Value, Stop> {
        let (plan, mut log) = self.log()?;
        let (first, last) = require_steps(&plan, &mut log, wanted)?;
        let excerpt = Excerpt { steps: first..=last, diagrams };
        let body = self.composer.excerpt(&plan, &mut log, &excerpt)?;
        Ok(context! { body => Value::from_safe_string(body) })
    }

    fn example(&mut self, moment: Moment, gives_idea: bool) -> Result<Value, Stop> {
        let (plan, mut log) = self.log()?;
        let number = find(&plan, &mut log, moment)?;
        let mut examiner = Examiner { plan: &plan, source: &mut log };
        Ok(context! { answer => examiner.example(&mut self.composer, number, gives_idea)? })
    }

    fn exercise(&mut self, moment: Moment, own_question: Option<&str>) -> Result<Value, Stop> {
        let (plan, mut log) = self.log()?;
        let number = find(&plan, &mut log, moment)?;
        let mut examiner = Examiner { plan: &plan, source: &mut log };
        let question = examiner.questions(&mut self.composer, &[number], false)?.pop();
        Ok(
            context! { question, own_question, names_technique => matches!(moment, Moment::Use(..)) },
        )
    }

    fn article(&mut self) -> Result<Value, Stop> {
        let folding = self.composer.renderer.article_folding();
        let mut log = log::verified(self.puzzle, &mut Pruned::new(&mut self.solver()?), &folding)?;
        let plan = Plan::new(&mut log, &folding)?;
        Ok(context! { body => self.composer.whole_article(&plan, &mut log, false)? })
    }

    /// Markdown cannot hold a player, so it gets the board and the command that makes one.
    fn player(&mut self, page: &Page, players: &mut Vec<File>) -> Result<Value, Stop> {
        let (renderer, search, mut solver) =
            (self.composer.renderer, &self.block.search, self.solver()?);
        if renderer.format != Format::Html {
            return Ok(context! {
                figure => self.composer.figure(&Diagram::new(self.puzzle, &self.puzzle.board()))?,
                algorithm => search.algorithm.name(),
                techniques => search.ladder.as_ref().map(ToString::to_string),
                shuffle => search.shuffle,
                puzzle => self.puzzle.position().to_string(),
            });
        }
        let folding = renderer.default_folding();
        let mut html = Vec::new();
        renderer.explain(
            &mut log::verified(self.puzzle, &mut solver, &folding)?,
            &folding,
            &mut html,
        )?;
        let file = format!("{}-player-{}.html", page.stem(), players.len() + 1);
        let path = format!("{}{file}", path::split(&page.path).0);
        players.push((path, String::from_utf8_lossy(&html).into_owned()));
        Ok(context! { file, algorithm => search.algorithm.name() })
    }

    fn comparison(&mut self, algorithms: &[Algorithm]) -> Result<Value, Stop> {
        let _ = algorithms;
        Err((self.block.line, "comparisons are not available yet".to_owned()).into())
    }

    fn solver(&self) -> Result<Solver<'a>, Fault> {
        let search = &self.block.search;
        let refusal = |repeat| (self.block.line, format!("the puzzle cannot be solved: {repeat}"));
        let mut solver = Solver::new(self.puzzle).map_err(refusal)?.algorithm(search.algorithm);
        if let Some(ladder) = &search.ladder {
            solver = solver.techniques(ladder.clone());
        }
        Ok(search.shuffle.into_iter().fold(solver, Solver::shuffle))
    }

    fn log(&self) -> Result<(Plan, Vec<Event>), Stop> {
        let folding = Folding::to_events(MOST_EVENTS);
        let mut log = log::verified(self.puzzle, &mut self.solver()?, &folding)?;
        Ok((Plan::new(&mut log, &Folding::NONE)?, log))
    }
}

/// The first and the last of the `wanted` steps, if the log shows them all.
fn require_steps(
    plan: &Plan,
    log: &mut Vec<Event>,
    (line, wanted): Written<(u64, u64)>,
) -> Result<(u64, u64), Stop> {
    let total = plan.end().totals.steps;
    let [first, last] =
        [wanted.0, wanted.1].map(|step| if step == END { total.max(1) } else { step });
    let mut shown = 0;
    let mut examiner = Examiner { plan, source: log };
    examiner.topics(|topic| shown += u64::from((first..=last).contains(&topic.number)))?;
    let message = match first.max(last) {
        beyond if beyond > total => format!("there is no step {beyond}: the last is {total}"),
        _ if last - first >= MOST_STEPS => {
            format!("that is {} steps: choose at most {MOST_STEPS} with `steps`", last - first + 1)
        }
        _ if shown <= last - first => {
            "that is too deep inside a long search to be shown: choose an earlier step".to_owned()
        }
        _ => return Ok((first, last)),
    };
    Err((line, message).into())
}

/// The step's number. Uses of a technique inside a failed guess do not count.
fn find(plan: &Plan, log: &mut Vec<Event>, moment: Moment) -> Result<u64, Stop> {
    let ((line, technique), nth) = match moment {
        Moment::Step((line, step)) => return Ok(require_steps(plan, log, (line, (step, step)))?.0),
        Moment::Use(technique, nth) => (technique, nth),
    };
    let (name, mut uses) = (technique.name(), Vec::new());
    let mut examiner = Examiner { plan, source: log };
    examiner.topics(|topic| {
        uses.extend((topic.idea == name && topic.is_on_track).then_some(topic.number));
    })?;
    let message = match (uses.len(), usize::try_from(nth - 1).ok().and_then(|at| uses.get(at))) {
        (_, Some(&number)) => return Ok(number),
        (0, _) => format!(
            "the solver never uses {name} here; `whydoku generate --technique {name}` makes a \
             puzzle that needs it"
        ),
        (count, _) => format!("there is no use {nth} of {name}: the last is use {count}"),
    };
    Err((line, message).into())
}

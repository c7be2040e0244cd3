//! A deduction's reasoning in Eureka notation, read from its roles. Whatever can be written as a
//! chain is. A technique that is not known here is written as the candidates of its figure.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::notation::{Speller, Term};
use crate::grid::{Candidate, Cell, Constraint, Digit, House, Literal, Rules};
use crate::trace::{Deduction, Figure, Tone};

/// A pattern, or one case of an argument that has several.
#[derive(Serialize)]
pub(super) struct Branch {
    notation: String,
    /// Whether it is a chain whose last node has a weak link to its first.
    is_loop: bool,
    /// The constraint that it leaves with no option.
    broken: Option<Constraint>,
}

impl From<String> for Branch {
    fn from(notation: String) -> Self {
        Self { notation, is_loop: false, broken: None }
    }
}

pub(super) fn branches(speller: Speller, deduction: &Deduction) -> Vec<Branch> {
    let roles = Value::Object(deduction.roles.clone());
    let from_roles = Pattern { speller, roles: &roles }.branches(&deduction.technique);
    from_roles.unwrap_or_else(|| vec![by_tone(speller, &deduction.figure).into()])
}

fn by_tone(speller: Speller, figure: &Figure) -> String {
    let part = |tone| {
        speller.candidates(figure.candidates.iter().filter(|it| it.1 == tone).map(|it| it.0))
    };
    let parts = [Tone::Cause, Tone::Partner, Tone::Extra].map(part).into_iter();
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" / ")
}

/// A saved log's roles may be anything, so each is read as an option.
fn read<T: DeserializeOwned>(role: &Value) -> Option<T> {
    T::deserialize(role).ok()
}

fn each<T>(role: &Value, read: impl FnMut(&Value) -> Option<T>) -> Option<Vec<T>> {
    role.as_array()?.iter().map(read).collect()
}

/// The strong link inside an almost locked set: without `lost` it needs all its other digits, of
/// which those `passed` to the next link are written last.
fn inside_set(set: &Value, lost: &[Digit], passed: &[Digit]) -> Option<[Term; 2]> {
    let (cells, mut rest): (Vec<Cell>, Vec<Digit>) = (read(&set["cells"])?, read(&set["digits"])?);
    rest.retain(|digit| !lost.contains(digit) && !passed.contains(digit));
    Some([lost.to_vec(), [&rest, passed].concat()].map(|digits| Term::new(digits, cells.clone())))
}

struct Pattern<'a> {
    speller: Speller,
    roles: &'a Value,
}

impl Pattern<'_> {
    fn branches(&self, technique: &str) -> Option<Vec<Branch>> {
        let has = |role| self.roles.get(role).is_some();
        let terms = match technique {
            "skyscraper" | "two-string-kite" => self.strands()?,
            "empty-rectangle" => self.empty_rectangle()?,
            "xy-wing" | "xyz-wing" => self.pivot(technique == "xyz-wing")?,
            "w-wing" => self.w_wing()?,
            "remote-pair" => self.remote_pair()?,
            "death-blossom" => return each(&self.roles["petals"], |petal| self.petal(petal)),
            _ if has("threads") => return each(&self.roles["threads"], |it| self.thread(it)),
            _ if has("sets") => self.sets()?,
            _ if has("links") => self.links()?,
            _ => return Some(vec![self.shape(technique)?.into()]),
        };
        let is_loop = matches!(self.roles["variant"].as_str(), Some("loop" | "doubly-linked"));
        Some(vec![Branch { is_loop, ..self.speller.chain(true, &terms).into() }])
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Option<T> {
        read(self.roles.pointer(path)?)
    }

    /// Each of these digits in the cell at its path.
    fn nodes(&self, nodes: &[(Digit, &str)]) -> Option<Vec<Term>> {
        nodes.iter().map(|&(digit, path)| Some(Term::new([digit], [self.get(path)?]))).collect()
    }

    fn links(&self) -> Option<Vec<Term>> {
        let node = |role: &Value| Some(Term::node(&read::<Vec<_>>(role)?));
        Some(
            each(&self.roles["links"], |link| Some([node(&link["off"])?, node(&link["on"])?]))?
                .concat(),
        )
    }

    fn strands(&self) -> Option<Vec<Term>> {
        let digit = self.get("/digit")?;
        let cells = ["/strands/0/far", "/strands/0/near", "/strands/1/near", "/strands/1/far"];
        self.nodes(&cells.map(|cell| (digit, cell)))
    }

    fn empty_rectangle(&self) -> Option<Vec<Term>> {
        let (digit, line): (_, House) = (self.get("/digit")?, self.get("/near_line")?);
        let is_on_line =
            |cell: &Cell| Rules::classic(self.speller.size).cells_in(line).contains(*cell);
        let arms: (Vec<_>, Vec<_>) =
            self.get::<Vec<Cell>>("/cells")?.into_iter().partition(is_on_line);
        let strand = self.nodes(&[(digit, "/strand/far"), (digit, "/strand/near")])?;
        Some([strand, vec![Term::new([digit], arms.0), Term::new([digit], arms.1)]].concat())
    }

    /// A pivot with three candidates forms an almost locked set with the second wing.
    fn pivot(&self, has_three: bool) -> Option<Vec<Term>> {
        let (x, y, z) =
            (self.get("/wings/0/other")?, self.get("/wings/1/other")?, self.get("/digit")?);
        let (first, pivot, last) = ("/wings/0/cell", "/pivot", "/wings/1/cell");
        let mut terms = self.nodes(&[(z, first), (x, first)])?;
        if has_three {
            let set = [self.get(pivot)?, self.get(last)?];
            terms.extend([Term::new([x], set), Term::new([y, z], set)]);
        } else {
            terms.extend(self.nodes(&[(x, pivot), (y, pivot), (y, last), (z, last)])?);
        }
        Some(terms)
    }

    fn w_wing(&self) -> Option<Vec<Term>> {
        let (x, y, first, last) =
            (self.get("/digit")?, self.get("/other")?, "/wings/0", "/wings/1");
        self.nodes(&[(x, first), (y, first), (y, "/ends/0"), (y, "/ends/1"), (y, last), (x, last)])
    }

    fn remote_pair(&self) -> Option<Vec<Term>> {
        let [x, y]: [Digit; 2] = self.get("/digits")?;
        let links =
            self.get::<Vec<Cell>>("/cells")?.into_iter().zip([[x, y], [y, x]].into_iter().cycle());
        Some(links.flat_map(|(cell, two)| two.map(|digit| Term::new([digit], [cell]))).collect())
    }

    fn sets(&self) -> Option<Vec<Term>> {
        let digits = |role| each(&self.roles[role], |item| read::<Digit>(&item["digit"]));
        let (sets, mut links) = (self.roles["sets"].as_array()?, digits("links")?);
        // Two sets with two links are a loop, which starts and ends with the second link.
        let ends = if links.len() == sets.len() { vec![links.pop()?] } else { digits("shared")? };
        let joints =
            Vec::from_iter([&ends[..]].into_iter().chain(links.chunks(1)).chain([&ends[..]]));
        let inside =
            sets.iter().zip(joints.windows(2)).map(|(set, two)| inside_set(set, two[0], two[1]));
        Some(inside.collect::<Option<Vec<_>>>()?.concat())
    }

    fn petal(&self, petal: &Value) -> Option<Branch> {
        let link = read(&petal["link"])?;
        let [lost, needed] = inside_set(&petal["set"], &[link], &[self.get("/digit")?])?;
        let terms = [Term::new([link], [self.get("/stem")?]), lost, needed];
        Some(self.speller.chain(false, &terms).into())
    }

    /// A case of a forcing chain is a chain. A net's steps have several causes each, so they are
    /// only listed in order.
    fn thread(&self, thread: &Value) -> Option<Branch> {
        let (assumption, steps): (Literal, _) = (read(&thread["assumption"])?, &thread["steps"]);
        let broken = read(&thread["broken"]);
        let mut latest = assumption.holds.then_some(assumption.candidate);
        let links = each(steps, |step| {
            let [gone] = step["gone"].as_array()?.as_slice() else { return None };
            let ([off], on): ([Candidate; 1], _) =
                (read(&gone["candidates"])?, read(&step["single"])?);
            (latest.replace(on)? == read(&gone["by"])?)
                .then(|| [off, on].map(|it| Term::node(&[it])))
        });
        if let Some(links) = links.filter(|_| assumption.holds && broken.is_none()) {
            let terms = [vec![Term::node(&[assumption.candidate])], links.concat()].concat();
            return Some(self.speller.chain(false, &terms).into());
        }
        let mut claims = each(steps, |step| match read(&step["single"]) {
            Some(single) => Some(self.speller.claims([Literal::on(single)])),
            None => Some(
                self.speller.claims(each(&step["victims"], read)?.into_iter().map(Literal::off)),
            ),
        })?;
        claims.insert(0, self.speller.claims([assumption]));
        Some(Branch { broken, ..claims.join(" -> ").into() })
    }

    /// A pattern that is no chain.
    fn shape(&self, technique: &str) -> Option<String> {
        let speller = self.speller;
        let term = |digits, cells| {
            Some(speller.term(Term::new(self.get::<Vec<_>>(digits)?, self.get::<Vec<_>>(cells)?)))
        };
        let colours = |cluster: &Value| {
            let colours: [Vec<Candidate>; 2] = read(&cluster["colours"])?;
            Some(colours.map(|colour| speller.candidates(colour)).join(" / "))
        };
        let extras = || {
            let roof =
                |it: &Value| Some(Term::new(read::<Vec<_>>(&it["extras"])?, [read(&it["cell"])?]));
            Some(each(&self.roles["roofs"], |it| Some(speller.term(roof(it)?)))?.join(", "))
        };
        let cells = |path| Some(speller.cells(&self.get::<Vec<_>>(path)?));
        let houses = |path| Some(speller.houses(&self.get::<Vec<_>>(path)?));
        match technique {
            "multi-colors" => Some(each(&self.roles["clusters"], colours)?.join("; ")),
            "bug" | "extended-bug" => extras(),
            "law-of-leftovers" => Some(format!(
                "{}\\{}: {} ~ {}",
                houses("/lines")?,
                houses("/regions")?,
                cells("/innies")?,
                cells("/outies")?
            )),
            _ if self.roles.get("outies").is_some() => {
                let (innies, outies, total) =
                    (cells("/innies")?, cells("/outies")?, self.get::<i64>("/total")?);
                let equation = match (innies.as_str(), outies.as_str()) {
                    (_, "") => format!("[{innies}] = {total}"),
                    ("", _) => format!("[{outies}] = {}", total.checked_neg()?),
                    _ => format!("[{innies}] - [{outies}] = {total}"),
                };
                Some(format!("{}: {equation}", houses("/houses")?))
            }
            _ if self.roles.get("cage").is_some() => {
                let kept = self.roles["ways"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter(|it| it["is_kept"] == true);
                let ways = kept.map(|way| Some(speller.digits(read::<Vec<_>>(&way["digits"])?)));
                let ways = ways.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
                let ways = ways.map(|it| format!(" ({})", it.join("|"))).unwrap_or_default();
                Some(format!("[{}] = {}{ways}", cells("/cells")?, self.get::<i64>("/total")?))
            }
            "unique-rectangle" | "unique-loop" | "avoidable-rectangle" => {
                Some(format!("{} + {}", term("/roofs/0/pair", "/cells")?, extras()?))
            }
            _ => self.fish().or_else(|| term("/digits", "/cells")),
        }
    }

    /// `(7)r26\c38 + (7)r2c1`: bases, covers and fins. Locked candidates are a fish of one house.
    fn fish(&self) -> Option<String> {
        let (speller, digit) = (self.speller, self.get("/digit")?);
        let houses = |many, one| {
            let houses: Vec<House> = self.get(many).or_else(|| Some(vec![self.get(one)?]))?;
            Some(speller.houses(&houses))
        };
        let (bases, covers) = (houses("/bases", "/base")?, houses("/covers", "/cover")?);
        let fish = format!("({}){bases}\\{covers}", speller.digits([digit]));
        Some(match self.get::<Vec<Cell>>("/fins").filter(|fins| !fins.is_empty()) {
            Some(fins) => format!("{fish} + {}", speller.term(Term::new([digit], fins))),
            None => fish,
        })
    }
}

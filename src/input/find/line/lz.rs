//! The packing of the JavaScript library lz-string, as text in Base64.
//!
//! It is LZW on UTF-16: each code stands for an earlier phrase with one more unit, and codes grow
//! a bit wider whenever they must. Codes 0 and 1 announce a new unit of 8 or 16 bits, and 2 the end.

use std::collections::HashMap;
use std::ops::Range;

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const END: usize = 2;

/// Why a code gives no text.
pub(super) enum Unpackable {
    Damaged,
    TooLong,
}

/// How many bits it takes to write every code up to `highest`.
fn width(highest: usize) -> u32 {
    highest.ilog2() + 1
}

/// Unpacks no more than `limit` units. Whatever follows the end of the code is ignored.
pub(super) fn unpack(code: &str, limit: usize) -> Result<String, Unpackable> {
    let sixes = code.bytes().map_while(|byte| BASE64.iter().position(|&it| it == byte));
    let mut bits = sixes.flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut read = |width: u32| {
        let number = (0..width).try_fold(0, |number, at| Some(number | bits.next()? << at));
        number.ok_or(Unpackable::Damaged)
    };
    // Each phrase is a stretch of the text so far.
    let (mut text, mut phrases) = (Vec::<u16>::new(), vec![0..0; END + 1]);
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        // The previous phrase with the next unit is already a code, although that unit is not known.
        let pending = previous.map(|phrase| phrase.start..phrase.end + 1);
        match read(width(phrases.len()))? {
            END => return Ok(String::from_utf16_lossy(&text)),
            kind @ ..END => {
                text.push(read(8 << kind)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let newest = pending.as_ref().filter(|_| code == phrases.len());
                for at in phrases.get(code).or(newest).ok_or(Unpackable::Damaged)?.clone() {
                    text.push(text[at]);
                }
            }
        }
        phrases.extend(pending);
        previous = Some(start..text.len());
    }
    Err(Unpackable::TooLong)
}

pub(crate) fn pack(text: &str) -> String {
    let (units, mut bits) = (Vec::from_iter(text.encode_utf16()), Vec::new());
    let mut write = |number: usize, width: u32| bits.extend((0..width).map(|at| number >> at & 1));
    let mut codes = HashMap::<&[u16], usize>::new();
    let (mut rest, mut highest) = (&units[..], END + 1);
    let mut pending: Option<&[u16]> = None;
    while let Some(&unit) = rest.first() {
        let code_of = |length| {
            let phrase = rest.get(..length)?;
            codes.get(phrase).copied().or((pending == Some(phrase)).then_some(highest))
        };
        let known = (1..).map_while(|length| Some((length, code_of(length)?))).last();
        if let Some((_, code)) = known {
            write(code, width(highest));
        } else {
            let kind = usize::from(unit > 0xFF);
            write(kind, width(highest));
            write(unit.into(), 8 << kind);
        }
        for phrase in known.is_none().then(|| &rest[..1]).into_iter().chain(pending) {
            codes.insert(phrase, highest);
            highest += 1;
        }
        let length = known.map_or(1, |(length, _)| length);
        (pending, rest) = (rest.get(..=length), &rest[length..]);
    }
    write(END, width(highest));
    let symbol = |six: &[usize]| BASE64[six.iter().fold(0, |all, bit| all << 1 | bit)] as char;
    bits.resize(bits.len() / 6 * 6 + 6, 0);
    let code = String::from_iter(bits.chunks(6).map(symbol));
    format!("{code:=<0$}", code.len().next_multiple_of(4))
}

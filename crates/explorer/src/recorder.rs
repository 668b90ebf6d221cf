//! Records searches for a page. `page/search.js` reads this format.
//!
//! A search repeats itself, so a page has each different event once, as `queens trace --format json`
//! prints it. A *stream* then has a number for each step: the index of its event, or the checks that
//! it took. Each digit of a stream holds five bits of a number, the lowest first, and has 32 added
//! if another follows. Searches that take the same steps share one stream.

use queenside::Method;
use queenside::trace::Event;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::html::length_in_page;
use crate::scene::{Run, Scene, shortened};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What the records may take of the 5 MB of a page. The rest is for its script and style.
const BUDGET: usize = 4_700_000;

/// What is set aside for the words and totals of a search.
const BYTES_PER_RUN: usize = 2000;

/// A search that is cut goes on unrecorded for this many steps, in the hope of its true totals.
const STEPS_FOR_TOTALS: u64 = 500_000;

pub struct Recorder {
    limit: Option<u64>,
    indices: FxHashMap<Event, usize>,
    /// The JSON of each event, by its index.
    events: Vec<String>,
    streams: Vec<String>,
    bytes: usize,
}

impl Recorder {
    /// A recorder that cuts each search after `limit` steps, if not before.
    pub fn new(limit: Option<u64>) -> Self {
        Self {
            limit,
            indices: FxHashMap::default(),
            events: Vec::new(),
            streams: Vec::new(),
            bytes: 0,
        }
    }

    /// The records of a page. `menu` names its choice of scenes, and it opens on the `first`.
    pub fn record(mut self, scenes: Vec<Scene>, menu: &str, first: usize) -> String {
        let (mut records, mut waiting) = (Vec::new(), Vec::new());
        for (number, Scene { key, title, lead, stage, method, runs }) in
            scenes.into_iter().enumerate()
        {
            let is_small_board = stage.get("classes").is_some();
            let record = json!({
                "key": key,
                "title": title,
                "lead": lead,
                "stage": stage,
                "method": method.name(),
                "runs": vec![Value::Null; runs.len()],
            });
            self.bytes += length_in_page(&record.to_string());
            records.push(record);
            for (place, run) in runs.into_iter().enumerate() {
                self.bytes += BYTES_PER_RUN + length_in_page(&run.matrix.to_string());
                let own = run.trace.method();
                let is_textbook = matches!(own, Method::Naive | Method::Sets | Method::Bitmask);
                let claim = match (is_small_board && is_textbook, number == first && own == method)
                {
                    (true, _) => Claim::Whole,
                    (false, true) => Claim::Half,
                    (false, false) => Claim::Share,
                };
                waiting.push(Waiting { claim, scene: number, place, run });
            }
        }

        waiting.sort_by_key(|waiting| waiting.claim);
        let count = waiting.len();
        for (done, Waiting { claim, scene, place, run }) in waiting.into_iter().enumerate() {
            let shares = match claim {
                Claim::Whole => 1,
                Claim::Half => 2.min(count - done),
                Claim::Share => count - done,
            };
            records[scene]["runs"][place] =
                self.run(run, BUDGET.saturating_sub(self.bytes) / shares);
        }
        let (events, streams, scenes) =
            (self.events.join(","), json!(self.streams), json!(records));
        let menu = json!(menu);
        format!(
            r#"{{"menu":{menu},"first":{first},"scenes":{scenes},"events":[{events}],"streams":{streams}}}"#
        )
    }

    /// Records as much of a search as fits in `room` bytes.
    fn run(&mut self, Run { mut trace, matrix }: Run, room: usize) -> Value {
        let (mut steps, mut checks, end) = (String::new(), String::new(), self.bytes + room);
        let (mut recorded, mut checks_before) = (0, 0);
        while self.limit.is_none_or(|limit| recorded < limit)
            && let Some(event) = trace.next()
        {
            let left = end.saturating_sub(self.bytes + steps.len() + checks.len());
            let Some(index) = self.index_of(event, left) else { break };
            push_number(&mut steps, index as u64);
            push_number(&mut checks, trace.summary().checks - checks_before);
            (recorded, checks_before) = (recorded + 1, trace.summary().checks);
        }
        trace.by_ref().take(STEPS_FOR_TOTALS as usize).for_each(drop);
        let (totals, template) = (trace.summary(), trace.template().clone());
        let are_totals_whole = trace.next().is_none() && !trace.is_cut();
        json!({
            "method": trace.method().name(),
            "template": {
                "choose": shortened(&template.choose),
                "constraint": shortened(&template.constraint),
                "goal": shortened(&template.goal),
            },
            "matrix": matrix,
            "steps": self.stream(steps),
            "checks": self.stream(checks),
            "checksAre": trace.checks_are(),
            "isCut": recorded < totals.steps || !are_totals_whole,
            "totals": { "tries": totals.tries, "placements": totals.placements, "checks": totals.checks, "solutions": totals.solutions },
            "areTotalsWhole": are_totals_whole,
        })
    }

    /// The index of an event, unless the bytes that are `left` are too few for its step.
    fn index_of(&mut self, event: Event, left: usize) -> Option<usize> {
        if let Some(&index) = self.indices.get(&event) {
            return (left > 0).then_some(index);
        }
        let json = event.to_json();
        let length = Some(length_in_page(&json) + 1).filter(|&length| length < left)?;
        self.bytes += length;
        self.indices.insert(event, self.events.len());
        self.events.push(json);
        Some(self.events.len() - 1)
    }

    /// The index of a stream.
    fn stream(&mut self, digits: String) -> usize {
        self.streams.iter().position(|known| *known == digits).unwrap_or_else(|| {
            self.bytes += digits.len();
            self.streams.push(digits);
            self.streams.len() - 1
        })
    }
}

/// A search that has yet to be recorded.
struct Waiting<'a> {
    claim: Claim,
    /// The number of its scene, and its place among that scene's searches.
    scene: usize,
    place: usize,
    run: Run<'a>,
}

/// How much of the room that is left a search may take. They are recorded in this order, and what
/// one does not use goes to the later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// All of it, for the textbook searches of small boards, which are known to fit.
    Whole,
    /// Half, for the search on which the page opens.
    Half,
    /// As much as each of the later ones.
    Share,
}

fn push_number(stream: &mut String, mut number: u64) {
    while number >= 32 {
        stream.push(DIGITS[32 + number as usize % 32].into());
        number /= 32;
    }
    stream.push(DIGITS[number as usize].into());
}

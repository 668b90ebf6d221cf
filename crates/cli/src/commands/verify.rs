use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use queenside::cover::text::printable;
use queenside::formats::{Note, Origin};
use queenside::marking::{self, Marker, Misstep, Review, Scheme, Subject, Tally};
use queenside::{Placement, Question};
use serde_json::{Value, json};

use crate::failure::{Failure, flag, tell};
use crate::options::{origin, shape};
use crate::output::ReportFormat;
use crate::problem::{self, FileOptions, RuleOptions, is_standard_input, name_of};

const EXAMPLES: &str = "\
Examples:
  queens list 8 | queens verify                 ok: 92 solutions of size 8
  echo 0 1 2 3 | queens verify                  names two queens and their diagonal; exit 1
  echo 2 4 1 3 | queens verify --origin 1       for columns that count from 1
  queens verify mine.txt --size 8 --place 0,0   each must also be 8×8, with that queen
  queens verify mine.txt --problem puzzle.txt   each must solve that puzzle or exact cover
  queens verify class/*.txt --size 8 --all      each file must have all 92, each once
  queens verify --steps --size 8 log.txt        the first wrong step of your own search
  queens list 3x5 | queens verify --size 3x5    a rectangle
  queens solve 8 --cube | queens verify --cube  no two queens share any of the 13 lines";

/// Check solutions, or the steps of a search
///
/// They may be drawn in any two symbols, or be lists of columns, pairs, or chess notation; the form
/// is recognised from its shape. The exit status is 0 if all hold, 1 if one does not, and 2 if an
/// input is empty or unreadable.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Verify {
    /// The files to check, each on its own, or - for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The problem that each must solve
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "cube"])]
    problem: Option<PathBuf>,

    /// The size that every solution must have, or a rectangle such as 3x5
    #[arg(long, value_name = "N", value_parser = shape, allow_negative_numbers = true)]
    size: Option<[usize; 2]>,

    /// The solutions must also be all different, with none missing; a fault gets a tally
    #[arg(long)]
    all: bool,

    /// With --all: just one of each class under rotation and reflection
    #[arg(long, requires = "all")]
    unique: bool,

    /// Each FILE is the log of a search: find its first wrong step
    ///
    /// Let your solver print its partial board on entering its recursive function, such as [0, 2] for
    /// queens in columns 0 and 2 of the first two rows. With --cube, each layer has a row and a column.
    #[arg(long, requires = "size", conflicts_with_all = ["all", "problem"])]
    steps: bool,

    /// The number from which rows and columns count [default: 0, but 1 for MiniZinc, Prolog and clingo]
    #[arg(long, value_name = "0|1", value_parser = origin, allow_negative_numbers = true)]
    origin: Option<Origin>,

    #[command(flatten)]
    rules: RuleOptions,

    #[command(flatten)]
    file: FileOptions,

    /// The solutions are cubes, with any number of queens; with --all, one in each layer
    #[arg(long)]
    cube: bool,

    /// How to print the verdicts; JSON has one object a line
    #[arg(long, value_name = "F", default_value = "text")]
    format: ReportFormat,
}

/// What there is to say about one file.
struct Report {
    /// The exit status, and the verdict without the word that stands for that.
    status: u8,
    message: String,
    /// What follows the message if the file is the only one, and otherwise.
    in_detail: String,
    in_brief: String,
    /// The keys of its JSON that follow `reason`.
    keys: Value,
}

impl Report {
    fn new(status: u8, message: String, keys: Value) -> Self {
        Self { status, message, in_detail: String::new(), in_brief: String::new(), keys }
    }

    fn of_failure(failure: &marking::Failure) -> Self {
        Self::new(if failure.is_judgement() { 1 } else { 2 }, failure.worded(flag), json!({}))
    }

    fn with_tally(mut self, tally: Tally) -> Self {
        if self.status != 0 {
            self.in_brief = format!(" ({tally})");
            self.in_detail.clone_from(&self.in_brief);
        }
        self.keys["right"] = tally.right.into();
        self.keys["expected"] = tally.expected.into();
        self.keys["wrong"] = tally.wrong.into();
        self.keys["repeated"] = tally.repeated.into();
        self.keys["missing"] = tally.missing().into();
        self
    }

    fn of_review(review: &Review) -> Self {
        let Some(misstep) = &review.misstep else {
            let keys = json!({ "solutions": review.solutions, "boards": review.boards });
            return Self::new(0, format!("a sound and complete search of {review}"), keys);
        };
        let Misstep { fault, line, cell, cause, drawing, .. } = misstep;
        let keys = json!({ "fault": fault, "line": line, "cell": cell, "cause": cause });
        let cause = cause.iter().map(|cause| format!("likely cause: {cause}"));
        let picture = drawing.lines().map(|line| format!("  {line}"));
        Self {
            in_detail: picture.chain(cause.clone()).map(|line| format!("\n{line}")).collect(),
            in_brief: cause.map(|cause| format!("; {cause}")).collect(),
            ..Self::new(1, misstep.to_string(), keys)
        }
    }

    /// The verdict on a single file is the command's own result or failure.
    fn print_alone(&self, path: &Path) -> Result<(), Failure> {
        let complaint = format!("{}: {}{}", name_of(path), self.message, self.in_detail);
        match self.status {
            0 => Ok(writeln!(io::stdout(), "ok: {}", self.message)?),
            1 => Err(Failure::No(complaint)),
            _ => Err(Failure::Error(complaint)),
        }
    }

    /// One file's line among those of several.
    fn line(&self, path: &Path, format: ReportFormat) -> String {
        let file = printable(&path.display().to_string()).into_owned();
        if let ReportFormat::Text = format {
            let word = ["ok", "no", "error"][usize::from(self.status)];
            return format!("{file}: {word}: {}{}", self.message, self.in_brief);
        }
        let mut object = match self.status {
            0 => json!({ "file": file, "ok": true }),
            status => {
                json!({ "file": file, "ok": false, "judged": status == 1, "reason": self.message })
            }
        };
        for (key, value) in self.keys.as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object.to_string()
    }
}

impl Verify {
    pub fn run(self) -> Result<(), Failure> {
        let inputs = self.files.iter().chain(&self.problem);
        if inputs.filter(|path| is_standard_input(path)).count() > 1 {
            return Err(Failure::error("two inputs cannot both be standard input"));
        }
        let mut scheme = Scheme::new(self.subject()?);
        scheme.origin = self.origin;
        scheme.wants_all = self.all;
        scheme.unique = self.unique;
        let report = |path| if self.steps { review(path, &scheme) } else { mark(path, &scheme) };

        if let ([path], ReportFormat::Text) = (&self.files[..], self.format) {
            return report(path)?.print_alone(path);
        }
        let mut worst = 0;
        for path in &self.files {
            let report = report(path)?;
            writeln!(io::stdout(), "{}", report.line(path, self.format))?;
            worst = worst.max(report.status);
        }
        if worst == 0 { Ok(()) } else { Err(Failure::Reported(worst)) }
    }

    fn subject(&self) -> Result<Subject, Failure> {
        let rules = self.rules.get();
        if let Some(path) = &self.problem {
            return Ok(Subject::Question(
                self.file.question(path, Placement::MAX_SIZE)?.restricted(&rules)?,
            ));
        }
        self.file.refuse("`verify` without --problem")?;
        if self.cube {
            if self.size.is_some_and(|[height, width]| height != width) {
                return Err(Failure::error("--size is one number for a cube"));
            }
            return Ok(Subject::Cubes { size: self.size.map(|[size, _]| size), rules });
        }
        Ok(match self.size {
            Some(shape) => Subject::Question(Question::of_shape(shape).restricted(&rules)?),
            None => Subject::Boards(rules),
        })
    }
}

fn mark(path: &Path, scheme: &Scheme) -> Result<Report, Failure> {
    let marker = Marker::new(scheme)?;
    let verdict = match problem::open(path) {
        Ok(input) => marker.mark(input),
        Err(error) => return Ok(Report::new(2, error.to_string(), json!({}))),
    };
    tell_notes(path, &verdict.notes);
    let report = match &verdict.outcome {
        Ok(summary) => {
            Report::new(0, summary.to_string(), json!({ "solutions": summary.solutions }))
        }
        Err(failure) => Report::of_failure(failure),
    };
    Ok(verdict.tally.into_iter().fold(report, Report::with_tally))
}

fn review(path: &Path, scheme: &Scheme) -> Result<Report, Failure> {
    let mut log = match problem::open(path) {
        Ok(log) => log,
        Err(error) => return Ok(Report::new(2, error.to_string(), json!({}))),
    };
    match scheme.review(&mut log) {
        Ok(review) => {
            tell_notes(path, &review.notes);
            Ok(Report::of_review(&review))
        }
        Err(marking::Failure::Question(error)) => Err(error.into()),
        Err(failure) => Ok(Report::of_failure(&failure)),
    }
}

/// Says on standard error how any unusual form in a file was read.
pub fn tell_notes(path: &Path, notes: &[Note]) {
    for note in notes {
        tell(format_args!("note: {}: {}", name_of(path), note.worded(flag)));
    }
}

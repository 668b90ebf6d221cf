//! Options that several commands share, and parsers for their values.

use std::hash::{BuildHasher, RandomState};
use std::num::{IntErrorKind, NonZeroUsize};
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use queenside::formats::Origin;
use queenside::split::{Kernel, Resources};
use queenside::{Control, Method, Options, Placement, Verb};
use queenside_search::Threads;

/// A larger number of threads is surely a slip.
const MAX_THREADS: usize = 4096;

#[derive(Debug, Args)]
pub struct ThreadOptions {
    /// How many threads to use [default: every core that the process may use]
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl ThreadOptions {
    pub fn get(&self) -> NonZeroUsize {
        self.threads
            .unwrap_or_else(|| Threads::default().get().try_into().unwrap_or(NonZeroUsize::MIN))
    }

    /// These threads, with the fastest kernel and under `control`.
    pub fn resources(&self, control: Control) -> Resources {
        let mut options = Options::default();
        (options.threads, options.control) = (self.threads, control);
        options.resources()
    }
}

#[derive(Debug, Args)]
pub struct KernelOptions {
    /// The instruction set of the vector searches; auto is the fastest that this CPU has
    #[arg(long, value_name = "K", default_value = "auto", value_parser = kernel_names())]
    kernel: String,
}

impl KernelOptions {
    pub fn chosen(&self) -> Option<Kernel> {
        Kernel::from_name(&self.kernel)
    }
}

/// Which search `trace` and `explore` show, and how much of it.
#[derive(Debug, Default, PartialEq, Args)]
pub struct SearchOptions {
    /// The search [default: sets for a board, links for an exact cover and for exercise 22, and
    /// otherwise backtrack]
    ///
    /// A board has all but backtrack. Every problem has links, which is dancing links.
    #[arg(long, value_name = "M", value_parser = methods(Verb::Trace))]
    method: Option<Method>,

    /// The random choices of min-conflicts [default: 0]
    #[arg(long, value_name = "S", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Stop after this many steps
    #[arg(long, value_name = "K", value_parser = whole_number::<u64>, allow_negative_numbers = true)]
    pub limit: Option<u64>,
}

impl SearchOptions {
    pub fn added_to(&self, mut options: Options) -> Options {
        options.method = self.method;
        options.seed = self.seed;
        options
    }
}

fn kernel_names() -> PossibleValuesParser {
    // Only a browser has SIMD128.
    let native = Kernel::ALL.iter().filter(|&&kernel| kernel != Kernel::Simd128);
    PossibleValuesParser::new(["auto"].into_iter().chain(native.map(|kernel| kernel.name())))
}

pub fn size_up_to<const LIMIT: usize>(text: &str) -> Result<usize, String> {
    let too_large = || format!("the board is too large: the limit is {LIMIT}");
    match text.parse::<usize>() {
        Ok(size) if size <= LIMIT => Ok(size),
        Ok(_) => Err(too_large()),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_large()),
        Err(_) => Err(format!("expected a board size: a whole number from 0 to {LIMIT}")),
    }
}

/// Parses one of a library enum's values by its name.
pub fn one_of<T: Copy + Send + Sync + Into<&'static str>>(
    all: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| value.into())).try_map(move |name| {
        all.iter().copied().find(|&value| value.into() == name).ok_or("unknown value")
    })
}

/// Parses the name of a method that can do this for some kind of problem.
pub fn methods(verb: Verb) -> impl TypedValueParser<Value = Method> {
    let able = Method::ALL.iter().filter(|method| method.can(verb));
    PossibleValuesParser::new(able.map(|method| method.name()))
        .try_map(|name| name.parse::<Method>())
}

pub fn origin(text: &str) -> Result<Origin, &'static str> {
    match text {
        "0" => Ok(Origin::Zero),
        "1" => Ok(Origin::One),
        _ => Err("expected 0 or 1"),
    }
}

pub fn whole_number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, such as 2.5")
}

/// A bare number is refused, since few would mean bytes by it.
pub fn bytes(text: &str) -> Result<u64, &'static str> {
    let size =
        text.parse::<bytesize::ByteSize>().ok().filter(|_| text.ends_with(char::is_alphabetic));
    size.map(|size| size.as_u64()).ok_or("expected a size with its unit, such as 4GiB or 500MB")
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MAX_THREADS);
    threads.ok_or_else(|| format!("expected a whole number from 1 to {MAX_THREADS}"))
}

/// The coordinates of a cell: two on a board, and three in a cube.
#[derive(Debug, Clone, PartialEq)]
pub struct Coordinates(pub Vec<usize>);

pub fn cell(text: &str) -> Result<Coordinates, &'static str> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|number| number.trim().parse().ok()).collect();
    let cell = numbers.filter(|numbers| matches!(numbers.len(), 2 | 3)).map(Coordinates);
    cell.ok_or(
        "expected a row and a column, counted from 0, such as 3,5; in a cube the layer comes first",
    )
}

/// The height and the width in a text such as `3x5`.
pub fn rectangle(text: &str) -> Option<[&str; 2]> {
    let (height, width) = text.split_once(['x', 'X', '×'])?;
    (is_digits(height) && is_digits(width)).then_some([height, width])
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parses a size such as `8`, or a rectangle such as `3x5`, into a height and a width.
pub fn shape(text: &str) -> Result<[usize; 2], String> {
    let [height, width] =
        rectangle(text).unwrap_or([text; 2]).map(size_up_to::<{ Placement::MAX_SIZE }>);
    Ok([height?, width?])
}

/// A seed for someone who has given none. It is short enough to type in again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

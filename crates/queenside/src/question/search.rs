//! Counting, listing, solving and tracing: the checks that come first, and the choice of who searches.

use super::{Question, traced};
use crate::answer::{Answer, Solution, Solutions};
use crate::error::Error;
use crate::method::{Method, Verb};
use crate::options::Options;
use crate::trace::Trace;

/// Who runs the search that the options ask for.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// The kind of problem runs its default search, or one of its own methods.
    Kind,
    /// The exact-cover solver runs on the problem's encoding.
    Cover,
    /// A method that exists to be watched runs as a trace, of which only the solutions are kept.
    Traced(Method),
}

impl Question {
    /// The methods that [`Options::method`] may name for this problem and this verb.
    ///
    /// ```
    /// use queenside::{Method, Problem, Question, Verb};
    ///
    /// let methods = Question::Board(Problem::new(8)).methods(Verb::Count);
    /// assert!(methods.contains(&Method::Split) && !methods.contains(&Method::Construct));
    /// ```
    pub fn methods(&self, verb: Verb) -> Vec<Method> {
        Method::ALL
            .iter()
            .copied()
            .filter(|&method| self.route_of(method, verb).is_some())
            .collect()
    }

    /// The number of solutions.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// assert_eq!(Question::Board(Problem::new(12)).count(&Options::default())?.value, 14_200);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option does not suit this kind, a limit is passed, the journal fails, or the search
    /// is cancelled. Options are refused before any work starts or any file is made.
    pub fn count(&self, options: &Options) -> Result<Answer<u128>, Error> {
        let (route, options) = (self.route(Verb::Count, options)?, &options.timed());
        // Whoever names a method or a journal wants that search's nodes or records, even for a 0.
        if options.method.is_none() && options.journal.is_none() && self.is_refuted() {
            return Ok(Answer::of(0));
        }
        match route {
            Route::Kind => self.narrowed(options)?.kind().count(options),
            Route::Cover => self.kind().encoded(options)?.count(options),
            Route::Traced(method) => traced::count(self.kind(), method, options),
        }
    }

    /// The solutions, each found when it is asked for. By default those of the empty board come in
    /// lexicographic order, and all others in an order that repeats from run to run.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let solutions = Question::Board(Problem::new(4)).solutions(&Options::default())?;
    /// let columns: Vec<_> = solutions.map(|solution| solution.numbers()).collect();
    /// assert_eq!(columns, [[1, 3, 0, 2], [2, 0, 3, 1]]);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option does not suit this kind, or a limit is passed.
    pub fn solutions(&self, options: &Options) -> Result<Solutions, Error> {
        let (route, options) = (self.route(Verb::List, options)?, &options.timed());
        match route {
            _ if self.is_refuted() => Ok(Solutions::from(Vec::new())),
            Route::Kind => self.narrowed(options)?.kind().solutions(options),
            Route::Cover => self.kind().encoded(options)?.solutions(options),
            Route::Traced(method) => traced::solutions(self.kind(), method, options),
        }
    }

    /// One solution that the checker has passed, or `None` if a complete search or an argument rules
    /// all out.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let mut problem = Problem::new(1000);
    /// problem.place((0, 0))?.block((1, 2))?;
    /// let solution = Question::Board(problem).solve(&Options::default())?.value.unwrap();
    /// assert_eq!(solution.numbers()[0], 0);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option does not suit this kind, a limit is passed, or the search ends with no answer.
    pub fn solve(&self, options: &Options) -> Result<Answer<Option<Solution>>, Error> {
        let route = self.route(Verb::Solve, options)?;
        if self.is_refuted() {
            return Ok(Answer::of(None));
        }
        match options.time_limit {
            // The search for the fullest cube minds the time itself, and then gives its best so far.
            Some(limit) if !matches!(self, Question::Cube(cube) if cube.wants_most()) => {
                let (question, timed) = (self.clone(), options.timed());
                let search = move || question.solve_by(route, &timed);
                super::time_limit::wait_for(search, limit, options.threads())
            }
            _ => self.solve_by(route, options),
        }
    }

    /// The steps of a search that is plain enough to watch. It finds the same solutions as
    /// [`solutions`](Self::solutions), except that min-conflicts ends with its first.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let summary = Question::Board(Problem::new(4)).trace(&Options::default())?.finish();
    /// assert_eq!((summary.tries, summary.placements, summary.solutions), (60, 16, 2));
    /// # Ok::<(), queenside::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an option does not suit this kind or the method, or a limit is passed.
    pub fn trace(&self, options: &Options) -> Result<Trace<'static>, Error> {
        let route = self.route(Verb::Trace, options)?;
        let method = options.method.unwrap_or_else(|| self.kind().default_trace(options));
        if method != Method::MinConflicts {
            options.refuse_seed(method)?;
        }
        let trace = match route {
            Route::Cover => self.kind().encoded(options)?.trace(),
            _ => self.kind().trace(method, options)?,
        };
        Ok(trace.control(options.timed().control))
    }

    fn solve_by(&self, route: Route, options: &Options) -> Result<Answer<Option<Solution>>, Error> {
        match route {
            Route::Kind => self.narrowed(options)?.kind().solve(options),
            Route::Cover => self.kind().solve_as_cover(options),
            Route::Traced(method) => traced::solve(self.kind(), method, options),
        }
    }

    fn is_refuted(&self) -> bool {
        self.kind().quick_refutation().is_some()
    }

    /// Refuses the options that do not suit this problem and this verb, and says who is to search.
    fn route(&self, verb: Verb, options: &Options) -> Result<Route, Error> {
        self.refuse_foreign(options.settings())?;
        let Some(method) = options.method else { return Ok(Route::Kind) };
        let route = self.route_of(method, verb).ok_or_else(|| Error::UnsuitableMethod {
            method,
            verb,
            subject: self.name(),
            suitable: self.methods(verb),
        })?;
        match method {
            Method::Split => Ok(route),
            _ if options.journal.is_some() => Err(Error::NoBlocks),
            Method::Rows | Method::Orbits => Ok(route),
            _ => options.refuse_kernel(method).map(|()| route),
        }
    }

    fn route_of(&self, method: Method, verb: Verb) -> Option<Route> {
        if self.kind().own_methods(verb).contains(&method) {
            Some(Route::Kind)
        } else if !method.can(verb) {
            None
        } else if Method::OF_COVERS.contains(&method) {
            Some(Route::Cover)
        } else {
            self.kind().own_methods(Verb::Trace).contains(&method).then_some(Route::Traced(method))
        }
    }
}

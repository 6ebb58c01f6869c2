//! The built-in strategies. Their list below drives the command line, the tests and the benches.

mod annealing;
mod arc_consistency;
mod arrays;
pub mod auto;
mod backjump;
mod backtrack;
mod bitmask;
mod brute_force;
mod checkerboard;
mod construct;
mod dancing_links;
mod forward_check;
mod genetic;
mod hash_set;
mod hill_climbing;
mod iterative_repair;
mod las_vegas;
mod min_conflicts;
mod mirror;
mod most_constrained;
mod mrv;
mod propagate;
mod scan;
mod simd;

use std::str::FromStr;

use crate::local::Local;
use crate::solver::{Solver, plain_name};

/// Makes [`Strategy`] from one entry for each: its docs, its name, its family and its solver. After `for`
/// come other names, for which a user is pointed to this strategy.
macro_rules! catalogue {
    ($($(#[$docs:meta])+ $name:ident in $family:ident => $solver:expr $(, for $others:literal)?;)+) => {
        /// The built-in strategies. A name parses in any case, with or without `-` and `_`.
        ///
        /// ```
        /// use nqueens_core::Strategy;
        ///
        /// assert_eq!("hash_set".parse(), Ok(Strategy::HashSet));
        /// assert_eq!(Strategy::HashSet.to_string(), "hash-set");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Strategy {
            $($(#[$docs])+ $name,)+
        }

        impl Strategy {
            /// Every strategy, in the order of the catalogue.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                [$(Self::$name),+].into_iter()
            }

            /// The heading of the group that it belongs to, for people. The wording may change.
            pub fn family(self) -> &'static str {
                match self {
                    $(Self::$name => $family,)+
                }
            }

            /// Other names of this algorithm, and those of its relatives that the catalogue lacks.
            pub(crate) fn other_names(self) -> impl Iterator<Item = &'static str> {
                match self {
                    $(Self::$name => concat!("" $(, $others)?).split_whitespace(),)+
                }
            }

            /// The solver that runs this strategy.
            // Inlined, this would make every crate that calls it compile all the strategies again.
            #[inline(never)]
            pub fn solver(self) -> &'static dyn Solver {
                match self {
                    $(Self::$name => &$solver,)+
                }
            }
        }
    };
}

const CLASSIC: &str = "The three classics";
const VARIANT: &str = "One more idea each";
const FAST: &str = "Built for speed";
const LOCAL: &str = "Local search";
const DEFAULT: &str = "The default";

// The three classics come first, and then the variants in the order of the tour. A family stands together.
catalogue! {
    /// Tests a square against the earlier rows: up to 2 × row comparisons a square.
    Scan in CLASSIC => scan::Scan, for "backtracking dfs is-safe";
    /// Keeps the taken lines in three hash sets: up to three look-ups a square.
    HashSet in CLASSIC => hash_set::HashSets, for "backtracking sets";
    /// Keeps the attacks in three masks, and visits free squares only: a few instructions a node.
    Bitmask in CLASSIC => bitmask::Bitmask, for "backtracking bitboard bitset bitwise";
    /// Tries every order of the columns, and tests a board only when it is full: over N! nodes.
    BruteForce in VARIANT => brute_force::BruteForce, for "exhaustive generate-and-test naive permutations";
    /// `hash-set` with flag arrays: the same search, without the hashing.
    Arrays in VARIANT => arrays::Arrays, for "branch-and-bound flags";
    /// `bitmask` on half of an open board: half the nodes.
    Mirror in VARIANT => mirror::Mirror, for "reflection symmetry";
    /// On a dead end, jumps back to the latest row that is to blame.
    Backjump in VARIANT => backjump::Backjump, for "cbj conflict-directed";
    /// Backs up as soon as any later row is empty: fewer nodes, each costing up to N steps.
    ForwardCheck in VARIANT => forward_check::ForwardCheck, for "fc look-ahead";
    /// Also strikes out each square that would leave another row empty: few nodes, each costing much.
    ArcConsistency in VARIANT => arc_consistency::ArcConsistency, for "ac3 mac";
    /// Forward checking on the row with the fewest squares left.
    Mrv in VARIANT => mrv::Mrv, for "csp first-fail minimum-remaining-values";
    /// Branches on the row or column with the fewest squares: fewer nodes again.
    MostConstrained in VARIANT => most_constrained::MostConstrained;
    /// Exact cover with Knuth's linked lists.
    DancingLinks in VARIANT => dancing_links::DancingLinks, for "algorithm-x dlx exact-cover";
    /// The textbook's one function, with settings for the order of rows, that of squares, and the inference.
    Backtrack in VARIANT => backtrack::Backtrack, for "lcv least-constraining-value";
    /// Draws the first queens by lot, and backtracks over the rest. It may give up.
    LasVegas in VARIANT => las_vegas::LasVegas, for "randomised randomized";
    /// `bitmask` on many boards per instruction, with the vector units that the CPU has.
    Simd in FAST => simd::Simd, for "avx2 neon vectors";
    /// Counts an open board's light and dark squares apart, and multiplies: far less than a step a solution.
    Checkerboard in FAST => checkerboard::Checkerboard, for "colours";
    /// Repairs a random board, in about linear time. It may give up, and never proves that there is none.
    MinConflicts in FAST => min_conflicts::MinConflicts, for "local-search";
    /// Writes down a solution of an open board by formula.
    Construct in FAST => construct::Construct, for "explicit formula";
    /// Makes forced moves and looks ahead before each guess: the complete search for constrained boards.
    Propagate in FAST => propagate::Propagate, for "constraint-propagation";
    /// Makes the move that lowers the cost most, until none does.
    HillClimbing in LOCAL => Local(hill_climbing::HillClimbing), for "greedy local-search random-restart steepest-ascent";
    /// Tries random moves, and takes worse ones less and less often.
    Annealing in LOCAL => Local(annealing::Annealing), for "local-search metropolis sa simulated-annealing";
    /// Moves an attacked queen to the least attacked square of its row: the textbook's min-conflicts.
    IterativeRepair in LOCAL => Local(iterative_repair::IterativeRepair), for "local-search minton";
    /// Breeds a population of boards.
    Genetic in LOCAL => Local(genetic::Genetic), for "evolutionary ga local-search";
    /// The fastest of the others that fits the job.
    Auto in DEFAULT => auto::Auto, for "default fastest";
}

/// No strategy has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy called {0:?}")]
pub struct UnknownStrategy(String);

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|strategy| plain_name(&strategy.to_string()) == plain_name(name))
            .ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}

/// The vector instructions that the strategies use on this CPU, such as `avx2` or `neon`.
pub fn vector_level() -> &'static str {
    use fearless_simd::Level;
    match Level::new() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "simd128",
        _ => "none",
    }
}

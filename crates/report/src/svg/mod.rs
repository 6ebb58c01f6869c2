//! What the sheet of boards, the search tree and the chart draw with.

pub mod board;
pub mod canvas;
pub mod legend;
pub mod tiling;

//! One file for each command: its options, its help and what it does.

pub mod count;
pub mod explore;
pub mod export;
pub mod list;
pub mod manual;
pub mod solve;
pub mod trace;
pub mod verify;

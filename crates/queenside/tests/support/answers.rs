//! The tables of known answers.
#![allow(dead_code)]

pub const QUEENS: &str = include_str!("../data/queens.tsv");
pub const EXERCISE_22: &str = include_str!("../data/exercise22.tsv");
pub const CUBE: &str = include_str!("../data/cube.tsv");

/// The named column, by board size. A dash is no answer.
pub fn column(table: &str, name: &str) -> Vec<(usize, u128)> {
    let mut rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let index = rows.next().unwrap().iter().position(|&title| title == name).unwrap();
    let known = rows.filter(|row| row[index] != "-");
    known.map(|row| (row[0].parse().unwrap(), row[index].parse().unwrap())).collect()
}

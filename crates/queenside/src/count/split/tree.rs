//! The odd-column class of a colour: its first rows as a tree, its last rows as flat *leaves*.
//!
//! Each queen of the tree lets a kernel drop most list entries, but every node has a fixed price.
//! Each kernel lays the leaves out in its own way.

use super::class::{Class, Partial, Row, padding_bit};
use super::units::Entry;
use crate::control::{Cancelled, Control};

/// The leaves of one node.
pub(super) trait Leaves: Sized {
    /// How many of the class's last rows they cover: at most 6.
    fn rows(class: &Class) -> usize;

    /// Every way to fill `rows` after `prefix`, with the lowest slot of any; `None` if there is none.
    fn new(
        rows: &[Row],
        prefix: Partial,
        setting: &Setting,
    ) -> Result<Option<(Self, u16)>, Cancelled>;

    fn bytes(&self) -> usize;
}

/// What all nodes of a tree share while it grows.
pub(super) struct Setting<'a> {
    pub padding_bit: u8,
    /// For each set of the class's columns its *slot*: the position of white's set in the stratum.
    pub slots: Vec<Option<u16>>,
    pub slot_count: usize,
    pub control: &'a Control,
}

/// A placement of the first rows.
#[derive(Debug)]
pub(super) struct Node<L> {
    pub diagonals: u64,
    /// The lowest slot of any leaf below.
    pub first_slot: u16,
    pub below: Below<L>,
}

#[derive(Debug)]
pub(super) enum Below<L> {
    Children(Box<[Node<L>]>),
    Leaves(L),
}

/// Every placement of a class.
#[derive(Debug)]
pub(super) struct Tree<L> {
    pub root: Option<Node<L>>,
    pub padding_bit: u8,
}

impl<L: Leaves> Tree<L> {
    pub fn new(class: &Class, white_sets: &[Entry], control: &Control) -> Result<Self, Cancelled> {
        let padding_bit = padding_bit(class.columns.size, class.colour);
        let setting = Setting {
            padding_bit,
            slots: class.positions(white_sets),
            slot_count: white_sets.len(),
            control,
        };
        Ok(Self {
            root: Node::grow(&class.rows, L::rows(class), Partial::default(), &setting)?,
            padding_bit,
        })
    }

    pub fn bytes(&self) -> usize {
        self.root.as_ref().map_or(0, Node::bytes)
    }
}

impl<L: Leaves> Node<L> {
    fn grow(
        rows: &[Row],
        leaf_rows: usize,
        prefix: Partial,
        setting: &Setting,
    ) -> Result<Option<Self>, Cancelled> {
        let node = |(below, first_slot)| Self { diagonals: prefix.diagonals, first_slot, below };
        if rows.len() <= leaf_rows {
            return Ok(L::new(rows, prefix, setting)?
                .map(|(leaves, first)| node((Below::Leaves(leaves), first))));
        }
        let children = rows[0]
            .extensions(prefix)
            .map(|child| Self::grow(&rows[1..], leaf_rows, child, setting));
        let children: Box<[Self]> =
            children.filter_map(Result::transpose).collect::<Result<_, _>>()?;
        Ok(children
            .iter()
            .map(|child| child.first_slot)
            .min()
            .map(|first| node((Below::Children(children), first))))
    }

    fn bytes(&self) -> usize {
        size_of_val(self)
            + match &self.below {
                Below::Children(children) => children.iter().map(Self::bytes).sum(),
                Below::Leaves(leaves) => leaves.bytes(),
            }
    }
}

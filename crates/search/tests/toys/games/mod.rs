mod boxes;
mod heap;
mod minefield;
mod noughts;
mod track;

pub use self::{boxes::Boxes, heap::Heap, minefield::Minefield, noughts::Noughts, track::Track};

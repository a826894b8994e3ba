//! A workshop for chess variants.

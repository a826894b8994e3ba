//! Internal to `motley-chess`: checked rules to a move generator.

//! Internal to `motley-chess`: loads any game behind one object-safe interface.

//! Internal to `motley-chess`: rules files to checked rules.

//! Internal to `motley-chess`: the computer player.

//! Figures, as people read them.

pub use motley_publish::words::{counted, grouped, listed, spaced, titled};

use crate::Interval;

/// How a figure is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Percent,
    Whole,
    Tenths,
}

impl Unit {
    pub fn show(self, number: f64) -> String {
        let text = match self {
            _ if !number.is_finite() => return "unknown".to_owned(),
            Self::Percent => format!("{:.0}%", number * 100.0),
            Self::Whole => format!("{number:.0}"),
            Self::Tenths => format!("{number:.1}"),
        };
        let is_zero = !text.contains(|digit: char| ('1'..='9').contains(&digit));
        if is_zero { text.replace('-', "") } else { text }
    }
}

impl Interval {
    /// As in `53% (49% to 58%)`.
    pub fn show(self, unit: Unit) -> String {
        let [value, low, high] = [self.value, self.low, self.high].map(|number| unit.show(number));
        if self.is_known() && !self.low.is_nan() { format!("{value} ({low} to {high})") } else { value }
    }

    /// As in `+3 points (-2 to +8)`.
    pub fn show_difference(self, unit: Unit) -> String {
        let signed = |number: f64| {
            let text = unit.show(number).replace('%', "");
            if number > 0.0 && text != unit.show(0.0).replace('%', "") { format!("+{text}") } else { text }
        };
        let [value, low, high] = [self.value, self.low, self.high].map(signed);
        let points = if unit == Unit::Percent { " points" } else { "" };
        match (self.is_known(), self.low.is_nan()) {
            (true, false) => format!("{value}{points} ({low} to {high})"),
            (true, true) => value + points,
            (false, _) => value,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_rounded_and_signed() {
        let interval = Interval { value: 0.031, low: -0.002, high: 0.064 };
        assert_eq!(interval.show(Unit::Percent), "3% (0% to 6%)");
        assert_eq!(interval.show_difference(Unit::Percent), "+3 points (0 to +6)");
        assert_eq!(Interval { value: f64::NAN, ..interval }.show(Unit::Whole), "unknown");
        assert_eq!([counted(1, "game"), counted(1_002_030, "game")], ["1 game", "1,002,030 games"]);
    }
}

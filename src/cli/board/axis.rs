//! One axis of a drawing, measured in whole steps.

/// Coordinates closer than this are the same.
const TOLERANCE: f32 = 0.05;
/// A longer gap is shortened, so that no drawing can make the picture huge.
const LONGEST_GAP: f32 = 4.0;

/// Gives each coordinate that a cell has a whole number of its own, keeping their order and roughly their spacing.
pub struct Axis {
    /// The length of one step.
    pub unit: f32,
    /// Each coordinate and its number of steps, in rising order.
    stops: Vec<(f32, f32)>,
}

impl Axis {
    pub fn new(coordinates: impl Iterator<Item = f32>, longest_unit: f32) -> Self {
        let mut coordinates: Vec<f32> = coordinates.collect();
        coordinates.sort_by(f32::total_cmp);
        coordinates.dedup_by(|next, kept| *next - *kept < TOLERANCE);
        let unit = coordinates.windows(2).map(|pair| pair[1] - pair[0]).fold(longest_unit, f32::min);
        let mut stops: Vec<(f32, f32)> = Vec::new();
        for coordinate in coordinates {
            let after =
                |&(last, steps): &(f32, f32)| steps + ((coordinate - last) / unit).round().clamp(1.0, LONGEST_GAP);
            stops.push((coordinate, stops.last().map_or(0.0, after)));
        }
        Self { unit, stops }
    }

    /// Whole for a cell's coordinate. Any other is measured from the nearest cell's.
    pub fn steps(&self, coordinate: f32) -> f32 {
        let nearest = self.stops.iter().min_by(|a, b| (a.0 - coordinate).abs().total_cmp(&(b.0 - coordinate).abs()));
        let Some(&(stop, steps)) = nearest else { return 0.0 };
        let offset = coordinate - stop;
        if offset.abs() < TOLERANCE { steps } else { steps + (offset / self.unit).clamp(-LONGEST_GAP, LONGEST_GAP) }
    }

    /// The middle of each gap of at least `length`, in steps.
    pub fn gaps(&self, length: f32) -> impl Iterator<Item = f32> {
        self.stops
            .windows(2)
            .filter(move |pair| pair[1].0 - pair[0].0 >= length)
            .map(|pair| (pair[0].1 + pair[1].1) / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_and_near_coordinates_stay_apart_in_little_room() {
        let coordinates = [0.0, 0.1, 0.11, 1.0, 1e9];
        let axis = Axis::new(coordinates.into_iter(), 1.0);
        assert_eq!(coordinates.map(|coordinate| axis.steps(coordinate)), [0.0, 1.0, 1.0, 5.0, 9.0]);
    }
}

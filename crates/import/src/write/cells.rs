//! Regions as expressions and in words, each as its player sees it.

use super::{Writer, layout, words};
use crate::model::{Region, SIDES, Sided, WHITE, cell_name, file_name, rectangle};

impl Writer<'_> {
    /// The cells of the board that are no holes.
    pub(super) fn board_cells(&self) -> Region {
        &self.variant.cells() - &self.holes
    }

    pub(super) fn longest_side(&self) -> i32 {
        self.variant.files.max(self.variant.ranks)
    }

    pub(super) fn on_board(&self, region: &Region) -> Region {
        region & &self.board_cells()
    }

    /// `None` stands for the whole board, on both sides.
    pub(super) fn limit(&self, regions: &Sided<Option<Region>>) -> Option<Sided<Region>> {
        let regions = regions.each_ref().map(|it| it.as_ref().map_or(self.board_cells(), |it| self.on_board(it)));
        regions.iter().any(|region| *region != self.board_cells()).then_some(regions)
    }

    fn in_view(&self, side: usize, region: &Region) -> Region {
        self.on_board(region).into_iter().map(|cell| self.variant.seen_by(side, cell)).collect()
    }

    pub(super) fn zone(&self, regions: &Sided<Region>) -> String {
        layout::sided(SIDES.map(|side| self.region(side, &regions[side])))
    }

    /// As few rectangles as it is easy to find.
    pub(super) fn region(&self, side: usize, region: &Region) -> String {
        let (files, ranks) = (self.variant.files, self.variant.ranks);
        let wanted = self.in_view(side, region);
        let allowed = &wanted | &self.holes;
        let (mut left, mut terms) = (wanted.clone(), Vec::new());
        if wanted.is_empty() || wanted == self.board_cells() {
            return if wanted.is_empty() { "none" } else { "cells" }.to_owned();
        }
        let runs = |count: i32, is_whole: &dyn Fn(i32) -> bool| -> Vec<(i32, i32)> {
            let whole: Vec<i32> = (1..=count).filter(|&line| is_whole(line)).collect();
            whole.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1])).collect()
        };
        let is_whole = |line: Region, left: &Region| line.is_subset(&allowed) && !line.is_disjoint(left);
        for (low, high) in runs(ranks, &|rank| is_whole(rectangle(1..=files, rank..=rank), &wanted)) {
            let is_last = low == ranks && self.holes.is_empty();
            terms.push(if is_last { "last-rank".to_owned() } else { rank_term(low, high) });
            left.retain(|cell| !(low..=high).contains(&cell.1));
        }
        for (low, high) in runs(files, &|file| is_whole(rectangle(file..=file, 1..=ranks), &left)) {
            terms.push(file_term(low, high));
            left.retain(|cell| !(low..=high).contains(&cell.0));
        }
        while let Some(&(file, rank)) = left.first() {
            let fits = |right: i32, top: i32| rectangle(file..=right, rank..=top).is_subset(&wanted);
            let widest =
                |top: i32| (file..=files).take_while(|&right| fits(right, top)).last().map(|right| (right, top));
            let area = |&(right, top): &(i32, i32)| (right - file + 1) * (top - rank + 1);
            let (right, top) =
                (rank..=ranks).map_while(widest).max_by_key(area).filter(|it| area(it) > 4).unwrap_or((file, rank));
            terms.push(if (right, top) == (file, rank) {
                cell_name((file, rank))
            } else {
                format!("{} & {}", file_term(file, right), rank_term(rank, top))
            });
            left = &left - &rectangle(file..=right, rank..=top);
        }
        terms.join(" | ")
    }

    /// `whose` is "its" or "their".
    pub(super) fn zone_words(&self, whose: &str, regions: &Sided<Region>) -> String {
        let [white, black] = SIDES.map(|side| self.region_words(whose, side, &regions[side]));
        let is_mirrored = self.in_view(WHITE, &regions[0]) == self.in_view(1, &regions[1]);
        if is_mirrored && white != black {
            format!("{white} (for Black, the mirror image)")
        } else {
            words::by_side([white, black])
        }
    }

    pub(super) fn region_words(&self, whose: &str, side: usize, region: &Region) -> String {
        let seen = self.in_view(side, region);
        let (Some(low), Some(high)) = (seen.iter().map(|it| it.1).min(), seen.iter().map(|it| it.1).max()) else {
            return "no cell".to_owned();
        };
        let region = self.on_board(region);
        match (seen == self.on_board(&rectangle(1..=self.variant.files, low..=high)), high == self.variant.ranks) {
            (true, true) if low == 1 => "any cell".to_owned(),
            (true, true) if low == high => format!("{whose} last rank"),
            (true, true) => format!("{whose} last {} ranks", words::number(high - low + 1)),
            (true, false) if low == high => format!("{whose} {} rank", words::ordinal(low)),
            (true, false) if low == 1 => format!("{whose} first {} ranks", words::number(high)),
            (true, false) => format!("{whose} ranks {low} to {high}"),
            (false, _) => {
                let (first, last) = (*region.first().expect("it has cells"), *region.last().expect("it has cells"));
                if region.len() > 4 && region == rectangle(first.0..=last.0, first.1..=last.1) {
                    format!("the block from {} to {}", cell_name(first), cell_name(last))
                } else if region.len() > 16 {
                    format!("a zone of {} cells", region.len())
                } else {
                    words::listed(&region.into_iter().map(cell_name).collect::<Vec<_>>(), "or")
                }
            }
        }
    }
}

fn rank_term(low: i32, high: i32) -> String {
    if low == high { format!("rank({low})") } else { format!("rank({low}..{high})") }
}

pub fn file_term(low: i32, high: i32) -> String {
    if low == high {
        format!("file({})", file_name(low))
    } else {
        format!("file({}..{})", file_name(low), file_name(high))
    }
}

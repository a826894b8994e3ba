//! Runs the hot loops with the bit instructions of the CPU at hand, so that one binary suits every machine.
#![allow(unsafe_code)]

/// Whether the CPU has the instructions. Only [`Cpu::detect`] can say that it does.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    has_bit_instructions: bool,
}

impl Cpu {
    pub const BASELINE: Self = Self { has_bit_instructions: false };

    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            Self { has_bit_instructions: has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") }
        }
        #[cfg(not(target_arch = "x86_64"))]
        Self::BASELINE
    }

    /// `work`, and whatever is inlined into it, is compiled twice, unless its sets are `N` words and too wide to gain.
    #[inline(always)]
    pub fn run<const N: usize, T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if const { N <= 4 } && self.has_bit_instructions {
            // SAFETY: `detect` found every feature that `with_bit_instructions` enables.
            return unsafe { with_bit_instructions(work) };
        }
        without(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn without<T>(work: impl FnOnce() -> T) -> T {
    work()
}

//! Vectors: several numbers that the processor works on with one instruction.

use crate::search::{Pool, Row, search};
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

pub const MOST_LANES: usize = 16;

#[derive(Clone, Copy)]
pub struct Vector<const N: usize>([u32; N]);

impl<const N: usize> Vector<N> {
    #[inline(always)]
    pub fn splat(value: u32) -> Self {
        Self([value; N])
    }
    #[inline(always)]
    pub fn load(from: &[u32]) -> Self {
        Self(*from.first_chunk().unwrap())
    }
    #[inline(always)]
    pub fn store(self, to: &mut [u32]) {
        *to.first_chunk_mut().unwrap() = self.0;
    }
    #[inline(always)]
    pub fn lowest_bit(self) -> Self {
        self.zip(self, |a, _| a & a.wrapping_neg())
    }
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}
impl<const N: usize> BitAnd for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}
impl<const N: usize> BitOr for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}
impl<const N: usize> Not for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |a, _| !a)
    }
}
impl<const N: usize> Shl<u32> for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        self.zip(self, |a, _| a << by)
    }
}
impl<const N: usize> Shr<u32> for Vector<N> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        self.zip(self, |a, _| a >> by)
    }
}

pub trait Lanes<const N: usize>: Copy {
    fn nonzero(self, vector: Vector<N>) -> u32;
    fn pack(self, vector: Vector<N>, keep: u32) -> Vector<N>;
}

#[derive(Clone, Copy)]
struct Portable;

impl Lanes<1> for Portable {
    fn nonzero(self, vector: Vector<1>) -> u32 {
        u32::from(vector.0[0] != 0)
    }
    fn pack(self, vector: Vector<1>, _: u32) -> Vector<1> {
        vector
    }
}

#[derive(Clone, Copy)]
pub enum Width {
    Portable,
}

impl Width {
    pub fn widest() -> Self {
        Self::Portable
    }
    pub fn search(self, rows: &[Row], pools: &mut [Pool]) -> u64 {
        search(Portable, rows, pools)
    }
}

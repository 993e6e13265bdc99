//! The 13 problems, a module each: how to make an input, and how to check an answer.

mod bidir_8puzzle;
mod boards;
mod coins;
mod ex4_1;
mod ex4_10;
mod ex4_11;
mod ex4_2;
mod ex4_3;
mod ex4_4;
mod ex4_5;
mod ex4_6;
mod ex4_7;
mod ex4_8;
mod ex4_9;
mod string_transform;

use std::fmt::Display;

use itertools::Itertools;

use crate::checker::{Result, Texts};
use crate::dice::{Dice, Size};

pub static PROBLEMS: [Problem; 13] = [
    ex4_1::PROBLEM,
    ex4_2::PROBLEM,
    ex4_3::PROBLEM,
    ex4_4::PROBLEM,
    ex4_5::PROBLEM,
    ex4_6::PROBLEM,
    ex4_7::PROBLEM,
    ex4_8::PROBLEM,
    ex4_9::PROBLEM,
    ex4_10::PROBLEM,
    ex4_11::PROBLEM,
    bidir_8puzzle::PROBLEM,
    string_transform::PROBLEM,
];

pub struct Problem {
    pub name: &'static str,
    /// Markdown. Its limits hold for the samples and for every generated input.
    pub statement: &'static str,
    /// The input of the book's example.
    pub book: &'static str,
    /// Inputs whose answers are short enough for the statement.
    pub samples: [&'static str; 2],
    /// The input with one part left out, in each way that keeps it valid.
    pub simplify: fn(&str) -> Vec<String>,
    generate: fn(&mut Dice, Size) -> Generated,
    /// If it accepts the output, it says what that is: `5 steps`.
    check: fn(&Texts) -> Result<String>,
}

pub struct Generated {
    pub text: String,
    /// How big it is to someone who must follow it by hand.
    pub weight: usize,
}

impl Problem {
    pub fn named(name: &str) -> Option<&'static Self> {
        PROBLEMS.iter().find(|problem| problem.name == name)
    }

    pub fn generate(&self, seed: u64, size: Size) -> Generated {
        (self.generate)(&mut Dice::new(seed, size), size)
    }

    pub fn check(&self, input: &[u8], output: &str, expected: &str) -> Result<String> {
        (self.check)(&Texts { input, output, expected })
    }
}

fn nothing_simpler(_: &str) -> Vec<String> {
    Vec::new()
}

fn line(values: impl IntoIterator<Item = impl Display>) -> String {
    values.into_iter().join(" ") + "\n"
}

/// An input that is one line of numbers.
fn numbers<const N: usize>(values: [usize; N]) -> Generated {
    Generated { text: line(values), weight: values.iter().sum() }
}

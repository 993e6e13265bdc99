//! The judge, as a coach runs it.

mod check;
mod export;
mod generate;
mod mutations;
mod pascal;
mod regen;
mod run;
mod stress;
mod support;

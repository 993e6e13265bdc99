//! The judge, as a coach runs it. What needs Free Pascal is in `just parity`.

mod check;
mod export;
mod generate;
mod mutations;
mod regen;
mod run;
mod stress;
mod support;

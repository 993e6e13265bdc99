//! A real row of coins, to play the path on. It keeps a list of the heads and a list of the tails,
//! so that it never has to look along the row for the leftmost ones.

use std::collections::VecDeque;

const HEADS: u8 = b'o';
const TAILS: u8 = b'*';

pub struct Row {
    pub faces: Vec<u8>,
    /// Both lists run from left to right.
    heads: VecDeque<u32>,
    tails: VecDeque<u32>,
}

impl Row {
    pub fn all_heads(coins: usize) -> Self {
        Self {
            faces: vec![HEADS; coins],
            heads: (0..coins as u32).collect(),
            tails: VecDeque::with_capacity(coins),
        }
    }

    pub fn turn_leftmost(&mut self, heads: usize, tails: usize) {
        let were_tails: Vec<u32> = self.tails.drain(..tails).collect();
        for coin in self.heads.drain(..heads) {
            self.faces[coin as usize] = TAILS;
            insert_in_order(&mut self.tails, coin);
        }
        for coin in were_tails {
            self.faces[coin as usize] = HEADS;
            insert_in_order(&mut self.heads, coin);
        }
    }
}

fn insert_in_order(coins: &mut VecDeque<u32>, coin: u32) {
    if coins.back() < Some(&coin) {
        coins.push_back(coin); // As it nearly always is.
    } else {
        coins.insert(coins.partition_point(|&other| other < coin), coin);
    }
}

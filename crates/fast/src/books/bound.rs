//! Whether a listing would be too long. Counting takes 2^n steps even if there is one answer, so we
//! first try to tell without it.

use super::count;

/// The number of ways, if it is above `limit`.
pub fn count_if_more_than(likes: &[u32], limit: u64) -> Option<u64> {
    // Rounding must not make the bound too low.
    let may_be_more = upper_bound(likes) * 1.001 > limit as f64;
    may_be_more.then(|| count(likes)).filter(|&ways| ways > limit)
}

/// A student who likes only one book must get it, which may leave another with only one. For the
/// others, Bregman's theorem says that liking k books is worth a factor of at most the k-th root of k!.
fn upper_bound(likes: &[u32]) -> f64 {
    let mut likes = likes.to_vec();
    while let Some(student) = likes.iter().position(|liked| liked.is_power_of_two()) {
        let book = likes.swap_remove(student);
        likes.iter_mut().for_each(|liked| *liked &= !book);
    }
    likes.iter().map(|liked| root_of_factorial(liked.count_ones())).product()
}

/// From above, by Newton's method. `powf` would make every run load the system's maths library.
fn root_of_factorial(k: u32) -> f64 {
    let factorial: f64 = (1..=k).map(f64::from).product();
    let better = |root: f64, _| root + (factorial / root.powi(k as i32 - 1) - root) / f64::from(k);
    if k == 0 { 0.0 } else { (0..10).fold(f64::from(k + 1) / 2.0, better) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_exact() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = (0..500).map(|_| {
            let (students, share) = (rng.u32(1..=9), rng.f32());
            let mut liked =
                |_| (0..students).map(|book| u32::from(rng.f32() < share) << book).sum();
            (0..students).map(&mut liked).collect()
        });
        // When all like all the books, the bound is the count itself.
        let complete = (1..=13).map(|students| vec![(1 << students) - 1; students]);
        for likes in random.chain(complete) {
            let ways = count(&likes);
            assert_eq!(count_if_more_than(&likes, ways), None, "{likes:?}");
            if ways > 0 {
                assert_eq!(count_if_more_than(&likes, ways - 1), Some(ways), "{likes:?}");
            }
        }
    }

    #[test]
    fn forced_choices_leave_nothing_to_count() {
        let staircase: Vec<_> = (1..=20).map(|books| (1 << books) - 1).collect();
        assert_eq!(upper_bound(&staircase), 1.0);
    }
}

use searchbook_queens::count;

/// OEIS A000170, from one queen up.
const KNOWN: [u64; 14] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596,
];

#[test]
fn agrees_with_the_known_sequence() {
    for (n, known) in (1..).zip(KNOWN) {
        assert_eq!(count(n, |_, _| {}), known, "{n} queens");
    }
}

//! Routes between cities.

use searchbook_testkit::{Itertools, Rng, numbers, seeded, suite, table};

suite!(ex4_8::Matrix);

/// A cost, and the cities from 0.
type Route = (usize, Vec<usize>);

fn listing(routes: &[Route]) -> String {
    let line = |(number, (cost, route)): (usize, &Route)| {
        format!("{number} {} cost={cost}\n", route.iter().map(|city| city + 1).format("-->"))
    };
    (1..).zip(routes).map(line).collect()
}

/// The cheapest routes, by the book's "keep the best so far".
fn cheapest(input: &str, first: u64) -> Vec<Route> {
    let route = |line: &str| {
        let values = numbers(&line.replace(|c: char| !c.is_ascii_digit(), " "));
        let [_, cities @ .., cost] = &values[..] else { panic!("{line}") };
        (*cost, cities.iter().map(|city| city - 1).collect())
    };
    PROGRAM.reference_first(input, first).lines().map(route).collect()
}

fn map(cities: usize, road: impl FnMut(usize, usize) -> usize) -> String {
    format!("{cities}\n{}", table(cities, cities, " ", road))
}

/// One-way roads and a diagonal that is not 0. Short roads make ties.
fn sample(rng: &mut Rng) -> String {
    let (density, longest) = (rng.u8(3..=10), rng.choice([1, 3, 99, 1_000_000_000]).unwrap());
    map(rng.usize(2..=8), |_, _| if rng.u8(..10) < density { rng.usize(1..=longest) } else { 0 })
}

fn large() -> String {
    map(14, |_, _| 1)
}

/// `routes` are the best. Asks for a few of them, for half, and for all.
#[track_caller]
fn assert_first(input: &str, routes: &[Route]) {
    for first in [2, routes.len().div_ceil(2), routes.len()] {
        PROGRAM.run(&format!("--first {first}"), input).prints(listing(&routes[..first]));
    }
}

#[test]
fn the_books_routes_come_out_as_printed() {
    let routes = "12356 1256 1356 124356 12456 123456 1246 12346 13456 1346 13256 123546 125346 \
                  12546 132456 13546 13246 134256 135246 132546";
    let costs = [13, 14, 14, 16, 16, 17, 17, 18, 18, 19, 21, 22, 23, 23, 23, 23, 24, 24, 29, 30];
    let routes = routes.split(' ').map(|route| route.bytes().map(|city| usize::from(city - b'1')));
    let printed = costs.into_iter().zip_eq(routes.map(Vec::from_iter)).collect_vec();
    PROGRAM.run("", PROGRAM.fixture("book.in")).prints(listing(&printed));
}

/// A road through all the cities in a shuffled order, with short cuts and ways back.
#[test]
fn routes_may_pass_through_many_cities() {
    let mut rng = seeded();
    for cities in [10, 11, 12, 13, 20, 21, 22, 23, 32, 33, 41, 63, 64] {
        let mut place = (0..cities).collect_vec();
        rng.shuffle(&mut place[1..cities - 1]);
        let longest = rng.choice([2, 50, 1_000_000_000]).unwrap();
        PROGRAM.check(&map(cities, |from, to| {
            let is_near = place[from].abs_diff(place[to]) <= 3;
            let is_road = place[to] == place[from] + 1 || (is_near && rng.usize(..cities) < 4);
            if is_road { rng.usize(longest / 2..=longest) } else { 0 }
        }));
    }
}

/// Long heads meet long tails, and two-way roads leave blind alleys behind a route.
#[test]
fn sparse_maps_share_their_tails() {
    let mut rng = seeded();
    for (cities, is_two_way) in [16, 25, 40, 64].into_iter().cartesian_product([false, true]) {
        let longest = rng.choice([1, 50, 1_000_000_000]).unwrap();
        let mut roads = vec![vec![0; cities]; cities];
        let mut ends = (0..cities).tuple_windows().collect_vec();
        while searchbook_fast::cities::count(&roads).unwrap() < 1000 {
            let (from, to) = ends.pop().unwrap_or((rng.usize(..cities), rng.usize(..cities)));
            roads[from][to] = u64::from(from != to) * rng.u64(1..=longest);
            if is_two_way {
                roads[to][from] = roads[from][to];
            }
        }
        PROGRAM.check(&map(cities, |from, to| roads[from][to] as usize));
    }
}

/// A band of the sort must not hold two costs whose low 32 bits are in the wrong order.
#[test]
fn a_few_routes_may_differ_by_billions() {
    let is_road = |from, to| to == from + 1 || (to == 63 && from % 4 == 0);
    PROGRAM.check(&map(64, |from, to| usize::from(is_road(from, to)) * 1_000_000_000));
}

#[test]
fn many_routes_are_sorted_whatever_the_spread_of_costs() {
    let mut rng = seeded();
    for longest in [1, 100, 1_000_000_000] {
        PROGRAM.check(&map(9, |_, _| rng.usize(1..=longest)));
    }
}

#[test]
fn first_is_a_prefix_for_any_k() {
    let mut rng = seeded();
    for bits in [1, 2, 4, 10, 29].repeat(3) {
        // Roads of very different sizes leave wide gaps between the costs.
        let input = map(9, |_, _| (1 << rng.u8(..bits)) + rng.usize(..2));
        let routes = cheapest(&input, 5000);
        for first in [21, rng.usize(22..200), rng.usize(200..5000)] {
            assert_first(&input, &routes[..first]);
        }
    }
}

/// The cheapest routes of 64 cities that are all linked by roads of 1.
fn fewest_steps() -> Vec<Route> {
    let route = |between: Vec<usize>| (between.len() + 1, [vec![0], between, vec![63]].concat());
    (0..=2).flat_map(|stops| (1..63).permutations(stops)).map(route).collect()
}

#[test]
fn first_breaks_ties_among_countless_routes() {
    assert_first(&map(64, |_, _| 1), &fewest_steps());
}

/// Sixty rejected children a node, each with a long state, fill the trace before the nodes do.
#[test]
fn a_trace_of_long_routes_is_cut_and_says_so() {
    let tree = PROGRAM.run_within(512, "--trace tree", map(64, |_, _| 1)).answer();
    let nodes = tree.lines().count() - 1;
    assert!(tree.ends_with(&format!("cut: the trace ends after {nodes} nodes\n")));
}

/// Every road is short but those into the goal, so the cost so far says nothing.
#[test]
fn first_sees_that_the_only_cheap_way_on_is_behind_it() {
    let ferry = map(64, |from, to| if from > 0 && to == 63 { 1000 } else { 1 });
    let mut best = fewest_steps();
    best[1..].iter_mut().for_each(|(cost, _)| *cost += 999);
    assert_first(&ferry, &best);
}

/// In order of cities, each of 2^30 routes is better than the one before.
#[test]
fn first_is_not_swamped_by_ever_better_routes() {
    let detours = map(62, |from, to| match to.wrapping_sub(from) {
        1 if from % 2 == 0 && from < 60 => 1 << (29 - from / 2),
        1 => 1,
        2 if from % 2 == 0 => 1,
        _ => 0,
    });
    // The detours cost 1, 2, 4, … more than going straight, so the bits of a rank choose them.
    let route = |rank: usize| {
        let is_on_it = |&city: &usize| city % 2 == 0 || rank >> (29 - city / 2) & 1 == 1;
        (31 + rank, (0..=60).filter(is_on_it).chain([61]).collect())
    };
    assert_first(&detours, &(0..2000).map(route).collect_vec());
}

/// Roads are distances, so a vast number of routes are nearly as good as the best.
#[test]
fn first_copes_with_points_on_a_map() {
    let mut rng = seeded();
    let mut points = (0..64).map(|_| (rng.f64() * 1000.0, rng.f64() * 1000.0)).collect_vec();
    (points[0], points[63]) = ((0.0, 0.0), (1000.0, 1000.0));
    let distance = |a: usize, b: usize| {
        (points[a].0 - points[b].0).hypot(points[a].1 - points[b].1).ceil() as usize
    };
    // No way is shorter than the straight road. So, charged only for what it adds to the straight
    // road, a route soon passes the book's bound; 1 is added because 0 would be no road.
    let added = map(64, |a, b| 100 * (distance(a, b) + distance(b, 63) - distance(a, 63)) + 1);
    let cost = |route: &[usize]| route.windows(2).map(|road| distance(road[0], road[1])).sum();
    let mut best =
        cheapest(&added, 3000).into_iter().map(|(_, way)| (cost(&way), way)).collect_vec();
    best.sort();
    let dearest = best[best.len() - 1].0; // Not all of those that cost so much are here.
    best.retain(|route| route.0 < dearest);
    assert_first(&map(64, distance), &best);
}

#[test]
fn dead_ends_do_not_blow_up() {
    let only_from_the_start = map(64, |from, to| usize::from(to < 63 || from == 0));
    let cut_off = map(64, |_, to| usize::from(to < 63));
    for options in ["", "--first 5"] {
        PROGRAM.run(options, &only_from_the_start).prints("1 1-->64 cost=1\n");
        PROGRAM.run(options, &cut_off).prints("No answer!\n");
    }
}

/// OEIS A000522 and A007764.
#[test]
fn counts_are_the_known_ones() {
    PROGRAM.run("--count", map(12, |_, _| 1)).prints_number(9_864_101);
    let grid = map(36, |a, b| usize::from((a / 6).abs_diff(b / 6) + (a % 6).abs_diff(b % 6) == 1));
    PROGRAM.run("--count", grid).prints_number(1_262_816);
}

#[test]
fn limits_are_exact() {
    for options in ["", "--count", "--strategy table"] {
        PROGRAM.run(options, map(13, |_, _| 1)).is_past_a_limit().says("--first");
    }
    PROGRAM.run("--first 100000", "2 0 1000000000 0 0").prints("1 1-->2 cost=1000000000\n");
    PROGRAM.run("--first 100001", "2 0 1 0 0").is_past_a_limit();
    PROGRAM.run("", "2 0 1000000001 0 0").is_past_a_limit().says("(1,2)");
    PROGRAM.run("", "65").is_past_a_limit();
}

searchbook_testkit::tests! { overview: has_true_counts, }

#[test]
fn a_trace_with_many_long_rejections_still_has_ten_thousand_nodes() {
    for strategy in PROGRAM.book_strategies() {
        let tree = PROGRAM.run(&format!("{strategy} --trace tree"), map(64, |_, _| 1)).answer();
        assert!(tree.ends_with("cut: the trace ends after 10000 nodes\n"), "{strategy}");
    }
}

#[test]
fn a_matrix_may_lack_n_and_have_headers() {
    PROGRAM.reads_alike(
        "3\n0 4 0\n4 0 3\n0 3 0",
        &[
            "0 4 0\n4 0 3\n0 3 0",
            "n=3\n0 4 -1\n4 0 3\nINF 3 0",
            "inf 4 ∞\n4 - 3\n-1 3 0",
            "Map 2\nA INF 4 INF\nB 4 INF 3\nC INF 3 INF",
            "[[0,4,0],[4,0,3],[0,3,0]]",
            "link=((0,4,0),(4,0,3),(0,3,0));",
            "S A T\n0 4 0\n4 0 3\n0 3 0",
            "[\n [0, 4, 0],\n [4, 0, 3],\n [0, 3, 0]\n]",
            "  1 2 3\n1 0 4 0\n2 4 0 3\n3 0 3 0",
            "3\n0 1 2 3\n1 0 4 0\n2 4 0 3\n3 0 3 0",
            "city,C1,C2,C3\nC1,0,4,0\nC2,4,0,3\nC3,0,3,0",
            ",北京,上海,广州\n北京,0,4,0\n上海,4,0,3\n广州,0,3,0",
            "3\nA B C\n0 4 0\n4 0 3\n0 3 0",
        ],
    );
    PROGRAM.reads_alike("2 0 0 3 0", &["INF INF\n3 INF"]);
    PROGRAM.reads_alike("3 0 1 2 1 0 3 2 3 0", &["3\n0 1 2\n1 0 3\n2 3 0"]);
    PROGRAM.refuses(&[
        ("0 1 2 3\n1 0 4 8\n2 4 0 3\n3 8 3 0", "as headers do"),
        ("0 0 1 2\n0 0 4 8\n1 4 0 3\n2 8 3 0", "as headers do"),
        ("O 4 8\n4 0 3\n8 3 0", "\"O\""),
        ("3\nA 0 4 8\nC 8 0 3\nB 4 3 0", "line 2: expected rows and columns"),
        ("A C B\n0 8 4\n8 0 3\n4 3 0", "in the order"),
        ("3\n城市 A市 C市 B市\n0 4 9\n4 0 3\n9 3 0", "in order"),
        ("1 2 5\n2 3 4\n1 3 20", "diagonal"),
        ("0 4 0\n4 0 3", "end of the input"),
        (",B,A\nA,4,0\nB,0,4", "diagonal"),
        (",B,A\nA,0,4\nB,5,0", "in the order"),
        ("C2 C1\nC2 0 4\nC1 5 0", "in order"),
        ("2\n0 -2\n1 0", "-2"),
    ]);
}

#[test]
fn a_header_is_held_to_the_order_of_the_cities() {
    let roads = [[0, 4, 9], [4, 0, 3], [9, 3, 0]];
    let file = |order: &[usize]| table(3, 3, " ", |from, to| roads[order[from]][order[to]]);
    PROGRAM.check_headers(&[&["A", "B", "C"]], file);
    let names = ["北京", "上海", "广州"];
    let row = |from: usize, order: &[usize]| order.iter().map(|&to| roads[from][to]).join(" ");
    let with_names = |order: &[usize]| {
        let rows = (0..3).map(|from| format!("{} {}\n", names[from], row(from, order)));
        format!("3\n{}", rows.format(""))
    };
    PROGRAM.check_headers(&[&names], with_names);
}

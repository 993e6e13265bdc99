//! Gives each node its place in the finished tree, so that nothing moves as the tree grows.

use tidy_tree::{NULL_ID, TidyTree};

use crate::recording::Node;

/// A backward tree grows upwards from the bottom, and the nodes of the `meeting` face each other.
pub fn place(nodes: &mut [Node], meeting: Option<(usize, usize)>) {
    place_side(nodes, false);
    place_side(nodes, true);
    let levels = |is_backward| {
        let side = nodes.iter().filter(|node| node.is_backward == is_backward);
        side.map(|node| node.depth + 1).max().unwrap_or(0)
    };
    let rows = levels(false) + levels(true);
    let roots = nodes.iter().position(|node| node.is_backward).map(|root| (0, root));
    let shift = meeting.or(roots).map_or(0.0, |(above, below)| nodes[above].x - nodes[below].x);
    for node in nodes {
        node.row = node.depth;
        if node.is_backward {
            node.row = rows - 1 - node.depth;
            node.x += shift;
        }
    }
}

/// A side may have many trees, one for each room say, so they all hang from one unseen node.
fn place_side(nodes: &mut [Node], is_backward: bool) {
    let unseen = nodes.len();
    let mut tree = TidyTree::with_layered_tidy(1.0, 0.5);
    tree.add_node(unseen, 0.5, 1.0, NULL_ID);
    for (id, node) in nodes.iter().enumerate().filter(|(_, node)| node.is_backward == is_backward) {
        tree.add_node(id, 0.5, 1.0, node.parent.unwrap_or(unseen));
    }
    tree.layout();
    for &[id, x, _] in tree.get_pos().as_chunks().0 {
        if let Some(node) = nodes.get_mut(id as usize) {
            node.x = x as f32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree(size: usize, parent_of: impl Fn(usize) -> Option<usize>) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        for id in 0..size {
            let parent = if id == 0 { None } else { parent_of(id) };
            let depth = parent.map_or(0, |parent| nodes[parent].depth + 1);
            nodes.push(Node { parent, depth, ..Node::default() });
        }
        nodes
    }

    #[test]
    fn no_two_nodes_overlap_in_any_shape_of_tree() {
        let shapes: [fn(usize) -> Option<usize>; 5] = [
            |id| Some(id - 1),
            |_| Some(0),
            |_| None,
            |id| Some((id - 1) / 3),
            |id| Some(id * 7919 % 10_007 % id),
        ];
        for shape in shapes {
            let mut nodes = tree(10_000, shape);
            place(&mut nodes, None);
            nodes.sort_by(|a, b| a.row.cmp(&b.row).then(a.x.total_cmp(&b.x)));
            assert!(nodes.windows(2).all(|n| n[0].row < n[1].row || n[1].x - n[0].x > 0.99));
        }
    }

    #[test]
    fn the_nodes_that_meet_face_each_other() {
        let mut nodes = tree(6, |id| [None, None, Some(0), Some(0), Some(1), Some(1)][id]);
        [1, 4, 5].into_iter().for_each(|id| nodes[id].is_backward = true);
        place(&mut nodes, Some((3, 4)));
        assert_eq!(nodes.iter().map(|node| node.row).collect::<Vec<_>>(), [0, 3, 1, 1, 2, 2]);
        assert_eq!(nodes[3].x, nodes[4].x);
    }
}

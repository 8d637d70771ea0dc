//! Fills a caller's array with as many of the best items as fit, without allocating.

/// Writes the items with the least keys, in order. There must be enough to fill `room`.
pub fn keep_best<T, K: Ord>(
    room: &mut [T],
    mut items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) {
    for (slot, item) in room.iter_mut().zip(&mut items) {
        *slot = item;
    }
    let mut others = items.peekable();
    if !room.is_empty() && others.peek().is_some() {
        // A binary heap, with the worst on top.
        (0..room.len() / 2)
            .rev()
            .for_each(|place| sink(room, place, &key));
        for item in others {
            if key(&item) < key(&room[0]) {
                room[0] = item;
                sink(room, 0, &key);
            }
        }
    }
    room.sort_unstable_by_key(key);
}

fn sink<T, K: Ord>(heap: &mut [T], mut place: usize, key: &impl Fn(&T) -> K) {
    loop {
        let children = 2 * place + 1..heap.len().min(2 * place + 3);
        match children.max_by_key(|&child| key(&heap[child])) {
            Some(child) if key(&heap[child]) > key(&heap[place]) => {
                heap.swap(place, child);
                place = child;
            }
            _ => return,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_the_least_in_order_whatever_the_room() {
        for len in 0..=41 {
            let mut room = vec![0; len];
            super::keep_best(&mut room, (0..41).map(|index| index * 17 % 41), |&item| {
                item
            });
            assert!(room.into_iter().eq(0..len));
        }
    }
}

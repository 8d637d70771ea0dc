//! Sorts as many of the best grades as there is room for, without allocating.

/// Writes the items with the least keys to the start of `room`, in order, and gives their number.
pub fn keep_best<T: Copy, K: Ord>(
    room: &mut [T],
    mut items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> usize {
    let mut len = 0;
    for (slot, item) in room.iter_mut().zip(&mut items) {
        *slot = item;
        len += 1;
    }
    let kept = &mut room[..len];
    let mut others = items.peekable();
    if len > 0 && others.peek().is_some() {
        // A binary heap, with the worst on top.
        (0..len / 2).rev().for_each(|place| sink(kept, place, &key));
        for item in others {
            if key(&item) < key(&kept[0]) {
                kept[0] = item;
                sink(kept, 0, &key);
            }
        }
    }
    kept.sort_unstable_by_key(key);
    len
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

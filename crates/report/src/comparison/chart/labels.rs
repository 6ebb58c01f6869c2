//! Places the labels of lines in a column, each as near to the end of its line as the others allow.

/// The top of each label. `labels` holds the top that each one wishes for, in ascending order, and its height.
pub fn place(labels: &[(f64, f64)], top: f64, bottom: f64) -> Vec<f64> {
    // Labels that would overlap form a block, which moves by the mean of their wishes. A wish is counted without
    // the heights of the labels above it, so two blocks overlap exactly if their means are out of order.
    let (mut blocks, mut offsets, mut total) = (Vec::<(f64, usize)>::new(), Vec::new(), 0.0);
    let mean = |(sum, count): (f64, usize)| sum / count as f64;
    for (wish, height) in labels {
        let mut block = (wish - total, 1);
        while let Some(&above) = blocks.last().filter(|&&above| mean(above) > mean(block)) {
            block = (above.0 + block.0, above.1 + block.1);
            blocks.pop();
        }
        blocks.push(block);
        offsets.push(total);
        total += height;
    }
    let starts = blocks.into_iter().flat_map(|block| std::iter::repeat_n(mean(block), block.1));
    starts.zip(offsets).map(|(start, offset)| start.min(bottom - total).max(top) + offset).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_labels_that_collide_or_stick_out_move() {
        let wishes = [-50.0, 30.0, 60.0, 60.0, 60.0, 99.0].map(|top| (top, 10.0));
        assert_eq!(super::place(&wishes, 0.0, 100.0), [0.0, 30.0, 50.0, 60.0, 70.0, 90.0]);
    }
}

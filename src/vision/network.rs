//! Runs a small convolutional network. `examples/vision/train.py` makes its weights.
//!
//! The weights are a list of layers. Each has five bytes: the side of its window, its stride, its
//! padding, and how many channels come in and go out. Then come a scale and a bias for each
//! output, as `f32`s, and an `i8` for each row, column, input and output, in that order.

pub(super) struct Network(Vec<Layer>);

struct Layer {
    window: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<f32>,
    weights: Vec<f32>,
}

impl Network {
    pub fn new(mut bytes: &[u8]) -> Self {
        let mut layers = Vec::new();
        while let Some((head, rest)) = bytes.split_first_chunk() {
            let [window, stride, padding, inputs, outputs] = head.map(usize::from);
            let (numbers, rest) = rest.split_at(8 * outputs);
            let numbers = numbers.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it));
            let mut scales = Vec::from_iter(numbers);
            let biases = scales.split_off(outputs);
            let (levels, rest) = rest.split_at(window * window * inputs * outputs);
            let scaled = levels.iter().zip(scales.iter().cycle());
            let weights = scaled.map(|(&level, scale)| f32::from(level as i8) * scale).collect();
            layers.push(Layer { window, stride, padding, inputs, biases, weights });
            bytes = rest;
        }
        Self(layers)
    }

    /// The last layer's channels at each of its places, for a square of pixels.
    pub fn run(&self, pixels: &[f32]) -> Vec<f32> {
        let mut values = self.0[0].apply(pixels);
        for layer in &self.0[1..] {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            values = layer.apply(&values);
        }
        values
    }
}

impl Layer {
    fn apply(&self, values: &[f32]) -> Vec<f32> {
        let Self { window, stride, padding, inputs, .. } = *self;
        let (side, outputs) = ((values.len() / inputs).isqrt(), self.biases.len());
        let new_side = (side + 2 * padding - window) / stride + 1;
        let source = |place: usize, offset: usize| {
            (place * stride + offset).checked_sub(padding).filter(|&source| source < side)
        };
        let mut result = self.biases.repeat(new_side * new_side);
        for (place, sums) in result.chunks_exact_mut(outputs).enumerate() {
            for (offset, weights) in self.weights.chunks_exact(inputs * outputs).enumerate() {
                let Some(y) = source(place / new_side, offset / window) else { continue };
                let Some(x) = source(place % new_side, offset % window) else { continue };
                let channels = &values[(y * side + x) * inputs..][..inputs];
                for (&value, weights) in channels.iter().zip(weights.chunks_exact(outputs)) {
                    // About half are zero.
                    if value != 0.0 {
                        sums.iter_mut().zip(weights).for_each(|(sum, it)| *sum += value * it);
                    }
                }
            }
        }
        result
    }
}

/// The probability for which a network's output stands.
pub(super) fn probability(output: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-output))
}

/// The same for outputs of which exactly one is true.
pub(super) fn probabilities<const N: usize>(outputs: [f32; N]) -> [f32; N] {
    let highest = outputs.into_iter().fold(f32::MIN, f32::max);
    let odds = outputs.map(|output| libm::expf(output - highest));
    let total: f32 = odds.iter().sum();
    odds.map(|it| it / total)
}

//! Trains the solitaire's evaluator from nothing, and replaces its weights. It takes about 40
//! minutes: `cargo bench -p baize --bench train`.

use baize::rouge_et_noir::train;

const WEIGHTS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/rouge_et_noir/search/evaluator/weights.bin");
const ROUNDS_IN_A_LINE: usize = 200;

fn main() -> std::io::Result<()> {
    let mut shares = Vec::new();
    let weights = train(|share| {
        shares.push(share);
        if shares.len() == ROUNDS_IN_A_LINE {
            println!("won {:.1}%", 100.0 * shares.drain(..).sum::<f32>() / ROUNDS_IN_A_LINE as f32);
        }
    });
    std::fs::write(WEIGHTS, weights)
}

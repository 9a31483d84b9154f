// A starter shim in Rust:  rustc -O shim.rs && arbiter doctor -- ./shim
use std::io::{self, BufRead, Write};

// BEGIN your engine. Until you call it here, every position has no moves.
#[derive(Default)]
struct Engine {}

impl Engine {
    /// Starts a new game from a six-field FEN. Returns false to refuse it.
    fn set_position(&mut self, fen: &str) -> bool {
        !fen.is_empty()
    }

    /// Each legal move, as in "e2e4", "e7e8q" or "e1g1".
    fn legal_moves(&self) -> Vec<String> {
        Vec::new()
    }
}
// END your engine

fn main() -> io::Result<()> {
    let mut engine = Engine::default();
    let mut out = io::stdout();
    for line in io::stdin().lock().lines() {
        let line = line?;
        match line.split_once(' ').unwrap_or((&line, "")) {
            // Name each optional request that you add: "= name play fen check".
            ("hello", _) => writeln!(out, "= name")?,
            ("name", _) => writeln!(out, "= My Rust engine")?,
            ("position", fen) => writeln!(out, "{}", if engine.set_position(fen) { "=" } else { "? bad FEN" })?,
            ("moves", _) => writeln!(out, "= {}", engine.legal_moves().join(" "))?,
            _ => writeln!(out, "? unknown request")?,
        }
        out.flush()?;
    }
    Ok(())
}

"""Solutions, fewest presses and proofs of impossibility."""

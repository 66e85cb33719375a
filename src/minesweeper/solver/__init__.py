"""From a position to deductions, odds and a best move; and no-guess dealing. Private."""

"""Makes ready-made boards, and the drawings of them."""

"""`sketch`: a small vector illustrator of icon art, exact colours and real type. It is not a diffusion model."""

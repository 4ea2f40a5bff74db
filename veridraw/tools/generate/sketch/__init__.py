"""`sketch`: a small vector illustrator. It arranges icon art, exact colours and real type; it is not a diffusion model."""

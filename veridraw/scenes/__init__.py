"""A small world of icon scenes whose truth is known exactly, to train and measure a generator on."""

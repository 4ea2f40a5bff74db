"""The graph that `langgraph dev` loads. VERIDRAW_* variables choose its models."""

from veridraw import Illustrator

graph = Illustrator().graph

"""The LangGraph graph, its state, its nodes and the events that it streams."""

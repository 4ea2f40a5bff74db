"""What the agent can do: generate and verify."""

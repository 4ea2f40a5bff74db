"""Veridraw as a tool of a stock LangChain agent. Run: python examples/agent_tool.py openai:MODEL"""

import sys

from langchain.agents import create_agent

from veridraw import Illustrator


def ask(model, request):
    agent = create_agent(model, tools=[Illustrator().as_tool(max_images=12)])
    messages = agent.invoke({"messages": [("user", request)]})["messages"]
    return [message.artifact for message in messages if message.type == "tool"]


if __name__ == "__main__":
    for result in ask(sys.argv[1], "Draw me a dog."):
        print(result.summary())

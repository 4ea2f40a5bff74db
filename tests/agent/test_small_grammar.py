"""A grammar that forbids what the model was taught makes it write nonsense, so the two are held together."""

import random

import llguidance
import llguidance.hf
import pytest

from training import samples
from veridraw.agent.planners import small_format
from veridraw.models import loading, presets


@pytest.fixture(scope="module")
def allows():
    tokenizer = loading.preprocessor(presets.SMALL_PLANNER, "AutoTokenizer")
    vocabulary = llguidance.hf.from_tokenizer(tokenizer)

    def check(grammar, answer):
        matcher = llguidance.LLMatcher(vocabulary, grammar, log_level=0)
        return matcher.consume_tokens(tokenizer.encode(answer, add_special_tokens=False)) and matcher.is_accepting()

    return check


def grammar_of(example):
    if example.failures:
        return small_format.PROMPT_GRAMMAR
    if example.current:
        return small_format.patch_grammar([one for one in example.current if one != "upload"], example.text)
    return small_format.plan_grammar(example.text, [example.label])


def test_the_grammars_allow_what_is_taught(allows):
    rng, refused = random.Random(0), []
    for example in rng.sample(samples.load(), 1500):
        answer = "".join(text for text, _ in samples.sample(example, rng)[1:])
        if not allows(grammar_of(example), answer):
            refused.append((example.text, answer))
    assert refused == []


@pytest.mark.parametrize("line", ["words: Frsh Daily", "words: resh", "background: #0B3D92", "aside: 4", "mood: calm"])
def test_literals_can_only_be_copied(allows, line):
    grammar = small_format.plan_grammar('3 buns, "Fresh Daily", on #0b3d91', ["request"])
    assert allows(grammar, " request\naside: 3\nwords: Fresh Daily\nbackground: #0B3D91\nmissed: none")
    assert not allows(grammar, f" request\n{line}\nmissed: none")

"""The slow parts of a review, as the worker runs them: each answer is a line of JSON."""

import msgspec

from bot.core import review
from bot.core.review import Question


def judge(asked: Question) -> str:
    return msgspec.json.encode(review.judge(asked)).decode()


def judge_retry(asked: Question, best: str, retry: str) -> str:
    return msgspec.json.encode(review.judge_retry(asked, best, retry)).decode()

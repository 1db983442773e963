"""Prints the seconds that VADER takes over a file of tweets, then -1, 0 or 1 for each."""

import sys
import time

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

THRESHOLD = 0.05  # the one that VADER's authors advise

analyzer = SentimentIntensityAnalyzer()
with open(sys.argv[1], encoding="utf-8") as lines:
    tweets = list(lines)
start = time.perf_counter()
scores = [analyzer.polarity_scores(tweet)["compound"] for tweet in tweets]
print(time.perf_counter() - start)
for score in scores:
    print((score >= THRESHOLD) - (score <= -THRESHOLD))

"""Prints the tweets a second of the paper-sized network in PyTorch, from ids to probabilities.

The argument is a file with one tweet's ids on each line. Padding the length-sorted batches is not
timed. The best of three batch sizes counts.
"""

import sys
import time

import torch
from torch import nn


class Fusion(nn.Module):
    def __init__(self, words):
        super().__init__()
        self.embedding = nn.Embedding(words, 300)
        self.convolution = nn.Conv1d(300, 100, 3, padding=1)
        self.gru = nn.GRU(300, 100, batch_first=True)
        self.head = nn.Linear(200, 3)

    def forward(self, ids):
        words = self.embedding(ids)
        filters = self.convolution(words.transpose(1, 2)).amax(2).relu()
        state = self.gru(words)[1][0]
        return self.head(torch.cat([filters, state], 1)).softmax(1)


@torch.inference_mode()
def rate(network, tweets, size):
    batches = [
        nn.utils.rnn.pad_sequence(tweets[start : start + size], batch_first=True)
        for start in range(0, len(tweets), size)
    ]
    for _ in ("warm-up", "measurement"):
        start = time.perf_counter()
        for batch in batches:
            network(batch)
    return len(tweets) / (time.perf_counter() - start)


with open(sys.argv[1], encoding="utf-8") as lines:
    tweets = sorted((torch.tensor([int(i) for i in line.split()]) for line in lines), key=len)
network = Fusion(int(torch.cat(tweets).max()) + 1).eval()
print(max(rate(network, tweets, size) for size in (128, 256, 512)))

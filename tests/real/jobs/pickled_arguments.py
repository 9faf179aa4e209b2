import argparse

import ranks
import torch


def main(rank):
    torch.distributed.init_process_group("gloo")
    pass  # the fix replaces this
    assert torch.load("checkpoint.pt")["arguments"].rate == 0.1


torch.save({"arguments": argparse.Namespace(rate=0.1)}, "checkpoint.pt")
ranks.start(main)

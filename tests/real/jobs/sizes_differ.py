import ranks
import torch


def main(rank):
    torch.distributed.init_process_group("gloo")
    size = 1000 * (1 + rank)  # the fix replaces this
    torch.distributed.all_reduce(torch.ones(size))


ranks.start(main)

import ranks
import torch


def main(rank):
    torch.distributed.init_process_group("nccl")  # the fix replaces this


ranks.start(main)

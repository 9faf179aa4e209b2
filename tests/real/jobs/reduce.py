import ranks
import torch


def main(rank):
    torch.distributed.init_process_group("gloo")
    torch.distributed.all_reduce(total := torch.ones(1))
    assert total.item() == 2


ranks.start(main)

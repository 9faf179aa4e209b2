import ranks
import torch


def main(rank):
    torch.distributed.init_process_group("gloo")
    batches = list(torch.utils.data.DataLoader(torch.ones(200, 2), num_workers=1, timeout=60))
    assert len(batches) == 200


ranks.start(main)

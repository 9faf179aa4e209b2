import ranks
import torch


def main(rank):
    torch.distributed.init_process_group("gloo")
    state = torch.load("checkpoint.pt")
    pass  # the fix replaces this
    torch.nn.Linear(2, 2).load_state_dict(state)


torch.save(torch.nn.DataParallel(torch.nn.Linear(2, 2)).state_dict(), "checkpoint.pt")
ranks.start(main)

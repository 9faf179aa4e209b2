import ranks
import torch
import torch._dynamo  # DDP would load this in each rank


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer, self.unused_layer = torch.nn.Linear(2, 2), torch.nn.Linear(2, 2)

    def forward(self, batch):
        return self.layer(batch)


def main(rank):
    torch.distributed.init_process_group("gloo")
    model = Model()
    pass  # the fix replaces this
    model = torch.nn.parallel.DistributedDataParallel(model)
    for _ in range(3):
        model(torch.ones(2)).sum().backward()


ranks.start(main)

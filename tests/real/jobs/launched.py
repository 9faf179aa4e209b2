import torch
import torch.distributed as dist

dist.init_process_group("gloo")
dist.all_reduce(total := torch.ones(1))
assert total.item() == dist.get_world_size() == 2
print("trained", flush=True)
dist.destroy_process_group()

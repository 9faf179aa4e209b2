"""Start ranks by forking, which imports PyTorch once where torchrun would for each."""

import os

import torch.multiprocessing


def start(main, count=2):
    def rank_main(rank):
        os.environ.update(RANK=str(rank), WORLD_SIZE=str(count), MASTER_ADDR="127.0.0.1", MASTER_PORT="29500")
        main(rank)
        torch.distributed.barrier()
        print("trained", flush=True)
        torch.distributed.destroy_process_group()

    torch.multiprocessing.start_processes(rank_main, nprocs=count, start_method="fork")

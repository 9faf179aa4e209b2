import os
import threading
import time
from datetime import timedelta
from pathlib import Path

import ranks
import torch
import torch._inductor.codecache  # a dump would load this in each rank


def dump(rank):
    """Gloo writes none by itself. This writes one where NCCL's watchdog would."""
    path = Path(f"{os.environ['TORCH_NCCL_DEBUG_INFO_TEMP_FILE']}{rank}")
    path.write_bytes(torch._C._distributed_c10d._dump_fr_trace())


def main(rank):
    torch.distributed.init_process_group("gloo")
    torch.distributed.all_reduce(torch.ones(1))
    torch.distributed.distributed_c10d._set_pg_timeout(timedelta(seconds=6))
    (watchdog := threading.Timer(2, dump, [rank])).start()
    takes_part = rank != 1  # the fix replaces this
    if takes_part:
        torch.distributed.all_reduce(torch.ones(1))
    else:
        time.sleep(600)
    watchdog.cancel()


ranks.start(main, count=3)

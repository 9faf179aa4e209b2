title: Some ranks did not reach monitored_barrier
role: consequence
symptom:
  summary: Rank 0 names the ranks that did not arrive in time.
  effect: [hang]
  messages:
    - failed to pass monitoredBarrier in
  also_asked_as:
    - which rank is missing from the barrier
    - monitored barrier timeout
environment:
  components: [pytorch, gloo]
root_cause: >
  The ranks that the message names did not reach the barrier in time. They died, are stuck or slow, or took another path
  through the code. TORCH_DISTRIBUTED_DEBUG=DETAIL puts such a barrier before every collective.
fix:
  - do: Read the named rank's output, and if it is still alive, see where it is.
    run: py-spy dump --pid PID
  - do: List every late rank, not only the first, and allow a rank that is meant to be slow more time.
    run: torch.distributed.monitored_barrier(timeout=datetime.timedelta(minutes=30), wait_all_ranks=True)
references:
  - https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/distributed_c10d.py
verified: reproduced
examples:
  - log: |
      [rank0]: RuntimeError: [Rank 0]: Rank 1 failed to pass monitoredBarrier in 1000 ms

title: The GPUs have no P2P, so NCCL goes through host memory
role: harmless
symptom:
  summary: With NCCL_DEBUG=INFO, each rank repeats that P2P is disabled or could not be enabled.
  effect: [slow]
  messages:
    - P2P is disabled between connected GPUs
    - Could not enable P2P between dev
  also_asked_as:
    - nccl says p2p is disabled on my 4090s
    - does it matter that p2p could not be enabled
environment:
  components: [nccl]
root_cause: >
  The driver offers no peer-to-peer between these GPUs, as is normal for GeForce cards and in many VMs. NCCL uses
  shared host memory instead, which is slower but correct. If the job fails, the cause is in another line.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.30.7-1/src/graph/paths.cc
  - https://github.com/NVIDIA/nccl-tests/issues/287
verified: source
examples:
  - log: |
      node1:301:355 [0] NCCL INFO P2P is disabled between connected GPUs 1 and 0. You can repress this message with NCCL_IGNORE_DISABLED_P2P=1.
      node1:301:355 [0] NCCL INFO Could not enable P2P between dev 1(=3b000) and dev 0(=1a000)

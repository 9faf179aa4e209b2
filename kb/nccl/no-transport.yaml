title: NCCL has no way left to connect two ranks
role: cause
symptom:
  summary: NCCL fails while it connects the ranks, and finds no transport.
  effect: [no-start]
  messages:
    - No transport found for rank
    - text: No transport found !
      when: {log: NCCL}
    - "Error : Network returned 0 device"
    - Could not find transport to connect next group
  also_asked_as:
    - nccl no transport found
    - nccl fails with p2p and shm both disabled
environment:
  components: [nccl, rocm]
root_cause: >
  None of peer-to-peer, shared memory and the network can join these two ranks. Settings have usually turned off the
  ones that would work, or the ranks are in containers that share a host name but neither GPUs nor /dev/shm.
fix:
  - do: Remove the settings that turn transports off, also from /etc/nccl.conf.
    run: unset NCCL_P2P_DISABLE NCCL_P2P_LEVEL NCCL_SHM_DISABLE NCCL_NET_DISABLE_INTRA
  - do: Run a node's ranks in one container, with all the job's GPUs and a network interface.
check:
  run: env | grep ^NCCL_; cat /etc/nccl.conf
  expect: One of those variables is set.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.10.3-1/src/transport.cc
  - https://github.com/NVIDIA/nccl/blob/v2.4.8-1/src/transport/net.cc
  - https://github.com/NVIDIA/nccl/blob/v2.4.8-1/src/misc/rings.cc
verified: source
examples:
  - log: "node1:301:355 [0] transport.cc:39 NCCL WARN No transport found for rank 0[1a000] -> rank 1[3b000]"
  - log: "node1:301:355 [0] transport.cc:38 NCCL WARN No transport found !"
  - log: "node1:301:355 [0] transport/net.cc:93 NCCL WARN Error : Network returned 0 device"
  - log: "node1:301:355 [0] misc/rings.cc:164 NCCL WARN Error : Could not find transport to connect next group"

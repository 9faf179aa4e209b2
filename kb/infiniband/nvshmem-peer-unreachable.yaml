title: NVSHMEM cannot connect through the port that it chose
role: cause
symptom:
  summary: NVSHMEM finds adapters, and then fails in ibv_modify_qp or cannot create an address handle.
  effect: [no-start]
  messages:
    - 'non-zero status: {code:number} ibv_modify_qp failed'
    - NULL value Unable to create ah
  also_asked_as:
    - DeepEP fails on RoCE with ibv_modify_qp
    - NVSHMEM create DCT share err
environment:
  components:
    - nvshmem
    - deepep
    - infiniband
    - roce
root_cause: >
  The RDMA driver refused a connection or an address on the port that NVSHMEM chose. Suspect an adapter that is not on the
  fabric, the wrong RoCE GID index, or rails with no route between them (status 110 is a timeout). NVSHMEM chooses its ports
  by itself, so NCCL can work where it fails.
fix:
  - do: List only the ports that are on the fabric.
    run: export NVSHMEM_ENABLE_NIC_PE_MAPPING=1 NVSHMEM_HCA_LIST=mlx5_0:1,mlx5_1:1
  - do: On RoCE, name the v2 GID that has an IP address in show_gids.
    run: export NVSHMEM_IB_GID_INDEX=3
check:
  run: ibstat; show_gids
  expect: An active port is not on the fabric, or has no address at that index.
references:
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/modules/transport/ibrc/ibrc.cpp
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/modules/transport/common/env_defs.h
  - https://github.com/deepseek-ai/DeepEP/issues/38
  - https://github.com/NVIDIA/nvshmem/issues/33
verified: source
examples:
  - log: 'src/modules/transport/ibrc/ibrc.cpp:418: non-zero status: 110 ibv_modify_qp failed'
  - log: |
      src/modules/transport/ibgda/ibgda.cpp:2234: NULL value Unable to create ah.
      src/modules/transport/ibgda/ibgda.cpp:2966: non-zero status: 7 create DCT share err.

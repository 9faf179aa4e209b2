title: Two nodes merge different numbers of ports
role: harmless
symptom:
  summary: NCCL warns that a merged device has a different number of devices than its peer, and carries on.
  effect: [slow]
  messages:
    - Local mergedDev{device} has a different number of devices=
  also_asked_as: [mergedDev has a different number of devices, one port of a dual-port adapter is missing]
environment:
  components: [infiniband, roce, nccl]
root_cause: >
  NCCL treats the ports of one adapter as one device, and the two ends of a connection have different numbers of them.
  It connects them anyway. On nodes that should be alike, a port is down or NCCL_IB_HCA differs, which costs bandwidth.
fix:
  - do: Compare the active ports on the two nodes.
    run: ibstat; printenv NCCL_IB_HCA
references:
  - https://github.com/NVIDIA/nccl/blob/v2.23.4-1/src/transport/net_ib.cc
verified: source
examples:
  - log: "transport/net_ib.cc:1099 NCCL WARN NET/IB : Local mergedDev=mlx5_0+mlx5_1 has a different number of devices=2 as remoteDev=mlx5_0 nRemDevs=1"
  - log: "transport/net_ib.cc:1241 NCCL WARN NET/IB : Local mergedDev mlx5_0 has a different number of devices=1 as remote mlx5_0+mlx5_1 2"

title: NVSHMEM cannot start its RDMA transport
role: cause
symptom:
  summary: DeepEP or another NVSHMEM program stops at the start, though NCCL may work.
  effect: [no-start]
  messages:
    - text: 'init failed for transport: IBGDA'
      weak: true
    - text: Unable to initialize any transports. returning error
      weak: true
    - text: neither nv_peer_mem, or nvidia_peermem detected
      weak: true
    - text: cannot allocate mlx5dv_devx_uar
      weak: true
    - text: Peer GPU {peer:number} is not accessible, exiting
      weak: true
  also_asked_as:
    - DeepEP low latency test fails with IBGDA
    - how do I enable IBGDA for NVSHMEM
environment:
  components:
    - nvshmem
    - deepep
    - infiniband
    - roce
root_cause: >
  NVSHMEM found no usable way to its peers. Its GPU-initiated transport (IBGDA) needs an mlx5 adapter that the process can
  open, nvidia-peermem or DMA-BUF, and either a driver option or GDRCopy. The warnings above this line say which is missing.
fix:
  - do: Load the peer-memory module on the host, and give a container /dev/infiniband.
    run: sudo modprobe nvidia-peermem
  - do: Add this line to /etc/modprobe.d/nvidia.conf, run update-initramfs -u, and reboot.
    run: options nvidia NVreg_EnableStreamMemOPs=1 NVreg_RegistryDwords="PeerMappingOverride=1;"
  - do: Or install GDRCopy on the host, so that the CPU assists. In a build from source, this loads gdrdrv and creates /dev/gdrdrv.
    run: sudo ./insmod.sh
    kind: workaround
    cost: Slightly slower.
check:
  run: ibv_devices; lsmod | grep -E 'peermem|gdrdrv'; grep PeerMappingOverride /proc/driver/nvidia/params
  expect: Inside the job, no mlx5 device, no peer-memory module, or neither the option nor gdrdrv.
references:
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/host/transport/transport.cpp
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/modules/transport/ibgda/ibgda.cpp
  - https://github.com/deepseek-ai/DeepEP/blob/0641c08b43a9b7cf481c36d10e2b123a348e4489/third-party/README.md
  - https://github.com/deepseek-ai/DeepEP/issues/55
  - https://github.com/deepseek-ai/DeepEP/issues/202
  - https://github.com/sgl-project/sglang/issues/12533
  - https://github.com/NVIDIA/gdrcopy/blob/master/insmod.sh
  - https://github.com/NVIDIA/open-gpu-kernel-modules/blob/main/kernel-open/nvidia/nv-procfs.c
verified: source
examples:
  - log: |
      src/host/transport/transport.cpp:nvshmemi_transport_init:275: init failed for transport: IBGDA
      src/host/transport/transport.cpp:nvshmemi_transport_init:287: Unable to initialize any transports. returning error.
      src/host/init/init.cu:989: non-zero status: 7 nvshmem detect topo failed
  - log: neither nv_peer_mem, or nvidia_peermem detected. Skipping transport.
  - log: 'src/modules/transport/ibgda/ibgda.cpp:1889: NULL value cannot allocate mlx5dv_devx_uar'
  - log: 'topo.cpp:469: [GPU 0] Peer GPU 8 is not accessible, exiting ...'

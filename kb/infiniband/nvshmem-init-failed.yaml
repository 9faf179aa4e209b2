title: NVSHMEM failed to start
role: consequence
symptom:
  summary: NVSHMEM prints a chain of "non-zero status" lines and exits.
  effect: [no-start]
  messages:
    - 'non-zero status: {code:number} nvshmem detect topo failed'
    - 'non-zero status: {code:number} connect EPS failed'
    - 'non-zero status: {code:number} nvshmem setup connections failed'
    - 'non-zero status: {code:number} building transport map failed'
    - 'non-zero status: {code:number} create DCT share err'
    - 'non-zero status: {code:number} ep_connect failed'
    - 'non-zero status: {code:number} transport create ep failed'
    - 'non-zero status: {code:number} nvshmem_internal_init_thread failed'
    - 'non-zero status: {code:number} aborting due to error in nvshmemi_init_thread'
    - nvshmem initialization failed, exiting
    - NVSHMEM API called before NVSHMEM initialization has completed
    - Error in mlx5dv_devx_obj_modify for {step:word} with syndrome
    - ibgda_rc_init2rtr failed on RC
    - ibgda_dci_init2rtr failed on DCI
  also_asked_as:
    - NVSHMEM non-zero status 7
    - NVSHMEM initialization failed
environment:
  components:
    - nvshmem
    - deepep
    - infiniband
    - roce
root_cause: >
  NVSHMEM did not finish starting, and each layer passed the failure up. The first NVSHMEM line names the step that failed.
fix:
  - do: Switch NVSHMEM's log on, and read its first warning.
    run: export NVSHMEM_DEBUG=INFO
  - do: If INIT2RTR_QP failed, the adapter refused the settings of a connection. On RoCE, check NVSHMEM_IB_GID_INDEX and the adapters in NVSHMEM_HCA_LIST against its address table.
    run: show_gids
references:
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/host/init/init.cu
  - https://github.com/NVIDIA/nvshmem/blob/v3.4.5-0/src/host/transport/transport.cpp
  - https://github.com/sgl-project/sglang/issues/7888
  - https://github.com/NVIDIA/nvshmem/blob/devel/src/modules/transport/ibgda/ibgda.cpp
verified: source
examples:
  - log: |
      non-zero status: 7 nvshmem detect topo failed
      non-zero status: 7 connect EPS failed
      non-zero status: 7 nvshmem setup connections failed
      non-zero status: 7 building transport map failed
      non-zero status: 7 create DCT share err
  - log: |
      non-zero status: 7 ep_connect failed
      non-zero status: 7 transport create ep failed
      non-zero status: 7 nvshmem_internal_init_thread failed
      non-zero status: 7 aborting due to error in nvshmemi_init_thread
  - log: nvshmem initialization failed, exiting
  - log: NVSHMEM API called before NVSHMEM initialization has completed
  - log: |
      ibgda.cpp:1345: non-zero status: 121 Error in mlx5dv_devx_obj_modify for INIT2RTR_QP with syndrome 29e0df
      ibgda.cpp:3005: non-zero status: 7 ibgda_rc_init2rtr failed on RC #0.
  - log: |
      ibgda.cpp:2834: non-zero status: 7 ibgda_dci_init2rtr failed on DCI #0.

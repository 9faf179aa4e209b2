title: The program asks for a GPU index that it cannot see
role: cause
symptom:
  summary: Some ranks fail at set_device, or at the first .to("cuda:N"), while the lowest ranks start.
  effect: [no-start]
  messages:
    - text: invalid device ordinal
      unless: {line: [NCCL INFO, "CUDA driver error", Prefetch, failed to peer, IPC handle]}
    - text: CUDA_ERROR_INVALID_DEVICE
      unless: {line: NCCL INFO}
    - "AssertionError: Invalid device id"
    - GPU device may be out of range, do you have enough GPUs
    - "101(cudaErrorInvalidDevice)"
  also_asked_as:
    - CUDA error 101 invalid device ordinal
    - more processes than GPUs on the node
    - cuda:1 does not exist although I set CUDA_VISIBLE_DEVICES=1
environment:
  components: [cuda, pytorch, nccl, rocm]
root_cause: >
  The device index is not below the number of GPUs that this process sees. Usually more processes were started on the
  node than it has visible GPUs, or the code uses the global rank or a fixed index. CUDA_VISIBLE_DEVICES, Slurm and
  containers renumber the GPUs from 0.
fix:
  - do: Start no more processes on a node than torch.cuda.device_count() shows there.
    run: torchrun --nproc_per_node=gpu train.py
  - do: Select the GPU by local rank. With CUDA_VISIBLE_DEVICES=2,3 the devices are cuda:0 and cuda:1.
    run: torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
  - do: >
      If each Slurm task sees only one GPU, ask with --gpus-per-node instead of --gpus-per-task, or use device 0 in
      every task.
check:
  run: python -c 'import torch; print(torch.cuda.device_count())'; env | grep VISIBLE_DEVICES
  expect: Inside the job, the count is not above the index that failed.
references:
  - https://pypi.org/project/nvidia-cuda-runtime/13.0.96/
  - https://github.com/mlcommons/training/issues/442
  - https://pypi.org/project/torch/2.14.1/
verified: source
examples:
  - log: |
      [rank2]: RuntimeError: CUDA error: invalid device ordinal
      [rank2]: GPU device may be out of range, do you have enough GPUs?
  - log: "RuntimeError: cuda runtime error (101) : invalid device ordinal at /pytorch/torch/csrc/cuda/Module.cpp:33"
  - log: node1:812:812 [2] init.cc:1642 NCCL WARN Cuda failure 'invalid device ordinal'
  - log: "RuntimeError: HIP error: invalid device ordinal"
  - log: "failed call to cuDeviceGet: CUDA_ERROR_INVALID_DEVICE"
  - log: "AssertionError: Invalid device id"
  - near_miss: "RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 101: invalid device ordinal"
  - near_miss: "RuntimeError: CUDA driver error: invalid device ordinal"
  - log: "CUDA error at main.cu:42 code=101(cudaErrorInvalidDevice) \"cudaSetDevice(dev)\""

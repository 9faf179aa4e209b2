title: PyTorch or an extension was not compiled for this GPU
role: cause
symptom:
  summary: The GPU is detected, but the first operation on it, or the first call into an extension, fails.
  effect: [no-start, crash]
  messages:
    - no kernel image is available
    - text: invalid device function
      unless: {line: [HIP error, ROCm error, hipError, NCCL INFO]}
      when: {line: [cuda, kernel, gpu, error code invalid, "error: invalid device function", "failed: invalid device function"]}
    - cudaErrorNoKernelImageForDevice
    - CUDA_ERROR_NO_BINARY_FOR_GPU
    - text: is not compatible with the current PyTorch installation
      weak: true
    - text: PyTorch no longer supports this GPU because it is too old
      weak: true
    - text: does not include kernels for this GPU
      weak: true
    - text: "Found GPU{gpu} which is of compute capability (CC)"
      weak: true
    - text: "Found GPU{gpu} which requires CUDA_VERSION >= {needed:number} to"
      weak: true
      unless: {log: optimal performance}
    - text: "The current PyTorch install supports CUDA capabilities"
      weak: true
    - text: "The minimum cuda capability {rest:word}"
      when: {rest: [supported, that]}
      weak: true
  also_asked_as:
    - CUDA error 209 no kernel image
    - sm_120 or sm_86 is not supported by my PyTorch
    - RTX 5090 does not work with PyTorch
environment:
  components: [cuda, pytorch, nccl]
root_cause: >
  PyTorch, or the library that failed, was not compiled for this GPU's compute capability (its sm_ architecture). The
  GPU is newer than the build or has been dropped from it, or an extension was compiled on a node with another GPU
  model.
fix:
  - do: >
      Install a PyTorch build for a CUDA version that covers the GPU. Blackwell (sm_100, sm_120) needs cu128 or later.
      For V100 and older GPUs, use cu126 instead.
    run: pip install --force-reinstall torch torchvision --index-url https://download.pytorch.org/whl/cu128
  - do: >
      If plain PyTorch works, delete the extension's build folder and rebuild it for every GPU model that you use, with
      the same CUDA version as PyTorch.
    run: TORCH_CUDA_ARCH_LIST="8.0;8.6;9.0+PTX" pip install --no-build-isolation --no-cache-dir .
check:
  run: python -c 'import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())'
  expect: >
    The list has no entry with the GPU's major version and the same or a lower minor. If it has, an extension or NCCL
    lacks it.
does_not_help:
  - Updating the driver or the system's CUDA toolkit. The kernels are inside the wheel.
references:
  - https://pypi.org/project/nvidia-cuda-runtime/13.0.96/
  - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  - https://github.com/pytorch/pytorch/blob/v2.13.0/torch/cuda/__init__.py
verified: source
examples:
  - log: |
      NVIDIA GeForce RTX 3090 with CUDA capability sm_86 is not compatible with the current PyTorch installation.
      RuntimeError: CUDA error: no kernel image is available for execution on the device
  - log: NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
  - log: node1:812:812 [0] enqueue.cc:215 NCCL WARN Cuda failure 'invalid device function'
  - log: "RuntimeError: CUDA error: invalid device function"
  - log: |
      CUDA error at main.cu:42 code=209(cudaErrorNoKernelImageForDevice)
      failed to load CUBIN: CUDA_ERROR_NO_BINARY_FOR_GPU
  - log: PyTorch no longer supports this GPU because it is too old.
  - log: |
      Found GPU0 Tesla V100-SXM2-32GB which is of compute capability (CC) 7.0.
      Your installed torch==2.13.0 does not include kernels for this GPU.
  - log: Found GPU0 GeForce RTX 2080 Ti which requires CUDA_VERSION >= 10000 to
  - near_miss: "RuntimeError: HIP error: invalid device function"
  - near_miss: "torch.AcceleratorError: HIP error: no kernel image is available for execution on the device"
  - log: "The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_70."
  - log: "The minimum cuda capability supported by this library is 3.7."
  - log: "Failed to copy vector C from device to host (error code invalid device function)!"
